"""The Discord client, with its cogs and what they share."""

import logging
import random
import time
from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.config import Settings
from bot.runtime.clock import Clock
from bot.runtime.metrics import Metrics
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.storage.database import Database
from bot.storage.names import Names
from bot.storage.preferences import Preferences
from bot.storage.user_data import UserData
from bot.ui.command_sync import sync_commands
from bot.ui.composer import Composer
from bot.ui.drafts import Drafts
from bot.ui.rate_limit import RateLimit
from bot.ui.router import Router
from bot.ui.translator import Translator
from bot.uploads.attachments import Attachments
from solvers.messages import Term

log = logging.getLogger(__name__)

COGS = [
    "bot.cogs.sets.table_cog",
    "bot.cogs.sets.cog",
    "bot.cogs.flip.cog",
    "bot.cogs.maumau.cog",
    "bot.cogs.maumau.rules_cog",
    "bot.cogs.maumau.rule_editor_cog",
    "bot.cogs.solve.cog",
    "bot.cogs.learn.cog",
    "bot.cogs.learn.bug_cog",
    "bot.cogs.help.cog",
    "bot.cogs.account.settings_cog",
    "bot.cogs.account.hidden_cog",
    "bot.cogs.account.privacy_cog",
    "bot.hosting.upkeep",
]
GAMES = [
    "bot.games.race.cog",
    "bot.games.daily.cog",
    "bot.games.daily.post_cog",
    "bot.games.maumau.cog",
    "bot.games.stats.cog",
]
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, read_message_history=True
)


class Tree(app_commands.CommandTree["Kibitz"]):
    async def interaction_check(self, interaction: discord.Interaction["Kibitz"], /) -> bool:
        user = interaction.user
        self.client.names.see(interaction.guild_id, user.id, user.display_name)
        return await self.client.router.admit_command(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Kibitz"], error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            await self.client.router.report(interaction, error)


class Kibitz(commands.AutoShardedBot):
    """Each extension's `setup` takes from it what its cog needs."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        rng: random.Random,
        *,
        clock: Clock = time.time,
        monotonic: Clock = time.monotonic,
        extensions: Sequence[str] = (*COGS, *GAMES),
        has_timers: bool = True,
    ) -> None:
        """Without timers, no cog's `tasks.loop` is started."""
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
        self.database = database
        self.clock = clock
        self.monotonic = monotonic
        self.has_timers = has_timers
        self.online_since = clock()
        self.rng = rng
        self.metrics = Metrics()
        self.tasks = Tasks()
        self.preferences = Preferences(database, monotonic)
        self.names = Names(database, monotonic)
        self.user_data = UserData(database, self.preferences, self.names, clock)
        self.composer = Composer(self.preferences, self.names)
        self.rate_limit = RateLimit(60, 10, Term("rate limit", "commands and taps"), monotonic)
        self.drafts = Drafts(monotonic)
        self.router = Router(self.composer, self.drafts, self.rate_limit, self.metrics, self.tasks)
        self.workers = Workers()
        self.attachments = Attachments(
            self.workers, RateLimit(6, 60, Term("rate limit", "photos"), monotonic)
        )
        self._extension_names = extensions

    def runs_shard_of(self, guild_id: int) -> bool:
        return self.shard_ids is None or (guild_id >> 22) % self.shard_count in self.shard_ids

    @property
    def share_of_shards(self) -> float:
        """This process's part of the limits that Discord sets for the bot as a whole."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids else 1

    @property
    def timers(self) -> list[tasks.Loop[Any]]:
        """The `tasks.loop` of every cog."""
        return [
            getattr(cog, name)
            for cog in self.cogs.values()
            for name, member in vars(type(cog)).items()
            if isinstance(member, tasks.Loop)
        ]

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:  # noqa: ANN401
        await super().add_cog(cog, **options)
        self.router.add_handlers_of(cog)

    async def load_extensions(self) -> None:
        for name in self._extension_names:
            if name not in self.extensions:  # a failed login comes through here again
                await self.load_extension(name)

    async def setup_hook(self) -> None:
        await self.load_extensions()
        self._offer_enabled_installs()
        await self.tree.set_translator(Translator())
        if self.shard_ids is None or 0 in self.shard_ids:  # one process is enough
            await sync_commands(self.tree, self.settings.dev_guild_id)

    async def close(self) -> None:
        for timer in self.timers:
            timer.cancel()
        self.workers.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.names.see(interaction.guild_id, interaction.user.id, interaction.user.display_name)
        await self.router.route(interaction)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        self.online_since = self.clock()
        for timer in self.timers:
            if self.has_timers and not timer.is_running():
                timer.add_exception_type(Exception)  # or else one failure would end it for good
                timer.start()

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
