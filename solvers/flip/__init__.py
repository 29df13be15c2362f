"""The card-flipping puzzle."""
