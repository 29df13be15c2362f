import pytest

from solvers.maumau.cards import DECK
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
    assert len((await check(bot, "9H", " ".join((misfits * 3)[:104]))).buttons) == 2
    assert not (await check(bot, "9H", "2C 3C")).buttons
    assert not (await check(bot, "9H", "JS", rules="crazy8")).buttons
    assert list((await ask(bot, "solve", text="9H JS")).last.buttons) == ["Mau-Mau rules"]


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
