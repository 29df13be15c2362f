"""A race for sets: a frozen state, and `apply(state, move, rng) -> (state, events)`."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from solvers.sets.cards import Card, Feature
from solvers.sets.modes import Cards, Mode, claims, failing_features, puzzle_board

MAX_TABLE = 21
"""So many cards always hold a plain set."""
ROW = 3


class Claim(NamedTuple):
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
    taken: tuple[Claim, ...] = ()
    picks: Mapping[int, Cards] = field(default_factory=dict)
    """Has an entry for everyone who has joined."""
    locked_until: Mapping[int, float] = field(default_factory=dict)
    misses: int = 0
    hint: Cards = ()
    hinted: bool = False
    ended_at: float | None = None
    called_off: bool = False

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.table if card is not None]

    @property
    def links(self) -> Cards:
        """In a chain, the set before, one card of which must be in the next."""
        return self.taken[-1].cards if self.mode.chained and self.taken else ()

    @property
    def scores(self) -> list[tuple[int, int]]:
        """Each player with their sets, the best first."""
        scores = Counter(dict.fromkeys(self.picks, 0))
        scores.update(claim.player for claim in self.taken)
        return scores.most_common()

    def open_claims(self) -> Iterator[Cards]:
        possible = claims(self.mode, self.cards, self.links)
        return (cards for cards in possible if not (self.mode.fixed and self.is_found(cards)))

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


class CallOff(NamedTuple):
    at: float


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
class TooLate:
    """The card is gone, or the set is found already. It costs nothing."""


@dataclass(frozen=True, slots=True)
class BrokeTheChain:
    """A true set, without exactly one link. It may have been right a moment ago, so it is free."""


@dataclass(frozen=True, slots=True)
class LockedOut:
    seconds: float


@dataclass(frozen=True, slots=True)
class PicksCleared:
    player: int


Move = Pick | Hint | CallOff
Event = Claimed | Missed | TooLate | BrokeTheChain | LockedOut | PicksCleared
Step = tuple[Race, tuple[Event, ...]]


def deal(mode: Mode, starter: int, at: float, rng: random.Random) -> Race:
    if mode.fixed:
        return Race(mode, starter, at, puzzle_board(rng))
    stock = tuple(rng.sample(mode.deck, len(mode.deck)))
    return _replenish(Race(mode, starter, at, (), stock), at, rng)


def apply(race: Race, move: Move, rng: random.Random) -> Step:
    if race.ended_at is not None:
        return race, (TooLate(),)
    match move:
        case Pick():
            return _pick(race, move, rng)
        case Hint():
            return _hint(race), ()
        case CallOff(at):
            return replace(race, ended_at=at, called_off=True), ()


def _pick(race: Race, move: Pick, rng: random.Random) -> Step:
    player, card, at, is_link = move
    if (wait := race.locked_until.get(player, at) - at) > 0:
        return race, (LockedOut(wait),)
    if card not in (race.links if is_link else race.table):
        return race, (TooLate(),)
    before = race.picks.get(player, ())
    picked = (
        tuple(other for other in before if other != card) if card in before else (*before, card)
    )
    if len(picked) < race.mode.claim_size:
        return replace(race, picks={**race.picks, player: picked}), ()

    race = replace(race, picks={**race.picks, player: ()})
    if features := failing_features(picked):
        locked_until = {**race.locked_until, player: at + race.mode.lockout}
        return replace(race, locked_until=locked_until, misses=race.misses + 1), (
            Missed(picked, features),
        )
    if race.links and len(set(picked) & set(race.links)) != 1:
        return race, (BrokeTheChain(),)
    if race.mode.fixed and race.is_found(picked):
        return race, (TooLate(),)
    return _take(race, Claim(player, picked), at, rng)


def _take(race: Race, claim: Claim, at: float, rng: random.Random) -> Step:
    gone = set() if race.mode.fixed else {*claim.cards, *race.links}
    table = tuple(None if card in gone else card for card in race.table)
    after = _replenish(replace(race, table=table, taken=(*race.taken, claim), hint=()), at, rng)
    picks = {
        player: tuple(card for card in picked if card not in gone and card in after.table)
        for player, picked in race.picks.items()
    }
    cleared = (PicksCleared(player) for player in picks if picks[player] != race.picks[player])
    return replace(after, picks=picks), (Claimed(claim.cards, at - race.started_at), *cleared)


def _hint(race: Race) -> Race:
    target = next(cards for cards in race.open_claims() if set(race.hint) <= set(cards))
    return replace(race, hint=target[: len(race.hint) + 1], hinted=True)


def _replenish(race: Race, at: float, rng: random.Random) -> Race:
    """Deal until something can be claimed. Where nothing can be any more, the game ends."""
    race = _draw(race, race.mode.dealt - len(race.cards))
    while not any(race.open_claims()):
        if race.stock and len(race.cards) < MAX_TABLE:
            race = _draw(race, min(ROW, MAX_TABLE - len(race.cards)))
        elif race.stock and any(claims(race.mode, left := [*race.cards, *race.stock], race.links)):
            shuffled = tuple(rng.sample(left, len(left)))
            race = _draw(replace(race, table=(), stock=shuffled), race.mode.dealt)
        else:
            return replace(race, ended_at=at)
    return race


def _draw(race: Race, count: int) -> Race:
    """New cards go to the first empty places, and empty rows at the bottom are dropped."""
    count = max(count, 0)
    new = list(race.stock[:count])
    table = [new.pop(0) if card is None and new else card for card in race.table] + new
    while table and table[-1] is None:
        table.pop()
    return replace(race, table=tuple(table), stock=race.stock[count:])
