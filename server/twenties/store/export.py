"""Everything durable in a database, as records that would write it again."""

from collections.abc import AsyncIterator

from twenties.store import keys
from twenties.store.database import Database
from twenties.store.records import Fields, Image


async def export(database: Database) -> AsyncIterator[Image | Fields]:
    """Each table is read atomically. Tables come first, so that every guest they name is there too."""
    with database.failures():
        for bucket in range(keys.BUCKETS):
            for code in await database.redis.zrange(keys.due(bucket), 0, -1):
                if image := await _image(database, code.decode()):
                    yield image
        names = {key async for key in database.redis.scan_iter(keys.DOCUMENTS + "*", count=10_000)}
        for key in sorted(names):
            fields = await database.redis.hgetall(key)
            name = key.decode().removeprefix(keys.DOCUMENTS)
            yield Fields(name, {field.decode(): value for field, value in fields.items()})


async def _image(database: Database, code: str) -> Image | None:
    at = keys.table_keys(code)
    async with database.redis.pipeline(transaction=True) as batch:
        batch.hmget(at.table, "tag", "seq", "snapshot").zscore(at.due, code)
        batch.lrange(at.log, 0, -1).lrange(at.deals, 0, -1).zrange(at.commands, 0, -1, withscores=True)
        (tag, seq, snapshot), due, log, deals, commands = await batch.execute()
    if tag is None:
        return None
    remembered = {command.decode(): int(acked) for command, acked in commands}
    return Image(code, tag.decode(), int(seq), snapshot, int(due), log, deals, remembered)
