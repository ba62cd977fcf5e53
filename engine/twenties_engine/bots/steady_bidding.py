"""Steady bidding in Twenty-Eight: promise what the best suit is worth, and no more."""

from twenties_engine.cards import SUITS, Cards, Suit
from twenties_engine.moves import Bid, Double, Hide, Move, NameTrump, Pass, Redeal, Thani
from twenties_engine.twenty_eight.order import NO_TRUMP, PACKS
from twenties_engine.view import Phase, View

# The points that a side can expect with a bare hand, by the number of players.
_BASE = {3: 7.0, 4: 10.5, 6: 10.5}


def choose(view: View) -> Move:
    trump = max(SUITS, key=lambda suit: _worth(view, suit))
    if view.phase is Phase.HIDE:
        return Hide(NO_TRUMP.in_suit(view.hand, trump)[-1])
    if view.phase is Phase.NAME_TRUMP:
        return NameTrump(trump)
    if view.phase is Phase.AUCTION:
        return _bid(view, _worth(view, trump))
    if Thani() in view.legal and _wins_every_trick(view):
        return Thani()
    if Double() in view.legal and view.bid and NO_TRUMP.total(view.hand) + view.bid >= 29:
        return Double()
    return Pass()


def _worth(view: View, trump: Suit) -> float:
    trumps = NO_TRUMP.in_suit(view.hand, trump)
    if not trumps:
        return 0
    side_jacks = sum(card.rank == "J" and card.suit is not trump for card in view.hand)
    surplus = (len(view.hand) - 4) * 0.6
    return (
        _BASE[view.players] + 1.3 * len(trumps) + 0.55 * NO_TRUMP.total(trumps) + 1.5 * side_jacks - surplus
    )


def _bid(view: View, worth: float) -> Move:
    if Redeal() in view.legal:
        return Redeal()
    lowest = next(move for move in view.legal if isinstance(move, Bid))
    assert view.seat is not None
    partner_holds = view.bidder is not None and view.bidder % view.sides == view.seat % view.sides
    if Pass() in view.legal and (partner_holds or lowest.points > worth):
        return Pass()
    return lowest


def _wins_every_trick(view: View) -> bool:
    """Whether the hand, with the hidden card, holds the top cards of each of its suits."""
    hand: Cards = (*view.hand, view.hidden.card) if view.hidden and view.hidden.card else view.hand
    for suit in SUITS:
        held = NO_TRUMP.sort(NO_TRUMP.in_suit(hand, suit))
        if held != NO_TRUMP.sort(NO_TRUMP.in_suit(PACKS[view.players], suit))[: len(held)]:
            return False
    return True
