"""/maumau check."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import bug_buttons
from bot.cogs.feedback import with_feedback
from bot.cogs.maumau import words
from bot.cogs.maumau.answer_words import feedback
from bot.cogs.maumau.answers import FactButton, answer_check, set_fact
from bot.cogs.maumau.options import RULES_CHOICES
from bot.cogs.maumau.question_words import is_open
from bot.cogs.maumau.rule_words import NO_HOUSE_RULES, RULES_UNKNOWN
from bot.cogs.maumau.suggestions import suggest_cards
from bot.locales import say
from bot.runtime.workers import Workers
from bot.storage.errors import StorageError
from bot.storage.preferences import Preferences
from bot.ui.answers import send_answer
from bot.ui.buttons import handles
from bot.ui.interactions import installed_guild_id
from bot.ui.options import PRIVATE, OwnAnswer, choices, translated_choices
from bot.ui.questions import ask_about
from solvers.attempts import read_attempt
from solvers.errors import IllegalError
from solvers.maumau.cards import Suit
from solvers.maumau.questions import rules_in_force
from solvers.maumau.rules import BASIC, HOUSE, RULE_SETS, Rules
from solvers.maumau.solve import check
from solvers.reading import read_turn

_SUIT_CHOICES = translated_choices(
    locale_str("clubs"), locale_str("diamonds"), locale_str("hearts"), locale_str("spades")
)


async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(suggest_cards(typed))


class MauMau(commands.GroupCog, name="maumau", description=locale_str("Mau-Mau and Crazy Eights")):
    def __init__(self, preferences: Preferences, workers: Workers) -> None:
        self._workers = workers
        self._preferences = preferences

    @app_commands.command(description=locale_str("Which of your cards may be played?"))
    @app_commands.describe(
        table=locale_str("The top card of the pile, like: 9H"),
        hand=locale_str("Your cards, like: 2C 10D 9S KH"),
        rules=locale_str("Default: the server's house rules, then yours"),
        wish=locale_str("The suit that was named with the wild card on the table"),
        penalty=locale_str("How many cards the table card still makes you draw"),
        answer=locale_str("Your own answer, to learn why it is wrong: YES, NO or a card"),
        private=PRIVATE,
    )
    @app_commands.choices(rules=RULES_CHOICES, wish=_SUIT_CHOICES)
    @app_commands.autocomplete(table=_suggest)
    async def check(
        self,
        interaction: discord.Interaction,
        table: str,
        hand: str,
        rules: str | None = None,
        wish: str | None = None,
        penalty: app_commands.Range[int, 0, 64] | None = None,
        answer: OwnAnswer | None = None,
        private: bool = False,
    ) -> None:
        usual = await self._rules(interaction, rules)
        wished = Suit[wish.upper()] if wish else None
        reading = await self._workers.run_on_text(
            interaction.user.id, read_turn, table, hand, wished, usual or BASIC
        )
        turn = reading.puzzle
        turn = replace(
            turn,
            rules=usual if rules else rules_in_force(turn.rules, usual or BASIC),
            penalty=turn.penalty if penalty is None else penalty,
        )
        result = check(turn)
        warnings = [] if usual else [say(RULES_UNKNOWN)]
        attempt = read_attempt(result, answer)
        if attempt and not is_open(result):
            reply = with_feedback(words.verdict(result), feedback(result, attempt))
            question = ask_about(words.cards_read(result), reading.doubts)
            await send_answer(interaction, reply, question, bug_buttons(attempt), warnings)
        else:
            await answer_check(interaction, result, reading.doubts, warnings)

    @handles(FactButton)
    async def fact(self, interaction: discord.Interaction, button: FactButton) -> None:
        await set_fact(interaction, button)

    async def _rules(self, interaction: discord.Interaction, name: str | None) -> Rules | None:
        """None if house rules may apply and the database does not answer."""
        if name in RULE_SETS:
            return RULE_SETS[name]
        user, server = interaction.user.id, installed_guild_id(interaction)
        rules = await self._preferences.rules_for_checks(user, server)
        if name == HOUSE and rules is None:
            raise StorageError("House rules could not be loaded.")
        if name == HOUSE and rules == BASIC:
            raise IllegalError(NO_HOUSE_RULES)
        return rules


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(MauMau(bot.preferences, bot.workers))
