"""When to collect garbage. Every table waits while that is done."""

import gc
import sys
from collections.abc import Callable

from twenties.live.tasks import Tasks

_BLOCKS_A_SOCKET = 200  # roughly, by the time that it has closed


def collect_on_growth(tasks: Tasks, sockets_opened: Callable[[], int]) -> None:
    """Replaces Python's schedule, which stops a busy worker for a quarter of a second to find nothing.

    Play fills the heap but makes no cycles. Sockets leave some as they come and go, so they may grow it
    by a quarter. Anything else must double it.
    """
    gc.freeze()
    gc.disable()
    settled, opened = sys.getallocatedblocks(), sockets_opened()

    async def collect_if_grown() -> None:
        nonlocal settled, opened
        blocks = sys.getallocatedblocks()
        settled = min(settled, blocks)
        growth = blocks - settled
        by_sockets = min(growth, (sockets_opened() - opened) * _BLOCKS_A_SOCKET)
        if by_sockets > settled / 4 or growth > settled:
            gc.collect()
            settled, opened = sys.getallocatedblocks(), sockets_opened()

    tasks.repeat(collect_if_grown, seconds=2)
