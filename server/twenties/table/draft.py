"""A change in the making: a private copy of the table, and the events that tell of it."""

from copy import copy
from typing import Any

from msgspec.structs import replace

from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.events import Event, Stamp
from twenties.protocol.resources import Guest
from twenties.protocol.settings import Status
from twenties.table.context import Context
from twenties.table.deal import Deal, FinishedDeal
from twenties.table.state import Person, Table

_WRONG_STATUS: dict[Status, ErrorCode] = {
    "lobby": ErrorCode.NOT_IN_LOBBY,
    "playing": ErrorCode.NOT_PLAYING,
    "finished": ErrorCode.NOT_FINISHED,
}


class Draft:
    """A refusal at any point throws the whole draft away, so handlers need not check before they write."""

    def __init__(self, table: Table, sender: Guest | None, context: Context) -> None:
        self.table = copy(table)
        self.context = context
        self.events: list[tuple[Stamp, Event]] = []
        self.finished: list[FinishedDeal] = []
        self.erased: set[str] = set()  # people whose messages must leave the log
        self._sender = sender

    @property
    def sender(self) -> Guest:
        if self._sender is None:
            raise refusal(ErrorCode.NO_TOKEN)
        return self._sender

    @property
    def me(self) -> str:
        return self.table.id_for(self.sender.id)

    def log(self, event: Event, by: str | None = None, lineup: list[str] | None = None) -> None:
        self.table.seq += 1
        by = by or (self.me if self._sender else None)
        self.events.append((Stamp(seq=self.table.seq, at=self.context.now, by=by, lineup=lineup), event))

    def put(self, person: Person, **changes: Any) -> Person:
        person = replace(self.table.people.get(person.id, person), **changes)
        self.table.people = {**self.table.people, person.id: person}
        return person

    def place(self, seat: int, person: str | None) -> None:
        seats = self.table.seats
        self.table.seats = (*seats[:seat], person, *seats[seat + 1 :])
        self.dequeue(person)

    def dequeue(self, person: str | None) -> None:
        self.table.queue = tuple(waiting for waiting in self.table.queue if waiting != person)

    def restart_wait(self) -> None:
        self.table.waiting_since = self.table.clock_began = self.context.now

    def hosts(self) -> bool:
        return any(person.id == self.table.host for person in self.table.people_of(self.sender.id))

    def require_host(self) -> None:
        if not self.hosts():
            raise refusal(ErrorCode.NOT_HOST)

    def require_seats(self) -> list[int]:
        seats = self.table.seats_of(self.sender.id)
        if not seats:
            raise refusal(ErrorCode.NOT_SEATED)
        return seats

    def require_seat_or_host(self) -> None:
        if not self.hosts():
            self.require_seats()

    def require_voice(self) -> None:
        if any(person.muted for person in self.table.people_of(self.sender.id)):
            raise refusal(ErrorCode.MUTED)

    def require_status(self, status: Status) -> None:
        if self.table.status != status:
            raise refusal(_WRONG_STATUS[status])

    def require_deal(self, step: int | None) -> Deal:
        """The deal that the sender was looking at, if play can go on in it."""
        if step is not None and step != self.table.step:
            raise refusal(ErrorCode.STALE)
        if self.table.deal is None or self.table.status != "playing":
            raise refusal(ErrorCode.NOT_PLAYING)
        if self.table.paused:
            raise refusal(ErrorCode.PAUSED)
        return self.table.deal

    def check_seat(self, seat: int) -> int:
        if not 0 <= seat < len(self.table.seats):
            raise refusal(ErrorCode.NO_SUCH_SEAT, last=len(self.table.seats) - 1)
        return seat

    def occupant(self, seat: int) -> Person:
        person = self.table.at(self.check_seat(seat))
        if person is None:
            raise refusal(ErrorCode.SEAT_EMPTY)
        return person

    def someone_else(self, person_id: str) -> Person:
        person = self.table.people.get(person_id)
        if person is None or person.bot or person.guest == self.sender.id:
            raise refusal(ErrorCode.NO_SUCH_PERSON)
        return person
