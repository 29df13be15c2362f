"""One folder for each thing that a user asks, with its cog, its words and its buttons."""
