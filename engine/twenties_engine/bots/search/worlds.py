"""Ways that the unseen cards could lie, each coming up about as often as it explains the deal so far.

The sampler gives one that the rules allow. From there a Metropolis walk swaps two cards at a time.
"""

from random import Random

from twenties_engine.bots.fast.bits import Bits, each
from twenties_engine.bots.fast.deal import Deal
from twenties_engine.bots.fast.twenty_eight import LAYOUT, TwentyEightDeal
from twenties_engine.bots.fast.twenty_five import LAYOUTS
from twenties_engine.bots.search.evidence import Bidder, evidence_in
from twenties_engine.sampling import Sampler
from twenties_engine.sampling.clues import Place
from twenties_engine.sampling.sampler import unseen_cards
from twenties_engine.view import View

_SWAPS_TO_SETTLE = 80
_SWAPS_BETWEEN_WORLDS = 5


class Worlds:
    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._rng, self._evidence = view, rng, evidence_in(view)
        layout = LAYOUTS[view.turn_up.suit] if view.turn_up else LAYOUT
        sampler = Sampler(view)
        world = sampler.sample(rng)
        # A pile for each seat, with any face-down card in the bidder's, and last all that is out of play.
        self._piles = [*map(layout.bits, world.hands), layout.bits(world.stock)]
        if world.hidden:
            self._piles[self._pile("hidden")] |= layout.bits([world.hidden.card])
        if not view.discard:
            self._piles[self._pile("discard")] |= layout.bits([world.discard])
        self._may_hold = [0] * len(self._piles)
        for card in unseen_cards(view):
            for pile in {
                self._pile(place) for trump in sampler.trumps for place in sampler.places(card, trump)
            }:
                self._may_hold[pile] |= layout.bit[card]
        slots = [
            (pile, card)
            for pile, cards in enumerate(self._piles)
            if pile != view.seat
            for card in each(cards)
        ]
        self._owners = [pile for pile, _ in slots]
        self._cards = [card for _, card in slots]
        self._in_hands = len(slots) - self._piles[-1].bit_count()
        self._weights = [self._weigh(pile, cards) for pile, cards in enumerate(self._piles)]
        self._walk(_SWAPS_TO_SETTLE)

    def next_hands(self) -> list[Bits]:
        """Every seat's cards in the next world."""
        self._walk(_SWAPS_BETWEEN_WORLDS)
        return self._piles[:-1]

    def next_deal(self, seen: Deal) -> Deal:
        """The deal that the viewer sees, with the rest filled in from the next world."""
        deal = seen.copy()
        deal.hands = self.next_hands()
        if isinstance(deal, TwentyEightDeal) and deal.face_down:
            bidder = self._evidence.get(deal.bidder)
            if isinstance(bidder, Bidder):
                deal.secret, deal.hidden = bidder.guess_trump(deal.hands[deal.bidder], self._rng)
        return deal

    def _pile(self, place: Place) -> int:
        if isinstance(place, int):
            return place
        return self._view.bidder or 0 if place == "hidden" else self._view.players

    def _weigh(self, pile: int, cards: Bits) -> float:
        return self._evidence[pile].weight(cards) if pile in self._evidence else 1

    def _walk(self, swaps: int) -> None:
        random, owners, cards = self._rng.random, self._owners, self._cards
        piles, weights, may_hold = self._piles, self._weights, self._may_hold
        for _ in range(swaps if self._in_hands else 0):
            i, j = int(random() * self._in_hands), int(random() * len(cards))
            one, other = owners[i], owners[j]
            if one == other or not cards[j] & may_hold[one] or not cards[i] & may_hold[other]:
                continue
            both = cards[i] | cards[j]
            after = self._weigh(one, piles[one] ^ both), self._weigh(other, piles[other] ^ both)
            if after[0] * after[1] > random() * weights[one] * weights[other]:
                cards[i], cards[j] = cards[j], cards[i]
                piles[one] ^= both
                piles[other] ^= both
                weights[one], weights[other] = after
