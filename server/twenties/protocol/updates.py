"""What the server tells a viewer. Times are milliseconds since 1970, on the server's clock."""

from msgspec import Struct

from twenties.protocol.events import AskKind, Event
from twenties.protocol.settings import BotLevel, Rules, Settings, Status
from twenties_engine.view import Board, Holding


class PersonView(Struct, omit_defaults=True):
    """A person or a bot. No two names at a table look alike, and `colour` counts up in order of arrival."""

    name: str
    colour: int
    bot: BotLevel | None = None
    wins: int = 0
    muted: bool = False
    left: bool = False
    removed: bool = False
    erased: bool = False


class SeatView(Struct, omit_defaults=True):
    """Who sits in a seat. `device_of` names the person whose phone they share."""

    id: str
    name: str
    bot: BotLevel | None = None
    stand_in: bool = False
    device_of: str | None = None


class AskView(Struct):
    """A request that stays open until `until`. `by` is the `me` of whoever asked; `person` holds `seat`.

    `own_seat` is for its holder to answer or, once they have been away for `presence.patience`, any other
    seated person. `bot_seat` is for the host, and `take_back` for any of `deciders`.
    """

    id: int
    kind: AskKind
    by: str
    person: str
    seat: int
    until: int
    deciders: list[str]


class TableView(Struct):
    """How things stand, the same for every viewer.

    `step` rises with each deal, move and take-back, and never falls. A seat's side is `seat % sides`.
    `differences` holds the rules that differ from the game's defaults. `undo` is the seat that may take back
    its last move. The wait for the present turn began at `waiting_since`, and its clock ends at `deadline`.
    `awaits_tap` says that the next deal waits for `next_deal`. `game` is null in the lobby.
    """

    code: str
    status: Status
    step: int
    match: int
    settings: Settings
    differences: Rules
    sides: int
    host: str | None
    seats: list[SeatView | None]
    people: dict[str, PersonView]
    queue: list[str]
    asks: list[AskView]
    can_start: bool
    paused: bool
    awaits_tap: bool
    waiting_since: int
    deadline: int | None
    undo: int | None
    game: Board | None


class Presence(Struct, tag_field="type", tag="presence"):
    """Who is here. Sent only to clients that pass the `presence` parameter; `key` changes when the rest does.

    `away` says since when, for the seated, the queue and the host; `typing` says until when. After `patience`
    away, a person's seat or hosting can be taken up. A stand-in is allowed `stand_in_after` the later of
    their going away and `table.waiting_since`.
    """

    key: str
    away: dict[str, int]
    typing: dict[str, int]
    screens: int
    watchers: int
    patience: int
    stand_in_after: int


class Update(Struct, tag_field="type", tag="update", omit_defaults=True):
    """The events after your cursor, and how things now stand.

    With `reset`, the events are the latest page and do not continue your cursor: forget those that you hold.
    `me` is your id among `table.people`, whether or not you are there yet. `you` is your seat: on a shared
    device the one on turn, with the rest in `also`. `displaced` names a person whose seat moved from this
    device to another, and can be had back with `reclaim`.
    """

    seq: int
    tag: str
    now: int
    events: list[Event]
    table: TableView
    me: str | None
    you: Holding | None
    also: list[Holding] = []
    displaced: str | None = None
    reset: bool = False
    presence: Presence | None = None


class Ack(Struct, tag_field="type", tag="ack"):
    """The command is stored, and its last event is `seq`."""

    id: str
    seq: int


class Pong(Struct, tag_field="type", tag="pong"):
    """The answer to `ping`, with the latest `seq` that was sent on this socket."""

    seq: int
    now: int
