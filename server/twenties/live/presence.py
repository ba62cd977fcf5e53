"""Who is here, as viewers are told it."""

from zlib import crc32

from twenties.protocol.codec import encode
from twenties.protocol.updates import Presence
from twenties.store.leases import Attendance
from twenties.table.absence import stand_in_after
from twenties.table.context import Context
from twenties.table.state import Table


def presence_view(table: Table, attendance: Attendance, context: Context) -> Presence:
    now = context.now
    followed = (table.people[it] for it in dict.fromkeys((*table.seats, *table.queue, table.host)) if it)
    away = {it.id: context.away_since(it.guest) for it in followed if not it.bot}
    playing = {person.guest for person in table.seated()}
    presence = Presence(
        key="",
        away={person: since for person, since in away.items() if since is not None},
        typing={table.id_for(guest): until for guest, until in attendance.typing.items() if until > now},
        screens=sum(until > now for until in attendance.screens.values()),
        watchers=sum(until > now and guest not in playing for guest, until in attendance.guests.items()),
        patience=context.timeouts.patience,
        stand_in_after=stand_in_after(table, context.timeouts),
    )
    presence.key = f"{crc32(encode(presence)):08x}"
    return presence
