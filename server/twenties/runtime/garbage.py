"""When to collect garbage. Every table waits while that is done."""

import gc
import sys
from collections.abc import Callable, Sized

_NEW_OBJECTS = 20_000  # allocations less frees
# Roughly how many memory blocks each holds.
_A_SOCKET = 300
_A_TABLE = 800


class Collector:
    """Replaces Python's own schedule, so that the whole heap is seldom scanned.

    New objects are scanned once, and then frozen. `api/` breaks each socket's reference cycles as it closes,
    so the whole heap is scanned only when it is twice the size that the open sockets and tables need.
    """

    def __init__(self, open_sockets: Callable[[], int], tables: Sized) -> None:
        gc.freeze()
        gc.disable()
        self._open_sockets = open_sockets
        self._tables = tables
        self._at_start = self._unexplained = sys.getallocatedblocks()

    async def collect_new(self) -> None:
        if gc.get_count()[0] > _NEW_OBJECTS:
            gc.collect()
            gc.freeze()

    async def collect_all_if_grown(self) -> None:
        explained = self._open_sockets() * _A_SOCKET + len(self._tables) * _A_TABLE
        if sys.getallocatedblocks() > 2 * (self._unexplained + explained):
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._unexplained = max(self._at_start, sys.getallocatedblocks() - explained)
