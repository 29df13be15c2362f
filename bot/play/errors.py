IDLE_DAYS = 7


class GameGoneError(Exception):
    """The game had no move for `IDLE_DAYS`, and has been removed."""
