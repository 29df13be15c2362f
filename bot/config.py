"""Settings, from the environment or `.env`. They are read once and passed down."""

from typing import Annotated, Literal, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class ConfigError(Exception):
    """The host has to change something. Starting again will not help."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite:///kibitz.db")
    dev_guild_id: Annotated[int, Field(gt=0)] | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    shard_count: Annotated[int, Field(gt=0)] | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    metrics_port: Annotated[int, Field(gt=0, lt=2**16)] | None = None
    metrics_host: str = "127.0.0.1"

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, ids: object) -> object:
        return ids.strip("[]").replace(",", " ").split() if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is not None:
            if self.shard_count is None:
                raise ValueError("SHARD_IDS needs SHARD_COUNT")
            ids = set(self.shard_ids)
            are_distinct = len(ids) == len(self.shard_ids)
            all_exist = all(0 <= each < self.shard_count for each in ids)
            if not (ids and are_distinct and all_exist):
                raise ValueError(
                    f"SHARD_IDS must be distinct numbers from 0 to {self.shard_count - 1}"
                )
        return self

    @property
    def token(self) -> str:
        token = self.discord_token.get_secret_value().strip()
        if not token:
            raise ConfigError(
                "DISCORD_TOKEN is not set. Put the bot's token in .env or in the environment."
            )
        if not (token.isascii() and token.isprintable()):
            raise ConfigError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
        return token


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Only the name and the rule: pydantic's own text would quote the values, secrets included.
        problem = error.errors()[0]
        name = f"{problem['loc'][0]}: ".upper() if problem["loc"] else ""
        raise ConfigError(name + problem["msg"].removeprefix("Value error, ")) from None
    except (OSError, UnicodeDecodeError) as error:
        raise ConfigError(f".env cannot be read as UTF-8 text ({type(error).__name__}).") from None
