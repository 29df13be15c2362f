"""The button Change under /maumau rules, and the screen that it opens."""

from typing import Literal

import discord
from discord import ButtonStyle
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.maumau import house_words as words
from bot.cogs.maumau import rule_forms as forms
from bot.cogs.maumau.house_rules import HouseRules, is_manager
from bot.cogs.maumau.rule_buttons import (
    ChangeRulesButton,
    change_button,
    for_each_owner,
    overview_buttons,
)
from bot.locales import _, say
from bot.ui.buttons import Button, handles
from bot.ui.confirmation import ask_if_sure
from bot.ui.forms import Form, submitted_choices
from bot.ui.interactions import managed_guild_id
from bot.ui.payload import Rows
from bot.ui.responder import send
from solvers.maumau.cards import Rank
from solvers.maumau.names import plural
from solvers.maumau.rules import Owner, Rules, SavedRules

_RANKS_IN_A_ROW = 4


class RankButton(Button, id="maumau:rank:{owner}:{rank}", opens_form=True):
    owner: Owner
    rank: Rank


class RankForm(Form, id="maumau:rank-form:{unique}:{owner}:{rank}"):
    owner: Owner
    rank: Rank


class SectionButton(Button, id="maumau:section:{owner}:{section}", opens_form=True):
    owner: Owner
    section: Literal["switches", "deck"]


class SectionForm(Form, id="maumau:section-form:{unique}:{owner}:{section}"):
    owner: Owner
    section: Literal["switches", "deck"]


class SaveUnchangedButton(Button, id="maumau:save:{owner}"):
    """This is how a manager gives their own rules to the server."""

    owner: Owner


class DoneButton(Button, id="maumau:done"):
    pass


class RemoveButton(Button, id="maumau:remove:{owner}:{is_confirmed}"):
    owner: Owner
    is_confirmed: bool = False


class RuleEditor(commands.Cog):
    def __init__(self, house_rules: HouseRules) -> None:
        self._house_rules = house_rules

    @handles(ChangeRulesButton)
    async def open(self, interaction: discord.Interaction, button: ChangeRulesButton) -> None:
        saved = await self._house_rules.load(interaction)
        owner = button.owner or saved.owner_to_change(is_manager=is_manager(interaction))
        if owner is None:
            await send(interaction, words.whose_rules(), for_each_owner(button))
            return
        if owner is Owner.SERVER:
            managed_guild_id(interaction)  # refuses now, and not after a form has been filled in
        await send(interaction, words.editor(owner, saved), _buttons(owner, saved))

    @handles(RankButton)
    async def ask_about_rank(self, interaction: discord.Interaction, button: RankButton) -> None:
        rules = (await self._house_rules.load(interaction)).starting_point(button.owner)
        form, title = RankForm(button.owner, button.rank), say(plural(button.rank)).capitalize()
        await form.open(interaction, title, forms.rank_fields(rules, button.rank))

    @handles(SectionButton)
    async def ask_about_section(
        self, interaction: discord.Interaction, button: SectionButton
    ) -> None:
        rules = (await self._house_rules.load(interaction)).starting_point(button.owner)
        form = SectionForm(button.owner, button.section)
        if button.section == "deck":
            await form.open(interaction, _("Deck and deal"), forms.deck_fields(rules))
        else:
            await form.open(interaction, _("More rules"), forms.switch_fields(rules))

    @handles(RankForm, SectionForm)
    async def change(self, interaction: discord.Interaction, form: RankForm | SectionForm) -> None:
        saved, owner = await self._house_rules.load(interaction), form.owner
        before = saved.starting_point(owner)
        rules = before.changed_by(owner, **_changes(form, before, submitted_choices(interaction)))
        await self._house_rules.save(interaction, owner, rules)
        saved = saved.with_rules(owner, rules)
        await send(interaction, words.editor(owner, saved, before), _buttons(owner, saved))

    @handles(SaveUnchangedButton)
    async def save_unchanged(
        self, interaction: discord.Interaction, button: SaveUnchangedButton
    ) -> None:
        saved, owner = await self._house_rules.load(interaction), button.owner
        rules = saved.starting_point(owner).changed_by(owner)
        await self._house_rules.save(interaction, owner, rules)
        await send(interaction, words.saved(rules, saved), [[change_button(owner)]])

    @handles(DoneButton)
    async def close(self, interaction: discord.Interaction, button: DoneButton) -> None:
        saved = await self._house_rules.load(interaction)
        overview = words.overview(saved, is_manager=is_manager(interaction))
        await send(interaction, overview, overview_buttons(saved))

    @handles(RemoveButton)
    async def remove(self, interaction: discord.Interaction, button: RemoveButton) -> None:
        saved, owner = await self._house_rules.load(interaction), button.owner
        remaining = saved.with_rules(owner, None)
        if button.is_confirmed:
            await self._house_rules.save(interaction, owner, None)
            await send(interaction, words.removed(owner, saved), overview_buttons(remaining))
        else:
            question, yes = words.removal_question(owner), RemoveButton(owner, is_confirmed=True)
            await ask_if_sure(interaction, question, _("That cannot be undone."), yes, _("Remove"))


def _changes(form: RankForm | SectionForm, rules: Rules, choices: forms.Choices) -> forms.Changes:
    if isinstance(form, RankForm):
        return forms.rank_changes(rules, form.rank, choices)
    return forms.deck_changes(choices) if form.section == "deck" else forms.switch_changes(choices)


def _buttons(owner: Owner, saved: SavedRules) -> Rows:
    rules = saved.starting_point(owner)
    ranks = [
        RankButton(owner, rank).labelled(
            forms.rank_label(rank),
            ButtonStyle.primary if rank in rules.special else ButtonStyle.secondary,
        )
        for rank in rules.ranks
    ]
    sections = [
        SectionButton(owner, "switches").labelled(_("More rules")),
        SectionButton(owner, "deck").labelled(_("Deck and deal")),
    ]
    if saved.of(owner):
        last = [
            DoneButton().labelled(_("Done"), ButtonStyle.success),
            RemoveButton(owner).labelled(_("Remove rules"), ButtonStyle.danger),
        ]
    else:
        last = [SaveUnchangedButton(owner).labelled(_("Save as they are"), ButtonStyle.success)]
    return [*discord.utils.as_chunks(ranks, _RANKS_IN_A_ROW), sections, last]


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(RuleEditor(HouseRules(bot.preferences)))
