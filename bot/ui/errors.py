"""The one error path, for commands, buttons and forms."""

import logging
import secrets

import discord
from discord import app_commands

from bot.locales import say
from bot.runtime.errors import BusyError, GameGoneError, GameIdleError
from bot.storage.errors import StorageError
from bot.ui import problems
from bot.ui.delivery import BLOCKED_BY_AUTOMOD, DELIVERY_ERRORS, is_outage
from bot.ui.invocation import Invocation, edit_button
from bot.ui.reply import Reply
from bot.ui.responder import Audience, Responder, send
from solvers.errors import MoveError, PuzzleError
from solvers.messages import Message

log = logging.getLogger(__name__)

_TOKEN_IS_DEAD = (10015, 10062, 50027)
_NOT_DELIVERED = Message("Discord did not take my answer. Try again in a moment.")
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
        await _tell(interaction, error)
    for cause, kinds in _CAUSES.items():
        if isinstance(error, kinds):
            return cause
    return "bug"


async def _tell(interaction: discord.Interaction, error: BaseException) -> None:
    invocation = Invocation.of(interaction)
    reply = _explain(error, invocation)
    Responder.of(interaction).audience = Audience.USER
    try:
        await send(interaction, reply, edit_button(invocation) if reply.typed else ())
    except DELIVERY_ERRORS as failure:
        log.warning("Could not deliver an error message: %s", failure)


def _explain(error: BaseException, invocation: Invocation | None) -> Reply:
    typed = invocation.typed if invocation else {}
    match error:
        case MoveError():
            return problems.notice(say(error.message))
        case BusyError():
            return problems.busy(error, typed)
        case GameIdleError():
            return problems.game_idle()
        case GameGoneError():
            return problems.game_gone()
        case discord.HTTPException() if error.code == BLOCKED_BY_AUTOMOD:
            return problems.automod()
        case StorageError():
            log.warning("The database is unavailable: %s", error)
            return problems.database_down()
        case _ if is_outage(error):
            log.warning("An answer was not delivered: %s", error)
            return problems.busy(BusyError(_NOT_DELIVERED), typed)
        case PuzzleError():
            return problems.bad_input(error, typed)
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return problems.command_changed()
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return problems.unexpected(reference, typed)
