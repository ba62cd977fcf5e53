"""A drive's snapshot. Entries and players are numbered from 1. Earlier rounds are in the archive."""

from collections.abc import Collection, Iterable
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from twenties.drive.sizes import Format
from twenties.entity.asks import Asks
from twenties.entity.keys import Keyring
from twenties.entity.members import MemberCard, Trust
from twenties.entity.powers import member_power, member_powers
from twenties.entity.state import Entity
from twenties.protocol.drives.settings import DriveSettings
from twenties.protocol.results import BidResult
from twenties.protocol.settings import Status

NO_NAME = "Someone"
NOBODY = 0  # the winner at a table that had none
DESK = "desk"  # the holder of every key


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    member: str | None = None  # of the drive's club
    entered_as: str | None = None  # that member's id at the time, if they have since been merged into another
    phone: str | None = None  # the one of that member's that they entered on, or last kept their seat with
    by_name: bool = False  # they were taken for that member only because of their name
    could_be: tuple[str, ...] = ()  # the members who share their name, until the desk says which
    relinked: tuple[int, Trust] | None = (
        None  # in that round, the member's phones are theirs on the desk's word
    )
    party: int = 0  # the same for those who came together
    had_phone: bool = False
    erased: bool = False


class Listed(Struct, frozen=True, array_like=True):
    """A row of a list that was entered. It outlasts its players' names, and their leaving."""

    key: str  # a digest of the row
    request: str  # and of the request that entered it
    players: tuple[int, ...]
    contact: str = ""  # as in its `Row`


class Lineup(Struct, frozen=True):
    """`players` made up the entry until the end of `round`."""

    round: int
    players: tuple[int, ...]


class Entry(Struct, frozen=True, omit_defaults=True):
    """A side: one player, a pair or more, who stay together all night."""

    players: tuple[int, ...]
    left: bool = False
    earlier: tuple[Lineup, ...] = ()
    won: int = 0  # this and the rest count only earlier rounds
    played: int = 0
    unfinished: int = 0  # games with no winner
    missed: int = 0  # by leaving

    def players_in(self, round: int) -> tuple[int, ...]:
        return next((it.players for it in self.earlier if round <= it.round), self.players)


class Played(Struct, frozen=True, omit_defaults=True):
    """How a game on phones ended. A contract is `by` a seat."""

    winner: int
    scores: tuple[int, ...]
    contracts: tuple[BidResult, ...] = ()
    bots: bool = False


class Game(Struct, frozen=True, omit_defaults=True):
    """One table in the present round, with all that has been said about who won."""

    entries: tuple[int, ...]
    called: int | None = None  # the desk's winner, which may be NOBODY
    caller: int = 0  # the number of the helper who called it
    reports: dict[int, int] = {}  # the winner according to each entry that has said
    phones: bool = False
    code: str | None = None  # of the table on phones, once that is open
    cards_version: int = 0  # rises when a card for that table changes
    played: Played | None = None
    revision: int = 0  # rises when the winner changes

    @property
    def agreed(self) -> int | None:
        """The winner according to two entries, and to more than say otherwise."""
        said = list(self.reports.values())
        return next((it for it in said if said.count(it) >= 2 and 2 * said.count(it) > len(said)), None)

    @property
    def automatic(self) -> int | None:
        return self.played.winner if self.phones and self.played else None

    @property
    def winner(self) -> int | None:
        return self.automatic or self.agreed if self.called is None else self.called


class PastGame(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One table in an earlier round."""

    entries: tuple[int, ...]
    winner: int | None
    caller: int = 0
    revision: int = 0
    played: Played | None = None


class Round(Struct, frozen=True):
    """One that is over."""

    drawn: int
    games: tuple[PastGame, ...]
    out: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()

    def with_game(self, table: int, game: PastGame) -> "Round":
        return replace(self, games=(*self.games[: table - 1], game, *self.games[table:]))


class PlayOff(Struct, frozen=True):
    """A round for the entries that tied in one place. `beaten` is filled in once another round follows."""

    place: int
    entries: tuple[int, ...]
    beaten: tuple[int, ...] = ()


def round_key(round: int) -> str:
    return f"round {round}"


OpenedTables = dict[str, tuple[int, ...]]  # by code, the players who were seated there


def tables_key(batch: int) -> str:
    """Holds `OpenedTables`. A batch is a round's tables, or one substitute's. They are numbered from 1."""
    return f"tables {batch}"


def card_id(player: int) -> str:
    return f"p{player}"


class Device(Struct, frozen=True, omit_defaults=True):
    """A guest's phone."""

    player: int | None = None  # whose it is
    trust: Trust | None = None  # None if it is their own
    replaced_in: int | None = None  # the round in which the desk gave that player another
    was: tuple[int, ...] = ()  # those whose it was until a substitute came
    entered: int = 0  # how many times it has entered someone, away from the desk
    helper: int | None = None  # its number at the desk
    helped_as: tuple[int, ...] = ()  # every number that it has had there
    source: str | None = None  # in a club, the member's device on which that rests


class Drive(Entity):
    kind: ClassVar[str] = "drive"

    settings: DriveSettings
    format: Format
    club: str | None = None
    club_gone: bool = False  # it has been deleted, or has expired

    players: dict[int, Player] = {}
    entries: dict[int, Entry] = {}
    alone: tuple[tuple[int, ...], ...] = ()  # those who are too few for an entry, in the groups they came in
    last_player: int = 0
    last_entry: int = 0
    listed: tuple[Listed, ...] = ()
    left_out: tuple[str, ...] = ()  # the keys of rows that the desk dropped from lists

    devices: dict[str, Device] = {}  # by guest id
    helpers: tuple[str, ...] = ()  # the name of everyone who has been at the desk, by number from 1
    keys: Keyring = Keyring()
    asks: Asks = Asks()
    cards: dict[str, MemberCard] = {}  # of the club's members who have entered
    reported: int = 0  # the version of what the club is told, which is a time
    posted: int = 0  # this and `mark` are as in its `Report`
    mark: str = ""

    status: Status = "lobby"
    round: int = 0  # 0 until the drive starts
    first_drawn: int = 0
    drawn: int = 0  # when this round was
    taken_back: int = 0  # when a draw first was
    play_offs: tuple[PlayOff, ...] = ()  # they are the last rounds
    games: tuple[Game, ...] = ()
    out: tuple[int, ...] = ()  # entries that fitted no table in this round
    absent: tuple[int, ...] = ()  # entries that had left when it was drawn
    other_way: frozenset[int] = frozenset()  # tables that do not play as `settings.phones` says
    batches_of_tables: int = 0
    by_seat: OpenedTables = {}  # tables that format 2 opened, which named their cards by seat
    retelling: tuple[tuple[str, ...], int] | None = (
        None  # erased players' cards, and the last batch yet to hear
    )

    @property
    def guests(self) -> Collection[str]:
        return self.devices.keys() | {ask.device for ask in self.asks} if self.asks else self.devices

    @property
    def owner_code(self) -> str | None:
        return self.club

    @property
    def access(self) -> tuple[object, ...]:
        return self.devices, self.players, self.cards, self.keys, self.asks

    def powers(self) -> set[str]:
        return {
            *self.keys.powers(),
            *map(helper_power, self.at_desk),
            *(
                phone_power(guest, it.player)
                for guest, it in self.devices.items()
                if it.player and it.replaced_in is None
            ),
            *(member_power(card_id(id)) for id, it in self.players.items() if not it.erased),
            *member_powers(self.cards.values()),
        }

    def blank_fields(self) -> dict[str, Any]:
        return {"settings": replace(self.settings, title="", prizes=[]), "format": self.format}

    @property
    def present(self) -> list[int]:
        """The entries that will be in the next round."""
        return [id for id, entry in self.entries.items() if not entry.left]

    @property
    def desk_devices(self) -> tuple[str, ...]:
        """The helpers' devices, and those on which they rest."""
        helpers = ((guest, it.source) for guest, it in self.devices.items() if it.helper)
        return tuple(sorted({device for pair in helpers for device in pair if device}))

    @property
    def past_rounds(self) -> list[str]:
        """Their keys in the archive."""
        return [round_key(round) for round in range(1, self.round)]

    @property
    def has_more_rounds(self) -> bool:
        return self.round < self.settings.rounds and not self.play_offs

    def play_off_in(self, round: int) -> int | None:
        """Its index in `play_offs`, if that round is one."""
        index = round - 1 - (self.round - len(self.play_offs))
        return index if index >= 0 else None

    def is_settled(self, game: Game) -> bool:
        """Nobody need wait for a table whose entries have all gone home."""
        return game.winner is not None or all(self.entries[id].left for id in game.entries)

    def has_been_drawn(self, id: int) -> bool:
        entry = self.entries[id]
        in_this_round = id in self.out or any(id in game.entries for game in self.games)
        in_a_play_off = any(id in it.entries for it in self.play_offs)
        return in_this_round or in_a_play_off or bool(entry.played or entry.unfinished)

    def entry_of(self, player: int | None) -> int | None:
        return next((id for id, entry in self.entries.items() if player in entry.players), None)

    @property
    def at_desk(self) -> dict[int, str]:
        """The device of each present helper, by their number."""
        return {it.helper: guest for guest, it in self.devices.items() if it.helper}

    def device(self, guest: str | None) -> Device:
        return self.devices.get(guest or "", _STRANGER)

    def entered(self) -> set[int]:
        """Every player, leaving out those whom substitutes have replaced."""
        return {
            player
            for group in (*(it.players for it in self.entries.values()), *self.alone)
            for player in group
        }

    def phones(self) -> dict[str, int]:
        """The player whose phone each guest's is. A member's phones are those on their card."""
        entered = self.entered()
        held = ((guest, it.player) for guest, it in self.devices.items() if it.replaced_in is None)
        found = {guest: player for guest, player in held if player and player in entered}
        members = self.members()
        # If two who had both entered are merged, each keeps their own phones.
        apart = {(member, self.players[id].entered_as or member): id for id, member in members.items()}
        for player, member in members.items():
            card = self.cards[member]
            found |= {it: apart.get((member, card.trust_in(it).member), player) for it in card.devices}
        return found

    def trust_in(self, guest: str, player: int) -> Trust:
        card = self.cards.get(self.players[player].member or "")
        if card and guest in card.devices:
            round, word = self.players[player].relinked or (None, None)
            return word if word and round == self.round else card.trust_in(guest)
        return self.device(guest).trust or Trust(card_id(player))

    def members(self) -> dict[int, str]:
        """Each entered player who is a member of the club."""
        entered = sorted(self.entered()) if self.cards else ()
        return {player: member for player in entered if (member := self.players[player].member)}

    def names(self, players: Iterable[int]) -> list[str]:
        return [self.players[id].name for id in players]

    def is_on_phones(self, table: int) -> bool:
        return self.settings.phones != (table in self.other_way)


_STRANGER = Device()


def helper_power(number: int | None) -> str:
    return f"helper {number}"


def phone_power(guest: str, player: int | None) -> str:
    return f"phone {guest} {player}"
