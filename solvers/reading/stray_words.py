"""What stands among the cards and is no card is refused, by name."""

from collections import Counter
from collections.abc import Iterator, Set

from solvers.reading.assembler import FoundCards, Span
from solvers.reading.card_errors import card_error
from solvers.reading.fillers import CONJUNCTIONS, FILLERS, JOINERS, LINKS
from solvers.reading.lexer import Lexicon
from solvers.reading.words import Word, Words, is_filler, is_numbering, phrases, word_at

_LONGEST_ITEM = 6
_LONGEST_NAME = 4
"""Nina is one typo from "nine", so alone so short a word is not taken for a mistyped one."""


def refuse_strays(words: Words, lexicon: Lexicon, found: FoundCards, known: Set[int]) -> None:
    refuse_first_stray(find_strays(words, lexicon, found, known), words, lexicon, found)


def find_strays(words: Words, lexicon: Lexicon, found: FoundCards, known: Set[int]) -> list[Span]:
    """`known` has the places of the other words that the puzzle's grammar has understood."""
    broken = [part for part in found.parts if part.is_nearly_a_card(lexicon)]
    return [*broken, *_stray_items(words, lexicon, found, known)]


def refuse_first_stray(
    strays: list[Span], words: Words, lexicon: Lexicon, found: FoundCards
) -> None:
    """Raise the error that says what is wrong with the first of the `strays`, if any."""
    if not strays:
        return
    stray = min(strays, key=lambda span: (span.first, -span.last))
    if lexicon.allows_words_within and stray.tokens:
        stray = _with_its_neighbours(words, stray, found)
    number = sum(card.last < stray.first for card in found.cards)
    raise card_error(words, stray.of(words), stray.tokens, number, lexicon)


def other_words(words: Words, known: Set[int]) -> list[str]:
    """The words that are neither `known` nor joiners such as "and". Fillers are included."""
    return [word.text for word in words if word.place not in known and word.key not in JOINERS]


def _with_its_neighbours(words: Words, stray: Span, found: FoundCards) -> Span:
    """All that was written as one card, where a repeated feature has cut it into spans.

    So "3 red green ovals" is said to have two colours, and not "3 red" to have no shape.
    """
    spans = [span for span in (*found.cards, *found.parts) if span.tokens]
    spans.sort(key=lambda span: span.first)
    inside = [token for span in spans if span.first in stray.places for token in span.tokens]
    stray = stray._replace(tokens=inside)
    after = [span for span in spans if span.first > stray.last]
    before = [span for span in reversed(spans) if span.last < stray.first]
    for neighbours in (after, before):
        for neighbour in neighbours[:_LONGEST_ITEM]:
            left, right = sorted((stray, neighbour), key=lambda span: span.first)
            tokens = [*left.tokens, *right.tokens]
            counts = Counter(token.slot for token in tokens)
            between = words[left.last + 1 : right.first + 1]
            is_apart = any(word.starts_phrase for word in between) or (
                len(between) > 1 and len(counts) == len(neighbour.values)
            )  # by punctuation, or by a word such as "and" or "without" from a whole card
            if is_apart or sum(count > 1 for count in counts.values()) > 1:
                break
            stray = Span(left.first, right.last, tokens)
    return stray


def _stray_items(
    words: Words, lexicon: Lexicon, found: FoundCards, known: Set[int]
) -> Iterator[Span]:
    """Look at each phrase beside a card or after a label, and yield what is meant as a card."""
    in_cards = {place for card in found.cards for place in card.places}
    part_at = {place: part for part in found.parts for place in part.places}
    for phrase in phrases(w for w in words if w.place not in in_cards and w.place not in known):
        first, last = phrase[0], phrase[-1]
        before, after = first.place - 1, last.place + 1
        if word_at(words, after).key in CONJUNCTIONS:
            after += 1
        is_listed = before in in_cards or before in known or after in in_cards
        is_spaced_alike = first.before == last.after and first.before != "\n"
        is_between_cards = before in in_cards and after in in_cards and is_spaced_alike
        item = [word for word in phrase if word.key not in JOINERS]
        if not is_listed or last.is_label:
            continue
        if len(phrase) == 1 and _only_seems_a_filler(first, lexicon, is_between_cards):
            item = phrase
        elif _is_part_of_a_sentence(words, item, lexicon):
            continue
        parts = [part_at[word.place] for word in item if word.place in part_at]
        typos = [word for word in item if lexicon.typo_pattern.fullmatch(word.text)]
        is_one_odd_word = len(item) == 1 and (lexicon.allows_words_within or item[0].has_digit)
        if parts:
            yield _as_one_card(item, parts[0], lexicon)
        elif typos:
            yield Span(typos[0].place, typos[0].place)
        elif _is_mistyped(item, lexicon) or (is_between_cards and is_one_odd_word):
            yield Span(item[0].place, item[-1].place)


def _only_seems_a_filler(word: Word, lexicon: Lexicon, is_between_cards: bool) -> bool:
    """Whether a filler is rather a broken card: a final "a", or "A" or "IS" between cards."""
    if word.key not in FILLERS or word.key in CONJUNCTIONS:
        return False
    if lexicon.look_up(word.key):
        return word.ends_phrase or (is_between_cards and word.text == "A")
    return (
        is_between_cards
        and word.text.isupper()
        and lexicon.typo_pattern.fullmatch(word.text) is not None
    )


def _is_part_of_a_sentence(words: Words, item: Words, lexicon: Lexicon) -> bool:
    """An item with a known word in it is part of a sentence, and so is a long one."""

    def is_known(word: Word) -> bool:
        is_a_label = word.key in LINKS or word.key in lexicon.labels
        return is_a_label or is_filler(word) or is_numbering(words, word)

    own = [word for word in item if word.key not in lexicon.connectors or lexicon.look_up(word.key)]
    return not own or len(own) > _LONGEST_ITEM or any(map(is_known, own))


def _is_mistyped(item: Words, lexicon: Lexicon) -> bool:
    own = [word for word in item if word.key not in lexicon.connectors]
    is_long_enough = any(len(word.key) > _LONGEST_NAME for word in own)
    return is_long_enough and all(lexicon.suggestions(word.key) for word in own)


def _as_one_card(item: Words, part: Span, lexicon: Lexicon) -> Span:
    """The whole item if it could be one card, so that its unknown word gets a suggestion."""
    others = [word for word in item if word.place not in part.places and word.key != "of"]
    if len(part.tokens) + len(others) > len(lexicon.slots):
        return part
    return Span(item[0].place, item[-1].place, part.tokens)
