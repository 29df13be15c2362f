from solvers.errors import PuzzleError, UnreadableError
from solvers.messages import Message


class NoCardsError(UnreadableError):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "I see no SET cards in that picture. Shoot from above and in even light, "
                "with every card whole in the frame and none on top of another."
            )
        )


class NotInstalledError(PuzzleError):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "Reading photos is not installed here, so type the cards for now. "
                'The host adds it in the project\'s folder with: pip install ".[photo]"'
            )
        )
