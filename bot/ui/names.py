"""Names in place of mentions, which clients show as an unknown user unless they ping."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace

from bot.ui.reply import Reply, escape

_MENTION = re.compile(r"<@(\d+)>")
_LIST_MARK = re.compile(r"^(\d*)([-.])")
_HIDDEN = ("Cc", "Cf", "Zl", "Zp")
"""Unicode's categories of control characters, direction marks and line breaks."""
_EMOJI_JOINER = "\u200d"


def mentioned(reply: Reply) -> set[int]:
    text = "\n".join((reply.headline, *reply.reason, *reply.footer))
    return {int(user_id) for user_id in _MENTION.findall(text)}


def with_names(reply: Reply, names: Mapping[int, str]) -> Reply:
    """A mention stays where there is no name, or none that can be seen."""

    def name_for(mention: re.Match[str]) -> str:
        name = _plain(names.get(int(mention[1]), ""))
        return name or mention[0]

    def named(text: str) -> str:
        return _MENTION.sub(name_for, text)

    reason, footer = tuple(map(named, reply.reason)), tuple(map(named, reply.footer))
    return replace(reply, headline=named(reply.headline), reason=reason, footer=footer)


def _plain(name: str) -> str:
    visible = (c for c in name if c == _EMOJI_JOINER or unicodedata.category(c) not in _HIDDEN)
    text = escape("".join(visible).strip(f" {_EMOJI_JOINER}"))
    # Discord makes a link of an invite even without its https.
    return _LIST_MARK.sub(r"\1\\\2", text).replace("/", "\u200b/")
