"""The daily SET puzzle."""
