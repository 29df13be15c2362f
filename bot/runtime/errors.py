"""What can go wrong besides a user's cards or the database."""

IDLE_DAYS = 7


class GameGoneError(Exception):
    """The game is not in the database."""


class GameIdleError(GameGoneError):
    """The game has had no move for `IDLE_DAYS`, and is about to be removed."""


class BusyError(Exception):
    """Too much is asked at once. The message is a headline that says when to ask again."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
