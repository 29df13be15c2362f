"""Names in place of mentions, which clients show as an unknown user unless they ping."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.ui.reply import Reply, escape, visible

_MENTION = re.compile(r"<@(\d+)>")


def mentioned(reply: Reply) -> set[int]:
    text = "\n".join((reply.headline, *reply.reason, *reply.footer))
    return {int(user_id) for user_id in _MENTION.findall(text)}


def with_names(reply: Reply, names: Mapping[int, str]) -> Reply:
    """A mention stays where there is no name, or none that can be seen."""

    def name_for(mention: re.Match[str]) -> str:
        name = visible(names.get(int(mention[1]), "")).strip(" \u200d")
        return escape(name) or mention[0]

    def named(text: str) -> str:
        return _MENTION.sub(name_for, text)

    reason, footer = tuple(map(named, reply.reason)), tuple(map(named, reply.footer))
    return replace(reply, headline=named(reply.headline), reason=reason, footer=footer)
