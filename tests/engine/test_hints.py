"""A hint is steady's move, and its reason is true."""

from collections import Counter
from random import Random
from string import Formatter

import pytest

from tests.engine.deals import MIXED, SUITED, contract, in_play
from tests.engine.helpers import TABLES, after, dealt, played, random_move, random_table, steps
from twenties_engine import parse_move
from twenties_engine.bots import make_bot
from twenties_engine.bots.hints import hint
from twenties_engine.codes import HintCode
from twenties_engine.moves import Play
from twenties_engine.presets import variant_named

TEN_SECOND = MIXED.replace("AH TH", "AH QH").replace("KH QH", "KH TH")


def twenty_five(hands, tricks="", **rules):
    return played(dealt("25", hands, "6C", **rules), tricks)


@pytest.mark.parametrize(
    ("game", "move", "code", "values"),
    [
        (twenty_five("AC KD QD 2H KS ||"), "rob 2H", "rob_worst", {"card": "6C"}),
        (twenty_five("5C KD QD 2H KS ||"), "play 5C", "lead_winner", {}),
        (twenty_five("4D | TS 9H 8H 7H 6H | KD QD 2D 3H 9S", "4D TS"), "play QD", "cheapest_winner", {}),
        (twenty_five("KD | 2S | 2D 5C 9S 3H 4H | 3S", "KD 2S", teams=True), "play 2D", "partner_winning", {}),
        (twenty_five("KD | JC 2D 9S 3H 4H |", "KD"), "play 2D", "save_top_trump", {}),
        (twenty_five("KD | JC 9C 2D 3H 4H |", "KD"), "play 9C", "take_the_lead", {}),
        (
            twenty_five("KD | JC 9C 2D 3H 4H |", "KD", scores=(0, 0, 20)),
            "play JC",
            "stop_opponent",
            {"score": 20},
        ),
        (twenty_five("KD | 5C 9C 2D 3H 4H |", "KD", scores=(0, 20, 0)), "play 5C", "go_out", {}),
        (dealt("28", MIXED), "bid 14", "worth_a_bid", {"suit": "S", "worth": 19}),
        (after(dealt("28", MIXED), "bid 16"), "pass", "not_worth_a_bid", {"worth": 14, "min": 17}),
        (after(dealt("28", MIXED), "bid 16, pass"), "pass", "partner_has_bid", {}),
        (after(dealt("28", MIXED), "bid 28"), "hide 7S", "best_suit", {"suit": "S"}),
        (contract(SUITED, "TS", thani=True), "thani", "raise_stakes", {}),
        (played(in_play(TEN_SECOND, "7S"), "JH QH"), "play TH", "feed_partner", {}),
        (played(in_play(SUITED, "TS"), "JS"), "reveal", "reveal_to_win", {}),
    ],
)
def test_a_hint(game, move, code, values):
    given = hint(game.view(game.turn))
    assert (given.move, given.reason.code, given.reason.values) == (move, code, values)


def check_the_claim(game, move, code):
    """Hold what a reason says against the whole game, hidden hands included."""
    view = game.view(game.turn)

    def leads_after(move):
        events = game.apply(game.turn, move)[1]
        return events[0].winning == game.turn

    match code:
        case "only_move":
            assert len(view.legal) == 1 or not isinstance(view.legal[-1], Play)
        case "cannot_win":
            assert not any(leads_after(each) for each in view.legal if isinstance(each, Play))
        case "cheapest_winner" | "take_the_lead" | "stop_opponent" | "go_out":
            assert leads_after(move)
        case "feed_partner" | "partner_winning":
            bidders = [
                seat % view.sides == (view.bidder or 0) % view.sides
                for seat in (view.seat, view.trick.winning)
            ]
            assert view.trick.winning % view.sides == view.seat % view.sides or (
                view.bid and not any(bidders)
            )
        case "lead_winner":
            ranking = variant_named(game.name).ranking(view.trump)
            others = [
                card for seat in range(game.players) if seat != view.seat for card in game.view(seat).hand
            ]
            assert (
                ranking.best([move.card, *ranking.in_suit(others, ranking.suit_of[move.card])]) is move.card
            )


def test_every_reason_is_given_somewhere_and_is_true():
    steady, given = make_bot("steady"), Counter()

    def choose(game, rng):
        advice = hint(game.view(game.turn))
        move, reason = parse_move(advice.move), advice.reason
        assert move == steady.choose(game.view(game.turn))
        assert set(reason.values) == {
            name for _, name, _, _ in Formatter().parse(reason.code.template) if name
        }
        check_the_claim(game, move, reason.code)
        given[reason.code] += 1
        return move if rng.random() < 0.8 else random_move(game, rng)

    for name, players in TABLES:
        for seed in range(10 if name in ("28", "29") else 2):
            rng = Random(seed)
            list(steps(random_table(name, players, rng), rng, choose))
    assert set(given) == set(HintCode)
