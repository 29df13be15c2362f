"""Real SET tables as saved games, and how a board that was asked about becomes one."""

import logging
from dataclasses import fields, replace
from typing import cast

import discord

from bot.client import Kibitz
from bot.cogs.sets import screens, table_words
from bot.cogs.sets.spoilers import Spoilers
from bot.runtime.errors import GameGoneError
from bot.saved.cog import GameCog
from bot.saved.game_type import GameType, Json, stand_in
from bot.storage.errors import StorageError
from bot.ui.responder import Audience, Responder, send
from solvers.sets.arrangement import Arrangement, Layout
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary, spelling
from solvers.sets.table import Before, Reveal, Table

log = logging.getLogger(__name__)


class TableType(GameType[Table]):
    name = "set_table"
    most_in_memory = 200

    def dump(self, state: Table) -> Json:
        saved = {field.name: getattr(state, field.name) for field in fields(state)}
        saved["arrangement"] = _dump_arrangement(state.arrangement)
        if state.before:
            saved["before"] = [_dump_arrangement(state.before.arrangement), state.before.takers]
        return saved

    def load(self, saved: Json) -> Table:
        before = None
        if saved["before"]:
            arrangement, takers = saved["before"]
            before = Before(_load_arrangement(arrangement), tuple(takers))
        return replace(
            Table(**saved),
            arrangement=_load_arrangement(saved["arrangement"]),
            reveal=Reveal(saved["reveal"]),
            takers=tuple(saved["takers"]),
            before=before,
        )

    def players(self, state: Table) -> set[int]:
        return {player for player in _ids(state) if player > 0}

    def named_players(self, state: Table) -> set[int]:
        return self.players(state) & {*state.takers, state.changed_by}

    def is_private(self, state: Table) -> bool:
        return state.is_private

    def owner(self, state: Table) -> int:
        return state.asker

    def export(self, state: Table, user_id: int) -> Json:
        return {
            "cards": [spelling(card) for card in state.arrangement.cards],
            "asked_by_you": state.asker == user_id,
            "changed_last_by_you": state.changed_by == user_id,
            "sets_taken_by_you": state.takers.count(user_id),
        }

    def forget(self, state: Table, user_id: int, now: float) -> Table:
        others_may_use_it = state.changes and not state.is_private
        if self.players(state) == {user_id} and not others_may_use_it:
            raise GameGoneError
        nobody = stand_in(_ids(state))

        def renamed(player: int) -> int:
            return nobody if player == user_id else player

        return replace(
            state,
            asker=renamed(state.asker),
            takers=tuple(map(renamed, state.takers)),
            changed_by=renamed(state.changed_by) if state.changed_by else None,
            before=None,
        )


def _dump_arrangement(arrangement: Arrangement) -> Json:
    return arrangement._asdict() | {"vocabulary": [word.name for word in arrangement.vocabulary]}


def _load_arrangement(saved: Json) -> Arrangement:
    columns, cells, upright = saved["layout"]
    return Arrangement(**saved)._replace(
        places=tuple(None if card is None else Card(card) for card in saved["places"]),
        layout=Layout(columns, tuple(cells), upright),
        unsure=tuple(saved["unsure"]),
        vocabulary=Vocabulary(sum(Vocabulary[word].value for word in saved["vocabulary"])),
    )


def _ids(table: Table) -> list[int]:
    return [table.asker, *table.takers, table.changed_by or table.asker]


class Tables(GameCog[Table]):
    """The cogs that answer with a table, or change one, share this."""

    def __init__(self, bot: Kibitz) -> None:
        super().__init__(bot, TableType(), screens.table)
        self.spoilers = Spoilers(bot)

    @staticmethod
    def of(bot: Kibitz) -> "Tables":
        return cast(Tables, bot.get_cog(Tables.__name__))

    async def open(self, interaction: discord.Interaction, table: Table) -> None:
        """Save the table, and answer with it."""
        is_a_daily = await self.spoilers.is_a_daily([table.arrangement.board], table.asker)
        if is_a_daily or Responder.of(interaction).is_private:
            table = replace(table, is_private=True)
        try:
            game = await self.games.start(table)
        except StorageError as error:
            log.warning("A table was not saved: %s", error)
            audience = Audience.USER if table.is_private else Audience.CHANNEL
            await send(interaction, table_words.unsaved(table), audience=audience)
            return
        if table.is_for_claims:
            await send(interaction, *screens.letters(game), Audience.USER)
        else:
            await self.live.post_new(interaction, game)

    async def note_click(self, interaction: discord.Interaction, table_id: str) -> bool:
        """Returns whether it was on the table's message, and not on a private hint or claim."""
        live, message = self.live[table_id], interaction.message
        assert message is not None
        location = await live.board.location()
        if message.flags.ephemeral and not (location and location.message_id == message.id):
            live.note_private_click(interaction)
            return False
        await live.note_board_click(interaction)
        return True
