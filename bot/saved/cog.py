"""What each game's cog starts from."""

from typing import Generic

from discord.ext import commands

from bot.client import Kibitz
from bot.saved.game_type import GameType, State
from bot.saved.games import SavedGames
from bot.saved.live import Draw, LiveGames


class GameCog(commands.Cog, Generic[State]):
    def __init__(
        self, bot: Kibitz, game_type: GameType[State], draw_board: Draw[State] | None
    ) -> None:
        self.clock, self.rng = bot.clock, bot.rng
        self.games = SavedGames(game_type, bot.database, bot.clock)
        self.live = LiveGames(bot, self.games, draw_board)
        bot.user_data.games[game_type.name] = self.games
