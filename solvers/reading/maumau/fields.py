"""A turn from fields that are named for the table and the hand: options, JSON keys or columns."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.errors import UnreadableError
from solvers.maumau.cards import Suit
from solvers.maumau.names import code
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message, quote
from solvers.reading.assembler import Piece
from solvers.reading.faults import refusal
from solvers.reading.fillers import CONJUNCTIONS, word_set
from solvers.reading.maumau.cards import card_of, find_cards, vocabulary_of
from solvers.reading.maumau.conditions import Conditions
from solvers.reading.maumau.lexicon import LEXICON
from solvers.reading.maumau.wild_card import find_wild_card
from solvers.reading.outcome import Fields, Reading
from solvers.reading.strays import other_words, refuse_strays
from solvers.reading.table_question import rules_in_force, with_rules
from solvers.reading.unknown import ask_about_list
from solvers.reading.words import split_words

_MISSING = {
    "table card": Message("The table card is missing."),
    "hand": Message("The hand is missing."),
}


def read_sample(fields: Fields, usual: Rules = BASIC) -> Reading[Turn]:
    """The turn of a JSON object or a row, under the rules that it names or else the usual ones."""
    reading = read_fields(fields, usual=usual)
    turn, doubts = with_rules(reading.puzzle, usual)
    return reading._replace(puzzle=turn, doubts=[*reading.doubts, *doubts])


def read_fields(fields: Fields, wish: Suit | None = None, usual: Rules = BASIC) -> Reading[Turn]:
    """The table's field and any others may name a game, a wish or a penalty too."""
    on_the_table = _as_text(fields["table"])
    others = split_words("\n".join([on_the_table, *fields.get("others", ())]))
    said = Conditions(others)
    wish = wish or said.wish
    table = _Field(fields["table"], "table card", wish, rules_in_force(said.rules, usual))
    hand = _Field(fields["hand"], "hand")
    if (count := len(table.cards)) != 1:
        raise UnreadableError(
            Message(
                "The table has one card on top, and {cards} is {count} cards.",
                cards=quote(on_the_table),
                count=count,
            )
        )
    top, *held = map(card_of, table.cards + hand.cards)
    doubts = [*table.doubts, *hand.doubts, *said.doubts]
    doubts += [
        Message("I left out {card}: it is neither the table card nor in the hand.", card=code(card))
        for card in dict.fromkeys(map(card_of, find_cards(others, said.places).cards))
        if card not in (top, *held)
    ]
    vocabulary = vocabulary_of(table.cards + hand.cards)
    turn = Turn(top, tuple(held), said.rules, wish, said.penalty, vocabulary)
    turn = replace(turn, top_has_suit=len(table.cards[0].atoms) > 1)
    return Reading(turn, doubts, skipped=table.skipped + hand.skipped)


class _Field:
    """The cards under one label. Each cell must have at least one."""

    def __init__(
        self,
        cells: str | Sequence[str],
        label: str,
        wish: Suit | None = None,
        rules: Rules | None = None,
    ) -> None:
        """With a `wish`, a rank that is wild under the `rules` is a card even without a suit."""
        self._label, self._wish, self._rules = label, wish, rules
        self.cards: list[Piece] = []
        self.doubts: list[str] = []
        self.skipped: list[str] = []
        for cell in [cells] if isinstance(cells, str) else cells:
            self._read_cell(cell)

    def _read_cell(self, cell: str) -> None:
        words = split_words(cell)
        if not words:
            raise UnreadableError(_MISSING[self._label])
        said = set() if self._label == "hand" else Conditions(words).places
        found, _ = find_wild_card(find_cards(words, said), self._wish, self._rules)
        refuse_strays(words, LEXICON, found, said | found.row_numbers)
        if not found.cards:
            atoms = found.parts[0].atoms if found.parts else ()
            raise refusal(words, words, atoms, 0, LEXICON)
        known = found.known(words, LEXICON)
        known |= {word.place for word in words if word.key in CONJUNCTIONS}
        self.cards += found.cards
        self.doubts += ask_about_list(words, found.cards, known | said, word_set(self._label))
        self.skipped += other_words(words, known)


def _as_text(cells: str | Sequence[str]) -> str:
    return cells if isinstance(cells, str) else " ".join(cells)
