"""`kibitz run` on the loopback Discord, with its first sweep at once and not after ten minutes."""

import runpy

from bot.runtime import clock

if __name__ == "__main__":
    clock.SETTLING_SECONDS = 0
    runpy.run_module("tests.support.redirected", run_name="__main__")
