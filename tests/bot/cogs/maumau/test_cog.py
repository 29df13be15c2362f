import pytest

from solvers.maumau.cards import DECK
from tests.support.messages import check_form, form_fields
from tests.support.mock_interaction import ask
from tests.support.simulated import answer


async def check(bot, table, hand, **options):
    return (await ask(bot, "maumau check", table=table, hand=hand, **options)).last


async def test_a_no_offers_the_rules_that_say_yes(server):
    result = await server.ask("maumau check", table="Herz 9", hand="Pik Bube, Karo 8")
    assert answer(result).headline == "NO"
    assert "It would be YES under Mau-Mau rules, where a Bube is wild" in answer(result).text
    await server.restart()
    for label, card in [("Mau-Mau rules", "Pik-Bube"), ("Crazy Eights rules", "Karo-Acht")]:
        reply = answer(await server.click(result.response, label))
        assert reply.headline == "YES"
        assert f"✓ **{card}**: wild" in reply.text
        assert label in reply.text


async def test_that_offer_fits_any_hand_and_is_made_only_when_true(bot):
    misfits = [card.code for card in DECK if "9" not in card.code and "H" not in card.code]
    assert len((await check(bot, "9H", " ".join((misfits * 3)[:104]))).buttons) == 4
    assert not (await check(bot, "9H", "2C 3C")).buttons
    assert not (await check(bot, "9H", "JS", rules="crazy8")).buttons
    assert (await ask(bot, "solve", text="9H JS")).last.grid[0] == ["Mau-Mau rules"]


@pytest.mark.parametrize(
    ("table", "options", "rules"),
    [
        ("JH", {"wish": "clubs"}, "Mau-Mau rules"),
        ("8H", {"wish": "clubs"}, "Crazy Eights rules"),
        ("7H", {"penalty": 2}, "Mau-Mau rules"),
    ],
)
async def test_a_wish_or_a_penalty_brings_its_rules(bot, table, options, rules):
    reply = await check(bot, table, "7C KH", **options)
    assert (reply.headline, rules in reply.text) == ("YES", True)


async def test_a_penalty_of_the_wrong_size_is_not_blamed_on_the_table_card(bot):
    assert "so it cannot be 3" in (await check(bot, "7H", "7C KH", penalty=3)).text


async def test_every_card_gets_its_reason_and_the_judge_no_advice(bot):
    text = (await check(bot, "AS", "2H 4C AD")).text
    assert "✓ **A♦**: same rank (ace)\n✗ **2♥ 4♣**: neither an ace nor a spade" in text
    assert "I would" not in text
    assert "draw" not in (await check(bot, "AS", "2H")).text.lower()
    assert "I would play" in (await check(bot, "AS", "AD", rules="maumau")).text
    assert "draw a card" in (await check(bot, "AS", "9H", rules="maumau")).text


@pytest.mark.parametrize(
    ("table", "hand", "names"),
    [
        ("Eichel 9", "Eichel-Unter, Schellen Ober", ["Eichel-Unter", "Schellen-Ober"]),
        ("Rot Sau", "Laubunter, Rot 7", ["Rot-Sau", "Laub-Unter", "Rot-Sieben"]),
        ("Herz 9", "Grün König", ["Herz-Neun", "Grün-König"]),
        ("Kreuz Dame", "Pik Dame", ["Kreuz-Dame", "Pik-Dame"]),
    ],
)
async def test_german_cards_come_back_in_their_own_names(bot, table, hand, names):
    solved = (await ask(bot, "solve", text=f"Tisch: {table}. Hand: {hand}")).last
    for reply in (await check(bot, table, hand, rules="maumau"), solved):
        assert all(name in reply.text and name in reply.alt for name in names)
        assert not any(word in reply.text for word in (*"♣♠♥♦", "jack", "clubs", "heart"))


@pytest.mark.parametrize(
    ("table", "hand", "headline", "second_line"),
    [
        (
            "Herz Bube",
            "Pik Bube",
            "YES",
            "It would be NO under Mau-Mau rules, where a Bube may not go on a Bube.",
        ),
        ("9H", "8S", "NO", "It would be YES under Crazy Eights rules, where an eight is wild."),
    ],
)
async def test_the_second_line_says_if_a_real_game_answers_otherwise(
    bot, table, hand, headline, second_line
):
    solved = (await ask(bot, "solve", text=f"{table}\n{hand}")).last
    for reply in (await check(bot, table, hand), solved):
        assert reply.text.split("\n")[:2] == [f"### {headline}", second_line]
        assert reply.grid[-1] == ["We play Mau-Mau", "We play Crazy Eights"]
    assert "We play Mau-Mau" not in (await check(bot, table, hand, rules="basic")).buttons


@pytest.mark.parametrize(
    ("options", "refused", "mended"),
    [
        ({"penalty": 3, "answer": "YES"}, "penalty", "2"),
        ({"penalty": 2, "answer": "YES", "rules": "maumau", "wish": "clubs"}, "wish", []),
        ({"penalty": 2, "answer": "perhaps", "rules": "maumau"}, "answer", "YES"),
    ],
)
async def test_edit_has_a_field_for_the_refused_option_and_loses_no_other(
    server, options, refused, mended
):
    error = (await server.ask("maumau check", table="7H", hand="7S", **options)).response
    opened = await server.click(error, "Edit")
    fields = form_fields(check_form(opened.modal))
    assert fields[refused] == str(options[refused])
    selects = {
        name: [fields[name]] if fields[name] else [] for name in fields.keys() & {"rules", "wish"}
    }
    reply = answer(await server.north.submit_modal(opened, fields | selects | {refused: mended}))
    assert "passes the penalty on" in reply.text
    assert "your answer" in reply.text.lower()
