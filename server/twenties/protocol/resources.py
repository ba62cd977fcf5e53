"""Bodies and answers of the routes other than commands and updates."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twenties.protocol.chat import Alerts
from twenties.protocol.clubs.events import ClubEvent
from twenties.protocol.commands import Id
from twenties.protocol.events import Event
from twenties.protocol.settings import Pace, Rules, Status
from twenties.protocol.updates import PersonView
from twenties_engine.core.events import DealEnded


class GuestName(Struct):
    name: str


class Guest(Struct, frozen=True):
    """A device's identity. The id is public; only the token proves it."""

    id: str
    name: str


class NewGuest(Guest, frozen=True):
    token: str


class NewTable(Struct):
    """A table to make, by default of the game's usual size. A repeated `id` gives the same table."""

    game: str
    players: int | None = None
    rules: Rules | None = None
    pace: Pace = "relaxed"
    title: str | None = None
    sit: bool = True
    id: Id | None = None
    secret: Annotated[str | None, Meta(description="For a server started with `--create-secret`.")] = None
    screen: Annotated[bool, Meta(description="Its maker only shows it, and is nobody at the table.")] = False
    club: Annotated[Id | None, Meta(description="The code of a club that you are a member of.")] = None
    kunukku: bool = False


class Created(Struct):
    """A new table, club or drive."""

    code: str


class TableSummary(Struct, omit_defaults=True):
    """A line in the list of my tables. `last` is its latest event worth a line, and `people` names it.

    `asks` counts the requests that I may answer, now or soon. `tag` is that of its latest update.
    """

    code: str
    title: str
    game: str
    status: Status
    me: str
    seats: list[str | None]
    people: dict[str, PersonView]
    last: Event | None
    unread: int
    your_turn: bool
    asks: int = 0
    alerts: Alerts = "mentions"
    solo: Literal["practice"] | None = None
    tag: str = ""


class ClubSummary(Struct, omit_defaults=True):
    """A line in the list of my clubs. `last` is its latest event worth a line, and `members` names it and me.

    `asks` counts the requests that I may answer. `tag` is that of its latest update.
    """

    code: str
    name: str
    asks: int = 0
    me: str = ""
    face: str = ""
    members: dict[str, str] = {}
    last: ClubEvent | None = None
    unread: int = 0
    alerts: Alerts = "everything"
    tag: str = ""


class DriveSummary(Struct, omit_defaults=True):
    """A line in the list of my drives.

    `asks` counts the claims that I may answer. `tag` is that of its latest update.
    """

    code: str
    title: str
    game: str
    status: Status
    created: int
    asks: int = 0
    tag: str = ""


class Me(Struct, omit_defaults=True):
    """Who this device is, if anyone, and its tables, clubs and drives, the latest first.

    `damaged` holds the codes of any that cannot be opened until the store is repaired.
    """

    guest: Guest | None
    tables: list[TableSummary]
    clubs: list[ClubSummary] = []
    drives: list[DriveSummary] = []
    damaged: list[str] = []


class ReadMark(Struct):
    """The `seq` of the last event that this guest has seen in a chat."""

    read: Annotated[int, Meta(ge=0, le=2**53)]


class QrCode(Struct):
    """A QR code as SVG path data, to be filled on a square of `size` that includes the quiet zone."""

    size: int
    path: str


class Invitation(Struct):
    """A link that other devices can reach."""

    code: str
    url: str
    qr: QrCode


class KeyLink(Struct):
    """A key, which is shown this once. The link's fragment holds it."""

    key: str
    url: str
    qr: QrCode


class TicketRequest(Struct):
    """A `shared` device must give `seat`. A `lasting` link works again and again, until replaced."""

    seat: int | None = None
    lasting: bool = False


class Ticket(Struct):
    """A link that moves a seat. Its fragment holds `ticket`, for `redeem`, and `name`."""

    url: str
    qr: QrCode
    until: int


class Pairing(Struct):
    """A screen's pairing code, and the table that a player has sent to it, if any has."""

    pin: str
    until: int
    table: str | None


class Pin(Struct):
    pin: Id


class SheetLine(Struct):
    """A finished deal: its `deal_ended` event, unstamped, and the match's winner if this deal ended it."""

    match: int
    game: str
    lineup: list[str]
    sides: int
    result: DealEnded
    winner: int | None


class ScoreSheet(Struct):
    """The table's latest finished deals, oldest first."""

    deals: list[SheetLine]


class Health(Struct):
    status: Literal["ok"]
