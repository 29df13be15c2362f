"""Stand-ins for Discord, and helpers for driving the bot through them."""
