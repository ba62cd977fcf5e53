"""Twenty-Eight and Twenty-Nine."""

from twenties_engine.options import HouseRules

HOUSE_RULES = HouseRules()
