"""The buttons that lead from the judge's rules to those of a real table."""

from string import ascii_letters

from bot.cogs.maumau.rule_buttons import we_play_buttons
from bot.cogs.maumau.rule_words import title
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.maumau.cards import DECK, PlayingCard
from solvers.maumau.names import PlayingVocabulary
from solvers.maumau.rules import RULE_SETS
from solvers.maumau.solve import Check, Turn, other_answers

_LETTERS = dict(zip(DECK, ascii_letters, strict=True))


class OtherRulesButton(
    Button, id="maumau:check:{rules}:{vocabulary}:{top}:{hand}", audience=Audience.USER
):
    """Asks the same question, which its id carries, under other rules."""

    rules: str
    vocabulary: int
    top: PlayingCard
    hand: str
    """A letter for each card."""

    @property
    def turn(self) -> Turn:
        hand = tuple(DECK[ascii_letters.index(letter)] for letter in self.hand)
        return Turn(
            self.top, hand, RULE_SETS[self.rules], vocabulary=PlayingVocabulary(self.vocabulary)
        )


def other_rules_buttons(result: Check, *, offers_to_save: bool = True) -> Rows:
    """Under an answer of the judge's that a real game would not give."""
    others = [other.position.rules for other in other_answers(result)]
    if not others:
        return []
    # An id has room for one deck, so a larger hand loses its repeats.
    hand = result.hand if len(result.hand) <= len(DECK) else dict.fromkeys(result.hand)
    letters = "".join(_LETTERS[card] for card in hand)
    asking = []
    for rules in others:
        button = OtherRulesButton(rules.name, result.vocabulary.value, result.position.top, letters)
        asking.append(button.labelled(title(rules)))
    return [asking, we_play_buttons()] if offers_to_save else [asking]
