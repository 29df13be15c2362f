"""Results in words, with a description of the picture. Nothing here knows Discord."""
