"""A change in the making: a private copy of the drive, and the events that tell of it."""

from typing import Any

from msgspec.structs import replace

from twenties.drive.state import NO_NAME, Device, Drive, Entry, Player, card_id
from twenties.entity.change import Change
from twenties.entity.context import SECOND, Context
from twenties.entity.members import MemberCard, next_version
from twenties.protocol.drives.errors import DriveErrorCode
from twenties.protocol.drives.events import DriveChanged, DriveEvent
from twenties.protocol.drives.limits import DRIVE_PHONES
from twenties.protocol.errors import refusal
from twenties.protocol.resources import Guest


class Draft(Change[Drive, DriveEvent]):
    full = DriveErrorCode.DRIVE_FULL
    quiet_event = DriveChanged("phones")
    last_event = DriveChanged("expired")

    def __init__(self, drive: Drive, sender: Guest | None, context: Context) -> None:
        super().__init__(drive, sender, context)
        self.club_members: tuple[MemberCard, ...] = ()  # all of them, while people are being entered

    @property
    def drive(self) -> Drive:
        return self.state

    entrance = drive

    @property
    def device(self) -> Device:
        return self.drive.device(self.sender.id)

    @property
    def me(self) -> int | None:
        """The player whose phone the sender's is."""
        return self.drive.phones().get(self.sender.id)

    def next_revision(self, revision: int) -> int:
        """It follows the clock, so that it passes any that a restored store has forgotten."""
        return next_version(revision, (self.context.now - self.drive.created) // SECOND)

    def require_desk(self) -> int:
        """The sender's number as a helper."""
        if self.device.helper is None:
            raise refusal(DriveErrorCode.NOT_DESK)
        return self.device.helper

    def require_playing(self) -> None:
        if self.drive.status == "lobby":
            raise refusal(DriveErrorCode.NOT_STARTED)
        self.require_unfinished()

    def require_unfinished(self) -> None:
        if self.drive.status == "finished":
            raise refusal(DriveErrorCode.DRIVE_OVER)

    def require_door_open(self) -> None:
        if self.drive.status == "finished" or self.drive.play_offs:
            raise refusal(DriveErrorCode.DRIVE_OVER)

    def entry(self, id: int) -> Entry:
        if id not in self.drive.entries:
            raise refusal(DriveErrorCode.NO_SUCH_ENTRY)
        return self.drive.entries[id]

    def player(self, id: int) -> Player:
        """One who is in an entry or waits for a partner, and not one whom a substitute has replaced."""
        if not self.drive.entry_of(id) and not any(id in group for group in self.drive.alone):
            raise refusal(DriveErrorCode.NO_SUCH_ENTRY)
        return self.drive.players[id]

    def put_entry(self, id: int, **changes: Any) -> None:
        self.drive.entries = {**self.drive.entries, id: replace(self.drive.entries[id], **changes)}

    def put_player(self, id: int, **changes: Any) -> None:
        self.drive.players = {**self.drive.players, id: replace(self.drive.players[id], **changes)}

    def erase_player(self, id: int) -> None:
        """Their results stay, under no name. Every table on phones that they sat at must be told."""
        drive, self.erases = self.drive, True
        self.put_player(id, name=NO_NAME, erased=True)
        drive.listed = tuple(it for it in drive.listed if id not in it.players)  # a digest can confirm a name
        drive.left_out = ()
        if drive.batches_of_tables:
            told, _ = drive.retelling or ((), 0)
            drive.retelling = tuple(dict.fromkeys((*told, card_id(id)))), drive.batches_of_tables

    def put_game(self, table: int, **changes: Any) -> None:
        games = self.drive.games
        before, game = games[table - 1], replace(games[table - 1], **changes)
        if (game.winner or None) != (before.winner or None):
            game = replace(game, revision=self.next_revision(game.revision))
        self.drive.games = (*games[: table - 1], game, *games[table:])

    def put_device(self, guest: str, **changes: Any) -> None:
        if guest not in self.drive.devices:
            self.require_space(self.drive.devices, DRIVE_PHONES, "phones")
        self.drive.devices = {**self.drive.devices, guest: replace(self.drive.device(guest), **changes)}
