"""The expert bot: it starts from steady's move, and searches for a better one."""

from twenties_engine.bots.chance import rng_for
from twenties_engine.bots.search.race import race
from twenties_engine.bots.search.trials import trial_for
from twenties_engine.bots.steady import advise
from twenties_engine.moves import Bid, Move, Pair, Redeal
from twenties_engine.presets import variant_named
from twenties_engine.view import View

# The most worlds imagined for one decision. Twenty-Five's are cheaper, and its choices closer.
_SAMPLES = {"twenty_five": 480, "twenty_eight": 128}


class Expert:
    def __init__(self, seed: int, samples: int | None = None) -> None:
        self._seed, self._samples = seed, samples

    def choose(self, view: View) -> Move:
        habit, _ = advise(view)
        moves = _worth_trying(view)
        if len(moves) == 1 or view.settled or isinstance(habit, Pair | Redeal):
            return habit
        samples = self._samples or _SAMPLES[variant_named(view.game).family]
        return race(habit, moves, trial_for(view, rng_for(self._seed, view)), samples)


def _worth_trying(view: View) -> list[Move]:
    """Every legal move but a jump bid, which promises more than it has to."""
    jumps = [move for move in view.legal if isinstance(move, Bid)][1:]
    return [move for move in view.legal if move not in jumps]
