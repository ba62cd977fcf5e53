"""Finding damage, and making the best whole store from what is left."""

import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from twenties.live.clubs.books import TALLIES
from twenties.services.keeping.mending import Mender
from twenties.services.keeping.revoking import revoke_again
from twenties.store.damage import counted, damage_in, damaged_file
from twenties.store.documents import unseal_fields
from twenties.store.errors import Untrusted
from twenties.store.formats import GIVEN_UP
from twenties.store.mending import Saved, Source
from twenties.store.records import REVOCATIONS, Fields, File
from twenties.store.redis.database import RedisDatabase
from twenties.store.sqlite import schema, witness
from twenties.store.sqlite.database import SqliteDatabase
from twenties.store.sqlite.files import copy_private, make_folder, move_into_place, write_private
from twenties.store.sqlite.folder import DATABASE, Folder, delete_log_of, with_its_log
from twenties.store.sqlite.salvage import Salvage, read_past_damage
from twenties.store.store import Store, open_store

_NOTHING_LOST = "Nothing was lost."
_READ_PAST_DAMAGE = "The latest changes were read past the damage. Perhaps one of them is lost."


async def find_damage(store: Store) -> list[str]:
    """Reads everything. Raises `Unavailable` if the embedded store proves not to be trustworthy."""
    if isinstance(store.database, SqliteDatabase):
        return await store.database.upkeep.find_damage()
    return [damage async for record in store.records() for damage in damage_in(record)]


async def find_all_damage(store: Store) -> list[str]:
    """In photos and recordings too."""
    found = await find_damage(store)
    return [*found, *{damaged_file(it.code): None async for it in store.files.lost() if not it.data}]


async def repair_files(store: Store, backups: Sequence[Saved]) -> list[str]:
    """Only a backup can hold another of a file, since the store's copies share them."""
    lost, found = {(it.code, it.id): it async for it in store.files.lost()}, 0
    for file in (it for backup in backups if lost for it in backup.files()):
        if file.data not in (b"", GIVEN_UP) and (file.code, file.id) in lost:
            del lost[file.code, file.id]
            await store.files.put(file)
            found += 1
    given_up = [file for file in lost.values() if not file.data]
    for file in given_up:
        await store.files.put(File(file.code, file.id, GIVEN_UP))
    return [
        *[f"Photos and recordings taken from a backup: {found:,}."] * bool(found),
        *[f"Photos and recordings that are lost, unless a backup has them: {len(given_up):,}."]
        * bool(given_up),
    ]


async def repair_in_place(store: Store, backups: Sequence[Saved]) -> list[str]:
    """For Redis, where damage is always to single items. Returns what was done, as sentences."""
    damaged = [record async for record in store.records() if any(damage_in(record))]
    for fields in (it for it in damaged if isinstance(it, Fields) and "" in it.put):
        await store.documents.delete(fields.name)  # its key holds something else, and cannot be written
    await (mender := Mender([Saved("Redis", damaged), *backups])).write_to(store)
    for fields in (it for it in damaged if isinstance(it, Fields)):
        now = await store.documents.fields(fields.name)
        await store.documents.drop(fields.name, [field for field, value in now.put.items() if not value])
    if isinstance(store.database, RedisDatabase) and (woken := await store.database.due_times.mend()):
        mender.mended.append(
            f"{counted(woken, 'table')} had lost the time at which to move on, and will now."
        )
    if damaged:
        await _settle(store, mender)
    return [*mender.mended, *(mender.lost or [_NOTHING_LOST] * bool(mender.mended))]


async def repair_folder(path: Path, backups: Sequence[Saved] = ()) -> list[str]:
    """Sets the store aside and puts a new one in its place. Returns what was done, as sentences.

    Until the last step the old files stay where they are, so a repair that is cut short can be run again.
    """
    folder = Folder(path)
    with folder.locked(), folder.writing(), ExitStack() as opened:
        shutil.rmtree(folder.scratch, ignore_errors=True)
        make_folder(folder.scratch)
        opened.callback(shutil.rmtree, folder.scratch, ignore_errors=True)
        live, *older = salvages = _salvage_all(folder, opened)
        expected = witness.read_last_write(folder.last_write)
        if further := _salvage_more_of_log(folder, live, expected, opened):
            salvages.append(further)
        # A database whose count cannot be read is later than any copy, except one that has the last write.
        unread = expected - 0.5 if expected else math.inf
        salvages.sort(key=lambda it: -(unread if it is live and it.writes is None else it.writes or 0))
        writes = max(expected, *(it.writes or 0 for it in salvages))
        mender = await _build(folder, [*salvages, *backups], writes + 1)
        unknown = _unknown_losses(further or live, older, expected) or [_READ_PAST_DAMAGE] * bool(further)
        report = [*mender.mended, *([*mender.lost, *unknown] or [_NOTHING_LOST])]
        if unknown and not mender.found_any:
            report = ["No table, club or drive could be read, so the new store is empty."]
        if unknown and not witness.is_whole(folder.revocations):
            report.append("The list of erasures and deletions was damaged too, so recent ones may be undone.")
        if _NOTHING_LOST not in report and not backups:
            report.append(
                "If you have a backup, stop the server and run `twenties repair FILE` to take from it."
            )
        if aside := _set_aside(folder, report):
            report.append(f"The damaged store is set aside in {aside}. Delete that once you are content.")
        delete_log_of(folder.database)
        move_into_place(folder.scratch / "new" / DATABASE, folder.database)
        folder.needs_repair.unlink(missing_ok=True)
    return report


@contextmanager
def stores_set_aside(path: Path) -> Iterator[list[Salvage]]:
    """For a caller who has the folder open."""
    folder = Folder(path)
    with folder.writing(), ExitStack() as opened:
        yield _salvage(_places_aside(folder), folder, opened)


def _places_aside(folder: Folder) -> dict[Path, str]:
    return {place / DATABASE: f"the store set aside as {place.name}" for place in folder.set_aside()}


def _salvage_all(folder: Folder, opened: ExitStack) -> list[Salvage]:
    places = {
        folder.database: "the damaged store",
        folder.flawed_copy: "the latest copy",
        **{copy.path: f"the copy of {copy.made}" for copy in folder.good_copies()},
    }
    return _salvage(places | _places_aside(folder), folder, opened)


def _salvage(places: dict[Path, str], folder: Folder, opened: ExitStack) -> list[Salvage]:
    return [
        opened.enter_context(closing(Salvage(name, path, folder.scratch / str(number))))
        for number, (path, name) in enumerate(places.items())
        if path.exists() or path == folder.database
    ]


def _salvage_more_of_log(folder: Folder, live: Salvage, expected: int, opened: ExitStack) -> Salvage | None:
    if (live.writes or 0) >= expected or not all(file.exists() for file in with_its_log(folder.database)):
        return None
    replayed = read_past_damage(folder.database, folder.scratch / "replayed.sqlite")
    further = opened.enter_context(closing(Salvage(live.name, replayed, folder.scratch / "replayed")))
    return further if (further.writes or 0) > (live.writes or 0) else None


async def _build(folder: Folder, sources: Sequence[Source], writes: int) -> Mender:
    """The new store counts on from the old, so that it is never taken for one that has lost writes."""
    make_folder(new := folder.scratch / "new")
    with schema.failures():
        schema.create(new / DATABASE, writes)
    async with open_store(None, new) as store:
        await (mender := Mender(sources)).write_to(store)
        await store.documents.write(unseal_fields(REVOCATIONS, witness.read_revocations(folder.revocations)))
        await _settle(store, mender)
        if isinstance(store.database, SqliteDatabase):
            await store.database.upkeep.rebuild()
        if await find_damage(store):
            raise Untrusted("The repaired store did not read back whole; the disk may be failing.")
    return mender


async def _settle(store: Store, mender: Mender) -> None:
    for name in await store.documents.names(TALLIES):
        await store.documents.drop(name, ["tally"])  # it may count a result that is now lost
    await revoke_again(store, snapshot_seqs=mender.snapshot_seqs)
    await store.wake_senders()


def _unknown_losses(live: Salvage, older: Sequence[Salvage], expected: int) -> list[str]:
    best = max((it for it in (live, *older) if it.is_whole), key=lambda it: it.writes or 0, default=None)
    if (
        best
        and (best.writes or 0) >= max(expected, live.writes or 0)
        and (expected or live.writes is not None)
    ):
        return []
    if best is live:
        return [
            f"The latest {counted(expected - (live.writes or 0), 'change')} could not be found: that is lost."
        ]
    since = f" and was made since {best.name}" if best else ""
    return [f"Part of the store could not be read. Anything that was in that part{since} is lost."]


def _set_aside(folder: Folder, report: list[str]) -> Path | None:
    if not (files := [file for file in with_its_log(folder.database) if file.exists()]):
        return None
    place = folder.new_place_aside()
    for file in files:
        copy_private(file, place / file.name)
    write_private(place / "what-was-lost.txt", "\n".join([*report, ""]).encode())
    return place
