"""The puzzles' commands and a user's own. Each file is one Cog, and loads as an extension."""
