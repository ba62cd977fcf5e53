"""Keeps several worker processes running, until told to stop."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

import click

from twenties.live.processes import die_with_parent

_LOOK_SECONDS = 1


def supervise(count: int, work: Callable[..., None], *args: Any) -> None:
    stopping = threading.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: stopping.set())
    workers: list[BaseProcess] = []
    while not stopping.is_set():
        workers = [worker for worker in workers if worker.is_alive()]
        while len(workers) < count:
            workers.append(multiprocessing.get_context("spawn").Process(target=_child, args=(work, *args)))
            workers[-1].start()
        stopping.wait(_LOOK_SECONDS)
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def _child(work: Callable[..., None], *args: Any) -> None:
    die_with_parent()
    try:
        work(*args)
    except click.ClickException as error:
        error.show()
