"""Source code in any language. Only its literals count, and nothing is ever run."""
