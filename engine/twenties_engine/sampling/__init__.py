"""Redeals what a viewer cannot see, consistently with all that it has seen.

Only a view goes in, so a bot that samples cannot peek, and a test that finds the same view in the
redealt game has shown that the view holds no secret.
"""

from twenties_engine.sampling.replay import game_in, redeal
from twenties_engine.sampling.sampler import Sampler, World

__all__ = ["Sampler", "World", "game_in", "redeal"]
