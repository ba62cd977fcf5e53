"""Pools of processes for bots to think in."""

import multiprocessing
import signal
from concurrent.futures import ProcessPoolExecutor

from twenties.live.processes import die_with_parent

_MOST_SECONDS_TO_STOP = 0.5


def start_pool(size: int) -> ProcessPoolExecutor:
    """Its processes are spawned as work arrives, and share nothing with this one."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _prepare)


def stop_pool(pool: ProcessPoolExecutor) -> None:
    """End a pool now, even in mid-thought. Python 3.14 has this as `kill_workers`."""
    processes, manager = list((pool._processes or {}).values()), pool._executor_manager_thread
    pool.shutdown(wait=False, cancel_futures=True)
    for process in processes:
        process.kill()
    # It takes a few milliseconds to close its pipes, and an interpreter that exits meanwhile trips on them.
    if manager is not None:
        manager.join(_MOST_SECONDS_TO_STOP)  # type: ignore[attr-defined]  # the stubs mistype it


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    die_with_parent()
