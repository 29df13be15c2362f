"""The replies that show, save and remove house rules."""

from bot.cogs.maumau.rule_words import as_a_list, differences, title
from bot.locales import _, say
from bot.render.pictures import RulesPicture
from bot.ui.reply import Reply, Tone
from solvers.maumau.rules import MAUMAU, Owner, Rules, SavedRules
from solvers.messages import Message

OWNER_LABELS = {Owner.SERVER: Message("For this server"), Owner.USER: Message("Only for me")}

_OPEN_GAMES = Message("Games that are open keep their rules.")
_SERVER_COMES_FIRST = Message(
    "Here the server's rules come before your own. "
    "Yours hold in direct messages and in servers that have none."
)


def overview(saved: SavedRules, *, is_manager: bool) -> Reply:
    rules = saved.in_force(MAUMAU)
    if rules.owner is None:
        lines = (_("So games follow the usual rules of Mau-Mau:"), *as_a_list(rules))
        return Reply(_("No house rules are saved"), lines, _picture(rules))
    notes = []
    if saved.server and not is_manager:
        notes.append(_("Only a manager can change them for the server."))
    if saved.server and saved.own:
        notes.append(say(_SERVER_COMES_FIRST))
    return Reply(title(rules), tuple(as_a_list(rules)), _picture(rules), tuple(notes))


def whose_rules() -> Reply:
    meaning = _(
        "The server's rules hold for everyone's checks and games here. Your own hold for your "
        "checks and the games that you open, wherever a server has none."
    )
    return Reply(_("For this server, or only for you?"), (meaning,))


def saved(rules: Rules, before: SavedRules) -> Reply:
    lines, picture = as_a_list(rules), _picture(rules)
    if rules.owner is Owner.USER and before.server:
        lines.insert(0, say(_SERVER_COMES_FIRST))
        return Reply(_("Saved for you, but not for this server"), tuple(lines), picture)
    headline = _("Saved for you") if rules.owner is Owner.USER else _("Saved for this server")
    return Reply(headline, tuple(lines), picture, (say(_OPEN_GAMES),), Tone.YES)


def saved_already(rules: Rules) -> Reply:
    if rules.owner is Owner.SERVER:
        why = _("This server has house rules already, and they come before anyone's own:")
    else:
        why = _("You have house rules already:")
    return Reply(_("Nothing was changed"), (why, *as_a_list(rules)), _picture(rules))


def editor(owner: Owner, now: SavedRules, changed_from: Rules | None = None) -> Reply:
    """After a change, it says what is different from the rules `changed_from`."""
    rules = now.starting_point(owner)
    headline = _("Change your own rules") if owner is Owner.USER else _("Change the server's rules")
    warnings = [say(_SERVER_COMES_FIRST)] if owner is Owner.USER and now.server else []
    if changed_from is None:
        how = _("Tap a card's button to choose what it does. Each change is saved at once.")
        return Reply(headline, (*warnings, how), _picture(rules))
    news = " ".join((_("**Saved.**"), *differences(changed_from, rules)))
    return Reply(headline, (*warnings, news), _picture(rules), tone=Tone.YES)


def removal_question(owner: Owner) -> str:
    if owner is Owner.USER:
        return _("Remove your house rules?")
    return _("Remove this server's house rules?")


def removed(owner: Owner, before: SavedRules) -> Reply:
    now = (which_rules_hold(before.with_rules(owner, None)),)
    if owner is Owner.USER and before.own:
        return Reply(_("Your house rules are removed"), now, tone=Tone.YES)
    if owner is Owner.USER:
        return Reply(_("You have no house rules to remove"), now)
    if before.server:
        return Reply(_("This server's house rules are removed"), now, tone=Tone.YES)
    return Reply(_("This server has no house rules to remove"), now)


def which_rules_hold(saved: SavedRules) -> str:
    if saved.server:
        return _("Checks and games here follow the server's rules.")
    if saved.own:
        return _("Your checks and the games that you open follow your own rules.")
    return _("The games that you open follow the usual rules of Mau-Mau.")


def _picture(rules: Rules) -> RulesPicture | None:
    return RulesPicture(rules) if rules.special else None
