"""What the bot counts. `bot.hosting.monitor` serves it."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.interactions = Counter(
            "kibitz_interactions", "Interactions received", ["type"], registry=registry
        )
        self.acknowledgements = Histogram(
            "kibitz_acknowledge_seconds",
            "From an interaction's arrival until Discord has taken its first answer",
            buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3),
            registry=registry,
        )
        self.errors = Counter(
            "kibitz_errors", "Interactions that ended in an error", ["cause"], registry=registry
        )
        self.live_games = Gauge(
            "kibitz_live_games", "Unfinished games in the database", ["kind"], registry=registry
        )
