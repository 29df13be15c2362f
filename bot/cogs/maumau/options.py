"""The `rules` option, which /maumau check and /maumau play share."""

from bot.ui.options import choices
from solvers.maumau.rules import HOUSE, RULE_SETS

RULES_CHOICES = choices([*RULE_SETS, HOUSE])
