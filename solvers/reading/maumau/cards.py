"""The playing cards among some words."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence, Set
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import cast

from solvers.maumau.cards import PlayingCard, Rank, Suit
from solvers.maumau.names import PlayingVocabulary, code
from solvers.maumau.rules import REAL_GAMES, Rules
from solvers.messages import Message
from solvers.reading.assembler import FoundCards, Span, assemble
from solvers.reading.fillers import ARTICLES, CONJUNCTIONS, COUNTED, JOINERS, word_set
from solvers.reading.maumau.lexicon import LEXICON, RANK, SUIT, VOCABULARY
from solvers.reading.words import Break, Word, Words, is_numbering, quoted, split_words, word_at

_CODES_THAT_ARE_WORDS = word_set("as ah ad ha da")
_BESIDE_A_CARD = CONJUNCTIONS | word_set("is in on")
_NUMBER_OF_CARDS = re.compile(r"(?:[2-6]|two|three|four|five|six) (?:hearts|diamonds|clubs|spades)")
_PLURAL_OF_A_DIGIT = re.compile(r"(?:[2-9]|10)s")


def find_cards(words: Words, skip: Set[int] = frozenset()) -> FoundCards:
    """The whole cards and the loose ranks and suits, apart from the words at the `skip` places."""
    found = assemble(words, LEXICON, skip | _everyday_words(words))
    # The "a" of "a 9 and a 10 of hearts" is no ace.
    spans = [*found.cards, *(part for part in found.parts if words[part.first].text != "a")]
    spans.sort(key=lambda span: span.first)
    suits: dict[int, set[Hashable]] = defaultdict(set)
    for place, card in enumerate(spans):
        for rank in _ranks_that_share_its_suit(words, spans, place):
            suits[rank.first].add(card.values[SUIT])
    cards, parts = list(found.cards), []
    for part in found.parts:
        if len(suits[part.first]) == 1:
            cards.append(part._replace(values=(part.values[RANK], *suits[part.first])))
        else:
            parts.append(part)
    return found._replace(cards=sorted(cards, key=lambda card: card.first), parts=parts)


def with_wild_card(
    found: FoundCards, rules: Rules | None, *, is_implied: bool = False
) -> FoundCards:
    """Count the first lone wild rank as a card, or if one `is_implied`, put it before the first."""
    ranks = [game.wild for game in ([rules] if rules else REAL_GAMES) if game.wild]
    wild = [part for part in found.parts if part.values[RANK] in ranks][:1]
    if is_implied and ranks and not wild:
        wild = [Span(-1, -1, values=(ranks[0], None))]
    cards = sorted([*found.cards, *wild], key=lambda card: card.first)
    return found._replace(cards=cards, parts=[part for part in found.parts if part not in wild])


def card_of(span: Span) -> PlayingCard:
    return PlayingCard(*cast("tuple[Rank, Suit]", span.values))


def one_card(text: str) -> PlayingCard | None:
    """The card, if the text is one card and nothing else."""
    words = split_words(text)
    cards = assemble(words, LEXICON).cards
    return card_of(cards[0]) if len(cards) == 1 and cards[0].of(words) == words else None


def may_all_be_plurals(words: Words, cards: Sequence[Span]) -> bool:
    """Whether the cards stand in a sentence, and are all written like the "7s" of "stack 7s"."""
    written = ["".join(word.text for word in card.of(words)) for card in cards]
    is_a_sentence = len(words) > sum(len(card.places) for card in cards)
    return is_a_sentence and bool(cards) and all(map(_PLURAL_OF_A_DIGIT.fullmatch, written))


def doubts_about_cards(words: Words, cards: Sequence[Span]) -> Iterator[str]:
    """Cards like "ah" and "two hearts" are sure only among others that are written alike."""

    def may_be_a_word(word: Word) -> bool:
        is_small = word.key in _CODES_THAT_ARE_WORDS and not word.text.isupper()
        return is_small or word.key in ("ha", "da")

    codes = [words[card.first] for card in cards if card.first == card.last]
    styles = {word.text.isupper() for word in codes if not may_be_a_word(word)}
    lone = [word for word in codes if may_be_a_word(word) and word.text.isupper() not in styles]
    if lone or may_all_be_plurals(words, cards):
        yield Message("I took {word} for a card.", word=quoted(lone[:1] or cards[0].of(words)))
    counts = [
        card
        for card in cards
        if _NUMBER_OF_CARDS.fullmatch(" ".join(word.key for word in card.of(words)))
    ]
    if counts and any(len(card.places) != 2 for card in cards):
        yield Message(
            "I took {words} for one card, and not for a number of cards.",
            words=quoted(counts[0].of(words)),
        )
    yield from doubts_about_shared_suits(words, cards)


def doubts_about_shared_suits(words: Words, cards: Sequence[Span]) -> Iterator[str]:
    """After an article, as in "a king and the 2 of clubs", the suit may not be meant for both."""
    for left, right in pairwise(cards):
        lone = [card for card in (left, right) if len(card.tokens) == 1]
        has_an_article = any(word.key in ARTICLES for word in words[left.last + 1 : right.first])
        if lone and has_an_article and left.values[SUIT] is right.values[SUIT] is not None:
            yield Message(
                "I took {word} for {card}.",
                word=quoted(lone[0].of(words)),
                card=code(card_of(lone[0])),
            )


def vocabulary_of(cards: Sequence[Span]) -> PlayingVocabulary:
    """The deck that the words of these cards belong to."""
    keys = {token.word.key for card in cards for token in card.tokens}
    words = keys.union(*map(LEXICON.compound_parts, keys))
    flags = (VOCABULARY[word] for word in words if word in VOCABULARY)
    return reduce(or_, flags, PlayingVocabulary.ENGLISH)


def _ranks_that_share_its_suit(words: Words, spans: Sequence[Span], place: int) -> Iterator[Span]:
    """The ranks that are listed with a card: "9, 10 and king of hearts", or "Herz 9, 10"."""
    card = spans[place]
    if None in card.values or card.first == card.last:
        return
    step = -1 if card.tokens[0].slot == RANK else 1
    while 0 <= place + step < len(spans):
        left, right = spans[min(place, place + step)], spans[max(place, place + step)]
        place += step
        if not (_is_a_lone_rank(words, spans[place]) and _are_in_one_list(words, left, right)):
            return
        yield spans[place]


def _is_a_lone_rank(words: Words, span: Span) -> bool:
    word = words[span.first]
    is_a_rank = len(span.tokens) == 1 and span.values[RANK] is not None
    is_a_count = is_numbering(words, word) or word_at(words, word.place + 1).key in COUNTED
    return is_a_rank and word.text not in LEXICON.everyday_words and not is_a_count


def _are_in_one_list(words: Words, left: Span, right: Span) -> bool:
    *between, first = words[left.last + 1 : right.first + 1] or [words[right.first]]
    are_close = all(word.gap in (Break.SPACE, Break.COMMA) for word in (*between, first))
    return are_close and all(word.key in JOINERS for word in between)


def _everyday_words(words: Words) -> set[int]:
    """The places where "as" and its like are plain words. In capitals they are always cards."""
    doubtful = [w for w in words if w.key in _CODES_THAT_ARE_WORDS and not w.text.isupper()]
    is_in_codes = len(doubtful) == len(words) or any(map(_is_surely_a_code, words))
    # In small letters and with no suit before it, "unter" is the German for "under".
    unders = (w for w in words if w.text == "unter" and not LEXICON.look_up(words[w.place - 1].key))
    return {word.place for word in unders} | {
        word.place
        for word in doubtful
        if word_at(words, word.place - 1).key not in LEXICON.contextual["as"].after
        or word.key != "as"
        if not (is_in_codes and _stands_as_a_card(words, word))
    }


def _is_surely_a_code(word: Word) -> bool:
    is_a_word = word.key in _CODES_THAT_ARE_WORDS and not word.text.isupper()
    return len(word.key) <= 3 and len(LEXICON.look_up(word.key)) == 2 and not is_a_word


def _stands_as_a_card(words: Words, word: Word) -> bool:
    def is_a_card(other: Word) -> bool:
        return bool(LEXICON.look_up(other.key)) and other.key != "a"

    previous, following = word_at(words, word.place - 1), word_at(words, word.place + 1)
    is_announced = previous.key in LEXICON.labels or previous.key in _BESIDE_A_CARD
    is_led = is_a_card(previous) or (is_announced and word.key.startswith("a"))
    if word.ends_phrase:
        return is_led or is_a_card(following) or len(words) == 1
    return (is_led or word.starts_phrase) and (
        is_a_card(following) or following.key in _BESIDE_A_CARD
    )
