"""Rewriting a table's log without what some people said."""

from msgspec import json

from twenties.live.history import read_log
from twenties.live.room import Room
from twenties.protocol.events import Deleted, Stamp
from twenties.store.formats import Entry
from twenties.store.tables import Tables


class _Stamped(Stamp, frozen=True, kw_only=True):
    type: str


async def log_without(tables: Tables, room: Room, people: set[str], tag: str) -> list[Entry]:
    """Every entry takes the new tag, so that each worker and phone is reset and drops its own copy."""

    def rewritten(entry: Entry) -> Entry:
        event = json.decode(entry.event, type=_Stamped)
        if event.by in people and event.type in ("said", "said_phrase"):
            return Entry.of(tag, Stamp(seq=event.seq, at=event.at, by=event.by), Deleted())
        return Entry(tag, entry.event)

    return [rewritten(entry) for entry in await read_log(tables, room, 1, room.table.seq)]
