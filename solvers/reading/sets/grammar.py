"""SET cards have no roles: a board is all the cards that the text names, in their order."""

from collections.abc import Sequence, Set
from functools import lru_cache, partial
from typing import cast

from solvers.errors import AmbiguousError, UnreadableError
from solvers.messages import Message, quote, sentences
from solvers.reading.assembler import Assembly, Piece, assemble
from solvers.reading.faults import lacks, on_card, suggestion, use_one_of
from solvers.reading.outcome import Fields, Offer, Reading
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
from solvers.reading.strays import other_words, refuse_strays
from solvers.reading.unknown import ask_about_list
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


def offer(words: Words) -> Offer:
    assembly = assemble(words, LEXICON)
    return Offer(assembly.fit(LEXICON), partial(_read, words, assembly))


def read_pair(fields: Fields) -> Reading[Board]:
    """Two cards given apart. Codes are read together, since they explain each other."""
    first, second = (_as_text(fields[label]) for label in ("first", "second"))
    _check_is_one_card(first)
    _check_is_one_card(second)
    words = split_words(f"{first}\n\n{second}")
    best = offer(words)
    if best.fit.in_whole_cards < len(words):
        best = max(best, codes.offer(words), key=lambda each: each.fit)
    (reading,) = best.read()
    if not (isinstance(reading.puzzle, Board) and len(reading.puzzle.cards) == 2):
        raise UnreadableError(
            Message(
                "{first} and {second} should be one card each, like {example}.",
                first=quote(first),
                second=quote(second),
                example=EXAMPLE,
            )
        )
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
            Message("{text} is {count} cards, and one is wanted.", text=quote(text), count=count)
        )


def _read(words: Words, assembly: Assembly) -> list[Reading[Board]]:
    check_count(len(assembly.cards))
    repeated = _codes_beside(words, assembly)
    refuse_strays(words, LEXICON, assembly, repeated | assembly.row_numbers)
    if not assembly.cards:
        raise UnreadableError(
            Message(
                "I found no SET card in {text}. One is like {example}.",
                text=quoted(words),
                example=EXAMPLE,
            )
        )
    known = assembly.known(words, LEXICON) | repeated
    cards = assembly.cards
    doubts = ask_about_list(words, cards, known, LEXICON.labels)
    used = [atom.word for card in cards for atom in card.atoms]
    board = Board(tuple(map(_card, cards)), _vocabulary(used))
    return [Reading(board, doubts, skipped=other_words(words, known))]


def _card(piece: Piece) -> Card:
    return Card.of(cast("list[int]", piece.values))


def _codes_beside(words: Words, assembly: Assembly) -> set[int]:
    """The places of codes that only repeat a card, as in "2RFO (2 red full ovals)"."""
    return {
        word.place
        for card in assembly.cards
        for word in (words[card.first - 1], words[(card.last + 1) % len(words)])
        if word.key not in LEXICON.meanings and may_stand_for(word.key, _card(card))
    }


def _vocabulary(used: Sequence[Word]) -> Vocabulary:
    is_in_brackets = "[" in used[0].before or "{" in used[0].before
    like_code = is_in_brackets or all(word.text.isupper() for word in used)
    return _one_decks_words(frozenset(word.key for word in used), like_code)


@lru_cache(maxsize=256)
def _one_decks_words(written: frozenset[str], like_code: bool) -> Vocabulary:
    keys = {piece for key in written for piece in LEXICON.pieces(key)}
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
        fault = lacks(quote(" ".join(row)), feature.label, choices())
        raise on_card(letter(place), fault)
    word = next((each for each in words if each.key not in HEADINGS[feature.label]), words[0])
    slot, value = LEXICON.meanings.get(word.key, (None, None))
    says_more = any(other.key not in LEXICON.inner for other in words if other is not word)
    if slot is not feature or value is None or says_more or cell.startswith("-"):
        fault = Message(
            "{card} has {cell} as its {feature}.",
            card=quote(" ".join(row)),
            cell=quote(cell),
            feature=feature.label,
        )
        advice = suggestion([word], {feature}, LEXICON) or use_one_of(choices())
        raise on_card(letter(place), sentences(fault, advice))
    return word


def _as_text(cells: str | Sequence[str]) -> str:
    return cells if isinstance(cells, str) else f"[{', '.join(cells)}]"
