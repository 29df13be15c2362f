"""What every answer is made of, whether it goes to Discord or to a terminal."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from bot.locales import _
from bot.render.pictures import Picture

_MARKDOWN = re.compile(r"[\\*_~|`<>\[\]#@]")
_LIST_MARK = re.compile(r"^(\d*)([-.])(?= )")
_LINK = re.compile(r"(:|\.[^\W\d]\w*)/")
"""Discord makes a link of an invite such as discord.gg/x even without its https."""
_INVISIBLE = ("Cc", "Cf", "Zl", "Zp")
"""Unicode's categories of control characters, direction marks and line separators."""
_EMOJI_JOINER = "\u200d"
_OUR_MARKUP = re.compile(r"\\(.)|\*\*|`|\u200b|^-# |\ufe0e", re.MULTILINE)


class Tone(Enum):
    NEUTRAL = auto()
    YES = auto()
    NO = auto()
    PROBLEM = auto()


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer first, then the reason, then the cards as they were read. Text is markdown."""

    headline: str
    reason: tuple[str, ...] = ()
    picture: Picture | None = None
    footer: tuple[str, ...] = ()
    tone: Tone = Tone.NEUTRAL
    typed: tuple[tuple[str, str], ...] = ()
    """The user's own text by option name, shown as it was typed."""
    file: tuple[str, str] | None = None
    """The name and the content of a text file to attach."""
    archive: tuple[str, bytes] | None = None
    """The same for a zip."""
    read_as: str = ""
    """The picture's cards in a line of words, for where a reply is only text."""

    @property
    def reading(self) -> tuple[str, ...]:
        """The footer, or where only the picture shows the cards, its words."""
        if self.read_as:
            return (self.read_as, *self.footer)
        if self.picture and not self.footer:
            return (_("Read as {cards}", cards=self.picture.alt),)
        return self.footer

    def as_text(self) -> str:
        """All the words, without markup."""
        ours = _OUR_MARKUP.sub(r"\1", "\n".join((self.headline, *self.reason, *self.reading)))
        return "\n".join((ours, *(f"{name}: {text}" for name, text in self.typed)))


def escape(text: str) -> str:
    """Keep a user's text or name from becoming markdown, a mention or a link."""
    text = _MARKDOWN.sub(r"\\\g<0>", visible(text))
    return _LINK.sub("\\1\u200b/", _LIST_MARK.sub(r"\1\\\2", text))


def visible(text: str) -> str:
    """Without control characters, such as the one that makes the rest of a line run backwards."""
    if text.isprintable():
        return text
    kept = f"\n\t{_EMOJI_JOINER}"
    return "".join(c for c in text if c in kept or unicodedata.category(c) not in _INVISIBLE)


def mention(player: int) -> str:
    """Shows the player's name. No message of ours lets it ping unless it says so."""
    return f"<@{player}>" if player > 0 else _("A former player")


def duration(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    if minutes < 60:
        return _("{minutes}:{seconds:04.1f}", minutes=minutes, seconds=tenths / 10)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}"
