"""SET: every feature is all the same or all different."""
