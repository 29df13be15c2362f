"""The games, and what they share. The puzzles know nothing of this package."""
