class StorageError(Exception):
    """The database is down, locked or full. The write that was under way may not have happened."""


class NewerFormatError(StorageError):
    """A newer release wrote this. It is left untouched."""


class BadUrlError(Exception):
    """DATABASE_URL cannot be used. The message never quotes it, since it may hold a password."""
