"""A game of Mau-Mau."""
