"""Draws latency against load."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from bench.scenarios import Figures

_COLOURS = {"Twenties": "#17694a", "boardgame.io": "#b4501e"}
_LINES = {"p99": "-", "p50": ":"}


def draw(latency: Figures, path: Path) -> None:
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for system, colour in _COLOURS.items():
        runs = [run for name, run in latency.items() if name.startswith(system)]
        for rank, line in _LINES.items():
            load, wait = ([run[name] for run in runs] for name in ("moves a second", f"{rank} ms"))
            axes.plot(load, wait, line, color=colour, marker="o", markersize=4, label=f"{system}, {rank}")
    axes.set(xlabel="Moves served a second", ylabel="Milliseconds until the last seat is updated")
    axes.set(yscale="log", xlim=(0, None))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "twenties"}):
        figure.savefig(path, metadata={"Date": None})
