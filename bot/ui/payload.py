"""A `Reply` laid out as a Discord message that is within every limit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.locales import _, say
from bot.render.pictures import SetPicture
from bot.render.png import render
from bot.ui.reply import Reply, Tone, escape, visible
from solvers.messages import Message

MAX_TEXT = 4000
MAX_ALT_TEXT = 1024

Rows = Sequence[Sequence[ui.Button[Any]]]

_MAX_REASON_LINES = 24
_MAX_LINE = 500
_SEE_FILE = Message("The rest is in the file below.")
_ACCENTS = {Tone.NEUTRAL: 0xFFC73B, Tone.YES: 0x2DA35F, Tone.NO: 0xD9534F, Tone.PROBLEM: 0x8A939B}
_PICTURE = "cards.png"
_FENCE = "```"
_TYPED_FILE = "your-{}.txt"


@dataclass(frozen=True, slots=True)
class Payload:
    reply: Reply
    buttons: Rows
    png: bytes | None
    attachments: Sequence[tuple[str, bytes]]
    """Each file's name and content."""
    checksum: int | None = None
    """Discord keeps it as the container's id, so that a click tells what the message shows."""

    @classmethod
    def of(cls, reply: Reply, buttons: Rows = (), *, colour_blind: bool = False) -> "Payload":
        png = render(reply.picture, colour_blind=colour_blind) if reply.picture else None
        typed: list[tuple[str, str]] = []
        if reply.typed and _length(reply) > MAX_TEXT:
            typed = [(_TYPED_FILE.format(name), text) for name, text in reply.typed]
            reply = replace(reply, typed=())
        reply = _fitted(reply)
        texts = [reply.file, *typed] if reply.file else typed
        attachments = [(name, text.encode(errors="replace")) for name, text in texts]
        if reply.archive:
            attachments.append(reply.archive)
        return cls(reply, buttons, png, attachments)

    def with_checksum(self, checksum: int) -> "Payload":
        return replace(self, checksum=checksum)

    def without_files(self) -> "Payload":
        """For a server that bars uploads. The picture's words take its place."""
        picture = self.reply.picture
        lines = list(self.reply.reason)
        if self.attachments:
            lines = [line for line in lines if line != say(_SEE_FILE)]
            lines.append(
                _("This server allows no files. Ask me in a direct message to get all of it.")
            )
        if isinstance(picture, SetPicture):
            lines.append(picture.as_lines)
        elif picture:
            lines.append(escape(picture.alt))
        reply = replace(self.reply, reason=tuple(lines), picture=None, file=None)
        while _length(reply) > MAX_TEXT and len(reply.reason) > 1:
            reply = replace(reply, reason=(*reply.reason[:-2], "…"))
        return replace(self, reply=reply, png=None, attachments=())

    def files(self) -> list[discord.File]:
        files = [discord.File(BytesIO(self.png), _PICTURE)] if self.png else []
        for name, data in self.attachments:
            files.append(discord.File(BytesIO(data), name))
        return files

    def view(self) -> ui.LayoutView:
        reply = self.reply
        head, *typed, footer = _texts(reply)
        parts: list[ui.Item[Any]] = [ui.TextDisplay(text) for text in (head, *typed)]
        if reply.picture:
            alt = _clip(reply.picture.alt, MAX_ALT_TEXT)
            parts.append(
                ui.MediaGallery(
                    discord.MediaGalleryItem(f"attachment://{_PICTURE}", description=alt)
                )
            )
        parts += (ui.File(f"attachment://{name}") for name, _data in self.attachments)
        parts += (ui.ActionRow(*row) for row in self.buttons if row)
        if footer:
            parts.append(ui.TextDisplay(footer))
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*parts, accent_colour=_ACCENTS[reply.tone], id=self.checksum))
        # discord.py keeps a running view in memory, and may unregister its buttons when it ends.
        view.stop()
        return view


def _texts(reply: Reply) -> list[str]:
    typed = [(name, visible(text).replace("`", "`\u200b")) for name, text in reply.typed]
    if len(typed) == 1:
        typed = [(_("You wrote:"), typed[0][1])]
    return [
        "\n".join((f"### {reply.headline}", *reply.reason)),
        *(f"-# {name}\n{_FENCE}\n{text}\n{_FENCE}" for name, text in typed),
        "\n".join(f"-# {line}" for line in reply.footer),
    ]


def _length(reply: Reply) -> int:
    """As Discord counts it, where an emoji may be two characters."""
    return len("".join(_texts(reply)).encode("utf-16-le", "replace")) // 2


def _fitted(reply: Reply) -> Reply:
    """Where a reply is too long for a message or a phone, its start, and all of it as a file."""
    if _length(reply) <= MAX_TEXT and len(reply.reason) <= _MAX_REASON_LINES:
        return reply
    file = reply.file or ("answer.txt", reply.as_text())
    footer = tuple(_clip(line, _MAX_LINE) for line in reply.footer)
    lines = [_clip(line, _MAX_LINE) for line in reply.reason[: _MAX_REASON_LINES // 2]]
    while True:
        shorter = replace(reply, reason=(*lines, say(_SEE_FILE)), footer=footer, file=file)
        if _length(shorter) <= MAX_TEXT:
            return shorter
        lines.pop()


def _clip(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    start = text[: length - 3].rstrip("\\*")
    ends_in_bold = start.count("**") % 2 == 1
    return f"{start}…**" if ends_in_bold else f"{start}…"
