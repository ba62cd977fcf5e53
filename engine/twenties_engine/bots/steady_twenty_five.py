"""Steady play in Twenty-Five: win cheaply, spare a partner's trick, and stop whoever is about to go out."""

from twenties_engine.bots.memory import Memory
from twenties_engine.cards import Card
from twenties_engine.moves import Move, Play, Rob
from twenties_engine.twenty_five.scoring import TRICK_POINTS
from twenties_engine.view import View


def choose(view: View) -> Move:
    memory = Memory(view)

    def worth(card: Card) -> tuple[bool, int]:
        return card in memory.ranking.trumps, -memory.better_unseen(card)

    assert view.turn_up is not None
    worst = min(view.hand, key=worth)
    if Rob(worst) in view.legal and (not memory.playable or worth(worst) < worth(view.turn_up)):
        return Rob(worst)
    worst_first = sorted(memory.playable, key=worth)
    return Play(_follow(memory, worst_first) if memory.cards else _lead(memory, worst_first))


def _about_to_win(view: View, seat: int) -> bool:
    return view.scores[seat % view.sides] + TRICK_POINTS >= view.target


def _lead(memory: Memory, worst_first: list[Card]) -> Card:
    best = worst_first[-1]
    urgent = any(_about_to_win(memory.view, seat) for seat in range(memory.view.players))
    if urgent and best in memory.ranking.trumps and memory.better_unseen(best) == 0:
        return best
    plain = [card for card in worst_first if card not in memory.ranking.trumps]
    return plain[-1] if plain else best


def _follow(memory: Memory, worst_first: list[Card]) -> Card:
    view, winning, foes = memory.view, memory.winning, memory.foes_to_come
    assert winning is not None
    winners = [card for card in worst_first if memory.takes_the_lead(card)]
    if not winners:
        return worst_first[0]
    urgent = any(_about_to_win(view, seat) for seat in (memory.seat, *foes))
    if memory.is_friend(winning.seat):
        safe = memory.better_unseen(winning.card) <= (0 if urgent else 4) and winning.trump
        if not foes or safe or not urgent:
            return worst_first[0]
    if foes and urgent:
        return winners[-1]
    return winners[0]
