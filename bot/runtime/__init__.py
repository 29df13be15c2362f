"""What the bot is given: workers, metrics, background tasks, locks and errors."""
