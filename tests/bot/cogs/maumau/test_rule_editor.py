"""Changing house rules by taps."""

import pytest

from solvers.maumau.cards import Rank
from solvers.maumau.rules import CRAZY8, MAUMAU, Owner
from tests.support.maumau import house_rules
from tests.support.messages import check_form, preselected
from tests.support.simulated import answer, shown


class Editor:
    def __init__(self, server, store, user, message):
        self.server, self.store, self.user, self.message = server, store, user, message

    @classmethod
    async def opened(cls, server, store, user, *choice):
        message = (await server.ask("maumau rules", user)).response
        for label in ("Change", *choice):
            await server.click(message, label, user)
        return cls(server, store, user, message)

    async def submit(self, button, **choices):
        """The other fields stay as the form showed them."""
        opened = await self.server.click(self.message, button, self.user)
        return await self.user.submit_modal(opened, preselected(check_form(opened.modal)) | choices)

    async def saved(self):
        own, server = await self.store.preferences.stored(self.user.id, self.server.guild.id)
        return own.house_rules, server.house_rules


@pytest.fixture
async def editor(server, store):
    return await Editor.opened(server, store, server.north)


async def test_a_family_sets_its_rules_for_checks_and_games(server, store):
    editor = await Editor.opened(server, store, server.moderator, "For this server")
    await editor.submit("Ace", effect=["play again"])
    await server.restart()
    await editor.submit("King", effect=["draw 4"])
    await editor.submit("Jack", no_finish_on=["J"])
    family = house_rules(MAUMAU, {"A": "play again", "K": "draw 4"}, no_finish_on="J")
    assert await editor.saved() == (None, family.changed_by(Owner.SERVER))
    await server.click(editor.message, "Done", server.moderator)
    assert shown(editor.message).alt.endswith(
        "jack: wild, never last; king: draw 4; ace: play again"
    )

    check = answer(await server.ask("maumau check", table="9 of hearts", hand="jack of spades"))
    assert "may not be played as your last card" in check.text
    lobby = (await server.ask("maumau play", server.south)).response
    assert "A king makes the next player draw 4" in answer(await server.click(lobby, "Rules")).text


@pytest.mark.parametrize("base", [MAUMAU, CRAZY8], ids=lambda rules: rules.name)
async def test_a_form_that_is_submitted_as_it_opened_changes_nothing(server, store, base):
    rules = house_rules(base, {"K": "draw 4"}, no_finish_on="8A", draw_until_fits=True)
    await store.preferences.change_user(server.north.id, house_rules=rules)
    editor = await Editor.opened(server, store, server.north)
    for button in ("8", "9", "King", "Ace", "More rules", "Deck and deal"):
        await editor.submit(button)
        assert await editor.saved() == (rules, None)


async def test_the_switches_the_deck_and_the_deal(editor):
    ticked = ["wild_on_wild", "play_after_penalty", "draw_until_fits"]
    await editor.submit("More rules", switches=ticked, no_finish_on=["7", "J"])
    assert "Nobody has to say Mau." in shown(editor.message).text
    await editor.submit("Deck and deal", lowest=["6"], dealt=["6 6"])
    assert shown(editor.message).grid[0] == ["6", "7", "8", "9"]
    switches = dict.fromkeys(ticked, True) | {"stacking": False, "say_mau": False}
    wanted = house_rules(MAUMAU, no_finish_on="7J", lowest=Rank.SIX, dealt=6, **switches)
    assert await editor.saved() == (wanted, None)
    await editor.submit("More rules", switches=[], no_finish_on=[])
    rules, _ = await editor.saved()
    assert (rules.draw_until_fits, rules.no_finish_on) == (False, frozenset())


async def test_a_new_wild_card_replaces_the_old_one_and_the_screen_says_so(editor):
    await editor.submit("8", effect=["wild"])
    text = shown(editor.message).text
    assert ("An eight is wild" in text, "A jack is an ordinary card" in text) == (True, True)
    assert "seven" not in text
    await editor.submit("7", effect=["ordinary"])
    assert shown(editor.message).alt == "Special cards. eight: wild"


async def test_rules_that_cannot_be_played_are_refused_and_change_nothing(editor):
    await editor.submit("Deck and deal", lowest=["2"])
    await editor.submit("2", effect=["draw 2"])
    before, screen = await editor.saved(), shown(editor.message).text
    refusal = answer(await editor.submit("Deck and deal", lowest=["7"]))
    assert (refusal.private, "32-card deck has no twos" in refusal.text) == (True, True)
    assert (await editor.saved(), shown(editor.message).text) == (before, screen)


async def test_a_manager_gives_their_own_rules_to_the_server(server, store):
    await server.ask("maumau rules", server.moderator, wild="Q", server=False)
    editor = await Editor.opened(server, store, server.moderator, "For this server")
    own, none_yet = await editor.saved()
    assert none_yet is None
    await server.click(editor.message, "Save as they are", server.moderator)
    assert await editor.saved() == (own, own.changed_by(Owner.SERVER))


async def test_a_member_changes_only_their_own_rules_and_is_told_so(server, store):
    await server.ask("maumau rules", server.moderator, base="maumau", server=True)
    overview = (await server.ask("maumau rules", server=True)).response
    assert "Manage Server" in answer(await server.click(overview, "Change")).text
    editor = await Editor.opened(server, store, server.north)
    await editor.submit("Ace", effect=["skip"])
    assert "the server's rules come before your own" in shown(editor.message).text
    own = house_rules(MAUMAU, {"A": "skip"})
    assert await editor.saved() == (own, MAUMAU.changed_by(Owner.SERVER))


async def test_rules_are_removed_only_after_a_question(server, editor):
    await editor.submit("Ace", effect=["skip"])
    question = (await server.click(editor.message, "Remove rules")).response
    assert await editor.saved() != (None, None)
    await server.click(question, "Remove")
    assert await editor.saved() == (None, None)
    assert "We play Mau-Mau" in shown(question).buttons
