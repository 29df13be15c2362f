import pytest

from bot.games.daily.zones import matching_zones, read_zone, zone_name
from solvers.errors import UnreadableError
from tests.bot.games.daily.test_post import set_up
from tests.support.simulated import answer


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        ("New York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("US/Eastern", "US/Eastern"),
        ("EST", "America/New_York"),
        ("pdt", "America/Los_Angeles"),
        ("PST", "America/Los_Angeles"),
        ("HST", "Pacific/Honolulu"),
        ("CET", "Europe/Paris"),
        ("EEST", "Europe/Athens"),
        ("BST", "Europe/London"),
        ("JST", "Asia/Tokyo"),
        ("GMT", "UTC"),
        ("utc", "UTC"),
        ("UTC+0", "UTC"),
        ("UTC-8", "Etc/GMT+8"),
        ("Etc/GMT+8", "Etc/GMT+8"),
        ("GMT +02:00", "Etc/GMT-2"),
        ("+14", "Etc/GMT-14"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("UTC+9:30", "Australia/Darwin"),
        ("UTC-3:30", "America/St_Johns"),
        ("Germany", "Europe/Berlin"),
        ("India", "Asia/Kolkata"),
        ("South Korea", "Asia/Seoul"),
        ("United Kingdom", "Europe/London"),
        ("UK", "Europe/London"),
    ],
)
def test_a_zone_is_read_and_suggested_first(typed, zone):
    assert read_zone(typed) == zone
    assert matching_zones(typed)[0] == zone_name(zone)


def test_every_suggestion_is_read_as_itself():
    suggested = matching_zones("")
    assert suggested[0] == "UTC"
    assert [zone_name(read_zone(name)) for name in suggested] == suggested


@pytest.mark.parametrize(
    "typed", ["England", "Holland", "UTC+15", "UTC+2:10", "../../etc/passwd", "?"]
)
def test_an_unknown_zone_is_refused_without_a_guess(typed):
    with pytest.raises(UnreadableError, match=r"I know\. Type a large city near you"):
        read_zone(typed)


def test_a_country_with_several_zones_is_asked_which():
    with pytest.raises(UnreadableError, match=r"“USA” can mean .*America/New_York"):
        read_zone("USA")


def test_a_typo_is_told_the_nearest_zone():
    with pytest.raises(UnreadableError, match="like Europe/Berlin"):
        read_zone("Berln")


@pytest.mark.parametrize("off", [{}, {"off": True}])
async def test_a_zone_can_be_set_while_the_post_is_off(server, off):
    state = await set_up(server, timezone="Auckland", **off)
    assert (state.headline, "Pacific/Auckland" in state.text) == ("The daily post is off", True)
    assert "Tue 3 Mar" in answer(await server.ask("daily play")).headline
    assert (await set_up(server, hour=9)).headline == "The daily post is on"
    state = await set_up(server, timezone="Tokyo")
    assert (state.headline, "Asia/Tokyo" in state.text) == ("The daily post is on", True)


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("Australia", ["Australia/Sydney", "Australia/Perth"]),
    ],
)
async def test_the_candidates_are_named_and_nothing_changes(server, store, typed, candidates):
    refusal = await set_up(server, timezone=typed)
    assert [zone for zone in candidates if zone in refusal.text] == candidates
    assert set(candidates) <= set(matching_zones(typed)[:10])
    assert await store.posting.schedule(server.guild.id) is None


async def test_an_offset_is_suggested_and_shown_with_the_sign_that_was_typed(server):
    offered = await server.moderator.autocomplete(
        server.channel, "daily-setup", "timezone", "gmt-8"
    )
    assert offered[0]["value"] == "UTC-8"
    state = await set_up(server, timezone="UTC-8", hour=9)
    assert "midnight in UTC-8." in state.text
    assert "<t:1772470800:f>" in state.text  # 17:00 UTC
