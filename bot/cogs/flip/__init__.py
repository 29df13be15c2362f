"""The card-flipping puzzle: /flip solve."""
