"""Finds the best of some moves by trying them all in the same worlds, dropping each as it falls behind."""

from collections.abc import Callable, Sequence
from operator import mul, sub

from twenties_engine.moves import Move

Trial = Callable[[Sequence[Move]], list[int]]  # the value of each move in one new world

_LAP = 16  # worlds between two looks at the field
_ALIKE_AFTER = 48  # moves that have not differed in this many worlds are as good as each other
# Leads, in standard errors: one that drops a move, and one that is worth breaking a habit for.
_DECISIVE, _CONVINCING = 2.2, 0.5


def race(habit: Move, moves: Sequence[Move], trial: Trial, samples: int) -> Move:
    results: dict[Move, list[int]] = {move: [] for move in (habit, *moves)}
    leader = habit
    for _ in range(0, samples, _LAP):
        if len(results) == 1:
            break
        field = list(results)
        for _ in range(_LAP):
            for values, value in zip(results.values(), trial(field), strict=True):
                values.append(value)
        leader = max(field, key=lambda move: sum(results[move]))
        best = results[leader]
        results = {move: values for move, values in results.items() if move is leader or _in_it(values, best)}
    return habit if habit in results and not _leads(results[leader], results[habit], _CONVINCING) else leader


def _in_it(values: list[int], best: list[int]) -> bool:
    return len(values) < _ALIKE_AFTER if values == best else not _leads(best, values, _DECISIVE)


def _leads(ahead: list[int], behind: list[int], errors: float) -> bool:
    gaps = list(map(sub, ahead, behind))
    total, count = sum(gaps), len(gaps)
    spread: int = count * sum(map(mul, gaps, gaps)) - total * total
    return total * total * (count - 1) > errors * errors * spread
