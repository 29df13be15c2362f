"""Mau-Mau: /maumau check and /maumau rules."""
