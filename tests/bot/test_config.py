import pytest

from bot.config import ConfigError, Settings, load_settings


@pytest.fixture(autouse=True)
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path / ".env"


def test_settings_come_from_a_file_saved_on_windows(dotenv):
    lines = (
        "DISCORD_TOKEN=abc\r\nLOG_LEVEL=debug\r\nDEV_GUILD_ID=\r\nSHARD_COUNT=4\r\nSHARD_IDS=1, 3"
    )
    dotenv.write_text(lines, encoding="utf-8-sig")
    settings = load_settings()
    assert (settings.token, settings.log_level, settings.shard_ids) == ("abc", "DEBUG", [1, 3])
    assert "abc" not in repr(settings)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("LOG_LEVEL=loud", "LOG_LEVEL"),
        ("DEV_GUILD_ID=mine", "DEV_GUILD_ID"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "from 0 to 1"),
    ],
)
def test_a_bad_setting_is_named_without_the_token(dotenv, line, named):
    dotenv.write_text(f"DISCORD_TOKEN=secret\n{line}")
    with pytest.raises(ConfigError, match=named) as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)
