"""Logging to standard error, with no secret and no user's text in it."""

import logging
import re

import discord

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class _Redacting(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, "…")
        return text


def start_logging(level: str, *secrets: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    # Libraries stay quiet at DEBUG, where they would log whole payloads: people's text and hands.
    logging.basicConfig(
        level=max(logging.getLevelNamesMapping()[level], logging.INFO), handlers=[handler]
    )
    logging.getLogger("bot").setLevel(level)
    for chatty in ("alembic", "discord.client"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
