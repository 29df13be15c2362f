"""/learn: a lesson for each puzzle."""
