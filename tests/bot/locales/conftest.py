import discord
import pytest


@pytest.fixture
def locales(monkeypatch):
    """What each user's Discord is set to, by id. SimCord itself knows only English."""
    locales, from_data = {}, discord.Interaction._from_data

    def with_locale(interaction, data):
        from_data(interaction, data)
        interaction.locale = discord.Locale(locales.get(interaction.user.id, "en-US"))

    monkeypatch.setattr(discord.Interaction, "_from_data", with_locale)
    return locales
