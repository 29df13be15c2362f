import json
import random

import pytest

from bot.games.race import screens
from bot.saved.games import Game
from bot.ui.double_taps import DoubleTaps
from bot.ui.payload import Payload
from solvers.sets.cards import DECK
from solvers.sets.game import Race, TakenSet
from solvers.sets.modes import MODES, ULTRA, claims
from solvers.sets.names import name
from tests.support.messages import Shown
from tests.support.sets import cards_on, no_set_on, sets_on
from tests.support.simulated import answer, message_of, shown


async def tap(server, board, letters, by=None):
    for letter in letters:
        await server.click(board, letter, by)


def private_messages(server, player):
    messages = map(shown, server.channel.history(viewer=player))
    return [message for message in messages if message.private]


@pytest.fixture
async def board(server):
    return (await server.ask("set play")).response


async def test_the_buttons_are_the_pictures_letters_in_its_grid(board):
    assert shown(board).grid[:4] == [list("ABC"), list("DEF"), list("GHI"), list("JKL")]
    assert list(cards_on(shown(board)))[:12] == list("ABCDEFGHIJKL")


async def test_picks_show_on_one_private_picks_and_nowhere_else(server, board):
    before = shown(board)
    await tap(server, board, "ABAE")
    assert [picks.headline for picks in private_messages(server, server.north)] == [
        "Picked B and E"
    ]
    assert private_messages(server, server.south) == []
    assert shown(board) == before


async def test_a_claim_scores_and_clears_a_rivals_pick(server, board):
    before = cards_on(shown(board))
    found = sets_on(shown(board))[0]
    spare = next(letter for letter in before if letter not in found)
    await tap(server, board, [found[0], spare], server.south)
    await tap(server, board, found)
    assert "north **1**" in shown(board).text
    assert "Last set: " in shown(board).alt
    after = cards_on(shown(board))
    assert all(
        (after.get(letter) == card) == (letter not in found) for letter, card in before.items()
    )
    assert [picks.headline for picks in private_messages(server, server.south)] == [
        "Nothing picked"
    ]
    assert "Someone else took the last set" in private_messages(server, server.south)[0].text


async def test_a_wrong_claim_locks_out_for_five_seconds(server, board, clock):
    await tap(server, board, no_set_on(shown(board)))
    (picks,) = private_messages(server, server.north)
    assert picks.headline == "No set: wait 5 s"
    clock.advance(3)
    await tap(server, board, "A")
    assert private_messages(server, server.north)[-1].headline == "Wait 2 s more"
    clock.advance(2)
    await tap(server, board, "A")
    assert private_messages(server, server.north)[-1].headline == "Picked A"


async def test_picks_survive_a_restart(server, board):
    found = sets_on(shown(board))[0]
    await tap(server, board, found[:2])
    await server.restart()
    await tap(server, board, found[2:])
    assert "north **1**" in shown(board).text


async def test_the_next_tap_repairs_a_failed_edit(server, board, no_retries):
    found = sets_on(shown(board))[0]
    await tap(server, board, found[:2])
    before = shown(board)
    for _ in range(2):  # the picks's and the board's
        server.env.inject_error("PATCH", "/webhooks/*", status=500)
    await tap(server, board, found[2:])
    assert shown(board) == before
    await tap(server, board, found[:1], server.south)
    assert "north **1**" in shown(board).text
    assert private_messages(server, server.south)[0].headline.startswith("Too late")


async def test_a_hint_is_for_everyone(server, board):
    await server.click(board, "Hint", server.south)
    await server.click(board, "Hint")
    first, second, _ = sets_on(shown(board))[0]
    assert f"Hint: look at **{first} and {second}**" in shown(board).text
    assert "hint taken by south and north" in shown(board).text


async def test_the_rules_take_the_private_messages_place_and_go_with_the_next_tap(server, board):
    steps = {"A": "Picked A", "Rules": "The rules of classic", "B": "Picked A and B"}
    for label, headline in steps.items():
        await server.click(board, label)
        assert [picks.headline for picks in private_messages(server, server.north)] == [headline]


async def test_a_target_that_nobody_can_reach_is_refused(server):
    refusal = answer(await server.ask("set play", mode="puzzle", sets=7))
    assert (refusal.private, "only 6 sets" in refusal.headline) == (True, True)


@pytest.mark.parametrize("who", ["north", "moderator"])
async def test_only_the_starter_or_a_moderator_ends_a_game(server, board, who):
    refusal = answer(await server.click(board, "End", server.south))
    assert refusal.private
    assert "starter or a moderator" in refusal.headline
    ender, before = getattr(server, who), shown(board)
    await server.click(message_of(await server.click(board, "End", ender)), "Cancel", ender)
    question = message_of(await server.click(board, "End", ender))
    assert (shown(question).private, shown(board)) == (True, before)
    await server.click(question, "End the race", ender)
    assert list(shown(board).buttons) == ["Rematch"]
    assert shown(board).headline == f"{who} ended the race"
    assert "still there: **{}, {} and {}**".format(*sets_on(before)[0]) in shown(board).text


async def test_a_finished_game_leaves_memory_and_still_offers_its_rematch(server, board, clock):
    race, published = server.env.bot.get_cog("SetRace"), []
    race.games.subscribers.append(published.append)
    await server.click(message_of(await server.click(board, "End")), "End the race")
    assert race.live[published[-1].id].game == published[-1]
    clock.advance(31)
    assert race.live[published[-1].id].game is None
    assert "Hint" in answer(await server.click(board, "Rematch")).buttons


async def test_a_whole_game_ends_in_a_ranking_statistics_and_a_rematch(server, clock):
    board = (await server.ask("set play", mode="puzzle")).response
    clock.advance(83.25)
    for number, found in enumerate(sets_on(shown(board))):
        await tap(server, board, found, server.south if number < 2 else server.north)
    assert shown(board).headline == "north wins"
    assert "🥈 south · 2 sets" in shown(board).text
    assert "1:23.2" in shown(board).text
    assert private_messages(server, server.north) == []
    stats = answer(await server.ask("stats")).text
    assert "1 game, 1 win, 4 sets" in stats
    assert "best 1:23.2 in company" in stats
    assert answer(await server.click(board, "Rematch", server.south)).headline == "SET race: puzzle"
    assert "rematch is on" in answer(await server.click(board, "Rematch")).headline


async def test_an_onlookers_tap_makes_no_win_and_no_set_no_medal(server):
    for taps, headline in ((1, "Finished in 0:00.0"), (2, "north wins")):
        board = (await server.ask("set play", mode="puzzle")).response
        await tap(server, board, no_set_on(shown(board))[:taps], server.south)
        for found in sets_on(shown(board)):
            await tap(server, board, found)
        assert shown(board).headline == headline
        assert "All six sets are found." in shown(board).text
    assert "\nsouth · 0 sets\n" in shown(board).text
    assert "2 games, 1 win" in answer(await server.ask("stats")).text


async def test_a_short_race_ends_at_its_target_with_each_pace_and_no_best_time(server, clock):
    board = (await server.ask("set play", sets=2)).response
    for player in (server.north, server.south, server.north):
        clock.advance(10)
        await tap(server, board, sets_on(shown(board))[0], player)
    assert shown(board).text.split("\n")[:4] == [
        "### north wins",
        "north was the first with 2 sets.",
        "🥇 north · 2 sets · 15.0 s a set",
        "🥈 south · 1 set · 30.0 s a set",
    ]
    assert "best" not in answer(await server.ask("stats")).text
    assert answer(await server.click(board, "Rematch")).headline.endswith("first to 2")


async def test_the_picks_names_the_picks_and_can_hold_the_board_as_text_or_picture(server, board):
    cards = cards_on(shown(board))
    await tap(server, board, "B")
    (plain,) = private_messages(server, server.north)
    assert (plain.text.split("\n")[1], plain.alt) == (f"B, {name(cards['B'])}", None)

    settings = (await server.ask("settings")).response
    await server.click(settings, "Board as text: off")
    await server.click(settings, "Colour-blind: off")
    picks = message_of(await server.click(board, "Picks"))
    assert shown(picks).headline == "Picked B"
    assert shown(picks).text.endswith("\n".join(f"{k}, {name(card)}" for k, card in cards.items()))
    assert bytes.fromhex("e85d00") in (await picks.attachments[0].read())[:900]


@pytest.mark.parametrize(("pause", "is_a_repeat"), [(0.39, True), (0.41, False)])
async def test_a_second_tap_is_a_repeat_within_400_ms_of_discords_own_time(
    server, board, pause, is_a_repeat
):
    server.env.bot.router.double_taps = DoubleTaps()
    for label in ("A", "Hint"):
        await server.click(board, label)
        await server.env.advance_time(pause)
        await server.click(board, label)
    picked = private_messages(server, server.north)[0].headline
    assert picked == ("Picked A" if is_a_repeat else "Nothing picked")
    assert (f"look at **{sets_on(shown(board))[0][0]}**" in shown(board).text) == is_a_repeat


async def test_a_board_whose_last_edit_fails_is_edited_again_without_a_tap(server, monkeypatch):
    monkeypatch.setattr("bot.saved.live._BOARD_RETRY_PAUSES", (0, 0))
    board = (await server.ask("set play", sets=1)).response
    found = sets_on(shown(board))[0]
    await tap(server, board, found[:2])
    for _ in range(2):
        server.env.inject_error("PATCH", "/webhooks/*", status=500)
    await tap(server, board, found[2:])
    assert list(shown(board).buttons) == ["Rematch"]


async def test_a_double_tap_does_not_pick_the_card_that_was_dealt_under_it(server, board):
    server.env.bot.router.double_taps.seconds = 1
    found = sets_on(shown(board))[0]
    await tap(server, board, [*found, found[-1]])
    assert [picks.headline for picks in private_messages(server, server.north)] == ["Set!"]


async def test_a_game_that_is_missing_is_not_called_idle(server, board, store):
    async with store.database.transaction() as transaction:
        await transaction.exec_driver_sql("DELETE FROM games")
    refusal = answer(await server.click(board, "A"))
    assert (refusal.headline, "days" in refusal.text) == ("That game is gone", False)


async def test_a_chain_goes_on_from_the_row_above(server):
    board = (await server.ask("set play", mode="chain")).response
    await tap(server, board, sets_on(shown(board))[0])
    assert shown(board).grid[0] == list("XYZ")
    await tap(
        server, board, next(s for s in sets_on(shown(board)) if len(set(s) & set("XYZ")) == 1)
    )
    assert "north **2**" in shown(board).text


async def test_ultra_takes_four_cards(server):
    board = (await server.ask("set play", mode="ultra")).response
    letters = {card: letter for letter, card in cards_on(shown(board)).items()}
    await tap(server, board, map(letters.get, next(claims(ULTRA, list(letters)))))
    assert "north **1**" in shown(board).text


async def test_the_buttons_of_a_removed_game_say_so(server, board, clock):
    clock.advance(1, days=7)
    assert "7 days" in answer(await server.click(board, "A")).text


@pytest.mark.parametrize("mode", ["classic", "chain", "ultra"])
@pytest.mark.parametrize("ended_at", [None, 9])
async def test_the_largest_board_fits_a_message(mode, ended_at):
    cards, size = random.Random(1).sample(DECK[54:], 25), MODES[mode].claim_size
    taken = tuple(TakenSet(2**63 - n, tuple(cards[21 : 21 + size])) for n in range(60))
    race = Race(MODES[mode], 1, 0, tuple(cards[:21]), taken=taken, ended_at=ended_at)
    message = Payload.of(*screens.board(Game("f" * 16, race)))
    assert (
        not Shown(message.view().to_components(), {"cards.png": message.png})
        .check_limits()
        .alt.endswith("…")
    )


async def test_a_palette_is_the_users_for_answers_and_the_servers_for_boards(server):
    async def is_colour_blind(result):
        return bytes.fromhex("e85d00") in (await result.response.attachments[0].read())[:900]

    pair = {"first": "1 red open oval", "second": "2 red open ovals"}
    own = (await server.ask("settings")).response
    assert not [label for label in shown(own).buttons if "Server" in label]
    await server.click(own, "Colour-blind: off")
    assert await is_colour_blind(await server.ask("set third", **pair))
    assert not await is_colour_blind(await server.ask("set third", by=server.south, **pair))
    assert not await is_colour_blind(await server.ask("set play"))

    shared = (await server.ask("settings", by=server.moderator)).response
    await server.click(shared, "Server colour-blind: off", server.moderator)
    assert await is_colour_blind(await server.ask("set play", by=server.south))


async def test_privacy_exports_and_after_a_confirmation_deletes(server, board):
    async def saved_games():
        file = (await server.ask("privacy export")).response.attachments[0]
        return json.loads(await file.read())["saved_games"]

    await tap(server, board, sets_on(shown(board))[0])
    question = (await server.ask("privacy delete")).response
    assert len((await saved_games())[0]["sets"]) == 1
    await server.click(question, "Delete everything")
    assert await saved_games() == []
    await tap(server, board, list(cards_on(shown(board)))[:1], server.south)
    assert "A former player **1**" in shown(board).text
