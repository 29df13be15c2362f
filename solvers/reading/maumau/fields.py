"""A turn from fields that are named for the table and the hand: options, JSON keys or columns."""

from collections.abc import Sequence

from solvers.errors import UnreadableError
from solvers.maumau.cards import Suit
from solvers.maumau.names import code
from solvers.maumau.questions import rules_in_force
from solvers.maumau.rules import BASIC, Rules
from solvers.maumau.solve import Turn
from solvers.messages import Message
from solvers.reading.assembler import Span
from solvers.reading.card_errors import card_error
from solvers.reading.fillers import CONJUNCTIONS
from solvers.reading.maumau.cards import (
    card_of,
    doubts_about_shared_suits,
    find_cards,
    with_wild_card,
)
from solvers.reading.maumau.conditions import Conditions
from solvers.reading.maumau.lexicon import LEXICON
from solvers.reading.outcome import Fields, Reading
from solvers.reading.stray_words import other_words, refuse_strays
from solvers.reading.unknown_words import card_list_doubts
from solvers.reading.words import split_words

_MISSING = {"table": Message("The table card is missing."), "hand": Message("The hand is missing.")}


def read_fields(fields: Fields, wish: Suit | None = None, usual: Rules = BASIC) -> Reading[Turn]:
    """The table's field and any others may name a game, a wish or a penalty too."""
    others = split_words("\n".join([*_cells(fields["table"]), *fields.get("others", ())]))
    conditions = Conditions(others, wish)
    cards: dict[str, list[Span]] = {"table": [], "hand": []}
    doubts, skipped = list(conditions.doubts), []
    cells = [(label, cell) for label in cards for cell in _cells(fields[label])]
    for label, cell in cells:
        if not (words := split_words(cell)):
            raise UnreadableError(_MISSING[label])
        skip = Conditions(words).places if label == "table" else set()
        found = find_cards(words, skip)
        if label == "table" and conditions.wish:
            found = with_wild_card(found, rules_in_force(conditions.rules, usual))
        refuse_strays(words, LEXICON, found, skip | found.row_numbers)
        if not found.cards:
            raise card_error(words, words, found.parts[0].tokens if found.parts else (), 0, LEXICON)
        known = found.known(words, LEXICON) | {w.place for w in words if w.key in CONJUNCTIONS}
        cards[label] += found.cards
        doubts += card_list_doubts(words, found.cards, known | skip, {label})
        doubts += doubts_about_shared_suits(words, found.cards)
        skipped += other_words(words, known)
    if (count := len(cards["table"])) != 1:
        raise UnreadableError(
            Message("Give only the top card of the table. I read {count} cards.", count=count)
        )
    turn = conditions.turn(cards["table"] + cards["hand"])
    doubts += [
        Message("I left out {card}: it is neither the table card nor in the hand.", card=code(card))
        for card in dict.fromkeys(map(card_of, find_cards(others, conditions.places).cards))
        if card not in (turn.top, *turn.hand)
    ]
    return Reading(turn, doubts, skipped=skipped)


def _cells(field: str | Sequence[str]) -> Sequence[str]:
    return [field] if isinstance(field, str) else field
