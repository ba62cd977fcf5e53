"""A table's snapshot. These structs are a storage format: add fields with defaults, and rename none."""

from typing import Literal

from msgspec import Struct

from twenties.protocol.events import AskKind
from twenties.protocol.settings import BotLevel, Settings, Status
from twenties.table.deal import Deal
from twenties_engine import Game


class Person(Struct, frozen=True, omit_defaults=True):
    """Someone known to the table, or a bot.

    A person outlasts their device: `guest` is the one that speaks for them now, and `earlier` lists those
    that may take them back. `companion_of` is the person whose device they were first seated on.
    """

    id: str
    name: str
    colour: int
    guest: str | None = None
    earlier: tuple[str, ...] = ()
    companion_of: str | None = None
    bot: BotLevel | None = None
    standing: Literal["here", "left", "removed"] = "here"
    stand_in: bool = False
    muted: bool = False
    wins: int = 0
    erased: bool = False

    @property
    def claimants(self) -> tuple[str, ...]:
        return () if self.standing == "removed" else self.earlier


class Ask(Struct, frozen=True):
    """A request for someone's consent. Its id is the `seq` of the event that announced it."""

    id: int
    kind: AskKind
    guest: str
    person: str
    until: int


class Ticket(Struct, frozen=True):
    """The hash of a single-use secret that moves a person to whichever device shows it."""

    digest: str
    person: str
    until: int


class Undo(Struct, frozen=True):
    """The move that can still be taken back: how many came before it, and its first event."""

    seat: int
    moves: int
    since: int


class Table(Struct, omit_defaults=True):
    """Only a `Draft` changes one, on its own copy. Every field is replaced, never changed in place."""

    code: str
    origin: str  # the request that made it, so that a repeat finds it again
    created: int
    touched: int
    settings: Settings
    seats: tuple[str | None, ...]
    seq: int = 0
    people: dict[str, Person] = {}
    host: str | None = None
    caretaker: bool = False  # the host only opened the table, and the first to sit takes over
    queue: tuple[str, ...] = ()
    screens: tuple[str, ...] = ()  # guests who may watch a locked table as its screen
    asks: tuple[Ask, ...] = ()
    tickets: tuple[Ticket, ...] = ()
    status: Status = "lobby"
    match: int = 0
    step: int = 0
    deal: Deal | None = None
    seen: dict[str, tuple[int, ...]] = {}  # the seats whose hands each guest has had in this deal
    undo: Undo | None = None
    paused: bool = False
    waiting_since: int = 0
    clock_began: int = 0
    resting_since: int | None = None
    nudged: int = 0
    rewritten: int = 0  # the log lost its tags up to this seq, when messages were erased from it
    expired: bool = False

    @property
    def game(self) -> Game | None:
        return self.deal.now if self.deal else None

    @property
    def turn(self) -> int | None:
        """The seat that the table waits on, while a deal is being played."""
        return self.deal.now.turn if self.deal and self.status == "playing" else None

    def at(self, seat: int | None) -> Person | None:
        occupant = None if seat is None else self.seats[seat]
        return None if occupant is None else self.people[occupant]

    def seat_of(self, person: str) -> int | None:
        return self.seats.index(person) if person in self.seats else None

    def seated(self) -> list[Person]:
        return [self.people[occupant] for occupant in self.seats if occupant]

    def people_of(self, guest: str) -> list[Person]:
        return [person for person in self.people.values() if person.guest == guest]

    def seats_of(self, guest: str) -> list[int]:
        return [seat for seat, it in enumerate(self.seats) if it and self.people[it].guest == guest]

    def id_for(self, guest: str) -> str:
        """The person that a guest speaks as, or the id that they would be given."""
        return next((it.id for it in self.people.values() if it.guest == guest), None) or self.new_id(guest)

    def new_id(self, guest: str) -> str:
        candidate, number = guest, 1
        while candidate in self.people:
            number += 1
            candidate = f"{guest}-{number}"
        return candidate

    def displaced_from(self, guest: str) -> Person | None:
        """Even someone who has left, since it may have been an impostor who left in their name."""
        return next((it for it in self.people.values() if guest in it.claimants), None)

    def members(self) -> set[str]:
        """The guests who belong here, and so get past a lock."""
        here = {it.guest for it in self.people.values() if it.guest and it.standing == "here"}
        return here.union(*(person.claimants for person in self.people.values()))

    def open_asks(self, now: int) -> list[Ask]:
        return [ask for ask in self.asks if ask.until > now]
