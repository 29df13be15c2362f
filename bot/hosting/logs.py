"""Logging to standard error, with no secret and no user's text in it."""

import logging
import math
import re
import time

import discord

from bot.runtime.clock import Clock
from bot.ui.delivery import is_outage

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")
_REMINDER_MINUTES = 15


class _Redacting(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, "…")
        return text


class OutageFilter(logging.Filter):
    """In an outage every request and every reconnect fails. One line stands for them all."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        super().__init__()
        self._clock = clock
        self._quiet_until = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        error = _outage_in(record)
        if error is None:
            return True
        if self._clock() < self._quiet_until:
            return False
        self._quiet_until = self._clock() + _REMINDER_MINUTES * 60
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        record.msg = "Cannot reach Discord (%s: %.100s). This is logged at most once in %d minutes."
        record.args = (type(error).__name__, " ".join(str(error).split()), _REMINDER_MINUTES)
        record.exc_info = record.exc_text = None
        return True


def _outage_in(record: logging.LogRecord) -> object | None:
    """The failure that a warning of ours or of discord.py's is about, if it is an outage."""
    if record.levelno < logging.WARNING or not record.name.startswith(("bot.", "discord.")):
        return None
    mentioned = [*(record.args or ()), *(record.exc_info or ())]
    return next(filter(is_outage, mentioned), None)


def start_logging(level: str, *secrets: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    handler.addFilter(OutageFilter())
    # Libraries stay quiet at DEBUG, where they would log whole payloads: people's text and hands.
    logging.basicConfig(
        level=max(logging.getLevelNamesMapping()[level], logging.INFO), handlers=[handler]
    )
    logging.getLogger("bot").setLevel(level)
    for chatty in ("alembic", "discord.client"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
