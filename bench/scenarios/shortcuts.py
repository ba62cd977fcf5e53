"""What each shortcut saves: a server without it, beside one that has them all."""

from functools import partial
from statistics import median

from bench.load.generator import flat_out, seated
from bench.load.servers import twenties
from bench.load.twenties import TwentiesTable
from bench.load.without import SHORTCUTS
from bench.scenarios import Figures
from bench.scenarios.crowds import opening
from bench.scenarios.throughput import System, cost_ratios, in_turns


async def shortcuts(tables: int = 60, crowd: int = 250, rounds: int = 9, seconds: float = 1) -> Figures:
    """CPU is the median of the rounds' ratios. Memory is the growth as a `crowd` of tables joins."""
    lacking = {"with all": None} | {f"without {it}": it for it in SHORTCUTS}
    systems: dict[str, System] = {
        name: (partial(twenties, without=it), TwentiesTable) for name, it in lacking.items()
    }
    runs = await in_turns(systems, tables, rounds, lambda club: flat_out(club, seconds))
    figures: Figures = {}
    for name, shortcut in lacking.items():
        cost = median(cost_ratios(runs[name], runs["with all"]))
        figures[name] = {"of the CPU a move": cost, "KB a socket": await _kilobytes_a_socket(shortcut, crowd)}
    return figures


async def collector(tables: int = 2_500) -> Figures:
    """The pauses of `opening`, which are what the collector is for."""
    return {
        f"{stage} {name}": waits
        for name, shortcut in {"with it": None, "without it": "the collector"}.items()
        for stage, waits in (await opening(tables, without=shortcut)).items()
    }


async def _kilobytes_a_socket(shortcut: str | None, tables: int) -> float:
    with twenties(without=shortcut) as servers:
        empty = servers.resident_bytes()
        async with seated(servers, TwentiesTable, tables) as club:
            return (servers.resident_bytes() - empty) / sum(len(table.sockets) for table in club) / 1e3
