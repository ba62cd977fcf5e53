"""A guest's chats, as the home page lists them, and how far each has been read."""

from collections.abc import Collection
from typing import Any

from msgspec import Raw, Struct, json

from twenties.club.state import Club, Member
from twenties.club.views import answerable
from twenties.live.replica import Replica
from twenties.protocol import limits
from twenties.protocol.errors import ErrorCode, Refused
from twenties.protocol.resources import ClubSummary, TableSummary
from twenties.services.worker import Worker
from twenties.table.people.asks import answer_from
from twenties.table.people.who import who_is
from twenties.table.room import Room
from twenties.table.state import Table
from twenties.table.views import people_view

_MESSAGES = {"said", "said_phrase"}
_UNREMARKABLE = {
    *("rested", "reacted", "ticket_issued", "renamed"),
    *("bot_changed", "seat_let_go", "picture_set", "recognised"),
    *("refreshed", "edited", "retracted", "deleted", "voted", "lost"),
}


class _Glance(Struct):
    type: str
    by: str | None
    member: str | None = None
    how: str = ""

    @property
    def is_remarkable(self) -> bool:
        return self.type not in _UNREMARKABLE and not self.how.startswith(("key_", "device_"))


async def summaries(worker: Worker, guest: str) -> tuple[list[TableSummary], list[str]]:
    """With the codes of the guest's tables, clubs and drives that are damaged."""
    found: list[tuple[int, TableSummary]] = []
    gone: list[str] = []
    damaged: list[str] = []
    for code, read in (await worker.store.guests.read_marks(guest)).items():
        try:
            replica = await worker.replicas.latest(code)
        except Refused as refusal:
            gone += [code] if refusal.status == 404 else []
            damaged += [code] if refusal.code == ErrorCode.DAMAGED else []
            continue
        if replica.state.expired:
            gone.append(code)
        elif isinstance(replica.state, Table) and _is_listed(replica.state.room, guest):
            found.append((replica.state.touched, await _summary(replica, guest, read)))
    if gone:
        await worker.store.guests.forget_tables(guest, gone)
    return [summary for _, summary in sorted(found, key=lambda pair: -pair[0])], damaged


def _is_listed(room: Room, guest: str) -> bool:
    """A drive's table is reached from its drive, and a deal of the day from its club."""
    is_passing = room.solo and (room.solo.day or room.status == "finished")
    return room.is_member(guest) and not room.drive and not is_passing


async def club_summaries(worker: Worker, guest: str) -> list[ClubSummary]:
    """Call it after `summaries`, which brings this worker's copies up to date."""
    marks = await worker.store.guests.read_marks(guest)
    held = (worker.replicas.held.get(code) for code in marks)
    clubs = sorted((it for it in held if it and isinstance(it.state, Club)), key=lambda it: -it.state.touched)
    return [await _club_summary(it, me, marks[it.code]) for it in clubs if (me := it.state.member_of(guest))]


async def mark_read(worker: Worker, state: Table | Club, guest: str, read: int) -> None:
    """On the reader's other devices too, unless they have got further."""
    guests = worker.store.guests
    await guests.mark_read(guest, state.code, read)
    if isinstance(state, Club):
        devices = list(member.devices) if (member := state.member_of(guest)) else []
    else:
        devices = state.room.devices_of(state.room.id_for(guest))
    for device in devices:
        if device != guest and (await guests.read_marks(device)).get(state.code, read) < read:
            await guests.mark_read(device, state.code, read)


async def _club_summary(replica: Replica[Club], me: Member, read: int) -> ClubSummary:
    club, tag = replica.state, replica.version.tag
    last, unread = await _last_and_unread(replica, read, (me.id, *me.aliases))
    glance = json.decode(last, type=_Glance) if last else _Glance("", None)
    named = glance.by, glance.member, me.id
    names = {id: it.name for id in named if id and (it := club.find(id)) and it.name}
    asks = len(answerable(club, me))
    return ClubSummary(club.code, club.name, asks, me.id, club.face, names, last, unread, me.alerts, tag)


async def _last_and_unread(replica: Replica[Any], read: int, mine: Collection[str]) -> tuple[Any, int]:
    """The latest event worth a line, already encoded, and a count of others' messages since `read`."""
    seq = replica.state.seq
    unseen = await replica.read_log(max(read, seq - limits.CATCH_UP_EVENTS) + 1, seq)
    glances = (json.decode(entry.event, type=_Glance) for entry in unseen)
    lines = (it.event for it in reversed(replica.version.entries))
    last = next((Raw(it) for it in lines if json.decode(it, type=_Glance).is_remarkable), None)
    return last, sum(it.type in _MESSAGES and it.by not in mine for it in glances)


async def _summary(replica: Replica[Table], guest: str, read: int) -> TableSummary:
    table, tag = replica.state, replica.version.tag
    who = who_is(table.room, guest)
    me, asks = who.me, (it for it in table.room.asks if it.device != guest)
    last, unread = await _last_and_unread(replica, read, [me])
    awaited = table.awaited
    return TableSummary(
        code=table.code,
        title=table.room.settings.title,
        game=table.room.settings.game,
        status=table.room.status,
        me=me,
        seats=table.room.lineup,
        people=people_view(table.room),
        last=last,
        unread=unread,
        alerts=who.person.alerts if who.person else "mentions",
        solo="practice" if table.room.solo else None,
        your_turn=awaited is not None and awaited.id in table.room.ids_on(guest),
        asks=sum(answer_from(table, it, who, replica.context()) is not None for it in asks),
        tag=tag,
    )
