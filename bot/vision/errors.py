from solvers.errors import PuzzleError, UnreadableError


class NoCardsError(UnreadableError):
    def __init__(self) -> None:
        super().__init__(
            "I see no SET cards in that picture. Shoot from above and in even light, "
            "with every card whole in the frame and none on top of another."
        )


class NotInstalledError(PuzzleError):
    def __init__(self) -> None:
        super().__init__(
            "Reading photos is not installed here, so type the cards for now. "
            'The host adds it in the project\'s folder with: pip install ".[photo]"'
        )
