"""The daily puzzle's SQL."""
