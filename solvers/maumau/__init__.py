"""Mau-Mau and its relatives: match the rank or the suit."""
