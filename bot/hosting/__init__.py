"""What runs the bot: the process, its logs, monitor, backups and upkeep, and the demo."""
