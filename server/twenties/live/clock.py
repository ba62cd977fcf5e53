"""The wall clock, in the milliseconds that tables and the wire use."""

import time


def now() -> int:
    return time.time_ns() // 1_000_000
