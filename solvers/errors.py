"""The one family of errors. Each message is plain text, fit to show to whoever asked."""

from collections.abc import Iterable

_LONGEST_QUOTE = 60


class PuzzleError(ValueError):
    """The input is at fault, and the message says how."""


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


def shortened(text: str) -> str:
    """On one line, and short enough for a sentence."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_QUOTE:
        return text[: _LONGEST_QUOTE - 1] + "…"
    return text


def quote(piece: object) -> str:
    """The user's own words."""
    return f"“{shortened(str(piece))}”"


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    """Join words as a sentence does: "a, b and c"."""
    *others, last = words
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"
