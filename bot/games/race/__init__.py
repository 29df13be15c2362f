"""The SET race."""
