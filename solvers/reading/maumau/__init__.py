"""Playing cards, and which of them are on the table and in the hand."""
