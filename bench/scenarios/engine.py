"""The rules alone, with no server."""

import random
import time

from bench.scenarios import Figures
from twenties_engine import new_game


async def engine(moves: int = 100_000) -> Figures:
    """Random legal moves in four-player matches, dealing included."""
    return {name: {"moves a second": moves / _seconds_for(name, moves)} for name in ("25", "28")}


def _seconds_for(name: str, moves: int) -> float:
    rng, game, began = random.Random(1), new_game(name), time.process_time()
    for _ in range(moves):
        if game.winner is not None:
            game = new_game(name)
        if game.turn is None:
            game, _ = game.deal(rng.sample(game.pack, len(game.pack)))
        assert game.turn is not None
        game, _ = game.apply(game.turn, rng.choice(game.legal_moves()))
    return time.process_time() - began
