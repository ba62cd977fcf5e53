"""Many sockets on one worker."""

import asyncio
import gc
import time
from contextlib import closing

from bench.load.bystander import worst_wait
from bench.load.generator import join, measure, paced, play, seated, set_up
from bench.load.servers import twenties
from bench.load.table import SEATS
from bench.load.twenties import TwentiesTable
from bench.load.wire import Http
from bench.scenarios import Figures
from bench.scenarios.latency import HEADLINE_RATE, latencies_of
from tests.harness.processes import Server
from twenties.protocol.limits import PAGE_EVENTS

_SETTLING_SECONDS = 6  # long enough for a heartbeat, and for garbage to be collected
_BETWEEN_LEAVERS = 0.005


async def sockets(tables: int = 2_500, seconds: float = 20) -> Figures:
    """All of the worker's growth since it started is counted as the sockets', with their tables."""
    with twenties() as servers:
        empty = servers.resident_bytes()
        async with seated(servers, TwentiesTable, tables) as club:
            # A worker keeps a page of each table's events, so it is at its largest once they all have one.
            await play(club, lambda table, _: table.updates[0].seq < PAGE_EVENTS)
            run = await measure(servers, club, paced(club, HEADLINE_RATE, seconds))
            held, full = sum(len(table.sockets) for table in club), servers.resident_bytes()
            idle = await measure(servers, club, asyncio.sleep(seconds / 2, []))
            redis_bytes = servers.processes[1].client.info("memory")["used_memory"]  # type: ignore[attr-defined]
    return {
        "in play": {"sockets": held, "KB a socket": (full - empty) / held / 1e3, **latencies_of(run)},
        "idle": {
            "worker's % of a core": 100 * idle.cpu_seconds[0] / idle.seconds,
            "Redis's % of a core": 100 * idle.cpu_seconds[1] / idle.seconds,
            "Redis's KB a table": redis_bytes / tables / 1e3,
        },
    }


async def opening(tables: int = 2_500, without: str | None = None) -> Figures:
    """The worst wait at one table while the sockets of all the others open, and then as they close."""
    with twenties(without=without) as servers:
        club = [TwentiesTable(servers.port, seed) for seed in range(tables)]
        set_up(servers, club)
        code, (guest,) = servers.processes[0].table(people=1, start=False)  # type: ignore[attr-defined]
        gc.disable()  # or the generator's own pauses would count as the server's
        try:
            async with worst_wait(servers, guest, code) as while_opening:
                await join(club)
                await asyncio.sleep(_SETTLING_SECONDS)
            async with worst_wait(servers, guest, code) as while_closing:
                for table in club:
                    table.leave()
                    await asyncio.sleep(_BETWEEN_LEAVERS)
                await asyncio.sleep(_SETTLING_SECONDS)
        finally:
            gc.enable()
    return {"opening": while_opening, "closing": while_closing}


async def reconnect(tables: int = 500) -> Figures:
    """Every client misses a message, then all return at once to a new worker with its rate limits on."""
    with twenties() as servers:
        async with seated(servers, TwentiesTable, tables) as club:
            pass
        with closing(Http(servers.port)) as http:
            for table in club:
                table.post(http, 0, type="say", text="Is anyone there?")
        old, redis = servers.processes
        old.kill()
        with Server(old.folder, redis_url=redis.url, rate_limits=True) as new:  # type: ignore[attr-defined]
            began = time.monotonic()
            outcomes = await asyncio.gather(
                *(_catch_up(table, seat, new.port) for table in club for seat in SEATS),
                return_exceptions=True,
            )
            seconds = time.monotonic() - began
            moves = await play(club, lambda table, made: made < 1)
            for table in club:
                table.leave()
    return {
        "reconnect": {
            "clients": len(outcomes),
            "caught up": outcomes.count(True),
            "refused": sum(isinstance(outcome, Exception) for outcome in outcomes),
            "seconds for all": seconds,
            "tables that played on": len(moves),
        }
    }


async def _catch_up(table: TwentiesTable, seat: int, port: int) -> bool:
    """Whether the seat was sent just the event that it missed."""
    table.port, held = port, table.updates[seat].seq
    await table.join(seat)
    first = table.updates[seat].last
    return not first.reset and first.event_numbers() == [held + 1]
