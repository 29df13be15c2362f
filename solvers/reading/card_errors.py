"""The sentence that refuses a card: which one is meant, what is wrong, and what would be right."""

from collections.abc import Container, Sequence

from solvers.errors import UnreadableError
from solvers.messages import Listing, Message, quote, sentences
from solvers.reading.lexer import Lexicon, Token
from solvers.reading.spelling import lookalike_in
from solvers.reading.words import Words, quoted
from solvers.sets.board import letter


def card_error(
    text: Words, words: Words, tokens: Sequence[Token], place: int, lexicon: Lexicon
) -> UnreadableError:
    """`words` are the card's own part of the text."""
    fault = _fault(text, words, tokens, lexicon)
    return (
        error_on_card(letter(place), fault) if lexicon.has_card_letters else UnreadableError(fault)
    )


def error_on_card(card: str | int, fault: str) -> UnreadableError:
    # Translators: {card} is a letter or a number, and {fault} is one or more whole sentences.
    message = Message("Card {card}: {fault}", card=card, fault=fault)
    return UnreadableError(message, unlettered=fault)


def missing_feature(card: str, feature: str, choices: str) -> Message:
    # Translators: {feature} is such as "colour" or "suit", and {choices} lists its values.
    return Message(
        "{card} has no {feature}. Add {choices}.", card=card, feature=feature, choices=choices
    )


def use_one_of(choices: str) -> Message:
    return Message("Use {choices}.", choices=choices)


def suggestion(words: Words, wanted: Container[int], lexicon: Lexicon) -> str:
    """What one of these words may have been meant as, for one of the wanted slots."""
    if lookalike := lookalike_in(words):
        return lookalike
    for word in words:
        if word.key in lexicon.corrections:
            return Message("Did you mean {card}?", card=lexicon.corrections[word.key])
        for meant in lexicon.suggestions(word.key):
            if lexicon.words[meant].slot in wanted and word.key not in lexicon.connectors:
                return Message(
                    "I don't know {word}. Did you mean {meant}?",
                    word=quote(word.text),
                    meant=quote(meant),
                )
    return ""


def _fault(text: Words, words: Words, tokens: Sequence[Token], lexicon: Lexicon) -> str:
    filled = {token.slot for token in tokens}
    missing = {index: slot for index, slot in enumerate(lexicon.slots) if index not in filled}
    foreign = [token for token in tokens if token.value is None]
    card = quoted(words)
    if advice := suggestion(words, missing, lexicon):
        return sentences(lexicon.is_no_card(card), advice)
    if foreign and len(words) > 1:
        word, (name, choices) = quote(foreign[0].word.text), lexicon.slots[foreign[0].slot]
        return sentences(lexicon.has_a_foreign_word(card, word, name), use_one_of(choices(text)))
    for index, slot in enumerate(lexicon.slots):
        given = [quote(token.word.text) for token in tokens if token.slot == index]
        if len(given) > 1:
            return Message(
                "{card} has more than one {feature}: {words}. Keep one of them.",
                card=card,
                feature=slot.name,
                words=Listing(given),
            )
    if foreign or not (filled and missing):
        example = Message("Write one like {example}.", example=lexicon.example)
        return sentences(lexicon.is_no_card(card), example)
    (name, choices), *others = missing.values()
    if not others:
        return missing_feature(card, name, choices(text))
    return Message(
        "{card} has no {features}. A whole card is like {example}.",
        card=card,
        features=Listing((slot.name for slot in missing.values()), "or"),
        example=lexicon.example,
    )
