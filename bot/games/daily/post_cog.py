"""/daily-setup, and the post that it asks for."""

import asyncio
import logging
from datetime import date
from http import HTTPStatus

import discord
from discord import app_commands
from discord.abc import Snowflake
from discord.app_commands import locale_str
from discord.ext import commands, tasks

from bot.client import PERMISSIONS, Kibitz
from bot.games.daily import calendar, zones
from bot.games.daily import post_words as words
from bot.games.daily.calendar import Schedule
from bot.games.daily.posting import CLAIM_SECONDS, DuePost, Posting
from bot.games.daily.screens import DailyRulesButton, SolutionButton, StartButton
from bot.games.daily.standings import Leaderboard, Standings
from bot.locales import _, current_language, speaking
from bot.storage.errors import StorageError
from bot.ui.delivery import DELIVERY_ERRORS, wait_at_most
from bot.ui.interactions import button_labels
from bot.ui.options import choices
from bot.ui.payload import Payload
from bot.ui.responder import Audience, send
from solvers.errors import MoveError
from solvers.messages import Message

log = logging.getLogger(__name__)

POSTS_A_SECOND = 20
"""Over all processes. Discord allows 50 requests, and a post that is tried again takes two."""

_NEEDED = {
    "view_channel": Message("View Channel"),
    "send_messages": Message("Send Messages"),
    "read_message_history": Message("Read Message History"),
}
_MOST_AT_ONCE = 40
_LASTING = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(zones.matching_zones(typed)[:25])


class _ChannelOption(app_commands.Transformer):
    """Passes the channel on as Discord sent it.

    discord.py's own option looks it up, which fails in a server that the bot is not a member of.
    """

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: discord.Interaction, value: Snowflake, /) -> Snowflake:
        return value


class DailyPost(commands.Cog):
    def __init__(self, bot: Kibitz) -> None:
        self._bot = bot
        self._posting = Posting(bot.database, bot.clock)
        self._standings = Standings(bot.database)

    @app_commands.command(
        name="daily-setup",
        description=locale_str("Have the daily puzzle posted in a channel each day"),
        extras={"audience": Audience.USER},
    )
    @app_commands.describe(
        channel=locale_str("Where to post (default: as before, or here)"),
        timezone=locale_str("Whose midnight changes the puzzle (default: as before, or UTC)"),
        hour=locale_str("When to post, from 0 to 23 (default: as before, or 9)"),
        off=locale_str("Stop posting"),
    )
    @app_commands.autocomplete(timezone=_suggest)
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def set_up(
        self,
        interaction: discord.Interaction,
        channel: app_commands.Transform[Snowflake | None, _ChannelOption] = None,
        timezone: str | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        off: bool | None = None,
    ) -> None:
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            raise MoveError(Message("That needs the Manage Server permission."))
        guild = self._bot.get_guild(interaction.guild_id)
        if guild is None:
            link = discord.utils.oauth_url(interaction.application_id, permissions=PERMISSIONS)
            await send(interaction, words.not_a_member(link))
            return
        if guild.unavailable:
            raise MoveError(
                Message("I can't see this server's channels yet. Try again in a minute.")
            )
        old = await self._posting.schedule(guild.id) or Schedule(guild.id, channel_id=0)
        zone = zones.read_zone(timezone) if timezone else old.zone
        if off:
            await self._posting.turn_off(guild.id)
        if not off and any(option is not None for option in (channel, hour, off)):
            usual = guild.get_channel(old.channel_id) or interaction.channel
            target = guild.get_channel(channel.id) if channel else usual
            if not isinstance(target, discord.TextChannel):
                raise MoveError(Message("Pick a text channel for the post."))
            allowed = target.permissions_for(guild.me)
            if missing := [name for flag, name in _NEEDED.items() if not getattr(allowed, flag)]:
                await send(interaction, words.missing_permissions(target.id, missing))
                return
            hour = old.hour if hour is None else hour
            language = current_language.get()
            await self._post(await self._posting.turn_on(guild.id, target.id, zone, hour, language))
        elif timezone:
            schedule_in_zone = await self._posting.set_zone(guild.id, zone)
            if schedule_in_zone.due_at is not None:
                await self._post(schedule_in_zone)
        schedule = await self._posting.schedule(guild.id)
        status = words.status(schedule, old, self._bot.clock(), has_timers=self._bot.has_timers)
        await send(interaction, status)

    @tasks.loop(minutes=1)
    async def _every_minute(self) -> None:
        try:
            await self.post_all_due()
        except StorageError as error:
            log.warning("Daily posts wait for the database: %s", error)

    async def post_all_due(self) -> None:
        """A server that the bot is not in at the moment is skipped, and keeps its schedule."""
        bot = self._bot
        ours = [each for each in await self._posting.due() if bot.get_guild(each.guild_id)]
        room = asyncio.Semaphore(_MOST_AT_ONCE)
        async with asyncio.TaskGroup() as posts:
            for number, schedule in enumerate(ours):
                if number > 0:
                    await asyncio.sleep(1 / (POSTS_A_SECOND * bot.share_of_shards))
                await room.acquire()
                task = posts.create_task(self._post(schedule))
                task.add_done_callback(lambda done: room.release())

    async def _post(self, schedule: Schedule) -> None:
        """Post if it is time. After a passing failure the claim lapses, and it is time again."""
        try:
            if post := await self._posting.claim(schedule):
                await self._deliver(post)
        except (StorageError, *DELIVERY_ERRORS) as error:
            log.warning("The daily post of server %d is delayed: %s", schedule.guild_id, error)

    async def _deliver(self, post: DuePost) -> None:
        guild_id, day = post.schedule.guild_id, post.day
        channel = self._bot.get_partial_messageable(post.schedule.channel_id)
        start = StartButton(day)
        with speaking(await self._bot.composer.language_in(guild_id, post.schedule.language)):
            message = await self._message(guild_id, day, start)

        async def post_once() -> None:
            if not (post.may_be_posted and await _is_posted(channel, start)):
                # For some minutes, Discord drops a second message with the same nonce.
                nonce = f"{channel.id:x}{day.toordinal():x}"
                await channel.send(view=message.view(), nonce=nonce)

        try:
            await wait_at_most(CLAIM_SECONDS / 2, post_once())
        except discord.HTTPException as error:
            if error.status not in _LASTING:
                raise
            log.info("Turned off the daily post of server %d: %s", guild_id, error)
            await self._posting.mark_refused(post)
        else:
            await self._posting.mark_posted(post)

    async def _message(self, guild_id: int, day: date, start: StartButton) -> Payload:
        yesterday = day - calendar.DAY
        podium = await self._standings.table(guild_id, Leaderboard.TODAY, yesterday)
        solution = SolutionButton(yesterday).labelled(_("Yesterday's solution"))
        rules = DailyRulesButton().labelled(_("Rules"))
        buttons = [[start.labelled(_("Start"), discord.ButtonStyle.primary), rules, solution]]
        return await self._bot.composer.for_guild(guild_id, words.post(day, podium), buttons)


async def _is_posted(channel: discord.PartialMessageable, start: StartButton) -> bool:
    recent = [message async for message in channel.history(limit=100)]
    return any(start.custom_id in button_labels(message) for message in recent)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(DailyPost(bot))
