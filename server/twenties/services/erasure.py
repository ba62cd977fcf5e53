"""Deleting a guest, with their name and messages everywhere."""

from contextlib import suppress
from typing import Any

from twenties.club.state import Club
from twenties.club.trust import require_their_own
from twenties.entity.orders import Erase
from twenties.live.replica import Replica
from twenties.protocol.errors import Refused
from twenties.services.worker import Worker
from twenties.store.errors import Damaged
from twenties.store.formats import kind_of, unpack
from twenties.store.guests import token_digest
from twenties.store.revocations import GUESTS
from twenties.table.people.admission import require_one_person
from twenties.table.state import Table

GUEST = "guest "  # how the id of a guest's erasure begins


async def erase_guest(worker: Worker, guest: str, token: str) -> None:
    store = worker.store
    await store.guests.begin_erasing(guest)  # from here on, the dispatcher lets them join nothing
    codes, digest = await store.guests.read_marks(guest), token_digest(token)
    await store.revocations.add(codes, GUEST + guest)
    for code in codes:
        with suppress(Refused):  # one that is gone holds nothing, and one that is damaged is left to a repair
            await erase_at(worker, await worker.replicas.latest(code), guest)
    await store.revocations.add([GUESTS], f"{guest} {digest}")
    await store.guests.erase(guest, digest)


async def erase_at(worker: Worker, replica: Replica[Any], guest: str) -> None:
    await worker.dispatcher.order(replica, Erase(guest))
    await worker.store.files.clear_unsent(replica.code, guest)
    await pass_on(worker, replica)


async def pass_on(worker: Worker, replica: Replica[Any]) -> None:
    """Waits until an erasure has reached all the tables of a club or a drive."""
    await worker.outbox.deliver(replica)
    await worker.reteller.pass_on(replica)


async def require_nobody_else_goes(worker: Worker, guest: str, *, everyone: bool) -> None:
    """Others may have seats on this device, and a club may have taken it for someone else."""
    for code in await worker.store.guests.read_marks(guest):
        with suppress(Damaged):
            if not (snapshot := await worker.store.entities.snapshot(code)):
                continue
            if (kind := kind_of(snapshot)) == Club.kind:
                require_their_own(unpack(snapshot, Club), guest)
            elif kind == Table.kind and not everyone:
                require_one_person(unpack(snapshot, Table).room, guest)
