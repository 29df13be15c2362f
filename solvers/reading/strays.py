"""What stands among the cards and is no card is refused, by name."""

from collections import Counter
from collections.abc import Iterator, Set

from solvers.reading.assembler import Assembly, Piece
from solvers.reading.faults import refusal
from solvers.reading.fillers import CONJUNCTIONS, FILLERS, JOINERS, LINKS
from solvers.reading.lexer import Lexicon
from solvers.reading.words import Word, Words, at, is_filler, is_numbering, phrases

_LONGEST_ITEM = 6
_LONGEST_NAME = 4
"""Nina is one slip from "nine", so alone so short a word is not taken for a mistyped one."""


def refuse_strays(words: Words, lexicon: Lexicon, assembly: Assembly, known: Set[int]) -> None:
    refuse_first(find_strays(words, lexicon, assembly, known), words, lexicon, assembly)


def find_strays(words: Words, lexicon: Lexicon, assembly: Assembly, known: Set[int]) -> list[Piece]:
    """`known` has the places of the other words that the puzzle's grammar has understood."""
    broken = [part for part in assembly.parts if part.is_nearly_a_card(lexicon)]
    return [*broken, *_stray_items(words, lexicon, assembly, known)]


def refuse_first(strays: list[Piece], words: Words, lexicon: Lexicon, assembly: Assembly) -> None:
    """Raise the error that says what is wrong with the first of these, if there is any."""
    if not strays:
        return
    stray = min(strays, key=lambda piece: (piece.first, -piece.last))
    if lexicon.scatters and stray.atoms:
        stray = _with_its_neighbours(words, stray, assembly)
    number = sum(card.last < stray.first for card in assembly.cards)
    raise refusal(words, stray.of(words), stray.atoms, number, lexicon)


def other_words(words: Words, known: Set[int]) -> list[str]:
    """All but the known ones and those that only join cards, however harmless."""
    return [word.text for word in words if word.place not in known and word.key not in JOINERS]


def _with_its_neighbours(words: Words, stray: Piece, assembly: Assembly) -> Piece:
    """All that was written as one card, where a repeated feature has cut it into pieces.

    So "3 red green ovals" is said to have two colours, and not "3 red" to have no shape.
    """
    pieces = [piece for piece in (*assembly.cards, *assembly.parts) if piece.atoms]
    pieces.sort(key=lambda piece: piece.first)
    inside = [atom for piece in pieces if piece.first in stray.places for atom in piece.atoms]
    stray = stray._replace(atoms=inside)
    after = [piece for piece in pieces if piece.first > stray.last]
    before = [piece for piece in reversed(pieces) if piece.last < stray.first]
    for neighbours in (after, before):
        for neighbour in neighbours[:_LONGEST_ITEM]:
            left, right = sorted((stray, neighbour), key=lambda piece: piece.first)
            atoms = [*left.atoms, *right.atoms]
            counts = Counter(atom.slot for atom in atoms)
            between = words[left.last + 1 : right.first + 1]
            is_apart = any(word.starts_phrase for word in between) or (
                len(between) > 1 and len(counts) == len(neighbour.values)
            )  # by punctuation, or by a word such as "and" or "without" from a whole card
            if is_apart or sum(count > 1 for count in counts.values()) > 1:
                break
            stray = Piece(left.first, right.last, atoms)
    return stray


def _stray_items(
    words: Words, lexicon: Lexicon, assembly: Assembly, known: Set[int]
) -> Iterator[Piece]:
    """Of each phrase that stands beside a card or after a label, the piece that is at fault."""
    in_cards = {place for card in assembly.cards for place in card.places}
    part_at = {place: part for part in assembly.parts for place in part.places}
    for phrase in phrases(w for w in words if w.place not in in_cards and w.place not in known):
        first, last = phrase[0], phrase[-1]
        before, after = first.place - 1, last.place + 1
        if at(words, after).key in CONJUNCTIONS:
            after += 1
        is_listed = before in in_cards or before in known or after in in_cards
        is_spaced_alike = first.before == last.after and first.before != "\n"
        is_wedged = before in in_cards and after in in_cards and is_spaced_alike
        item = [word for word in phrase if word.key not in JOINERS]
        if not is_listed or last.is_label:
            continue
        if len(phrase) == 1 and _only_seems_a_filler(first, lexicon, is_wedged):
            item = phrase
        elif _is_talk(words, item, lexicon):
            continue
        parts = [part_at[word.place] for word in item if word.place in part_at]
        slips = [word for word in item if lexicon.slip.fullmatch(word.text)]
        is_one_odd_word = len(item) == 1 and (lexicon.scatters or item[0].has_digit)
        if parts:
            yield _as_one_card(item, parts[0], lexicon)
        elif slips:
            yield Piece(slips[0].place, slips[0].place)
        elif _is_mistyped(item, lexicon) or (is_wedged and is_one_odd_word):
            yield Piece(item[0].place, item[-1].place)


def _only_seems_a_filler(word: Word, lexicon: Lexicon, is_wedged: bool) -> bool:
    """As "a" does where no word follows it, and "A" or "IS" between two cards."""
    if word.key not in FILLERS or word.key in CONJUNCTIONS:
        return False
    if lexicon.look_up(word.key):
        return word.ends_phrase or (is_wedged and word.text == "A")
    return is_wedged and word.text.isupper() and lexicon.slip.fullmatch(word.text) is not None


def _is_talk(words: Words, item: Words, lexicon: Lexicon) -> bool:
    """An item with a known word in it is part of a sentence, and so is a long one."""

    def is_known(word: Word) -> bool:
        is_a_label = word.key in LINKS or word.key in lexicon.labels
        return is_a_label or is_filler(word) or is_numbering(words, word)

    own = [word for word in item if word.key not in lexicon.inner or lexicon.look_up(word.key)]
    return not own or len(own) > _LONGEST_ITEM or any(map(is_known, own))


def _is_mistyped(item: Words, lexicon: Lexicon) -> bool:
    own = [word for word in item if word.key not in lexicon.inner]
    is_long_enough = any(len(word.key) > _LONGEST_NAME for word in own)
    return is_long_enough and all(lexicon.near(word.key) for word in own)


def _as_one_card(item: Words, part: Piece, lexicon: Lexicon) -> Piece:
    """The whole item if it could be one card, so that its unknown word gets a suggestion."""
    others = [word for word in item if word.place not in part.places and word.key != "of"]
    if len(part.atoms) + len(others) > len(lexicon.slots):
        return part
    return Piece(item[0].place, item[-1].place, part.atoms)
