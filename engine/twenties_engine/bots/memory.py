"""What an attentive player keeps in mind during the tricks."""

from twenties_engine.cards import Card
from twenties_engine.events import Played
from twenties_engine.moves import Play
from twenties_engine.presets import variant_named
from twenties_engine.sampling.sampler import unseen_cards
from twenties_engine.tricks import cards_in
from twenties_engine.view import View


class Memory:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        assert view.trick is not None
        self.view, self.seat, self.trick = view, view.seat, view.trick
        self.ranking = variant_named(view.game).ranking(view.trump)
        self.playable = [move.card for move in view.legal if isinstance(move, Play)]
        self.cards = cards_in(view.trick)
        played = [event for event in view.history if isinstance(event, Played)]
        self.unseen = unseen_cards(view)
        self.winning = next((event for event in played[::-1] if event.seat == view.trick.winning), None)
        gone = {self.seat, *view.sitting_out, *(play.seat for play in view.trick.plays)}
        self.to_come = [seat for seat in range(view.players) if seat not in gone]

    def is_friend(self, seat: int) -> bool:
        """A partner, or at a table of three a fellow defender."""
        view = self.view
        if view.bidder is None:
            return seat % view.sides == self.seat % view.sides
        attackers = view.bidder % view.sides
        return (seat % view.sides == attackers) == (self.seat % view.sides == attackers)

    @property
    def foes_to_come(self) -> list[int]:
        return [seat for seat in self.to_come if not self.is_friend(seat)]

    def better_unseen(self, card: Card) -> int:
        """How many cards of its suit that outrank this one may still be in other hands."""
        rivals = self.ranking.in_suit(self.unseen, self.ranking.suit_of[card])
        return sum(self.ranking.outranks(rival, card) for rival in rivals)

    def takes_the_lead(self, card: Card) -> bool:
        """Whether this card would beat those already in the trick."""
        assert self.winning is not None
        ranking, best = self.ranking, self.winning.card
        if card in ranking.trumps and not self.winning.trump:
            return ranking.suit_of[best] is not ranking.trump or ranking.outranks(card, best)
        return ranking.suit_of[card] is ranking.suit_of[best] and ranking.outranks(card, best)
