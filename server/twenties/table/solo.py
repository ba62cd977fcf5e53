"""Tables for one person and one deal against experts: a club's deal of the day, or a position tried again."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from twenties.entity.context import Context
from twenties.entity.games import undealt
from twenties.protocol import events
from twenties.protocol.chat import Position
from twenties.protocol.resources import Guest
from twenties.protocol.settings import Pace, Settings
from twenties.table.deal import FinishedDeal
from twenties.table.decide import tidy_up
from twenties.table.draft import Draft
from twenties.table.owners.model import Owner
from twenties.table.people.arrival import arrive
from twenties.table.people.bots import free_bot
from twenties.table.people.model import Occupant
from twenties.table.play.matches import begin_with
from twenties.table.play.moves import apply_move, deal_cards
from twenties.table.room import Room, Solo
from twenties.table.state import Table
from twenties_engine import parse_move


def lay_daily(
    settings: Settings,
    solo: Solo,
    owner: Owner,
    player: Guest | None,
    code: str,
    origin: str,
    context: Context,
) -> Draft:
    """With no `player`, the expert takes their seat."""
    settings = replace(settings, pace=settings.pace if player else "instant", hints=False)
    draft = _seat(Room(settings, owner=owner, solo=solo), 0, player, code, origin, context)
    game = undealt(settings, dealer=Random(solo.seed).randrange(settings.players))
    begin_with(draft, game)
    deal_cards(draft, game)
    tidy_up(draft)
    return draft


def lay_practice(
    played: FinishedDeal,
    position: Position,
    pace: Pace,
    player: Guest,
    code: str,
    origin: str,
    context: Context,
) -> Draft:
    """A finished deal at this position, with `player` in the seat that is then on turn."""
    deal = played.deal
    seat = [game.turn for game, _ in deal.replay()][position.step]
    assert seat is not None
    settings = Settings(deal.game, deal.players, deal.rules, pace)
    room = Room(settings, solo=Solo(context.random.randbytes(16).hex(), position=position))
    draft = _seat(room, seat, player, code, origin, context, played.lineup)
    begin_with(draft, deal.before())
    again = deal_cards(draft, deal.before(), deal.cards)
    for move in deal.moves[: position.step]:
        assert again.now.turn is not None
        again = apply_move(draft, again, again.now.turn, parse_move(move))
    tidy_up(draft)
    return draft


def _seat(
    room: Room,
    seat: int,
    player: Guest | None,
    code: str,
    origin: str,
    context: Context,
    lineup: Sequence[str] = (),
) -> Draft:
    """The bots of an earlier `lineup` keep their seats."""
    room.seats = (None,) * room.settings.players
    table = Table(room, code=code, origin=origin, created=context.now, touched=context.now)
    draft = Draft(table, player, context)
    if player:
        draft.room.host = arrive(draft).id
        draft.place(seat, Occupant(draft.room.host))
    draft.announce(events.Opened(room.settings.game), draft.room.host)
    # The expert that takes the player's seat is chosen last, so that everyone meets the same bots.
    for place in sorted(range(room.settings.players), key=lambda it: it == seat):
        if draft.room.seats[place] is None:
            bot = free_bot(draft, "expert", lineup[place] if lineup else "", reserved=lineup)
            if place == seat:
                draft.put(bot, name="Expert")
            draft.place(place, Occupant(bot.id))
    tidy_up(draft)
    return draft
