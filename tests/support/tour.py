"""A user who runs every command, taps every kind of button, and notes all that is shown."""

from discord import ButtonStyle

from bot.render import brush
from bot.ui.payload import Payload
from bot.ui.responder import Responder
from tests.support.messages import BUTTON, Shown, check_form, form_fields, preselected, walk
from tests.support.simulated import shown

_TEXT_INPUT = 4


class Tour:
    def __init__(self, server, monkeypatch):
        self._server = server
        self._tapped = set()
        self.user = server.moderator
        self.texts = set()
        """Of every message, form and picture, with the labels and the alt texts."""
        self._watch(monkeypatch)

    async def start(self, command, /, **options):
        return await self._server.ask(command, by=self.user, **options)

    async def run(self, command, /, **options):
        await self.explore(await self.start(command, **options))

    async def tap(self, message, custom_id, seconds=1):
        self._server.env.bot.clock.advance(seconds)
        result = await self.user.click(message, custom_id=custom_id)
        assert result.acknowledged, "an unanswered click"
        return result

    async def explore(self, result):
        if result.modal:
            if {"photo", "member"}.isdisjoint(form_fields(result.modal)):
                await self.explore(await self.user.submit_modal(result, _filled(result.modal)))
            return
        for message in filter(None, (result.response, *result.followups)):
            while custom_id := self._next_tap(message):
                await self.explore(await self.tap(message, custom_id))

    def _next_tap(self, message):
        """Red buttons end something, so they come last. The language and the table stay put."""
        buttons = [part for part in walk(shown(message).components) if part["type"] == BUTTON]
        for button in sorted(buttons, key=lambda each: each["style"] == ButtonStyle.danger.value):
            custom_id = button["custom_id"]
            kind = custom_id.split(":")[0], button["label"]
            is_skipped = custom_id.startswith(("language", "table:down"))
            if not (button.get("disabled") or kind in self._tapped or is_skipped):
                self._tapped.add(kind)
                return custom_id
        return None

    def _watch(self, monkeypatch):
        view, open_form, label = Payload.view, Responder.open_form, brush.label

        def noting_view(payload):
            message = Shown(view(payload).to_components(), dict(payload.attachments))
            if payload.png:
                message.files["cards.png"] = payload.png
            message.check_limits()
            self.texts |= {message.text, message.alt or "", *message.buttons}
            return view(payload)

        async def noting_form(responder, modal):
            form = check_form(modal.to_dict())
            self.texts.add(form["title"])
            for each in form["components"]:
                options = each["component"].get("options", ())
                self.texts |= {each["label"], each.get("description") or ""}
                self.texts |= {option["label"] for option in options}
            await open_form(responder, modal)

        def noting_label(text, *how):
            self.texts.add(text)
            return label(text, *how)

        monkeypatch.setattr(Payload, "view", noting_view)
        monkeypatch.setattr(Responder, "open_form", noting_form)
        monkeypatch.setattr(brush, "label", noting_label)


def _filled(form):
    """As it was opened, with a word in each empty field that needs one."""
    fields = (label["component"] for label in form["components"])
    return {name: chosen for name, chosen in preselected(form).items() if chosen} | {
        field["custom_id"]: field.get("value") or "1"
        for field in fields
        if field["type"] == _TEXT_INPUT and (field.get("value") or field.get("required"))
    }
