"""Redis in this process, made durable by a journal, so that a killed laptop resumes the game."""

import asyncio
import logging
from pathlib import Path

from fakeredis import FakeAsyncRedis, FakeServer
from filelock import FileLock, Timeout
from msgspec.structs import replace

from twenties.store import keys
from twenties.store.database import Database, Outcome
from twenties.store.errors import StoreError, Unavailable
from twenties.store.export import export
from twenties.store.journal import Journal
from twenties.store.records import Commit, Record

logger = logging.getLogger(__name__)

# Replaying a commit takes about a millisecond, so this bounds start-up time as well as the file.
COMPACT_AFTER_BYTES = 2_000_000


class FolderInUse(StoreError):
    pass


class EmbeddedDatabase(Database):
    def __init__(self, folder: Path) -> None:
        super().__init__(FakeAsyncRedis(server=FakeServer(), protocol=2, max_connections=1_000_000))
        self._folder = folder
        self._folder_lock = FileLock(folder / "lock", thread_local=False)
        self._journal = Journal(folder / "journal")
        self._writing = asyncio.Lock()
        self._compact_at = 0
        self._write_failed = False

    async def open(self) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder_lock.acquire(timeout=0)
            for record in self._journal.read():
                await self._replay(record)
        except Timeout:
            raise FolderInUse(f"Another Twenties server is using the data folder {self._folder}.") from None
        except OSError as error:
            reason = error.strerror or "it cannot be opened"
            raise StoreError(f"Cannot write to the data folder {self._folder}: {reason.lower()}.") from None
        await self._compact()

    async def close(self) -> None:
        async with self._writing:
            self._journal.close()
            self._folder_lock.release()
        await super().close()

    async def check(self) -> None:
        if self._write_failed:
            raise Unavailable("The last write to the journal failed.")

    async def write(self, record: Record) -> Outcome:
        # Shielded, since a record that reached the disk must also reach memory.
        return await asyncio.shield(self._write(record))

    async def _write(self, record: Record) -> Outcome:
        async with self._writing:
            if isinstance(record, Commit):
                verdict = await self._commit(record, check_only=True)
                if verdict.result != "done":
                    return verdict
            await self._append(record)
            outcome = await self._apply(record)
            # What a commit cleared should leave the disk too.
            if self._journal.size > self._compact_at or (isinstance(record, Commit) and record.clear):
                await self._compact()
            return outcome

    async def _append(self, record: Record) -> None:
        try:
            await asyncio.to_thread(self._journal.append, record)
        except OSError as error:
            if not self._write_failed:
                logger.error("Cannot write to the journal in %s: %s.", self._folder, error.strerror)
            self._write_failed = True
            raise Unavailable("The journal cannot be written.") from None
        self._write_failed = False

    async def _replay(self, record: Record) -> None:
        outcome = await self._apply(record)
        if isinstance(record, Commit) and outcome.result == "conflict":
            # A damaged line took an earlier commit. This snapshot is whole, so only old history is lost.
            tag = await self.redis.hget(keys.table_keys(record.code).table, "tag") or b""
            await self._apply(replace(record, expected=tag.decode(), clear=record.clear or "log"))

    async def _compact(self) -> None:
        records = [record async for record in export(self)]
        try:
            await asyncio.to_thread(self._journal.rewrite, records)
        except OSError as error:
            logger.warning("Cannot compact the journal: %s.", error.strerror)
        self._compact_at = self._journal.size + max(COMPACT_AFTER_BYTES, self._journal.size // 2)
