"""Backups: the journal's records under gzip, whose own checksum and length show a file that is not whole."""

import gzip
import zlib
from typing import NamedTuple

from msgspec.structs import replace

from twenties.store import keys
from twenties.store.database import Database
from twenties.store.errors import Damaged, StoreError
from twenties.store.export import export
from twenties.store.formats import FORMAT
from twenties.store.lines import HEADER, format_of, from_line, to_line
from twenties.store.records import Fields, Image

_CONSTANTS = "store"


class Backup(NamedTuple):
    tables: list[Image]
    documents: list[Fields]


async def make_backup(database: Database) -> bytes:
    packer = zlib.compressobj(wbits=31)
    parts = [packer.compress(HEADER)] + [packer.compress(to_line(it)) async for it in export(database)]
    return b"".join([*parts, packer.flush()])


def read_backup(data: bytes) -> Backup:
    """All of it, or `Damaged`."""
    if not data.startswith(b"\x1f\x8b"):
        raise Damaged("That file is not a Twenties backup.")
    try:
        header, *lines = gzip.decompress(data).splitlines(keepends=True) or [b""]
    except (OSError, EOFError, zlib.error):
        raise Damaged("That backup is damaged or cut short.") from None
    version = format_of(header)
    if version is None:
        raise Damaged("That file is not a Twenties backup.")
    if version > FORMAT:
        raise Damaged("That backup was made by a newer version of Twenties.")
    backup = Backup([], [])
    for number, line in enumerate(lines, start=1):
        match from_line(line):
            case Image() as table:
                backup.tables.append(table)
            case Fields() as document:
                backup.documents.append(document)
            case _:
                raise Damaged(f"That backup is damaged, at record {number}.")
    return backup


async def restore_backup(database: Database, backup: Backup, *, overwrite: bool) -> bool:
    """Adds the backup to the store. Says whether its guests' cookies will still be recognised.

    A cookie's name carries the store's id, which a store that has guests of its own must keep.
    """
    if not overwrite and (clashes := await _clashes(database, backup)):
        listed = ", ".join(clashes[:8]) + (" and more" if len(clashes) > 8 else "")
        raise StoreError(f"The store has other versions of {listed}; add --overwrite to replace them.")
    in_use = any([name != _CONSTANTS async for name in database.documents()])
    with database.failures():
        own_id = await database.redis.hget(keys.document(_CONSTANTS), "id")
    for document in backup.documents:
        await database.write(replace(document, keep=in_use if document.name == _CONSTANTS else not overwrite))
    for table in backup.tables:
        await database.write(table)
    return not in_use or any(it.name == _CONSTANTS and it.put.get("id") == own_id for it in backup.documents)


async def _clashes(database: Database, backup: Backup) -> list[str]:
    with database.failures():
        return [
            table.code
            for table in backup.tables
            if await database.redis.hget(keys.table_keys(table.code).table, "tag")
            not in (None, table.tag.encode())
        ]
