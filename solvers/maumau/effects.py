"""What playing a card of a special rank does."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property

from solvers.errors import IllegalError
from solvers.maumau.cards import Rank
from solvers.maumau.names import plural
from solvers.messages import Listing, Message, Term


class Effect(StrEnum):
    """Saved rules hold these values."""

    WILD = "wild"
    SKIP = "skip"
    REVERSE = "reverse"
    PLAY_AGAIN = "play again"
    DRAW_1 = "draw 1"
    DRAW_2 = "draw 2"
    DRAW_3 = "draw 3"
    DRAW_4 = "draw 4"
    DRAW_5 = "draw 5"
    DRAW_6 = "draw 6"
    DRAW_7 = "draw 7"
    DRAW_8 = "draw 8"

    @cached_property
    def penalty(self) -> int:
        """How many cards the next player has to draw."""
        return int(self.removeprefix("draw ")) if self.startswith("draw ") else 0

    @property
    def label(self) -> str:
        if self.penalty:
            return Message("draw {penalty}", penalty=self.penalty)
        return _LABELS[self]


_LABELS = {
    Effect.WILD: Term("effect", "wild"),
    Effect.SKIP: Term("effect", "skip"),
    Effect.REVERSE: Term("effect", "reverse"),
    Effect.PLAY_AGAIN: Term("effect", "play again"),
}


def with_effect(
    effects: Mapping[Rank, Effect], rank: Rank, effect: Effect | None
) -> dict[Rank, Effect]:
    """Give a rank this effect, or none. A new wild rank takes over from the old one."""
    others = {other: its for other, its in effects.items() if other is not rank}
    if effect is Effect.WILD:
        return with_effects_moved(others, {effect: rank})
    return others | {rank: effect} if effect else others


def with_effects_moved(
    effects: Mapping[Rank, Effect], moves: Mapping[Effect, Rank | None]
) -> dict[Rank, Effect]:
    """Take each effect in `moves` from the ranks that have it, and give it to the rank named."""
    moved = {rank: effect for rank, effect in effects.items() if effect not in moves}
    for effect, rank in moves.items():
        if rank is None:
            continue
        if rank in moved:
            raise IllegalError(
                Message(
                    "A rank can have only one effect, and {ranks} would have these: {effects}. "
                    "Give the other to another rank, or to none.",
                    ranks=plural(rank),
                    effects=Listing((effect.label, moved[rank].label)),
                )
            )
        moved[rank] = effect
    return moved
