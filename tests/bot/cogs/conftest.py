import pytest

from bot.hosting.workers import Workers


@pytest.fixture
def photo_of(monkeypatch):
    """Makes a file in which the reader sees exactly the given sighting."""
    sightings = []

    async def read(_workers, _user, _function, fetch):
        return sightings[(await fetch())[-1]]

    def photo_of(sighting):
        sightings.append(sighting)
        return "table.jpg", b"\xff\xd8\xff" + bytes([len(sightings) - 1])

    monkeypatch.setattr(Workers, "run_on_download", read)
    return photo_of
