"""The process: starting and stopping it, its workers, logs and upkeep, and the demo."""
