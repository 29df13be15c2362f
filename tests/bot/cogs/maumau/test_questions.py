"""A family's questions, and the taps that settle them, in the whole bot under SimCord."""

import pytest

from solvers.maumau.cards import DECK
from tests.support.messages import form_fields
from tests.support.mock_interaction import ask
from tests.support.simulated import answer, message_of

BACKWARDS = "Herz 9 liegt, ich habe Pik 9 und Kreuz Dame, muss ich ziehen?"


async def tap(server, result, label, by=None):
    """A suit's sign in a label is followed by the request to show it as text."""
    label += "\ufe0e" if label[-1] in "♠♣♥♦" else ""
    return await server.click(message_of(result), label, by)


async def test_one_tap_on_the_table_card_posts_what_to_do(server):
    asked = await server.ask("solve", text=BACKWARDS)
    question = answer(asked)
    assert (question.headline, question.private) == ("Which card is on the table?", True)
    assert question.grid == [["nine of hearts", "nine of spades", "queen of clubs", "Edit"]]
    assert "I don't understand “muss ich ziehen”" in question.text
    assert BACKWARDS in question.text
    reply = answer(await tap(server, asked, "nine of hearts"))
    assert (reply.headline, reply.private) == ("You can play nine of spades", False)
    assert reply.alt == "Table: nine of hearts. Hand: nine of spades (playable), queen of clubs"


@pytest.mark.parametrize(
    ("text", "top", "headline"),
    [
        ("Mau-Mau: my last card is JS, 9H", "9♥", "You can play J♠"),
        ("am I stuck with 2C and KS after 9H", "9♥", "Nothing fits: draw a card"),
        ("am I stuck with 9C and KH after 9H", "9♥", "You can play 9♣ or K♥"),
        ("stuck? 2H 3H 4H 5H 6H after 9H", "9♥", "You can play any of 5 cards"),
        ("Dad played 7H, penalty 4, I have 9H", "7♥", "Nothing fits: draw 4 cards"),
        ("Mau-Mau: Dad played 7H, I have 9S", "7♥", "Nothing fits: you have to draw"),
        ("Dad played 9H, I have JS", "9♥", "That depends on your rules"),
    ],
)
async def test_an_answer_after_a_tap_never_says_yes_or_no(server, text, top, headline):
    reply = answer(await tap(server, await server.ask("solve", text=text), top))
    assert reply.headline == headline
    assert "YES" not in reply.text
    assert "NO" not in reply.text


async def test_a_private_question_gets_a_private_answer(server):
    asked = await server.ask("solve", text="KS after 9S?", private=True)
    assert answer(await tap(server, asked, "9♠")).private
    assert server.channel.history(viewer=server.south) == []


async def test_edit_opens_the_form_of_the_check_filled_in(server):
    asked = await server.ask("solve", text="Mau-Mau. Hand: 7C KH, Mia has 9S. Table 7H +2")
    opened = await tap(server, asked, "Edit")
    fields = {"table": "7H", "hand": "7C KH 9S", "rules": "maumau", "wish": "", "penalty": "2"}
    assert form_fields(opened.modal) == fields
    corrected = fields | {"hand": "KH", "rules": ["maumau"], "wish": []}
    reply = answer(await server.north.submit_modal(opened, corrected))
    assert (reply.headline, reply.private) == ("NO", False)
    assert answer(await tap(server, asked, "7♥")).headline == "That button has expired"


@pytest.mark.parametrize("text", [BACKWARDS, "Grün Ober nach Eichel Sau", "Q♠ after 10♠"])
async def test_that_form_can_be_sent_as_it_is(server, text):
    opened = await tap(server, await server.ask("solve", text=text), "Edit")
    fields = form_fields(opened.modal) | {"rules": [], "wish": []}
    assert answer(await server.north.submit_modal(opened, fields)).headline in ("YES", "NO")


@pytest.mark.parametrize(("count", "buttons"), [(20, 21), (21, 2)])
async def test_more_cards_than_buttons_fit_are_confirmed_as_a_whole(server, count, buttons):
    text = "Dad says " + " ".join(card.code for card in DECK[:count])
    assert len(answer(await server.ask("solve", text=text)).buttons) == buttons


@pytest.mark.parametrize(
    ("table", "hand", "headline", "label", "settled"),
    [
        ("JH", "9H TS", "the wished suit", "Spades", "You can play 10♠"),
        ("JH", "9H TS", "the wished suit", "Clubs", "Nothing fits: draw a card"),
        ("7H", "9H", "whether you still have to draw", "Drawn already", "You can play 9♥"),
        ("7H", "9H", "whether you still have to draw", "4 to draw", "Nothing fits: draw 4 cards"),
    ],
)
async def test_a_button_gives_the_missing_fact_in_the_same_message(
    server, table, hand, headline, label, settled
):
    asked = await server.ask("maumau check", table=table, hand=hand, rules="maumau")
    assert (answer(asked).headline, answer(asked).private) == (f"That depends on {headline}", False)
    assert "playable" not in answer(asked).alt
    assert "not yours" in answer(await tap(server, asked, label, server.south)).headline
    reply = answer(await tap(server, asked, label))
    assert (reply.headline, reply.buttons) == (settled, {})
    assert len(server.channel.history(viewer=server.moderator)) == 1


@pytest.mark.parametrize(
    ("options", "headline"),
    [
        ({"table": "JH", "hand": "JS"}, "NO"),
        ({"table": "7H", "hand": "7S"}, "YES"),
        ({"table": "7H", "hand": "9H", "penalty": 0}, "YES"),
        ({"table": "Bube, Herz gewünscht", "hand": "9H"}, "YES"),
    ],
)
async def test_no_fact_is_asked_for_that_is_given_or_changes_nothing(server, options, headline):
    reply = answer(await server.ask("maumau check", **options, rules="maumau"))
    assert (reply.headline, reply.buttons) == (headline, {})


async def test_a_wild_card_without_a_suit_is_shown_without_one(server):
    reply = answer(await server.ask("maumau check", table="jack", hand="9H", wish="hearts"))
    assert reply.alt == "Table: jack. Hand: nine of hearts (playable)"


async def test_at_a_real_table_each_game_answers_until_one_is_saved(server):
    cards = {"table": "Pik Bube", "hand": "Herz Bube"}
    asked = await server.ask("maumau check", **cards)
    assert answer(asked).text.split("\n") == [
        "### That depends on your rules",
        "**Mau-Mau rules:** NO",
        "-# ✗ **jack of hearts**: a jack may not go on a jack",
        "**Crazy Eights rules:** YES",
        "-# ✓ **jack of hearts**: same rank (jack)",
    ]
    assert answer(await server.ask("maumau check", **cards, rules="basic")).headline == "YES"
    await tap(server, asked, "We play Mau-Mau")
    assert answer(await server.ask("maumau check", **cards)).headline == "NO"


async def test_saved_rules_are_named_where_they_answer_codes_otherwise_than_the_judge(server):
    await tap(server, await server.ask("solve", text="9♥ J♠"), "We play Mau-Mau")
    lines = answer(await server.ask("solve", text="9H JS")).text.split("\n")
    assert lines[:2] == [
        "### YES under your house rules",
        "The Codeforces judge's answer is NO, since it has no special cards.",
    ]
    assert answer(await server.ask("solve", text="9H 9S")).headline == "YES"
    assert answer(await server.ask("solve", text="9♥ J♠")).headline == "YES"


async def test_a_question_about_a_rule_is_answered_with_the_rules_in_force(server):
    asked = await server.ask("solve", text="Can you play a jack on a jack?")
    lines = answer(asked).text.split("\n")
    assert lines[:2] == ["### That depends on your rules", "**Mau-Mau rules**"]
    assert {"A jack may not go on a jack.", "**Crazy Eights rules**"} <= set(lines)
    await tap(server, asked, "We play Mau-Mau")
    reply = answer(await server.ask("solve", text="red jack on a black jack"))
    assert reply.headline.endswith("A jack may not go on a jack.")
    assert reply.text.endswith("-# Your house rules, based on Mau-Mau")
    assert (reply.private, reply.buttons) == (False, {})


async def test_a_game_that_is_named_gives_all_its_rules(server):
    reply = answer(await server.ask("solve", text="how do you play crazy eights?"))
    assert reply.headline == "Crazy Eights rules"
    assert "An eight is wild" in reply.text


@pytest.mark.parametrize(
    ("text", "shown"),
    [("help", "Kibitz"), ("https://leetcode.com/problems/card-flipping-game/", "/flip solve")],
)
async def test_help_or_a_bare_link_gets_a_page_of_the_help(server, text, shown):
    reply = answer(await server.ask("solve", text=text))
    assert (reply.private, shown in reply.text, bool(reply.buttons)) == (True, True, True)


@pytest.mark.parametrize(
    "turn",
    [{"table": "7H", "hand": "9H", "rules": "maumau"}, {"table": "Pik Bube", "hand": "Herz Bube"}],
)
async def test_an_own_answer_is_not_graded_while_the_answer_depends(bot, turn):
    reply = (await ask(bot, "maumau check", **turn, answer="NO")).last
    assert reply.headline.startswith("That depends")
