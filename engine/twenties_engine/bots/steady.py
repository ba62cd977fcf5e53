"""The steady bot: sound rules of thumb, and a memory for the cards played."""

from twenties_engine.bots import steady_bidding, steady_twenty_eight, steady_twenty_five
from twenties_engine.moves import Move
from twenties_engine.view import Phase, View


class Steady:
    def choose(self, view: View) -> Move:
        if not view.legal:
            raise ValueError("A bot needs the view of the seat on turn.")
        if len(view.legal) == 1:
            return view.legal[0]
        if view.turn_up:
            return steady_twenty_five.choose(view)
        return steady_twenty_eight.choose(view) if view.phase is Phase.PLAY else steady_bidding.choose(view)
