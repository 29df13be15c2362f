"""One language: its sentences come from gettext, and its numbers, lists and dates from Babel."""

import gettext
from datetime import date
from functools import cache, cached_property
from string import Formatter

from babel import Locale, dates, lists, numbers

from bot.locales.languages import DOMAIN, ENGLISH, FOLDER, capitalised, current_language
from solvers.messages import Joined, Listing, Message, PluralMessage, Term


class Catalogue(Formatter):
    def __init__(self, translations: gettext.NullTranslations, locale: Locale) -> None:
        self._translations = translations
        self._locale = locale

    @cached_property
    def _number_signs(self) -> dict[int, str]:
        """Not at the start, since Babel then loads 4 MB for a language that nobody may use."""
        group = numbers.get_group_symbol(self._locale)
        return str.maketrans({",": group, ".": numbers.get_decimal_symbol(self._locale)})

    def say(self, text: str) -> str:
        match text:
            case Message():
                return self.format(self._translations.gettext(text.template), **text.values)
            case PluralMessage():
                template = self._translations.ngettext(text.singular, text.plural, text.count_of)
                return self.format(template, **text.values)
            case Term():
                return self._translations.pgettext(text.context, str(text))
            case Listing():
                items = [self.say(item) for item in text.items]
                if text.conjunction == "or":
                    return lists.format_list(items, "or", self._locale)
                return lists.format_list(items, "standard", self._locale)
            case Joined():
                return text.separator.join(self.say(part) for part in text.parts)
        return text

    def format_field(self, value: object, format_spec: str) -> str:
        """Fills one place of a sentence."""
        if isinstance(value, str):
            return format(self.say(value), format_spec)
        if isinstance(value, int | float):
            return format(value, format_spec).translate(self._number_signs)
        return format(value, format_spec)


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(gettext.translation(DOMAIN, FOLDER, [language]), babel_locale(language))


def babel_locale(language: str) -> Locale:
    return Locale.parse("en_GB" if language == ENGLISH else language)


def own_name(language: str) -> str:
    """What its speakers call it: "Deutsch"."""
    return capitalised(Locale.parse(language).get_display_name() or language)


def format_date(day: date, parts: str) -> str:
    """`parts` says what to show, and the language in which order: "MMMMd" is "3 May"."""
    return dates.format_skeleton(parts, day, locale=babel_locale(current_language.get()))
