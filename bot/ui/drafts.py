"""What someone typed waits here, in memory only, until they correct or confirm it."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.runtime.clock import Clock
from bot.ui.actions import Action, Arguments

DRAFT_LIFE = 3600

_MOST_CHARACTERS = 4_000_000
_OVERHEAD = 2000
"""In characters, so that the number of short drafts is bounded too."""

Answer = Callable[[discord.Interaction], Awaitable[None]]


class Draft(NamedTuple):
    action: Action
    arguments: Arguments
    asker: int
    is_private: bool
    """Whether its answer is for the asker alone. Errors and questions always are."""
    answers: Sequence[Answer] = ()
    """If the bot has asked a question about it, what each of the question's buttons sends."""

    @property
    def typed(self) -> dict[str, str]:
        """The arguments that are free text."""
        names = [option.name for option in self.action.options if option.is_text]
        return {name: self.arguments[name] for name in names if name in self.arguments}


class Drafts:
    def __init__(self, clock: Clock) -> None:
        self._drafts: TTLCache[str, Draft] = TTLCache(_MOST_CHARACTERS, DRAFT_LIFE, clock, _size)

    def add(self, draft: Draft) -> str:
        """Returns the id for its buttons to carry."""
        draft_id = secrets.token_hex(6)
        self._drafts[draft_id] = draft
        return draft_id

    def get(self, draft_id: str, user_id: int) -> Draft | None:
        draft = self._drafts.get(draft_id)
        return draft if draft and draft.asker == user_id else None

    def take(self, draft_id: str, user_id: int) -> Draft | None:
        """A draft is used once, so an old reading cannot be posted after its correction."""
        if draft := self.get(draft_id, user_id):
            self._drafts.pop(draft_id, None)
        return draft

    def forget_user(self, user_id: int) -> None:
        for draft_id in list(self._drafts):
            self.take(draft_id, user_id)


def _size(draft: Draft) -> int:
    return _OVERHEAD + sum(len(text) for text in draft.typed.values())
