"""The steady bot."""

from random import Random

import pytest

from tests.engine.deals import MIXED, in_play
from tests.engine.helpers import TABLES, dealt, played, random_move, random_table, steps
from twenties_engine import new_game
from twenties_engine.bots import make_bot

STEADY = make_bot("steady", seed=1)


def choice(game):
    return STEADY.choose(game.view(game.turn))


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_it_finishes_matches_under_any_rules_among_erratic_players(name, players):
    def choose(game, rng):
        return choice(game) if rng.random() < 0.7 else random_move(game, rng)

    for seed in range(4):
        rng = Random(seed)
        *_, (_, _, game, _) = steps(random_table(name, players, rng), rng, choose)
        assert game.winner is not None


@pytest.mark.parametrize(("name", "rules"), [("25", {"teams": True}), ("28", {"target": 3})])
def test_it_beats_random_cards(name, rules):
    def choose(game, rng):
        careless = game.turn % 2 and game.board().phase == "play"
        return rng.choice(game.legal_moves()) if careless else choice(game)

    matches = (steps(new_game(name, 4, rules, seed % 4), Random(seed), choose) for seed in range(60))
    assert sum(list(match)[-1][2].winner == 0 for match in matches) >= 36


def test_it_robs_with_its_worst_card():
    assert str(choice(dealt("25", "AC KD QD 2H KS ||", "6C"))) == "rob 2H"


def test_it_feeds_points_to_its_partners_jack():
    game = in_play(MIXED.replace("AH TH", "AH QH").replace("KH QH", "KH TH"), "7S")
    assert str(choice(played(game, "JH QH"))) == "play TH"


def test_an_unknown_level_and_a_seat_off_turn_are_refused():
    with pytest.raises(ValueError, match="steady"):
        make_bot("grandmaster")
    with pytest.raises(ValueError, match="on turn"):
        STEADY.choose(dealt("28", MIXED).view(1))
