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
_SECONDS_TO_NOTICE = 3
"""For so long after a rival's claim, a player may still be looking at the board before it."""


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
    claimed_at: float | None = None
    interrupted: Mapping[int, Cards] = field(default_factory=dict)
    """Players whose try a rival's claim may have spoiled, with the cards they have tapped since.

    Nobody knows whether they go on with that try or begin another, so both are allowed for.
    """

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.table if card is not None]

    @property
    def links(self) -> Cards:
        """In a chain, the set before, one card of which must be in the next."""
        return self.taken[-1].cards if self.mode.chained and self.taken else ()

    @property
    def scores(self) -> list[tuple[int, int]]:
        """All who have made a claim, right or wrong, with their sets. The best come first."""
        scores = Counter(claim.player for claim in self.taken)
        scores.update(dict.fromkeys(self.locked_until, 0))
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
class TooLate:
    """The card is gone, or the set is found already. It costs nothing."""


@dataclass(frozen=True, slots=True)
class BrokeTheChain:
    """A true set, without exactly one link. It may have been right a moment ago, so it is free."""


@dataclass(frozen=True, slots=True)
class LockedOut:
    seconds: float


@dataclass(frozen=True, slots=True)
class LeftOver:
    """The oldest pick was taken to be left over from an interrupted try. It is dropped for free."""


Move = Pick | Hint | CallOff
Event = Claimed | Missed | TooLate | BrokeTheChain | LockedOut | LeftOver
Step = tuple[Race, tuple[Event, ...]]


def deal(
    mode: Mode, starter: int, at: float, rng: random.Random, target: int | None = None
) -> Race:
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
        case Hint():
            return _hint(race), ()
        case CallOff(at, player):
            overlooked = next(race.open_claims())
            return replace(race, ended_at=at, called_off=True, ended_by=player, hint=overlooked), ()


def _pick(race: Race, move: Pick, rng: random.Random) -> Step:
    player, card, at, is_link = move
    if (wait := race.locked_until.get(player, at) - at) > 0:
        return race, (LockedOut(wait),)
    if card not in (race.links if is_link else race.table):
        return _holding(race, player, (), since=()), (TooLate(),)
    before, size = race.picks.get(player, ()), race.mode.claim_size
    picked = (
        tuple(other for other in before if other != card) if card in before else (*before, card)
    )
    since = _taps_since_interrupted(race, move)
    if since and len(set(since[-size:])) == size and not failing_features(since[-size:]):
        picked = since[-size:]
    if len(picked) < size:
        return _holding(race, player, picked, since), ()
    if since and len(since) < 2 * size - 1 and failing_features(picked):
        return _holding(race, player, picked[1:], since), (LeftOver(),)
    if race.links and len(set(picked) & set(race.links)) != 1 and not failing_features(picked):
        return _holding(race, player, (), since=()), (BrokeTheChain(),)
    return _claim(_holding(race, player, (), None), TakenSet(player, picked), at, rng)


def _taps_since_interrupted(race: Race, move: Pick) -> Cards | None:
    """With this one, for as long as they could be the rest of one try and the whole of the next."""
    since = race.interrupted.get(move.player)
    if since is None and race.claimed_at is not None and race.taken[-1].player != move.player:
        since = () if move.at - race.claimed_at < _SECONDS_TO_NOTICE else None
    if since is None or len(since) == 2 * race.mode.claim_size - 1:
        return None
    return (*since, move.card)


def _holding(race: Race, player: int, picks: Cards, since: Cards | None) -> Race:
    interrupted = {**race.interrupted, player: since}
    return replace(
        race,
        picks={**race.picks, player: picks},
        interrupted={each: taps for each, taps in interrupted.items() if taps is not None},
    )


def _claim(race: Race, claim: TakenSet, at: float, rng: random.Random) -> Step:
    player, cards = claim
    if features := failing_features(cards):
        locked_until = {**race.locked_until, player: at + race.mode.lockout}
        race = replace(race, locked_until=locked_until, misses=race.misses + 1)
        return race, (Missed(cards, features),)
    if race.mode.fixed and race.is_found(cards):
        return race, (TooLate(),)
    return _take(race, claim, at, rng), (Claimed(cards, at - race.started_at),)


def _take(race: Race, claim: TakenSet, at: float, rng: random.Random) -> Race:
    gone = set() if race.mode.fixed else {*claim.cards, *race.links}
    table = tuple(None if card in gone else card for card in race.table)
    race = _replenish(replace(race, table=table, taken=(*race.taken, claim), hint=()), at, rng)
    if race.is_at_target:
        race = replace(race, ended_at=at)
    if race.mode.fixed:
        return race
    for player, picks in race.picks.items():
        if picks or player in race.interrupted:
            are_all_there = set(picks) <= set(race.cards)
            race = _holding(race, player, picks if are_all_there else (), since=())
    return replace(race, claimed_at=at)


def _hint(race: Race) -> Race:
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
