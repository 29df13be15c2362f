"""The base button. All that a click needs is in the button's id, so it outlives the process."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Self

import discord
from discord import ui

from bot.replies.problems import fits_a_form
from bot.ui.context import kibitz
from bot.ui.invocation import Invocation
from bot.ui.payload import Rows, typed_in

GAME = r"(?P<game>[0-9a-f]+)"
"""The part of a template that names a saved game."""

_NEVER = "(?!)"


class Button(ui.DynamicItem[ui.Button[Any]], template=_NEVER):
    """A subclass gives its id's pattern as `template`, and finds the named groups in `fields`."""

    answers_privately: ClassVar[bool] = False
    """Whether a click brings a new private message, rather than a change to the clicked one."""

    def __init__(
        self,
        custom_id: str,
        label: str = "",
        style: discord.ButtonStyle = discord.ButtonStyle.secondary,
        *,
        disabled: bool = False,
    ) -> None:
        super().__init__(
            ui.Button(custom_id=custom_id, label=label, style=style, disabled=disabled)
        )

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match.string)

    @classmethod
    def owns(cls, custom_id: str) -> bool:
        return cls.__discord_ui_compiled_template__.fullmatch(custom_id) is not None

    @property
    def fields(self) -> dict[str, str]:
        match = self.template.fullmatch(self.custom_id)
        assert match is not None
        return match.groupdict()

    async def callback(self, interaction: discord.Interaction) -> None:
        # discord.py only logs what a dynamic item raises, so the bot has to stand around it.
        await kibitz(interaction).router.serve(
            interaction, self.press, private=self.answers_privately or None
        )

    async def press(self, interaction: discord.Interaction) -> None:
        raise NotImplementedError


class EditButton(Button, template=r"edit:(?P<command>[a-z -]+):(?P<options>.*)"):
    """Opens the text that an error shows, to be corrected rather than typed again."""

    @classmethod
    def for_invocation(cls, invocation: Invocation | None) -> Rows:
        if not (invocation and fits_a_form(invocation.typed)):
            return []
        return [
            [
                cls(
                    f"edit:{invocation.command}:{invocation.options}",
                    "Edit",
                    discord.ButtonStyle.primary,
                )
            ]
        ]

    async def press(self, interaction: discord.Interaction) -> None:
        typed = await typed_in(clicked_message(interaction), interaction.client)
        invocation = Invocation(self.fields["command"], typed, self.fields["options"])
        await invocation.open_form(interaction, with_options=True)


def clicked_message(interaction: discord.Interaction) -> discord.Message:
    assert interaction.message is not None
    return interaction.message


def is_own_message(interaction: discord.Interaction) -> bool:
    """Whether the clicked message answers something that the same user asked."""
    asked = clicked_message(interaction).interaction_metadata
    return asked is None or asked.user.id == interaction.user.id


def button_ids(message: discord.Message) -> list[str]:
    def within(parts: Iterable[Any]) -> Iterator[str]:
        for part in parts:
            if custom_id := getattr(part, "custom_id", None):
                yield custom_id
            yield from within(getattr(part, "children", ()))

    return list(within(message.components))
