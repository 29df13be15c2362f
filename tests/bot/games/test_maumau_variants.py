"""What the screens say under house rules."""

import random

import pytest

from bot.cogs.maumau import house_words
from bot.cogs.maumau.rule_words import differences, sentences_about
from bot.games.maumau import words
from bot.locales import speaking
from bot.ui.payload import Payload
from solvers.maumau.cards import Rank
from solvers.maumau.effects import Effect
from solvers.maumau.rules import BASIC, CRAZY8, MAUMAU, Owner, SavedRules
from solvers.maumau.topics import Topic
from tests.support.maumau import (
    STOCK,
    house_rules,
    label,
    open_hand,
    random_rules,
    rigged,
    seated,
)
from tests.support.simulated import shown

FAMILY = house_rules(MAUMAU, {"A": "play again", "K": "draw 4"}, no_finish_on="J")
BUSIEST = BASIC.changed_by(
    Owner.USER,
    effects=dict.fromkeys(list(Rank)[1:], Effect.DRAW_8),
    no_finish_on=frozenset(list(Rank)[1:]),
    say_mau=True,
)


async def hand_in(server, store, deal):
    await store.preferences.change_user(server.north.id, house_rules=deal.rules)
    return await open_hand(server, await seated(server, store, deal), server.north)


async def test_a_card_that_plays_again_keeps_the_turn(server, store):
    hand = await hand_in(server, store, rigged("9H", "AH TH QS", "KC", stock=STOCK, rules=FAMILY))
    await server.click(hand, label("AH"))
    assert "That card lets you play again." in shown(hand).text
    assert label("TH") in shown(hand).buttons


async def test_a_last_card_that_is_barred_is_explained(server, store):
    hand = await hand_in(server, store, rigged("9H", "JS", "KC", stock=STOCK, rules=FAMILY))
    assert shown(hand).text.split("\n")[1] == "A jack may not be your last card. So draw."
    assert list(shown(hand).buttons) == ["Draw", "Rules"]


async def test_one_tap_draws_until_a_card_fits(server, store):
    rules = house_rules(MAUMAU, draw_until_fits=True)
    hand = await hand_in(server, store, rigged("9H", "KS", "KC", stock="AD TC QH 7D", rules=rules))
    await server.click(hand, "Draw")
    assert "You drew A♦ 10♣, and then **Q♥**" in shown(hand).text


async def test_a_penalty_is_drawn_before_the_turn_is_played(server, store):
    rules = house_rules(MAUMAU, play_after_penalty=True)
    deal = rigged("7H", "KH", "KC", stock=STOCK, rules=rules, penalty=2)
    hand = await hand_in(server, store, deal)
    await server.click(hand, "Draw")
    assert "may still play" in shown(hand).text
    assert label("KH") in shown(hand).buttons


@pytest.mark.parametrize("language", ["en", "de"])
def test_any_rules_fit_in_a_message(language):
    for rules in (BUSIEST, *(random_rules(random.Random(seed)) for seed in range(20))):
        with speaking(language):
            overview = house_words.overview(SavedRules(rules, rules), is_manager=False)
            for reply in (overview, words.rules_in_full(rules)):
                assert not Payload.of(reply).attachments


@pytest.mark.parametrize("rules", [BASIC, MAUMAU, CRAZY8, FAMILY, BUSIEST])
def test_there_is_a_sentence_about_every_rank_and_topic(rules):
    assert all(sentences_about(rules, [subject]) for subject in (*Rank, *Topic))


@pytest.mark.parametrize(
    ("after", "said"),
    [
        (house_rules(MAUMAU), []),
        (house_rules(MAUMAU, no_finish_on="J"), ["A jack may not be your last card."]),
        (house_rules(MAUMAU, wild_on_wild=True), ["A jack may go on a jack."]),
        (house_rules(MAUMAU, say_mau=False), ["Nobody has to say Mau."]),
    ],
)
def test_a_change_is_told_without_what_stays_the_same(after, said):
    assert differences(MAUMAU, after) == said
