"""For developers. Nothing here is shipped."""
