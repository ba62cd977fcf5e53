"""Making a drive, and the things done at one that are not plain commands."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from twenties.club.state import Club, Member
from twenties.drive.decide import create
from twenties.drive.orders import EnterAll, TakeEmptyDesk, WithMembers
from twenties.drive.state import Drive, Round
from twenties.drive.views import Hall, rounds_view
from twenties.live.replica import Replica
from twenties.protocol.drives.commands import (
    CorrectName,
    DeleteDrive,
    DriveCommand,
    Enter,
    JoinDesk,
    Substitute,
)
from twenties.protocol.drives.settings import NewDrive
from twenties.protocol.drives.updates import DriveRounds, DriveScores, TableScores
from twenties.protocol.errors import Refused
from twenties.protocol.resources import DriveSummary, Guest
from twenties.runtime.pacing import paced
from twenties.services.clubs.tables import owner_for_table
from twenties.services.keeping.deletion import delete_as_guest
from twenties.services.spreadsheets import write_csv
from twenties.services.worker import Worker
from twenties.table.state import Table


async def make_drive(
    worker: Worker, wanted: NewDrive, organiser: Guest, token: str, club: Club | None
) -> str:
    wanted = replace(wanted, club=owner_for_table(club, organiser.id).code if club else None)

    code = await worker.dispatcher.create(
        partial(create, wanted, organiser), organiser, f"drive {token}", wanted.id
    )
    await worker.outbox.deliver(await worker.replicas.get(code))
    return code


async def my_drives(worker: Worker, guest: str) -> list[DriveSummary]:
    """The latest first. A drive stands in the list for all the tables that it laid."""
    found = []
    for code in await worker.store.guests.read_marks(guest):
        with suppress(Refused):
            replica = await worker.replicas.get(code)
            if isinstance(drive := replica.state, Drive) and guest in drive.guests:
                asks = len(drive.asks) if drive.device(guest).helper else 0
                title, game, tag = drive.settings.title, drive.settings.game, replica.version.tag
                found.append(DriveSummary(code, title, game, drive.status, drive.created, asks, tag))
    return sorted(found, key=lambda summary: -summary.created)


async def carry_out(
    worker: Worker, drive: Replica[Drive], command: DriveCommand | EnterAll, sender: Guest
) -> int:
    """The ack waits until the tables and the club have heard, so a replaced phone has lost its hand."""
    if isinstance(command, DeleteDrive):
        return await delete_as_guest(worker, drive, command, sender)
    order = await _with_club(worker, drive.state.club, command, sender) if drive.state.club else command
    seq = await worker.dispatcher.command(drive.code, order, sender)
    await worker.outbox.deliver(drive)
    return seq


async def _with_club(worker: Worker, club: str, command: DriveCommand | EnterAll, sender: Guest) -> object:
    if isinstance(command, Enter | EnterAll | Substitute | CorrectName):
        return WithMembers(command.id, command, tuple(it.card for it in await _members_of(worker, club)))
    if isinstance(command, JoinDesk) and command.key is None:
        organisers = (it for it in await _members_of(worker, club) if it.organiser)
        return TakeEmptyDesk(command.id) if any(sender.id in it.devices for it in organisers) else command
    return command


async def _members_of(worker: Worker, club: str) -> list[Member]:
    """The door stays open even if the club cannot be opened."""
    with suppress(Refused):
        return (await worker.replicas.find(club, Club)).state.present
    return []


async def read_rounds(worker: Worker, drive: Drive) -> DriveRounds:
    past = worker.store.entities.archived(drive.code, drive.past_rounds, Round)
    return rounds_view(drive, [round async for round in past])


async def read_scores(worker: Worker, drive: Drive) -> DriveScores:
    """Read from the tables themselves, so that a trick wakes no phone in the rest of the hall."""
    found = []
    async for number, game in paced(enumerate(drive.games, 1)):
        if game.phones and game.code and game.winner is None:
            with suppress(Refused):
                if match := (await worker.replicas.find(game.code, Table)).state.game:
                    board = match.board()
                    found.append(TableScores(number, [score + board.tables for score in board.scores]))
    return DriveScores(drive.round, found)


def standings_csv(drive: Drive) -> bytes:
    players = [f"Player {number}" for number in range(1, drive.format.side + 1)]
    rows: list[list[str | int]] = [
        [it.place, it.id, *it.names, it.won, it.played] for it in Hall(drive).entries.values()
    ]
    return write_csv([["Place", "Number", *players, "Won", "Played"], *rows])
