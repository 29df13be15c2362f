"""Buttons as typed values. An id names the thing and the move, so it outlives the process."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, fields
from datetime import date
from enum import Enum
from types import NoneType
from typing import (
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    Self,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
)

import discord
from discord import ButtonStyle, ui

from bot.ui.responder import Audience

_FIELD = re.compile(r"(:?)\{(\w+)\}")

_Method = TypeVar("_Method", bound=Callable[..., Awaitable[None]])


class _Codec(NamedTuple):
    pattern: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str


class GameId(str):
    __slots__ = ()


_CODECS: dict[object, _Codec] = {
    str: _Codec(".*?", str),
    GameId: _Codec("[0-9a-f]+", GameId),
    int: _Codec(r"-?\d+", int),
    bool: _Codec("[01]", lambda text: text == "1", lambda value: str(int(value))),
    date: _Codec(r"\d{4}-\d\d-\d\d", date.fromisoformat),
}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Button:
    """A subclass is a frozen dataclass, and its `id` shows where each field goes.

        class CardButton(Button, id="race:card:{game}:{card}"):
            game: GameId
            card: Card

    A field that is None is left out of the id, together with the colon before it. A type of
    our own is written by its `code`, and brings `from_code` and `code_pattern`.
    """

    audience: ClassVar[Audience]
    """Who sees the answer to a click."""
    opens_form: ClassVar[bool]
    """A form has to be the first answer, so such a click is never deferred."""
    ignores_double_taps: ClassVar[bool]
    """Whether a second tap at once would do harm, such as taking back a pick."""
    _template: ClassVar[str]
    _codecs: ClassVar[dict[str, _Codec]]
    _pattern: ClassVar[re.Pattern[str]]

    def __init_subclass__(
        cls,
        id: str,
        audience: Audience = Audience.IN_PLACE,
        opens_form: bool = False,
        ignores_double_taps: bool = False,
    ) -> None:
        dataclass(frozen=True)(cls)
        types = {each.name: each.type for each in fields(cls)}  # type: ignore[arg-type]

        def group(place: re.Match[str]) -> str:
            colon, name = place.groups()
            pattern = f"{colon}(?P<{name}>{cls._codecs[name].pattern})"
            return f"(?:{pattern})?" if NoneType in get_args(types[name]) else pattern

        cls.audience, cls.opens_form = audience, opens_form
        cls.ignores_double_taps, cls._template = ignores_double_taps, id
        cls._codecs = {name: _codec(kind) for name, kind in types.items()}
        cls._pattern = re.compile(_FIELD.sub(group, id))

    @classmethod
    def from_id(cls, custom_id: str) -> Self | None:
        if (match := cls._pattern.fullmatch(custom_id)) is None:
            return None
        values = {
            name: cls._codecs[name].read(text)
            for name, text in match.groupdict().items()
            if text is not None
        }
        return cls(**values)

    @property
    def custom_id(self) -> str:
        def written(place: re.Match[str]) -> str:
            colon, name = place.groups()
            value = getattr(self, name)
            return "" if value is None else colon + self._codecs[name].write(value)

        return _FIELD.sub(written, self._template)

    def audience_for(self, interaction: discord.Interaction) -> Audience:
        """A subclass overrides this if its audience depends on the click."""
        return self.audience

    def labelled(
        self, label: str, style: ButtonStyle = ButtonStyle.secondary, *, disabled: bool = False
    ) -> ui.Button[Any]:
        return ui.Button(custom_id=self.custom_id, label=label, style=style, disabled=disabled)


def _codec(kind: Any) -> _Codec:  # noqa: ANN401
    if NoneType in get_args(kind):
        kind = get_args(kind)[0]
    if get_origin(kind) is Literal:
        return _Codec("|".join(get_args(kind)), str)
    if issubclass(kind, Enum):
        members = {str(member.value): member for member in kind}
        return _Codec("|".join(members), members.__getitem__, lambda member: str(member.value))
    if kind in _CODECS:
        return _CODECS[kind]
    if issubclass(kind, int):
        return _Codec(r"\d+", kind)
    return _Codec(kind.code_pattern(), kind.from_code, lambda value: value.code)


def handles(*kinds: type[Button]) -> Callable[[_Method], _Method]:
    """Marks a cog's method as the one that answers these buttons or forms."""

    def mark(method: _Method) -> _Method:
        method.handles = kinds  # type: ignore[attr-defined]
        return method

    return mark


class GapButton(Button, id="gap:{place}"):
    """Always disabled. It holds the place of a card that is gone, so that the others stay put."""

    place: int
