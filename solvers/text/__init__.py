"""What every reader shares: decoding, cleaning, tokens, tables and samples."""
