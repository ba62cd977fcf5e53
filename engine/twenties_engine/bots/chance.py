"""A bot's luck, which depends on its seed and its view alone."""

from random import Random

from twenties_engine.view import View


def rng_for(seed: int, view: View) -> Random:
    # Text is hashed with SHA-512, so the stream is the same in every process.
    return Random(f"{seed} {view.deal} {view.seat} {len(view.history)} {' '.join(view.hand)}")
