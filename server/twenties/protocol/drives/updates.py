"""What the server tells those who follow a drive."""

from msgspec import Struct

from twenties.protocol.drives.events import DriveEvent
from twenties.protocol.drives.settings import DriveSettings
from twenties.protocol.settings import Status


class EntryView(Struct):
    """`players` are the numbers of those in `names`. A tie shares a `place`, until it is `played_off`."""

    id: int
    names: list[str]
    players: list[int]
    won: int
    played: int
    place: int
    left: bool
    played_off: bool


class GameView(Struct):
    """A table in one round. `helper` is whoever at the desk gave the result, or 0.

    With `no_winner`, its game is over and counts for nothing.
    """

    number: int
    entries: list[int]
    winner: int | None
    no_winner: bool
    helper: int


class ResultReport(Struct):
    entry: int
    winner: int


class LiveGameView(GameView):
    """`reports` are the players' own. Under `winners_up`, the winners go to table `winners_to`."""

    phones: bool
    reports: list[ResultReport]
    winners_to: int | None


class LonePlayer(Struct):
    player: int
    name: str


class DrivePlace(Struct, omit_defaults=True):
    """Whose phone this is, or has asked to be. `table` is the code of their table, if that is on phones.

    The desk `refused` its claim, or `replaced` it as that player's phone. With `lent`, the desk has given
    this member's place to another phone too. A `claim` of their own `player` ends that. A `member`'s
    phone is theirs by the club's word. With `substituted`, someone else now has their place.
    """

    player: int | None = None
    entry: int | None = None
    asks_for: int | None = None
    table: str | None = None
    refused: bool = False
    replaced: int | None = None
    lent: bool = False
    member: bool = False
    substituted: bool = False


class PhoneClaim(Struct):
    """A guest says that theirs is this player's phone. With `taken`, the player has had one already."""

    guest: str
    player: int
    taken: bool


class HelperView(Struct):
    number: int
    name: str
    here: bool


class DeskView(Struct):
    """What only the desk is told. `phones` are the players who have one, and `members` those of the club.

    A player whose name several members have `could_be` any who is not entered. A `rename` says which.
    """

    me: int
    helpers: list[HelperView]
    claims: list[PhoneClaim]
    phones: list[int]
    phone_tables: list[int]
    club: str | None
    members: dict[int, str]
    member_names: dict[int, str]
    could_be: dict[int, list[str]]


class DriveUpdate(Struct, tag_field="type", tag="update"):
    """The events after your cursor, and how things now stand.

    An entry is `side` people, and `sizes` are the tables that those present would fill. `entries` are best
    first. Those in `out` fitted no table in this round, and those who are `alone` wait for partners.
    `desk_empty` says that every helper has lost their place, since it rested on a member who has gone.
    `draw` names this round's draw. `play_offs` are the places that the last rounds were played for.
    """

    seq: int
    tag: str
    now: int
    events: list[DriveEvent]
    reset: bool
    code: str
    status: Status
    round: int
    draw: int
    play_offs: list[int]
    settings: DriveSettings
    side: int
    sizes: list[int]
    entries: list[EntryView]
    tables: list[LiveGameView]
    out: list[int]
    alone: list[LonePlayer]
    you: DrivePlace
    desk: DeskView | None
    desk_empty: bool


class DrivePatch(Struct, tag_field="type", tag="patch"):
    """With `patches=on`: a JSON Merge Patch against the last update, with only the fields that changed."""

    seq: int
    events: list[DriveEvent]


class DriveRounds(Struct):
    """Every round so far, from the first, and the `draw` of each."""

    rounds: list[list[GameView]]
    draws: list[int]


class TableScores(Struct):
    """The scores at a table on phones, in the order of its entries. In Fifty-Six, the tables left."""

    number: int
    scores: list[int]


class DriveScores(Struct):
    round: int
    tables: list[TableScores]
