"""SET cards have no roles: a board is all the cards that the text names, in their order."""

from collections.abc import Sequence, Set
from functools import lru_cache, partial
from typing import cast

from solvers.errors import AmbiguousError, UnreadableError
from solvers.messages import Message, quote, sentences
from solvers.reading.assembler import FoundCards, Span, assemble
from solvers.reading.card_errors import error_on_card, missing_feature, suggestion, use_one_of
from solvers.reading.outcome import Candidate, Fields, Reading
from solvers.reading.sets import codes
from solvers.reading.sets.code_names import may_stand_for, name_codes
from solvers.reading.sets.lexicon import (
    DECK_WORDS,
    EXAMPLE,
    HEADINGS,
    LEXICON,
    deck_of,
)
from solvers.reading.sheets import without_zero_decimals
from solvers.reading.stray_words import other_words, refuse_strays
from solvers.reading.unknown_words import card_list_doubts
from solvers.reading.words import Word, Words, quoted, split_words
from solvers.sets.board import Board, CodeBoard, check_count, letter
from solvers.sets.cards import Card, Feature
from solvers.sets.names import JUDGE_WORDS, Vocabulary

_JUDGES_KEYS = frozenset(word.lower() for values in JUDGE_WORDS for word in values)
_DIGITS = frozenset("123")
_MIDDLE_SHADINGS = {
    k for k, each in LEXICON.meanings.items() if each == LEXICON.meanings["striped"]
}
# A deck with both of such a pair of words has no place for one of them.
_EITHER_OR = Vocabulary.BLUE | Vocabulary.RECTANGLE | Vocabulary.SPECKLED | Vocabulary.HALF


def candidate(words: Words) -> Candidate:
    found = assemble(words, LEXICON)
    return Candidate(found.score(LEXICON), partial(_read, words, found))


def read_pair(fields: Fields) -> Reading[Board]:
    """Two cards given apart. Codes are read together, since they explain each other."""
    first, second = (_as_text(fields[label]) for label in ("first", "second"))
    _check_is_one_card(first)
    _check_is_one_card(second)
    words = split_words(f"{first}\n\n{second}")
    best = candidate(words)
    if best.score.in_whole_cards < len(words):
        best = max(best, codes.candidate(words), key=lambda each: each.score)
    (reading,) = best.read()
    if not (isinstance(reading.puzzle, Board) and len(reading.puzzle.cards) == 2):
        raise UnreadableError(Message("Give two cards, each like {example}.", example=EXAMPLE))
    return Reading(reading.puzzle, reading.doubts, skipped=reading.skipped)


def read_columns(fields: Fields) -> Reading[Board | CodeBoard]:
    """A card a row, with a cell for each feature."""
    columns = (map(without_zero_decimals, fields[label]) for label in HEADINGS)
    rows = list(zip(*columns, strict=True))
    check_count(len(rows))
    others = split_words("\n".join(fields.get("others", ())))
    doubts = [
        Message(
            "I left out {card}: it is not under the four features.", card=quoted(card.of(others))
        )
        for card in assemble(others, LEXICON).cards
    ]
    if all(len(cell) == 1 for row in rows for cell in row):
        return Reading(name_codes(["".join(row) for row in rows]), doubts)
    used = [_read_cell(feature, rows, place) for place in range(len(rows)) for feature in Feature]
    values = [cast(int, LEXICON.meanings[word.key].value) for word in used]
    size = len(Feature)
    cards = tuple(Card.of(values[start : start + size]) for start in range(0, len(values), size))
    return Reading(Board(cards, _vocabulary(used)), doubts)


def cards_in(text: str) -> list[Card]:
    return list(map(_card, assemble(split_words(text), LEXICON).cards))


def vocabulary_of(keys: Set[str], *, like_code: bool = False) -> Vocabulary:
    """The vocabulary of someone who wrote these words, in brackets or capitals if `like_code`."""
    if like_code and keys <= _JUDGES_KEYS:
        return Vocabulary.JUDGE | Vocabulary.BRACES
    vocabulary = deck_of(keys)
    words_alone = keys - _DIGITS
    is_not_retail = bool(vocabulary & ~Vocabulary.EMPTY)
    if is_not_retail and {key.removesuffix("s") for key in words_alone} <= _JUDGES_KEYS:
        return Vocabulary.JUDGE
    if Vocabulary.RECTANGLE in vocabulary and _MIDDLE_SHADINGS.isdisjoint(keys):
        vocabulary |= Vocabulary.SPECKLED  # as that deck is printed
    return vocabulary


def _check_is_one_card(text: str) -> None:
    if not (words := split_words(text)):
        raise UnreadableError(
            Message("A card is missing. Write one like {example}.", example=EXAMPLE)
        )
    if (count := len(assemble(words, LEXICON).cards)) > 1:
        raise UnreadableError(
            Message("{text} is {count} cards. Keep one of them.", text=quote(text), count=count)
        )


def _read(words: Words, found: FoundCards) -> list[Reading[Board]]:
    check_count(len(found.cards))
    repeated = _codes_beside(words, found)
    refuse_strays(words, LEXICON, found, repeated | found.row_numbers)
    if not found.cards:
        raise UnreadableError(
            Message("I found no SET card. Write one like {example}.", example=EXAMPLE)
        )
    known = found.known(words, LEXICON) | repeated
    cards = found.cards
    doubts = card_list_doubts(words, cards, known, LEXICON.labels)
    used = [token.word for card in cards for token in card.tokens]
    board = Board(tuple(map(_card, cards)), _vocabulary(used))
    return [Reading(board, doubts, skipped=other_words(words, known))]


def _card(span: Span) -> Card:
    return Card.of(cast("list[int]", span.values))


def _codes_beside(words: Words, found: FoundCards) -> set[int]:
    """The places of codes that only repeat a card, as in "2RFO (2 red full ovals)"."""
    return {
        word.place
        for card in found.cards
        for word in (words[card.first - 1], words[(card.last + 1) % len(words)])
        if word.key not in LEXICON.meanings and may_stand_for(word.key, _card(card))
    }


def _vocabulary(used: Sequence[Word]) -> Vocabulary:
    is_in_brackets = "[" in used[0].before or "{" in used[0].before
    like_code = is_in_brackets or all(word.text.isupper() for word in used)
    return _one_decks_words(frozenset(word.key for word in used), like_code)


@lru_cache(maxsize=256)
def _one_decks_words(written: frozenset[str], like_code: bool) -> Vocabulary:
    keys = {piece for key in written for piece in LEXICON.compound_parts(key)}
    vocabulary = vocabulary_of(keys, like_code=like_code)
    for flag in _EITHER_OR:
        if own_words := keys & DECK_WORDS[flag]:
            own = min(own_words)
            meaning = LEXICON.meanings[own]
            others = [key for key in keys - own_words if LEXICON.meanings[key] == meaning]
            if others:
                raise AmbiguousError(
                    Message(
                        "These cards use both {one} and {other}, which I take for the same "
                        "{feature}. Use one of them throughout.",
                        one=quote(own),
                        other=quote(min(others)),
                        feature=Feature(meaning.slot).label,
                    )
                )
    return vocabulary


def _read_cell(feature: Feature, rows: Sequence[Sequence[str]], place: int) -> Word:
    def choices() -> str:
        return LEXICON.slots[feature].choices(split_words(" ".join(each[feature] for each in rows)))

    row = rows[place]
    cell = row[feature]
    words = split_words(cell)
    if not words:
        fault = missing_feature(quote(" ".join(row)), feature.label, choices())
        raise error_on_card(letter(place), fault)
    word = next((each for each in words if each.key not in HEADINGS[feature.label]), words[0])
    slot, value = LEXICON.meanings.get(word.key, (None, None))
    says_more = any(other.key not in LEXICON.connectors for other in words if other is not word)
    if slot is not feature or value is None or says_more or cell.startswith("-"):
        fault = Message(
            "{card} has {cell} as its {feature}.",
            card=quote(" ".join(row)),
            cell=quote(cell),
            feature=feature.label,
        )
        advice = suggestion([word], {feature}, LEXICON) or use_one_of(choices())
        raise error_on_card(letter(place), sentences(fault, advice))
    return word


def _as_text(cells: str | Sequence[str]) -> str:
    return cells if isinstance(cells, str) else f"[{', '.join(cells)}]"
