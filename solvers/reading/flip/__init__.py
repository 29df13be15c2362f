"""The numbers on flip cards, and which of them are face up."""
