"""Load, apply, save and show: what the games and the real SET tables share."""
