"""A user's own: /settings and /privacy."""
