"""What each game's cog starts from."""

from typing import Generic

from discord.ext import commands

from bot.client import Kibitz
from bot.games.game_type import GameType, State
from bot.games.live import Draw, LiveGames
from bot.games.saved import Game, SavedGames


class GameCog(commands.Cog, Generic[State]):
    def __init__(
        self, bot: Kibitz, game_type: GameType[State], draw_board: Draw[State] | None
    ) -> None:
        self.clock, self.rng = bot.clock, bot.rng
        self.games = SavedGames(game_type, bot.database, bot.clock)
        self.live = LiveGames(bot, self.games, draw_board)
        self._names, self._tasks = bot.names, bot.tasks
        self.games.subscribers.append(self._store_names)
        bot.user_data.games[game_type.name] = self.games

    def _store_names(self, game: Game[State]) -> None:
        for player in self._names.unstored(self.games.type.players(game.state)):
            self._tasks.spawn(self._names.store(player))
