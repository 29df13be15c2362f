"""The `rules` option, which /maumau check and /maumau play share."""

from discord.app_commands import locale_str

from bot.ui.options import translated_choices

BASE_CHOICES = translated_choices(locale_str("basic"), locale_str("maumau"), locale_str("crazy8"))
RULES_CHOICES = [*BASE_CHOICES, *translated_choices(locale_str("house"))]
