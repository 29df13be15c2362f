"""Draws make-believe photos of SET tables and trains the two networks on them."""
