"""Steady play in Twenty-Eight: cash sure winners, feed a partner's trick, and trump for points."""

from twenties_engine.bots.memory import Memory
from twenties_engine.cards import Card
from twenties_engine.moves import Move, Pair, Play, Reveal
from twenties_engine.view import View


def choose(view: View) -> Move:
    if Pair() in view.legal:
        return Pair()
    memory = Memory(view)
    if not memory.cards:
        return Play(_lead(memory))
    if Reveal() in view.legal and not _partner_has_it(memory):
        return Reveal()
    return Play(_follow(memory))


def _cheapest(memory: Memory, cards: list[Card]) -> Card:
    ranking = memory.ranking
    return min(cards, key=lambda card: (card in ranking.trumps, ranking.points[card], -ranking.place[card]))


def _lead(memory: Memory) -> Card:
    ranking, view = memory.ranking, memory.view
    masters = [card for card in memory.playable if memory.better_unseen(card) == 0]
    trumps_out = bool(ranking.in_suit(memory.unseen, ranking.trump))
    drawing = [card for card in masters if card in ranking.trumps]
    if drawing and trumps_out and view.bidder is not None and memory.is_friend(view.bidder):
        return drawing[0]

    def left_in_suit(card: Card) -> int:
        return len(ranking.in_suit(memory.unseen, card.suit))

    can_be_trumped = trumps_out or view.face_down
    safe = [card for card in masters if not can_be_trumped or left_in_suit(card) >= view.players - 1]
    return max(safe, key=left_in_suit) if safe else _cheapest(memory, memory.playable)


def _partner_has_it(memory: Memory) -> bool:
    winning = memory.winning
    assert winning is not None
    likely = not memory.foes_to_come or memory.better_unseen(winning.card) == 0
    return memory.is_friend(winning.seat) and (
        likely or (winning.trump and memory.trick.led is not memory.view.trump)
    )


def _follow(memory: Memory) -> Card:
    ranking = memory.ranking
    if _partner_has_it(memory):
        spare = [
            card for card in memory.playable if card not in ranking.trumps and memory.better_unseen(card)
        ]
        return max(spare, key=ranking.points.__getitem__) if spare else _cheapest(memory, memory.playable)
    winners = [card for card in memory.playable if memory.takes_the_lead(card)]
    sure = [
        card
        for card in winners
        if not memory.foes_to_come or memory.better_unseen(card) == 0 or card.suit is not memory.trick.led
    ]
    return _cheapest(memory, sure or memory.playable)
