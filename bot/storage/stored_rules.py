"""Mau-Mau rules as JSON, which is how both house rules and saved games hold them."""

from typing import Annotated

from pydantic import BeforeValidator

from solvers.maumau.effects import Effect
from solvers.maumau.rules import RULE_SETS, Rules

_EARLIER_FIELDS = {
    "wild": Effect.WILD,
    "draw_two": Effect.DRAW_2,
    "skip": Effect.SKIP,
    "reverse": Effect.REVERSE,
}


def _in_current_form(stored: object) -> object:
    """The earliest games hold only a name. Later rules have a field for each of four effects."""
    if isinstance(stored, str):
        return RULE_SETS[stored]
    if isinstance(stored, dict) and "effects" not in stored:
        effects = {stored[name]: effect for name, effect in _EARLIER_FIELDS.items() if stored[name]}
        return {**stored, "effects": effects}
    return stored


StoredRules = Annotated[Rules, BeforeValidator(_in_current_form)]
