"""Discord's REST API on 127.0.0.1, and the messages that it holds."""

import asyncio
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from aiohttp import web
from discord.utils import time_snowflake

from tests.support import payloads
from tests.support.messages import EPHEMERAL, Shown, check_form
from tests.support.posted import Posted

TOKEN = "loopback.not-a-real-token.0123456789"
UPLOAD = web.RequestKey("upload", tuple)


@dataclass
class Fault:
    """What happens to the next requests that match: a status, "reset", or an event to wait for."""

    pattern: str
    outcome: object
    code: int = 0
    times: int = 1


def _json(body, status=200, **headers):
    # discord.py decodes JSON only under this bare type.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _snowflakes():
    """Ids that rise and hold the time, as Discord's do."""
    last = 0
    while True:
        last = max(last + 1, time_snowflake(datetime.now(UTC)))
        yield last


def _error(status, code):
    body = {"message": "refused", "code": code, "retry_after": 0.1, "global": False}
    return _json(body, status, Via="1.1 loopback")


class RestApi:
    def __init__(self, remember, network):
        self.network = network
        self.install_types = ["0", "1"]
        self.commands = []
        self.guild_commands = defaultdict(list)
        self.bars_uploads = self.bars_external_apps = False
        self.barred_uploads = 0
        self.requests = []
        self.faults = []
        self.violations = []
        self.interactions = {}
        self.posts = []
        self.pings = []
        self.messages = WeakValueDictionary()
        self.uploads = {}
        self._remember = remember
        self._ids = _snowflakes()
        self._changed = asyncio.Event()

    async def serve(self, gateway):
        app = web.Application(middlewares=[self._middleware], client_max_size=2**25)
        commands = "/api/applications/{app}/{scope:(guilds/\\d+/)?}commands"
        followup = "/api/webhooks/{app}/token-{id}/messages/{message}"
        app.add_routes(
            [
                web.get("/gateway/", gateway),
                web.get("/files/{id}", self._download),
                web.get("/api/users/@me", self._me),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._gateway_address),
                web.get(commands, self._commands),
                web.put(commands, self._commands),
                web.post("/api/interactions/{id}/{token}/callback", self._first_answer),
                web.post("/api/webhooks/{app}/token-{id}", self._follow_up),
                web.patch(followup, self._change),
                web.delete(followup, self._change),
                web.post("/api/channels/{channel}/messages", self._post),
                web.get("/api/channels/{channel}/messages", self._history),
                web.patch("/api/channels/{channel}/messages/{message}", self._change_in_channel),
                web.delete("/api/channels/{channel}/messages/{message}", self._change_in_channel),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self):
        await self._runner.cleanup()
        assert not self.violations

    @web.middleware
    async def _middleware(self, request, handler):
        line = f"{request.method} {request.path}"
        if self._remember:
            self.requests.append(line)
        try:
            await request.read() if request.content_type != "multipart/form-data" else None
            request[UPLOAD] = await self._read_upload(request)
            fault = next((f for f in self.faults if f.times and re.search(f.pattern, line)), None)
            if fault:
                fault.times -= 1
                self._changed.set()
                if isinstance(fault.outcome, int):
                    return _error(fault.outcome, fault.code)
                if fault.outcome == "global 429":
                    return _json({"retry_after": 1, "global": True}, 429, Via="1.1 loopback")
                if isinstance(fault.outcome, asyncio.Event):
                    await fault.outcome.wait()
                else:
                    if fault.outcome == "reset after":
                        await handler(request)
                    request.transport.abort()
                    return web.Response()
            if self.bars_uploads and request[UPLOAD][1]:
                self.barred_uploads += 1
                return _error(403, 400001)
            if self.network:
                return await self._over_the_network(request, handler)
            return await handler(request)
        except AssertionError as violation:
            self.violations.append(f"{line}: {violation}")
            return _error(400, 50035)
        except ConnectionError:  # the bot was killed half-way through its request
            return web.Response()
        finally:
            self._changed.set()

    async def _over_the_network(self, request, handler):
        await self.network.carry(has_upload=bool(request[UPLOAD][1]))
        token = request.match_info.get("id") if "/webhooks/" in request.path else None
        wait, headers = self.network.admit(token, self._channel_edited_by(request))
        if wait:
            body = {"message": "You are being rate limited.", "retry_after": wait, "global": False}
            return _json(body, 429, Via="1.1 loopback", **headers)
        response = await handler(request)
        response.headers.update(headers)
        return response

    def _channel_edited_by(self, request):
        """None unless the request edits a public message."""
        where, body = request.match_info, request[UPLOAD][0]
        updates = request.path.endswith("callback") and body.get("type") == 7
        if not (updates or request.method == "PATCH"):
            return None
        if where.get("message", "@original") == "@original":
            message = self.interactions[int(where["id"])].original
        else:
            message = self.messages[int(where["message"])]
        return None if message is None or message.private else message.channel_id

    async def _read_upload(self, request):
        if request.content_type == "application/json":
            return await request.json(), {}
        if request.content_type != "multipart/form-data":
            return {}, {}
        body, files = {}, {}
        async for part in await request.multipart():
            if part.filename:
                files[part.filename] = bytes(await part.read())
            else:
                body = json.loads(await part.read())
        return body, files

    async def _me(self, request):
        known = request.headers.get("Authorization") == f"Bot {TOKEN}"
        return _json(payloads.user(payloads.BOT)) if known else _error(401, 0)

    async def _application(self, _):
        return _json(payloads.application(self.install_types))

    async def _gateway_address(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json(
            {"url": f"ws://{self.address}/gateway/", "shards": 1, "session_start_limit": limit}
        )

    async def _download(self, request):
        return web.Response(body=self.uploads[int(request.match_info["id"])])

    async def _commands(self, request):
        scope = request.match_info["scope"]
        held = self.guild_commands[int(scope.split("/")[1])] if scope else self.commands
        if request.method == "PUT":
            commands, _ = request[UPLOAD]
            offered = {str(kind) for each in commands for kind in each["integration_types"] or ()}
            assert offered <= set(self.install_types), "an install type that is switched off"
            if any(each["type"] == 4 and each not in commands for each in held):
                return _error(400, 50240)
            held[:] = [payloads.registered(each, next(self._ids)) for each in commands]
        elif request.query.get("with_localizations") != "true":
            return _json(payloads.without_localizations(held))
        return _json(held)

    async def _first_answer(self, request):
        interaction = self.interactions[int(request.match_info["id"])]
        waited = asyncio.get_running_loop().time() - interaction.sent_at
        if interaction.expired or (self.network and waited > self.network.deadline):
            return _error(404, 10062)
        if interaction.acknowledged_after is not None:
            return _error(400, 40060)
        body, files = request[UPLOAD]
        kind, data = body["type"], body.get("data") or {}
        if kind in (4, 5):
            interaction.original = self._new(interaction.channel_id, interaction.user, data)
        if kind == 7 and interaction.original.deleted:
            return _error(404, 10008)
        resource = {"type": kind}
        if kind in (4, 7):
            resource["message"] = self._show(interaction.original, data, files)
        elif kind == 9:
            interaction.form = check_form(data)
        interaction.acknowledged_after = asyncio.get_running_loop().time() - interaction.sent_at
        receipt = {"id": str(interaction.id), "type": 2}
        if kind in (4, 5):
            receipt["response_message_id"] = str(interaction.original.id)
            receipt["response_message_ephemeral"] = interaction.original.private
        return _json({"interaction": receipt, "resource": resource})

    def _live(self, request):
        interaction = self.interactions[int(request.match_info["id"])]
        usable = interaction.acknowledged_after is not None and not interaction.expired
        return interaction if usable else None

    async def _follow_up(self, request):
        if not (interaction := self._live(request)):
            return _error(404, 10015)
        body, files = request[UPLOAD]
        interaction.followups.append(
            message := self._new(interaction.channel_id, interaction.user, body)
        )
        return _json(self._show(message, body, files))

    async def _change(self, request):
        if not (interaction := self._live(request)):
            return _error(401, 50027)
        messages = {str(each.id): each for each in interaction.followups}
        message = (messages | {"@original": interaction.original})[request.match_info["message"]]
        if message.deleted:
            return _error(404, 10008)
        if request.method == "DELETE":
            message.deleted = True
            return web.Response(status=204)
        return _json(self._show(message, *request[UPLOAD]))

    async def _post(self, request):
        body, files = request[UPLOAD]
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        earlier = next((message for sent, message in self.posts if nonce and sent == nonce), None)
        if earlier:
            return _json(payloads.message(earlier))
        message = self._new(int(request.match_info["channel"]), None, body)
        self.posts.append((nonce, message))
        return _json(self._show(message, body, files))

    async def _history(self, request):
        channel = int(request.match_info["channel"])
        posts = [message for _, message in self.posts if message.channel_id == channel]
        return _json([payloads.message(message) for message in reversed(posts)])

    async def _change_in_channel(self, request):
        message = self.messages[int(request.match_info["message"])]
        if message.deleted or message.private:
            return _error(404, 10008)
        if request.method == "DELETE":
            message.deleted = True
            return web.Response(status=204)
        return _json(self._show(message, *request[UPLOAD]))

    def _new(self, channel_id, asker, body):
        is_private = bool(body.get("flags", 0) & EPHEMERAL) or self.bars_external_apps
        message = Posted(next(self._ids), channel_id, asker, is_private)
        self.messages[message.id] = message
        return message

    def _show(self, message, body, files):
        self.pings += map(str, body.get("allowed_mentions", {}).get("users", []))
        if not body.get("components"):  # a ping, or the benchmark's bare bot
            message.content = body.get("content", "")
            return payloads.message(message)
        assert body["allowed_mentions"]["parse"] == [], "mentions that ping"
        shown = Shown(body["components"], files, message.private).check_limits()
        kept = len(message.history) if self._remember else 0
        message.history[kept:], message.times[kept:] = [shown], [asyncio.get_running_loop().time()]
        return payloads.message(message)
