"""The buttons under a NO that would be YES in another game. Their ids carry the question."""

from string import ascii_letters

from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.maumau.cards import DECK, Card
from solvers.maumau.names import Vocabulary
from solvers.maumau.rules import Rules
from solvers.maumau.solve import Check, Turn, kinder_rules

_LETTERS = dict(zip(DECK, ascii_letters, strict=True))


class OtherRulesButton(
    Button, id="maumau:check:{rules}:{vocabulary}:{top}:{hand}", audience=Audience.USER
):
    rules: Rules
    vocabulary: int
    top: Card
    hand: str
    """A letter for each card."""

    @property
    def turn(self) -> Turn:
        hand = tuple(DECK[ascii_letters.index(letter)] for letter in self.hand)
        return Turn(self.top, hand, self.rules, vocabulary=Vocabulary(self.vocabulary))


def other_rules_buttons(result: Check) -> Rows:
    # An id has room for one deck, so a larger hand loses its repeats.
    hand = result.hand if len(result.hand) <= len(DECK) else dict.fromkeys(result.hand)
    letters, top = "".join(map(_LETTERS.__getitem__, hand)), result.position.top
    return [
        [
            OtherRulesButton(rules, result.vocabulary.value, top, letters).labelled(
                f"{rules.title} rules"
            )
            for rules in (other.position.rules for other in kinder_rules(result))
        ]
    ]
