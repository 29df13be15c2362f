"""Which card may be played, and why."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solvers.errors import IllegalError, TooLargeError
from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.effects import Effect
from solvers.maumau.names import PlayingVocabulary, plural
from solvers.maumau.rules import BASIC, REAL_GAMES, RULE_SETS, Rules
from solvers.messages import Listing, Message, PluralMessage, sentences

MAX_HAND = 104


class Reason(Enum):
    SAME_RANK = auto()
    SAME_SUIT = auto()
    WISHED_SUIT = auto()
    WILD = auto()
    STACKS_PENALTY = auto()

    NO_MATCH = auto()
    NOT_WISHED = auto()
    WILD_ON_WILD = auto()
    PENALTY_PENDING = auto()
    NOT_AS_LAST_CARD = auto()

    @property
    def allows(self) -> bool:
        return self.value < Reason.NO_MATCH.value


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that decides which card may come next."""

    top: PlayingCard
    rules: Rules = BASIC
    wish: Suit | None = None
    penalty: int = 0
    is_last_card: bool = False
    """Whether the player holds only one card."""

    def __post_init__(self) -> None:
        if self.wish:
            need = Message("A wish needs a wild card on the table.")
            self._require_on_top(lambda rules: rules.ranks_with(Effect.WILD), need)
        if self.penalty:
            need = Message("A penalty needs a table card that makes you draw.")
            self._require_on_top(lambda rules: rules.penalty_ranks, need)
            self._require_a_possible_penalty()

    def judge(self, card: PlayingCard) -> Reason:
        reason = self._match(card)
        if self.is_last_card and reason.allows and card.rank in self.rules.no_finish_on:
            return Reason.NOT_AS_LAST_CARD
        return reason

    def _match(self, card: PlayingCard) -> Reason:
        rules = self.rules
        if self.penalty:
            stacks = rules.stacking and card.rank is self.top.rank
            return Reason.STACKS_PENALTY if stacks else Reason.PENALTY_PENDING
        if card.rank is rules.wild:
            blocked = self.top.rank is rules.wild and not rules.wild_on_wild
            return Reason.WILD_ON_WILD if blocked else Reason.WILD
        if self.wish:
            return Reason.WISHED_SUIT if card.suit is self.wish else Reason.NOT_WISHED
        if card.rank is self.top.rank:
            return Reason.SAME_RANK
        return Reason.SAME_SUIT if card.suit is self.top.suit else Reason.NO_MATCH

    def _require_on_top(self, ranks_of: Callable[[Rules], list[Rank]], need: Message) -> None:
        ranks = ranks_of(self.rules)
        if self.top.rank in ranks:
            return
        if ranks:
            which = Message(
                "Under the rules in force, that is one of the {ranks}.",
                ranks=Listing(map(plural, ranks), "or"),
            )
        else:
            examples = (
                Message("{ranks} in {game}", ranks=plural(rank), game=rules.game)
                for rules in REAL_GAMES
                for rank in ranks_of(rules)
            )
            which = Message(
                "The rules in force have no such card. Other rules do: {examples}.",
                examples=Listing(examples),
            )
        raise IllegalError(sentences(need, which))

    def _require_a_possible_penalty(self) -> None:
        penalty, each = self.penalty, self.rules.penalty(self.top.rank)
        if not self.rules.stacking and penalty != each:
            raise IllegalError(
                PluralMessage(
                    "Under the rules in force, this penalty is always {count} card, "
                    "so it cannot be {penalty}.",
                    "Under the rules in force, this penalty is always {count} cards, "
                    "so it cannot be {penalty}.",
                    each,
                    penalty=penalty,
                )
            )
        if penalty < 0 or penalty % each:
            sizes = f"{each}, {2 * each}, {3 * each}"
            raise IllegalError(
                Message(
                    "Under the rules in force, this penalty is {sizes}… cards, "
                    "so it cannot be {penalty}.",
                    sizes=sizes,
                    penalty=penalty,
                )
            )


@dataclass(frozen=True, slots=True)
class Turn:
    """A question: may anything in this hand be played here?"""

    top: PlayingCard
    hand: tuple[PlayingCard, ...]
    rules: Rules | None = None
    """None where the asker names none."""
    wish: Suit | None = None
    penalty: int | None = None
    """None where the asker does not say, and 0 if it has been drawn."""
    vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
    top_has_suit: bool = True
    """False if the asker gave only the wild card's rank, so that `top` has a made-up suit."""
    is_in_codes: bool = True
    """Whether all cards were given as the judge's two-letter codes. If not, the table is real."""

    def __post_init__(self) -> None:
        if (size := len(self.hand)) > MAX_HAND:
            raise TooLargeError(
                Message(
                    "That hand has {size:,} cards, and the limit is {most}.",
                    size=size,
                    most=MAX_HAND,
                )
            )

    def position(self, usual: Rules = BASIC) -> Position:
        """Named or saved rules always hold. With neither, a wish or a penalty tells the game."""
        rules = self.rules or usual
        if not (self.rules or usual.owner):
            rules = next(filter(self._has_its_top_in, (usual, *RULE_SETS.values())), usual)
        is_last_card = len(self.hand) == 1
        return Position(self.top, rules, self.wish, self.penalty or 0, is_last_card)

    def _has_its_top_in(self, rules: Rules) -> bool:
        """Whether the table card is the kind that the wish or the penalty needs."""
        allows_the_wish = not self.wish or self.top.rank is rules.wild
        return allows_the_wish and (not self.penalty or self.top.rank in rules.penalty_ranks)


@dataclass(frozen=True, slots=True)
class Check:
    turn: Turn
    position: Position
    reasons: tuple[Reason, ...]

    @property
    def hand(self) -> tuple[PlayingCard, ...]:
        return self.turn.hand

    @property
    def vocabulary(self) -> PlayingVocabulary:
        return self.turn.vocabulary

    @property
    def playable(self) -> list[PlayingCard]:
        return [card for card, reason in zip(self.hand, self.reasons, strict=True) if reason.allows]

    @property
    def answer(self) -> bool:
        return any(reason.allows for reason in self.reasons)


def check(turn: Turn, usual: Rules = BASIC) -> Check:
    position = turn.position(usual)
    return Check(turn, position, tuple(map(position.judge, turn.hand)))
