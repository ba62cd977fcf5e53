"""Twenty-Five and Forty-Five."""

from twenties_engine.options import HouseRules

HOUSE_RULES = HouseRules()
