"""The one error path, for commands, buttons and forms."""

import logging
import secrets
from collections.abc import Mapping

import discord
from discord import app_commands

from bot.locales import say
from bot.runtime.errors import BusyError, GameGoneError, GameIdleError
from bot.storage.errors import StorageError, UnconfirmedError
from bot.ui import problems
from bot.ui.answers import send_with_edit
from bot.ui.delivery import BLOCKED_BY_AUTOMOD, DELIVERY_ERRORS, is_outage
from bot.ui.reply import Reply
from bot.ui.responder import Responder
from solvers.errors import MoveError, PuzzleError

log = logging.getLogger(__name__)

_TOKEN_IS_DEAD = (10015, 10062, 50027)
_CAUSES: dict[str, tuple[type[BaseException], ...]] = {
    "input": (
        PuzzleError,
        GameGoneError,
        app_commands.CommandNotFound,
        app_commands.CommandSignatureMismatch,
    ),
    "limit": (BusyError,),
    "database": (StorageError,),
    "discord": DELIVERY_ERRORS,
}


async def report(interaction: discord.Interaction, error: BaseException) -> str:
    """Tell the user, in private, why they get no answer. Returns the kind of cause."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.HTTPException) and error.code in _TOKEN_IS_DEAD:
        log.warning("An interaction expired before it was answered (code %d)", error.code)
    else:
        try:
            draft = Responder.of(interaction).draft
            await send_with_edit(interaction, _explain(error, draft.typed if draft else {}))
        except DELIVERY_ERRORS as failure:
            log.warning("Could not deliver an error message: %s", failure)
    for cause, kinds in _CAUSES.items():
        if isinstance(error, kinds):
            return cause
    return "bug"


def _explain(error: BaseException, typed: Mapping[str, str]) -> Reply:
    match error:
        case MoveError() | BusyError():
            return problems.notice(say(error.message))
        case GameIdleError():
            return problems.game_idle()
        case GameGoneError():
            return problems.game_gone()
        case discord.HTTPException() if error.code == BLOCKED_BY_AUTOMOD:
            return problems.automod()
        case UnconfirmedError():
            log.warning("The database did not confirm a commit: %s", error)
            return problems.may_be_saved()
        case StorageError():
            log.warning("The database is unavailable: %s", error)
            return problems.database_down()
        case _ if is_outage(error):
            log.warning("An answer was not delivered: %s", error)
            return problems.not_delivered()
        case PuzzleError():
            return problems.bad_input(error, typed)
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return problems.command_changed()
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return problems.unexpected(reference)
