"""The one error path, for commands, buttons and forms."""

import logging
import secrets

import discord
from discord import app_commands

from bot.errors import BusyError, GameGoneError
from bot.replies import problems
from bot.replies.reply import Reply
from bot.storage.errors import StorageError
from bot.ui.buttons import EditButton
from bot.ui.context import kibitz
from bot.ui.invocation import Invocation
from bot.ui.payload import Payload
from bot.ui.responder import DELIVERY_ERRORS, Responder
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


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    """Tell the user, in private, why they get no answer."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    kibitz(interaction).metrics.errors.labels(_cause(error)).inc()
    if isinstance(error, discord.HTTPException) and error.code in _TOKEN_IS_DEAD:
        log.warning("An interaction expired before it was answered (code %d)", error.code)
        return
    invocation = Invocation.of(interaction)
    reply = _explain(error, invocation)
    buttons = EditButton.for_invocation(invocation) if reply.typed else []
    try:
        await Responder.of(interaction).send(Payload.of(reply, buttons), private=True)
    except DELIVERY_ERRORS as failure:
        log.warning("Could not deliver an error message: %s", failure)


def _cause(error: BaseException) -> str:
    return next((cause for cause, kinds in _CAUSES.items() if isinstance(error, kinds)), "bug")


def _explain(error: BaseException, invocation: Invocation | None) -> Reply:
    typed = invocation.typed if invocation else {}
    match error:
        case MoveError() | BusyError():
            return problems.notice(str(error))
        case GameGoneError():
            return problems.GAME_GONE
        case StorageError():
            log.warning("The database is unavailable: %s", error)
            return problems.DATABASE_DOWN
        case PuzzleError():
            return problems.bad_input(error, typed)
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return problems.notice(
                "That command has changed", "Restart Discord, then try it again."
            )
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return problems.unexpected(reference, typed)
