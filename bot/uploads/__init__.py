"""Files that users send, on their way to the reader of text or of photos."""
