"""A drive as its viewers see it."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import asdict

from twenties.drive.draws.movements import table_above
from twenties.drive.standings import standings
from twenties.drive.state import Drive, Game, PastGame, Round
from twenties.entity.context import Context
from twenties.entity.views import Fields, Viewpoint, Views
from twenties.protocol.drives.updates import (
    DeskView,
    DrivePlace,
    DriveRounds,
    DriveUpdate,
    EntryView,
    GameView,
    HelperView,
    LiveGameView,
    LonePlayer,
    PhoneClaim,
    ResultReport,
)


class DriveViews(Views):
    """The whole board is too much for 500 phones, so each can ask for one entry's table."""

    update = DriveUpdate

    def __init__(self, drive: Drive, _: Context, __: object, earlier: "DriveViews | None") -> None:
        self._hall: Hall = earlier._hall if earlier and earlier._hall.drive is drive else Hall(drive)

    def shared(self) -> Fields:
        drive = self._hall.drive
        fields = {"code": drive.code, "status": drive.status, "round": drive.round}
        return fields | {
            "settings": drive.settings,
            "draw": drive.drawn,
            "play_offs": [it.place for it in drive.play_offs],
            "side": drive.format.side,
            "desk_empty": not drive.desk_devices,
        }

    def own(self, viewer: Viewpoint) -> Fields:
        hall = self._hall
        you, helper = hall.place_of(viewer.player), hall.drive.device(viewer.player).helper
        contents = hall.whole if self.shows_events(viewer) else hall.around(you, viewer.focus)
        return contents | {"you": you, "desk": desk_view(hall, helper) if helper else None}

    def shows_events(self, viewer: Viewpoint) -> bool:
        return viewer.focus is None or bool(self._hall.drive.device(viewer.player).helper)


class Hall:
    """All that is public, worked out once for each version of a drive."""

    def __init__(self, drive: Drive) -> None:
        self.drive = drive
        self.sizes = drive.format.tables_for(len(drive.present))
        self.entries = {
            id: EntryView(
                id, drive.names(it.players), list(it.players), won, played, place, it.left, played_off
            )
            for id, won, played, place, played_off in standings(drive)
            for it in [drive.entries[id]]
        }
        self.tables = [self._table(number) for number in range(1, len(drive.games) + 1)]
        self.alone = [LonePlayer(id, drive.players[id].name) for group in drive.alone for id in group]
        self.phones = drive.phones()
        self.asked = {ask.device: int(ask.about) for ask in drive.asks}
        given = (
            (it.player, guest) for guest, it in drive.devices.items() if it.replaced_in is None and it.trust
        )
        self._given = {player: guest for player, guest in given if player}
        self.table_of = {entry: table for table in self.tables for entry in table.entries}
        self.entry_of = {player: id for id, entry in drive.entries.items() for player in entry.players}

    @cached_property
    def whole(self) -> Fields:
        """The fields of a `DriveUpdate` that grow with the hall."""
        entries, out = list(self.entries.values()), self.drive.out
        return {
            "sizes": self.sizes,
            "entries": entries,
            "tables": self.tables,
            "out": out,
            "alone": self.alone,
        }

    @cached_property
    def _substituted(self) -> set[str]:
        """The phones of those whom substitutes have replaced."""
        drive = self.drive
        gone = {id for entry in drive.entries.values() for it in entry.earlier for id in it.players}
        gone -= self.entry_of.keys()
        cards = (drive.cards.get(drive.players[id].member or "") for id in gone)
        own = {guest for guest, it in drive.devices.items() if it.player in gone} if gone else set()
        return own.union(*(card.devices for card in cards if card))

    def around(self, you: DrivePlace, followed: int | None) -> Fields:
        """The same fields, for one entry with its table, or one player who waits for a partner."""
        entry = you.entry or followed or 0
        table = self.table_of.get(entry)
        return {
            "sizes": [],
            "entries": [
                self.entries[id] for id in (table.entries if table else [entry]) if id in self.entries
            ],
            "tables": [table] if table else [],
            "out": [entry] if entry in self.drive.out else [],
            "alone": [it for it in self.alone if it.player == you.player],
        }

    def place_of(self, guest: str | None) -> DrivePlace:
        player = self.phones.get(guest or "")
        entry = self.entry_of.get(player or 0)
        table = self.table_of.get(entry or 0)
        code = self.drive.games[table.number - 1].code if table and table.phones else None
        device, ending = self.drive.device(guest), self.drive.asks.ended.get(guest or "")
        return DrivePlace(
            player,
            entry,
            self.asked.get(guest or ""),
            code,
            refused=ending == "refused",
            replaced=device.player if not player and device.replaced_in is not None else None,
            lent=player in self._given and self._given[player] != guest,
            substituted=not player and guest in self._substituted,
            member=bool(player and device.player != player),
        )

    def _table(self, number: int) -> LiveGameView:
        drive, game = self.drive, self.drive.games[number - 1]
        moves_up = drive.settings.movement == "winners_up" and drive.has_more_rounds
        reports = [ResultReport(entry, winner) for entry, winner in game.reports.items()]
        above = table_above(number, len(self.sizes)) if moves_up else None
        view = asdict(_game_view(number, game, drive.is_settled(game)))
        return LiveGameView(**view, phones=game.phones, reports=reports, winners_to=above)


def desk_view(hall: Hall, helper: int) -> DeskView:
    drive, phones = hall.drive, set(hall.phones.values())
    here, members = drive.at_desk, drive.members()
    tables = max(len(hall.tables), len(hall.sizes))
    return DeskView(
        me=helper,
        helpers=[HelperView(number, name, number in here) for number, name in enumerate(drive.helpers, 1)],
        claims=[
            PhoneClaim(guest, id, id in phones or drive.players[id].had_phone)
            for guest, id in hall.asked.items()
        ],
        phones=sorted(phones),
        phone_tables=[table for table in range(1, tables + 1) if drive.is_on_phones(table)],
        club=None if drive.club_gone else drive.club,
        members=members,
        member_names={player: drive.cards[member].name for player, member in members.items()},
        could_be=_could_be(drive, set(members.values())),
    )


def _could_be(drive: Drive, taken: set[str]) -> dict[int, list[str]]:
    in_doubt = (id for id in drive.entered() if drive.players[id].could_be)
    found = ((id, [it for it in drive.players[id].could_be if it not in taken]) for id in in_doubt)
    return {id: members for id, members in found if members}


def rounds_view(drive: Drive, past: Sequence[Round | None]) -> DriveRounds:
    """A round that is lost has no tables."""
    rounds = [it or Round(0, ()) for it in past]
    views = [[_game_view(*it, is_over=True) for it in enumerate(round.games, 1)] for round in rounds]
    draws = [it.drawn for it in rounds]
    if drive.games:
        views.append(
            [_game_view(number, it, drive.is_settled(it)) for number, it in enumerate(drive.games, 1)]
        )
        draws.append(drive.drawn)
    return DriveRounds(views, draws)


def _game_view(number: int, game: Game | PastGame, is_over: bool) -> GameView:
    return GameView(number, list(game.entries), game.winner or None, is_over and not game.winner, game.caller)
