"""The Discord client, with its cogs and what they share."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import flip, help, maumau, players, sets, solve, upkeep
from bot.config import Settings
from bot.games.daily import cog as daily
from bot.games.daily import post_cog as daily_post
from bot.games.maumau import cog as maumau_table
from bot.games.race import cog as race
from bot.metrics import Metrics
from bot.store import Store
from bot.sync import sync_commands
from bot.ui.boards import Boards
from bot.ui.limits import RateLimit
from bot.ui.panels import Panels
from bot.ui.router import Router, Tree
from bot.ui.tables import Tables
from bot.vision.pool import Photos

log = logging.getLogger(__name__)

FEATURES = (sets, race, daily, daily_post, flip, maumau, maumau_table, solve, players, help, upkeep)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, read_message_history=True
)


class Kibitz(commands.AutoShardedBot):
    def __init__(self, settings: Settings, store: Store) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.shard_count = settings.shard_count  # type: ignore[assignment]  # None asks Discord
        self.shard_ids = settings.shard_ids
        self.settings = settings
        self.store = store
        self.metrics = Metrics()
        self.pace = RateLimit(60, 10, "commands and taps", store.clock)
        self.router = Router(self)
        self.boards = Boards(store)
        self.tables = Tables(store)
        self.panels = Panels(store.clock)
        self.photos = Photos()
        self.photo_limit = RateLimit(6, 60, "photos", store.clock)

    def runs_shard_of(self, guild_id: int) -> bool:
        return self.shard_ids is None or (guild_id >> 22) % self.shard_count in self.shard_ids

    @property
    def share_of_shards(self) -> float:
        """This process's part of the limits that Discord sets for the bot as a whole."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids else 1

    async def setup_hook(self) -> None:
        if not self.cogs:  # a failed login comes through here again
            for feature in FEATURES:
                await feature.setup(self)
        self._offer_enabled_installs()
        if self.shard_ids is None or 0 in self.shard_ids:  # one process is enough
            await sync_commands(self.tree, self.settings.dev_guild_id)

    async def close(self) -> None:
        self.photos.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.serve_unclaimed(interaction)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))

    def _offer_enabled_installs(self) -> None:
        """Discord refuses commands that offer an install type the application has not enabled."""
        application = self.application
        assert application is not None
        to_users = application.user_integration_config is not None
        to_servers = application.guild_integration_config is not None or not to_users
        self.tree.allowed_installs = app_commands.AppInstallationType(
            guild=to_servers, user=to_users
        )
        self.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=to_users
        )
        if to_servers:
            log.info(
                "Invite the bot to a server: %s",
                discord.utils.oauth_url(application.id, permissions=PERMISSIONS),
            )
        else:
            self.tree.remove_command("daily-setup")
        if to_users:
            link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
            log.info("Add it to your own account: %s&integration_type=1", link)
