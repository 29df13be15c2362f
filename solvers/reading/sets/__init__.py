"""SET cards in words, in codes and in tables."""
