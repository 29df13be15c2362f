"""What lies between a bot and the real Discord: time, and limits on edits.

Discord does not publish these figures. They are what its users report, or else assumed.
"""

import asyncio
import random
from collections import defaultdict, deque

CALLS_A_TOKEN = (5, 2)
PUBLIC_EDITS_A_CHANNEL = (5, 5)
"""So many, in so many seconds."""


class Network:
    def __init__(self, seed=0, deadline=3):
        self.deadline = deadline
        self.refusals = 0
        self._rng = random.Random(seed)
        self._times = defaultdict(deque)

    async def carry(self, *, has_upload):
        await asyncio.sleep(self._rng.uniform(0.15, 0.4) + has_upload * self._rng.uniform(0.1, 0.3))

    def admit(self, token, channel):
        """The seconds to wait, or 0 if the request may pass, and the headers for its answer."""
        now, headers = asyncio.get_running_loop().time(), {}
        limits = [
            (key, *limit)
            for key, limit in ((token, CALLS_A_TOKEN), (channel, PUBLIC_EDITS_A_CHANNEL))
            if key
        ]
        for key, most, seconds in limits:
            times = self._times[key]
            while times and times[0] <= now - seconds:
                times.popleft()
            if len(times) >= most:
                self.refusals += 1
                wait = times[0] + seconds - now
                return wait, {"Retry-After": f"{wait:.3f}", "X-RateLimit-Scope": "user"}
        for key, _, _ in limits:
            self._times[key].append(now)
        if token:
            (most, seconds), times = CALLS_A_TOKEN, self._times[token]
            headers = {
                "X-RateLimit-Limit": str(most),
                "X-RateLimit-Remaining": str(most - len(times)),
                "X-RateLimit-Reset-After": f"{times[0] + seconds - now:.3f}",
            }
        return 0, headers
