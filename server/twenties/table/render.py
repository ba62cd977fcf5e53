"""What viewers are told of a table. Each view is built up from what its reader may know."""

from typing import NamedTuple

from twenties.protocol.updates import AskView, PersonView, SeatView, TableView
from twenties.table.asks import deciders, live_asks
from twenties.table.games import starting_sizes, undealt
from twenties.table.state import Person, Table
from twenties.table.timing import awaits_tap, deadline
from twenties_engine.describe import differences
from twenties_engine.view import Holding


class Private(NamedTuple):
    """The parts of an update that differ between viewers."""

    me: str | None = None
    you: Holding | None = None
    also: tuple[Holding, ...] = ()
    displaced: str | None = None


class Place(NamedTuple):
    """Who a guest is at a table."""

    me: str
    seats: list[int]
    displaced: str | None


class Roster:
    """The parts of the views that no move changes, kept from one update to the next. It holds no card."""

    def __init__(self, table: Table) -> None:
        game = table.game or undealt(table.settings)
        self._basis = _basis(table)
        self.differences = dict(differences(game))
        self.sides = game.sides
        self.seats = [_seat_view(table, table.people[it]) if it else None for it in table.seats]
        self.people = {person.id: person_view(person) for person in table.people.values()}
        self.places = {it.guest: _place(table, it.guest) for it in table.seated() if it.guest}

    def fits(self, table: Table) -> bool:
        return self._basis == _basis(table)


def public_view(table: Table, now: int, roster: Roster | None = None) -> TableView:
    roster = roster or Roster(table)
    return TableView(
        code=table.code,
        status=table.status,
        step=table.step,
        match=table.match,
        settings=table.settings,
        differences=roster.differences,
        sides=roster.sides,
        host=table.host,
        seats=roster.seats,
        people=roster.people,
        queue=list(table.queue),
        asks=_ask_views(table, now) if table.asks else [],
        can_start=table.status == "lobby" and len(table.seated()) in starting_sizes(table.settings),
        paused=table.paused,
        awaits_tap=awaits_tap(table),
        waiting_since=table.waiting_since,
        deadline=deadline(table),
        undo=table.undo.seat if table.undo else None,
        game=table.deal.now.board() if table.deal else None,
    )


def private_view(table: Table, guest: str | None, roster: Roster | None = None) -> Private:
    if guest is None:
        return Private()
    me, seats, displaced = (roster and roster.places.get(guest)) or _place(table, guest)
    if len(seats) > 1:
        first, *rest = (_holding(table, it) for it in sorted(seats, key=lambda seat: seat != table.turn))
        return Private(me, first, tuple(rest), displaced)
    return Private(me, _holding(table, seats[0]) if seats else None, (), displaced)


def person_view(person: Person) -> PersonView:
    left, removed = person.standing != "here", person.standing == "removed"
    return PersonView(
        person.name, person.colour, person.bot, person.wins, person.muted, left, removed, person.erased
    )


def _basis(table: Table) -> tuple[object, ...]:
    return table.people, table.seats, table.settings, table.status, table.match


def _place(table: Table, guest: str) -> Place:
    displaced = table.displaced_from(guest)
    return Place(table.id_for(guest), table.seats_of(guest), displaced.id if displaced else None)


def _holding(table: Table, seat: int) -> Holding:
    # Outside a deal a seat can change hands unchecked, so any cards left in it go to nobody.
    if table.deal and table.turn is not None:
        return table.deal.now.holding(seat)
    return Holding(seat, (), (), {}, None)


def _seat_view(table: Table, person: Person) -> SeatView:
    owner = table.id_for(person.guest) if person.guest and person.companion_of else person.id
    return SeatView(
        person.id, person.name, person.bot, person.stand_in, None if owner == person.id else owner
    )


def _ask_views(table: Table, now: int) -> list[AskView]:
    return [
        AskView(
            id=ask.id,
            kind=ask.kind,
            by=table.id_for(ask.guest),
            person=ask.person,
            seat=table.seats.index(ask.person),
            until=ask.until,
            deciders=deciders(table, ask),
        )
        for ask in live_asks(table, now)
    ]
