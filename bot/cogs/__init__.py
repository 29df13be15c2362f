"""One file a feature, with its buttons."""

PRIVATE = "Show the answer only to you"
"""The description of every command's `private` option."""
