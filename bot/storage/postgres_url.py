"""A PostgreSQL URL as hosting providers give it out. Each option is honoured or refused."""

import ssl
from pathlib import Path
from typing import Any

from sqlalchemy import URL

from bot.storage.deadline import PATIENCE
from bot.storage.errors import BadUrlError

# asyncpg would send any other to the server, as the name of a setting.
_FOR_ASYNCPG = frozenset(
    ("host", "port", "dbname", "database", "user", "password", "passfile", "application_name",
     "options", "target_session_attrs", "sslmode", "sslrootcert", "sslcert", "sslkey",
     "sslpassword", "sslcrl", "sslnegotiation", "ssl_min_protocol_version",
     "ssl_max_protocol_version", "krbsrvname", "gsslib")
)  # fmt: skip
_OPTIONAL_EXTRAS = ("channel_binding", "gssencmode")
_NO_CHANNEL_BINDING = (
    "DATABASE_URL asks for channel_binding, which asyncpg lacks. Replace that option with "
    "sslrootcert=system, or with the provider's certificate file and sslmode=verify-full."
)
# The SQLSTATEs of an unknown setting, a bad value, a fixed setting and a syntax error.
_BAD_SETTING = ("42704", "22023", "55P02", "42601")


def connect_arguments(url: URL) -> dict[str, Any]:
    """For SQLAlchemy's asyncpg dialect."""
    options = {name: ",".join(values) for name, values in url.normalized_query.items()}
    if "ssl" in options:  # SQLAlchemy's and JDBC's spellings
        mode = options.pop("ssl")
        options.setdefault("sslmode", {"true": "require", "false": "disable"}.get(mode, mode))
    for name in _OPTIONAL_EXTRAS:
        if options.get(name) in ("prefer", "disable"):
            del options[name]
    arguments: dict[str, Any] = {
        "async_creator_fn": _connect,
        "timeout": _number(options, "connect_timeout", PATIENCE) or None,
        "prepared_statement_cache_size": _number(options, "prepared_statement_cache_size", 100),
    }
    if _is_on(options, "pgbouncer"):
        # The next transaction may get another session, so no statement may have a name.
        arguments |= {
            "statement_cache_size": 0,
            "prepared_statement_cache_size": 0,
            "prepared_statement_name_func": lambda: "",
        }
    if "channel_binding" in options:
        raise BadUrlError(_NO_CHANNEL_BINDING)
    if unknown := sorted(options.keys() - _FOR_ASYNCPG):
        raise BadUrlError(f"Kibitz cannot honour the option {unknown[0]!r} in DATABASE_URL.")
    _prepare_certificates(options)
    if "host" in options or "port" in options:  # as in libpq, these win
        options = {"host": url.host or "", "port": str(url.port or "")} | options
        url = URL.create(url.drivername, url.username, url.password, database=url.database)
    return arguments | {"dsn": url.set(query=options).render_as_string(hide_password=False)}


async def _connect(**arguments: Any) -> object:  # noqa: ANN401
    import asyncpg

    try:
        return await asyncpg.connect(**arguments)
    except PermissionError:
        _check_home()
        raise
    except (OSError, asyncpg.PostgresError, ValueError) as error:
        if _is_about_an_option(error):
            reason = str(error).splitlines()[0].rstrip(".")
            raise BadUrlError(f"An option in DATABASE_URL cannot be honoured: {reason}.") from None
        raise


def _check_home() -> None:
    """A home that is closed would pass for a server that is down, as the error names no file."""
    folder = Path.home() / ".postgresql"
    try:
        list(folder.iterdir())
    except FileNotFoundError:
        pass
    except PermissionError:
        raise BadUrlError(
            f"asyncpg looks for certificates in {folder}, which is closed to this user. "
            "Set HOME to a folder that the bot may read, such as its working directory."
        ) from None


def _is_about_an_option(error: Exception) -> bool:
    if isinstance(error, OSError):
        return False
    return (
        isinstance(error, ValueError)
        or getattr(error, "sqlstate", None) in _BAD_SETTING
        or "unsupported startup parameter" in str(error)  # PgBouncer has no SQLSTATE for it
    )


def _number(options: dict[str, str], name: str, default: int) -> int:
    value = options.pop(name, str(default))
    if not value.isdecimal():
        raise BadUrlError(f"The option {name} in DATABASE_URL must be a whole number.")
    return int(value)


def _is_on(options: dict[str, str], name: str) -> bool:
    value = options.pop(name, "false")
    if value not in ("true", "false"):
        raise BadUrlError(f"The option {name} in DATABASE_URL must be true or false.")
    return value == "true"


def _prepare_certificates(options: dict[str, str]) -> None:
    """While connecting, a file that is missing would pass for a server that is down."""
    if options.get("sslrootcert") == "system":
        if not (bundle := ssl.get_default_verify_paths().cafile):
            raise BadUrlError("This system has no file of certificates. Name one in sslrootcert.")
        # Anyone can get a certificate from a public authority, so the name has to match too.
        options |= {"sslrootcert": bundle, "sslmode": "verify-full"}
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for name in ("sslrootcert", "sslcrl", "sslcert"):
        try:
            if name == "sslcert" and name in options:
                password = options.get("sslpassword", "")
                context.load_cert_chain(options[name], options.get("sslkey"), password)
            elif name in options:
                context.load_verify_locations(options[name])
        except OSError as error:
            raise BadUrlError(
                f"The option {name} in DATABASE_URL names a file of no use: {error.strerror}."
            ) from None
