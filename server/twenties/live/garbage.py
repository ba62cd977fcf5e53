"""When to collect garbage. Every table waits while that is done."""

import gc
import sys

from twenties.live.tasks import Tasks

_GROWTH = 1.25


def collect_on_growth(tasks: Tasks) -> None:
    """Replaces Python's schedule, which stops a busy worker for a quarter of a second to find nothing.

    Play makes no cycles. Connections do, as they come and go, and that shows as growth.
    """
    gc.freeze()
    gc.disable()
    settled = sys.getallocatedblocks()

    async def collect_if_grown() -> None:
        nonlocal settled
        blocks = sys.getallocatedblocks()
        if blocks > settled * _GROWTH:
            gc.collect()
            settled = sys.getallocatedblocks()
        else:
            settled = min(settled, blocks)

    tasks.repeat(collect_if_grown, seconds=2)
