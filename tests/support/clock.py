from datetime import datetime


class Clock:
    """Stands still until a test moves it."""

    def __init__(self):
        self.set("2026-03-02 12:00Z")  # a Monday

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def advance(self, seconds=0, *, days=0):
        self.now += seconds + days * 86_400
