"""What the loopback Discord remembers of messages and interactions."""

from dataclasses import dataclass, field


@dataclass
class Posted:
    """A message, with every state that it has been in."""

    id: int
    channel_id: int
    asker: int | None
    private: bool
    history: list = field(default_factory=list)
    deleted: bool = False
    content: str = ""
    times: list = field(default_factory=list)
    """When each state of `history` arrived."""

    @property
    def shown(self):
        return self.history[-1]


@dataclass
class Interaction:
    id: int
    user: int
    channel_id: int
    original: Posted | None
    sent_at: float
    acknowledged_after: float | None = None
    followups: list = field(default_factory=list)
    form: dict | None = None
    expired: bool = False
    clicked: Posted | None = None
