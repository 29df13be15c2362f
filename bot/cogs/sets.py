"""/set: third, check and find, and the way into a race."""

from typing import TYPE_CHECKING, Literal, Self

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import PRIVATE, race
from bot.replies import sets as words
from bot.replies import suggestions
from bot.replies.sets import Reveal
from bot.ui.buttons import Button, clicked_message, is_own_message
from bot.ui.drafts import Draft, privacy_option
from bot.ui.exchange import Exchange, send
from bot.ui.message import Rows, typed_in
from solvers.sets import notation, solve
from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import Card
from solvers.sets.vocabulary import Vocabulary

if TYPE_CHECKING:
    from bot.client import Kibitz

_REVEALS = {"count": Reveal.COUNT, "hint": Reveal.ONE_CARD, "all": Reveal.ALL}
_FIRST_SYMBOL = ord("(")  # 81 printable characters from here on, so a whole deck fits in an id
_CODES = "codes"


def _pack(board: Board | CodeBoard) -> str:
    """The board as part of an id. Codes are too long for that, so they stay in the message."""
    if isinstance(board, CodeBoard):
        return _CODES
    return f"{board.vocabulary.value}:" + "".join(chr(_FIRST_SYMBOL + card) for card in board.cards)


def _unpack(packed: str, message: discord.Message) -> Board | CodeBoard:
    if packed == _CODES:
        return notation.read_layout(typed_in(message)["cards"])
    vocabulary, _, symbols = packed.partition(":")
    cards = tuple(Card(ord(symbol) - _FIRST_SYMBOL) for symbol in symbols)
    return Board(cards, Vocabulary(int(vocabulary)))


class RevealButton(Button, template=r"set:show:(?P<reveal>[0-3]):(?P<board>.+)"):
    @classmethod
    def of(cls, label: str, reveal: Reveal, board: Board | CodeBoard) -> Self:
        style = (
            discord.ButtonStyle.secondary if reveal is Reveal.ALL else discord.ButtonStyle.primary
        )
        return cls(f"set:show:{reveal.value}:{_pack(board)}", label, style)

    async def press(self, interaction: discord.Interaction) -> None:
        board = _unpack(self.fields["board"], clicked_message(interaction))
        reveal = Reveal(int(self.fields["reveal"]))
        result = solve.search(board)
        # An onlooker's peek must not spoil the board for the one who asked.
        Exchange.of(interaction).replaces = is_own_message(interaction)
        await send(
            interaction, words.search(result, reveal), board_buttons(result, reveal), private=True
        )


class EditBoardButton(Button, template=r"set:edit:(?P<board>.+)"):
    @classmethod
    def of(cls, board: Board | CodeBoard) -> Self:
        return cls(f"set:edit:{_pack(board)}", "Edit board")

    async def press(self, interaction: discord.Interaction) -> None:
        message = clicked_message(interaction)
        cards = "\n".join(_unpack(self.fields["board"], message).names)
        draft = Draft("set find", {"cards": cards}, privacy_option(message.flags.ephemeral))
        await draft.open_form(interaction, replacing=is_own_message(interaction))


def board_buttons(result: solve.Search, reveal: Reveal) -> Rows:
    row: list[Button] = []
    if result.sets and reveal < Reveal.TWO_CARDS:
        label = "Hint" if reveal is Reveal.COUNT else "Second card"
        row.append(RevealButton.of(label, Reveal(reveal + 1), result.board))
    if result.sets and reveal is not Reveal.ALL:
        row.append(RevealButton.of("Show all", Reveal.ALL, result.board))
    return [[*row, EditBoardButton.of(result.board)]]


async def _suggest(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=card, value=card) for card in suggestions.set_cards(typed)]


class Sets(commands.GroupCog, name="set", description="The card game SET"):
    @app_commands.command(description="Name the card that completes a set")
    @app_commands.describe(
        first="A card, like: 2 red striped ovals", second="Another card", private=PRIVATE
    )
    @app_commands.autocomplete(first=_suggest, second=_suggest)
    async def third(
        self, interaction: discord.Interaction, first: str, second: str, private: bool = False
    ) -> None:
        board = notation.read_pair(first, second)
        result = solve.complete(board)
        reply = words.completion(result)
        await send(interaction, reply, private=private)

    @app_commands.command(description="Are these three cards a set?")
    @app_commands.describe(
        cards="Three cards, like: 2 red striped ovals, 1 green solid diamond, …", private=PRIVATE
    )
    async def check(
        self, interaction: discord.Interaction, cards: str, private: bool = False
    ) -> None:
        board = notation.read_three(cards)
        result = solve.check(board)
        reply = words.verdict(result)
        await send(interaction, reply, private=private)

    @app_commands.command(description="Count the sets on a board, with hints that spoil nothing")
    @app_commands.describe(
        cards="The cards on the table, like: 2 red striped ovals, 1 green solid diamond, …",
        reveal="How much to give away at first (default: count)",
        private=PRIVATE,
    )
    async def find(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        reveal: Literal["count", "hint", "all"] = "count",
        private: bool = False,
    ) -> None:
        if cards is None:
            options = f"reveal={reveal}&{privacy_option(private)}"
            return await Draft("set find", {"cards": ""}, options).open_form(interaction)
        board = notation.read_layout(cards)
        result = solve.search(board)
        reply = words.search(result, _REVEALS[reveal])
        return await send(
            interaction, reply, board_buttons(result, _REVEALS[reveal]), private=private
        )

    @app_commands.command(description="Race for sets in this channel: anyone joins by tapping")
    @app_commands.describe(mode="classic (default), junior, puzzle, chain or ultra")
    @app_commands.choices(mode=race.MODE_CHOICES)
    async def play(self, interaction: discord.Interaction, mode: str = "classic") -> None:
        await race.start(interaction, mode)


async def setup(bot: "Kibitz") -> None:
    bot.desk.register(RevealButton, EditBoardButton)
    await bot.add_cog(Sets())
