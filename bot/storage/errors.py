"""What can go wrong with the database."""


class StorageError(Exception):
    """The database is down, locked, full, damaged or gone, so the transaction is refused."""


class TooSlowError(StorageError):
    def __init__(self) -> None:
        super().__init__("The database did not answer in time.")


class UnconfirmedError(StorageError):
    """The commit was sent and got no answer, so the transaction may have been saved."""


class NewerFormatError(StorageError):
    """A newer release wrote this. It is left untouched."""


class BadUrlError(Exception):
    """DATABASE_URL cannot be used. The message never quotes it, since it may hold a password."""
