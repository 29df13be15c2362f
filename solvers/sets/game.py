"""A race for sets: a frozen state, and `apply(state, move, rng) -> (state, events)`."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from solvers.errors import MoveError
from solvers.messages import Message
from solvers.sets.cards import Card, Feature
from solvers.sets.modes import Cards, Mode, claims, failing_features, puzzle_board

MAX_TABLE = 21
"""So many cards always hold a plain set."""
ROW = 3
_PICKS_TO_TAKE_PART = 2


class TakenSet(NamedTuple):
    player: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Race:
    mode: Mode
    starter: int
    started_at: float
    table: tuple[Card | None, ...]
    """None is a place that a card has left. The cards around it never move up."""
    stock: Cards = ()
    taken: tuple[TakenSet, ...] = ()
    picks: Mapping[int, Cards] = field(default_factory=dict)
    """Has an entry for everyone who has joined."""
    locked_until: Mapping[int, float] = field(default_factory=dict)
    misses: int = 0
    hint: Cards = ()
    hinted: bool = False
    ended_at: float | None = None
    called_off: bool = False
    ended_by: int | None = None
    target: int | None = None
    """The race ends when someone has this many sets."""
    free_misses_used: Mapping[int, int] = field(default_factory=dict)
    """By each player, since the last claim of a rival."""
    pick_counts: Mapping[int, int] = field(default_factory=dict)
    """How many cards each player has picked in the whole game."""
    hinted_by: tuple[int, ...] = ()

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.table if card is not None]

    @property
    def links(self) -> Cards:
        """In a chain, the set before, one card of which must be in the next."""
        return self.taken[-1].cards if self.mode.chained and self.taken else ()

    @property
    def scores(self) -> list[tuple[int, int]]:
        """All who took part, with their sets, the best first. One stray tap is not taking part."""
        scores = Counter(claim.player for claim in self.taken)
        scores.update(dict.fromkeys(self.locked_until, 0))
        for player, picked in self.pick_counts.items():
            if picked >= _PICKS_TO_TAKE_PART:
                scores.setdefault(player, 0)
        return scores.most_common()

    @property
    def is_at_target(self) -> bool:
        return any(sets == self.target for _, sets in self.scores)

    def open_claims(self) -> Iterator[Cards]:
        possible = claims(self.mode, self.cards, self.links)
        return (cards for cards in possible if not (self.mode.fixed and self.is_found(cards)))

    def hinted_claim(self) -> Cards:
        """The claim that the hint is the start of, or would be."""
        return next(cards for cards in self.open_claims() if set(self.hint) <= set(cards))

    def has_a_free_miss(self, player: int) -> bool:
        """After a rival's claim, a player may still hold or tap cards of a set that it spoilt.

        So their next three misses, or four where a claim has four cards, only drop their oldest
        pick. That lets their next true set push the leftovers out.
        """
        has_a_rival = any(claim.player != player for claim in self.taken)
        return has_a_rival and self.free_misses_used.get(player, 0) < self.mode.claim_size

    def is_found(self, cards: Cards) -> bool:
        return any(set(claim.cards) == set(cards) for claim in self.taken)


class Pick(NamedTuple):
    player: int
    card: Card
    at: float
    is_link: bool = False
    """Whether the player saw the card in the set before, and not on the table."""


@dataclass(frozen=True, slots=True)
class Hint:
    """Show everyone one more card of a claim."""

    player: int | None = None


class CallOff(NamedTuple):
    at: float
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Claimed:
    cards: Cards
    seconds: float
    """Since the game began."""


@dataclass(frozen=True, slots=True)
class Missed:
    cards: Cards
    features: tuple[Feature, ...]


@dataclass(frozen=True, slots=True)
class MissedForFree:
    """No set, after a rival's claim. The first card is dropped, and the others stay picked."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class TooLate:
    """The card is gone, or the set is found already. It costs nothing."""


@dataclass(frozen=True, slots=True)
class BrokeTheChain:
    """A true set, without exactly one link. It may have been right a moment ago, so it is free."""


@dataclass(frozen=True, slots=True)
class LockedOut:
    seconds: float


Move = Pick | Hint | CallOff
Event = Claimed | Missed | MissedForFree | TooLate | BrokeTheChain | LockedOut
Step = tuple[Race, tuple[Event, ...]]


def deal(
    mode: Mode, starter: int, at: float, rng: random.Random, target: int | None = None
) -> Race:
    if target is not None and target > mode.most_sets:
        raise MoveError(
            Message(
                "This mode has only {most} sets, so nobody can reach {target}.",
                most=mode.most_sets,
                target=target,
            )
        )
    if mode.fixed:
        return Race(mode, starter, at, puzzle_board(rng), target=target)
    stock = tuple(rng.sample(mode.deck, len(mode.deck)))
    return _replenish(Race(mode, starter, at, (), stock, target=target), at, rng)


def apply(race: Race, move: Move, rng: random.Random) -> Step:
    if race.ended_at is not None:
        return race, (TooLate(),)
    match move:
        case Pick():
            return _pick(race, move, rng)
        case Hint(player):
            return _hint(race, player), ()
        case CallOff(at, player):
            overlooked = next(race.open_claims())
            return replace(race, ended_at=at, called_off=True, ended_by=player, hint=overlooked), ()


def _pick(race: Race, move: Pick, rng: random.Random) -> Step:
    player, card, at, is_link = move
    if (wait := race.locked_until.get(player, at) - at) > 0:
        return race, (LockedOut(wait),)
    before, size = race.picks.get(player, ()), race.mode.claim_size
    if card not in before:
        pick_count = race.pick_counts.get(player, 0) + 1
        race = replace(race, pick_counts={**race.pick_counts, player: pick_count})
    if card not in (race.links if is_link else race.table):
        return _holding(race, player, ()), (TooLate(),)

    picked = (
        tuple(other for other in before if other != card) if card in before else (*before, card)
    )
    if len(picked) < size:
        return _holding(race, player, picked), ()
    if failing_features(picked) and race.has_a_free_miss(player):
        used = {**race.free_misses_used, player: race.free_misses_used.get(player, 0) + 1}
        race = replace(race, free_misses_used=used)
        return _holding(race, player, picked[1:]), (MissedForFree(picked),)
    return _claim(_holding(race, player, ()), TakenSet(player, picked), at, rng)


def _holding(race: Race, player: int, picks: Cards) -> Race:
    return replace(race, picks={**race.picks, player: picks})


def _claim(race: Race, claim: TakenSet, at: float, rng: random.Random) -> Step:
    player, cards = claim
    if features := failing_features(cards):
        locked_until = {**race.locked_until, player: at + race.mode.lockout}
        race = replace(race, locked_until=locked_until, misses=race.misses + 1)
        return race, (Missed(cards, features),)
    if race.links and len(set(cards) & set(race.links)) != 1:
        return race, (BrokeTheChain(),)
    if race.mode.fixed and race.is_found(cards):
        return race, (TooLate(),)
    return _take(race, claim, at, rng), (Claimed(cards, at - race.started_at),)


def _take(race: Race, claim: TakenSet, at: float, rng: random.Random) -> Race:
    gone = set() if race.mode.fixed else {*claim.cards, *race.links}
    table = tuple(None if card in gone else card for card in race.table)
    race = _replenish(replace(race, table=table, taken=(*race.taken, claim), hint=()), at, rng)
    if race.is_at_target:
        race = replace(race, ended_at=at)
    return _spare_rivals(race, claim.player)


def _spare_rivals(race: Race, taker: int) -> Race:
    """Their picks stay only if a set on the new board holds them all, and their misses are free."""
    sets = [set(cards) for cards in race.open_claims()]
    picks = {
        player: cards if any(each.issuperset(cards) for each in sets) else ()
        for player, cards in race.picks.items()
    }
    used = {player: count for player, count in race.free_misses_used.items() if player == taker}
    return replace(race, picks=picks, free_misses_used=used)


def _hint(race: Race, player: int | None) -> Race:
    if player is not None and player not in race.hinted_by:
        race = replace(race, hinted_by=(*race.hinted_by, player))
    return replace(race, hint=race.hinted_claim()[: len(race.hint) + 1], hinted=True)


def _replenish(race: Race, at: float, rng: random.Random) -> Race:
    """Deal until something can be claimed. Where nothing can be any more, the game ends."""
    race = _draw(race, race.mode.dealt - len(race.cards))
    while not any(race.open_claims()):
        left = [*race.cards, *race.stock]
        if race.stock and len(race.cards) < MAX_TABLE:
            race = _draw(race, min(ROW, MAX_TABLE - len(race.cards)))
        elif race.stock and any(claims(race.mode, left, race.links)):
            shuffled = tuple(rng.sample(left, len(left)))
            race = _draw(replace(race, table=(), stock=shuffled), race.mode.dealt)
        else:
            return replace(race, ended_at=at)
    return race


def _draw(race: Race, count: int) -> Race:
    """New cards go to the first empty places, and empty rows at the bottom are dropped."""
    count = max(count, 0)
    new = list(race.stock[:count])
    table = list(race.table)
    for place, card in enumerate(table):
        if card is None and new:
            table[place] = new.pop(0)
    table += new
    while table and table[-1] is None:
        table.pop()
    return replace(race, table=tuple(table), stock=race.stock[count:])
