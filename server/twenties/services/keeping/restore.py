"""Adding a backup to a store."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from twenties.club.state import Club
from twenties.entity.members import UpdateMembers, next_version
from twenties.entity.powers import EXISTENCE
from twenties.protocol.errors import Refused
from twenties.runtime import clock
from twenties.services.keeping.batches import write_each
from twenties.services.keeping.catching_up import with_later_results
from twenties.services.keeping.results import keep_later_results, results_posted_by
from twenties.services.keeping.revoking import revoke_again
from twenties.services.worker import passing_worker
from twenties.store.errors import Damaged
from twenties.store.formats import GIVEN_UP, Outline, kind_of, unpack
from twenties.store.mending import Saved, Source, filled_in, given_up, is_whole
from twenties.store.records import Fields, Image
from twenties.store.store import CONSTANTS, RESTORED, Store
from twenties.table.state import Table


class Comparison(NamedTuple):
    """How a backup's images stand against the store's own versions. Each list holds codes."""

    lacking: list[str]
    deleted: list[str]  # in the store, or expired
    damaged: list[str]  # in the store
    behind: list[str]  # the store's is earlier, and nobody has used it since the backup's
    ahead: list[str]  # the store's is later
    forked: list[str]  # the backup's has more, but the store's has been used since

    @property
    def clashes(self) -> list[str]:
        return sorted([*self.damaged, *self.behind, *self.ahead, *self.forked])


def choose(backup: Saved, only: Collection[str] = ()) -> list[Image]:
    """All that can be restored, or those with these codes. A drive's tables go with it."""
    images = [image for image in backup.images.values() if image.snapshot]
    return [it for it in images if not only or it.code in only or _drive_of(it) in only]


async def compare(store: Store, images: Sequence[Image]) -> Comparison:
    found = Comparison([], [], [], [], [], [])
    for image in images:
        try:
            head, snapshot = (
                await store.database.load(image.code, 1),
                await store.entities.snapshot(image.code),
            )
            own, saved = (
                unpack(snapshot, Outline) if snapshot is not None else None,
                unpack(image.snapshot, Outline),
            )
        except Damaged:
            found.damaged.append(image.code)
            continue
        if head is None or own is None:
            found.lacking.append(image.code)
        elif head.tag == image.tag or (own.expired and saved.expired):
            continue
        elif own.expired:
            found.deleted.append(image.code)
        elif saved.expired or head.seq >= image.seq:  # one that was gone then has been restored since
            found.ahead.append(image.code)
        else:
            (found.forked if own.touched > saved.touched else found.behind).append(image.code)
    return found


async def with_every_result(store: Store, image: Image, remains: Sequence[Source]) -> Image:
    """A club's image, with any later results that the store holds, or else what is left of a damaged one."""
    stored = await store.entities.image(image.code)
    for other in [stored] if stored else filter(None, (source.image(image.code) for source in remains)):
        image = with_later_results(image, other) or image
    return image


async def restore(store: Store, backup: Saved, images: Sequence[Image], *, overwrite: bool) -> list[str]:
    """Stores these of its images, and its guests. With `overwrite`, they replace the store's guests too.

    Returns the codes at which something had been erased or revoked since the backup, and is again.
    """
    in_use, replaced, undone = bool(await store.guests.digests()), list[Image](), set[str]()

    async def add_document(fields: Fields) -> None:
        sound = {field: value for field, value in fields.put.items() if value}
        keep = in_use if fields.name == CONSTANTS else not overwrite
        await store.documents.write(replace(fields, put=sound, keep=keep))

    async def add_entity(image: Image) -> None:
        with suppress(Damaged):
            if stored := await store.entities.image(image.code):
                undone.update(results_posted_by(stored))
                if _is_a_club(image) and _is_a_club(stored):
                    replaced.append(stored)
                image = image if is_whole(image) else filled_in(image, stored)
        await store.entities.put(given_up(image))

    await write_each([fields for it in backup.documents() if (fields := backup.fields(it))], add_document)
    await store.documents.put(RESTORED, {"at": clock.now()})
    codes = {image.code for image in images}
    for file in backup.files():
        if file.code in codes and file.data not in (b"", GIVEN_UP):
            await store.files.put(file)
    await write_each(images, add_entity)
    changed = await revoke_again(store, codes)
    for club in replaced:
        await keep_later_results(store, club, undone)
        await _undo_later_merges(store, unpack(club.snapshot, Club))
    await store.wake_senders()
    return sorted({*changed} & codes)


async def undelete(store: Store, codes: Collection[str]) -> None:
    """Call it before `restore`, for those that the host has asked to have back."""
    await store.revocations.cancel(codes, EXISTENCE)


async def rejoin(store: Store, images: Sequence[Image]) -> None:
    """Call it after, for those that had been deleted. A club's tables and drives then count for it again."""
    worker, clubs = passing_worker(store), {it.code for it in images if kind_of(it.snapshot) == Club.kind}
    for code in await store.senders() if clubs else ():
        with suppress(Refused):
            owner = (sender := await worker.replicas.get(code)).state.owner_code
            if owner and owner in clubs:
                await worker.dispatcher.order(sender, UpdateMembers(owner, ()))


async def _undo_later_merges(store: Store, replaced: Club) -> None:
    """At the tables and drives that heard of them, and were not restored."""
    worker = passing_worker(store)
    club: Club = (await worker.replicas.get(replaced.code)).state
    parted = {id for it in replaced.members.values() for id in it.aliases if id in club.members}
    for code in await store.senders() if parted else ():
        with suppress(Refused):
            state = (sender := await worker.replicas.get(code)).state
            if state.owner_code != club.code:
                continue
            known = (state.room.owner if state.kind == Table.kind else state).cards.values()
            for old in [it for it in known if parted.intersection(it.aliases)]:
                version = next_version(old.version, clock.now())
                duplicates = [club.members[id].card for id in old.aliases if id in parted]
                kept = club.card(old.id) or replace(old, aliases=(), devices=())
                cards = tuple(replace(it, version=version) for it in (*duplicates, kept))
                await worker.dispatcher.order(sender, UpdateMembers(club.code, cards))


def _is_a_club(image: Image) -> bool:
    """And neither deleted nor too damaged to tell."""
    if not image.snapshot:
        return False
    return kind_of(image.snapshot) == Club.kind and not unpack(image.snapshot, Outline).expired


def _drive_of(image: Image) -> str | None:
    return unpack(image.snapshot, Table).room.drive if kind_of(image.snapshot) == Table.kind else None
