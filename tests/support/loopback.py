"""A Discord on 127.0.0.1 for the real process to talk to: its users and its gateway."""

import asyncio
import json
from collections import defaultdict
from contextlib import contextmanager

from aiohttp import WSMsgType, web

from tests.support import payloads
from tests.support.posted import Interaction
from tests.support.rest import Fault, RestApi

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class LoopbackDiscord(RestApi):
    def __init__(self, *, remember=True, network=None):
        super().__init__(remember, network)
        self.guilds = [payloads.GUILD]
        self.nicks = {}
        self.locales = {}
        self.managers = set()
        self.identifies = self.resumes = 0
        self._last_clicks = {}
        self._shard_count = 1
        self._sockets = {}
        self._sequence = defaultdict(int)

    async def __aenter__(self):
        await self.serve(self._gateway)
        return self

    async def __aexit__(self, *_):
        await self.close()

    # What a test does

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                self._changed.clear()
                await self._changed.wait()
        return result

    async def connected(self, shard=0):
        await self.until(lambda: shard in self._sockets)

    async def drop_gateway(self, code=4000, shard=0):
        await self._sockets.pop(shard).send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    @contextmanager
    def outage(self, outcome):
        """Every request fails, also those to open the gateway."""
        fault = self.fail("", outcome, times=10**6)
        yield fault
        fault.times = 0

    def fail(self, pattern, outcome, *, code=0, times=1):
        self.faults.append(fault := Fault(pattern, outcome, code, times))
        return fault

    def upload(self, name, data):
        id_ = next(self._ids)
        self.uploads[id_] = data
        return payloads.attachment(id_, name, len(data), f"http://{self.address}/files/{id_}")

    async def command(self, name, /, *, user=1, guild=payloads.GUILD, in_guild=True, **options):
        return await self._interact(2, payloads.command(name, options), user, guild, None, in_guild)

    async def click(
        self,
        message,
        label,
        *,
        user=1,
        guild=payloads.GUILD,
        seen=None,
        in_guild=True,
        slipped=False,
    ):
        """`seen` is the state of the message that the user had on screen, if not its latest.

        Unless their thumb `slipped`, a user takes half a second before tapping the same again.
        """
        data = {"component_type": 2, "custom_id": (seen or message.shown).buttons[label]}
        last_label, last_click = self._last_clicks.get(user, (None, None))
        if last_label == (message.id, label) and not slipped:
            await asyncio.sleep(last_click.sent_at + 0.45 - asyncio.get_running_loop().time())
        click = await self._interact(3, data, user, guild, message, in_guild)
        self._last_clicks[user] = (message.id, label), click
        return click

    async def tap(self, message, label, **how):
        """Click, and wait until that is acknowledged."""
        await self.acknowledged(click := await self.click(message, label, **how))
        return click

    async def answer(self, interaction):
        """The new message that answers a command or a click, once it has content."""

        def message():
            original = interaction.original
            is_new = original and original is not interaction.clicked
            ready = is_new and original.history and not original.deleted
            return original if ready else next(iter(interaction.followups), None)

        return await self.until(message)

    async def acknowledged(self, *interactions):
        await self.until(lambda: all(each.acknowledged_after is not None for each in interactions))

    async def ask(self, name, /, **options):
        return await self.answer(await self.command(name, **options))

    # The gateway

    async def _interact(self, kind, data, user, guild, message, in_guild):
        shard = (guild >> 22) % self._shard_count if guild else 0
        await self.connected(shard)
        now = asyncio.get_running_loop().time()
        interaction = Interaction(next(self._ids), user, payloads.channel_of(guild), message, now)
        interaction.clicked = message
        self.interactions[interaction.id] = interaction
        event = payloads.interaction(interaction.id, kind, data, user, guild, message, in_guild)
        event["locale"] = self.locales.get(user, "en-US")
        event.get("member", {})["nick"] = self.nicks.get(user)
        if user in self.managers:
            event["member"]["permissions"] = payloads.MANAGE_SERVER
        await self.dispatch("INTERACTION_CREATE", event, shard)
        return interaction

    async def dispatch(self, name, data, shard=0):
        self._sequence[shard] += 1
        event = {"op": DISPATCH, "t": name, "s": self._sequence[shard], "d": data}
        await self._sockets[shard].send_json(event)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            event = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {}
            if event.get("op") == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif event.get("op") == IDENTIFY:
                await self._identify(socket, event["d"])
            elif event.get("op") == RESUME:
                shard = int(event["d"]["session_id"])
                self._sockets[shard] = socket
                self.resumes += 1
                await self.dispatch("RESUMED", {}, shard)
            self._changed.set()
        self._sockets = {shard: each for shard, each in self._sockets.items() if each is not socket}
        self._changed.set()
        return socket

    async def _identify(self, socket, identity):
        self.identifies += 1
        self.intents = identity["intents"]
        shard, self._shard_count = identity["shard"]
        self._sockets[shard] = socket
        guilds = [id_ for id_ in self.guilds if (id_ >> 22) % self._shard_count == shard]
        ready = payloads.ready(identity["shard"], guilds, f"ws://{self.address}/gateway/")
        await self.dispatch("READY", ready, shard)
        for id_ in guilds:
            await self.dispatch("GUILD_CREATE", payloads.guild(id_), shard)
