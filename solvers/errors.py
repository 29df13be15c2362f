"""The one family of errors. Each message is plain text, fit to show to whoever asked."""


class PuzzleError(ValueError):
    """The input is at fault, and the message says how."""

    def __init__(self, message: str, *, unlettered: str | None = None) -> None:
        """A message may letter the cards in the order that they were read. `unlettered` says the
        same without that, for where the cards have letters of their own.
        """
        super().__init__(message)
        self.unlettered = unlettered or message

    @property
    def message(self) -> str:
        """With what it was made of, so that it can be translated. `str(error)` is English."""
        message: str = self.args[0]
        return message


class UnreadableError(PuzzleError):
    """A piece of the input is not what it has to be."""


class NoPuzzleError(UnreadableError):
    """Nothing in the input looks like a card."""


class CodeError(NoPuzzleError):
    """The input is a program, with no puzzle in it."""


class AmbiguousError(PuzzleError):
    """Two readings remain, and the message names both."""


class TooLargeError(PuzzleError):
    """The input is past one of the limits."""


class IllegalError(PuzzleError):
    """The cards were understood, but the rules do not allow this."""


class MoveError(IllegalError):
    """A move that a game does not allow now. The message is short enough for a headline."""
