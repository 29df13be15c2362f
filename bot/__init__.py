"""Kibitz, the Discord bot. Its interface is the `kibitz` command; no module here is public."""

__version__ = "0.1.0"
