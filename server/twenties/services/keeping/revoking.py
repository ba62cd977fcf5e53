"""Erasing, deleting and revoking again whatever older data has brought back."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from twenties.entity.orders import Revoke
from twenties.entity.powers import MEMBER, WORDS
from twenties.live.replica import Replica
from twenties.protocol.errors import Refused
from twenties.services.erasure import GUEST, erase_at, pass_on
from twenties.services.worker import Worker, passing_worker
from twenties.store.revocations import GUESTS
from twenties.store.store import Store


async def revoke_again(
    store: Store, restored: Iterable[str] = (), snapshot_seqs: Mapping[str, int] | None = None
) -> list[str]:
    """Returns the codes that changed. `snapshot_seqs` are of snapshots that are older than their logs."""
    worker, revocations = passing_worker(store), await store.revocations.by_code()
    for guest, digest in map(str.split, revocations.pop(GUESTS, {})):
        if await store.guests.has_any_trace(guest, digest):
            await store.guests.erase(guest, digest)
    # All are looked at before any is changed, since one can give another an order that advances its `seq`.
    behind = []
    for code in sorted({*revocations, *restored}):
        with suppress(Refused):  # one that is gone holds nothing
            state = (replica := await worker.replicas.get(code)).state
            known = (snapshot_seqs or {}).get(code, state.seq)
            own = (
                id
                for id, seq in revocations.get(code, {}).items()
                if seq > (state.seq if id.startswith(WORDS) else known)
            )
            # Its owner could not tell it of members who were erased while it was gone.
            erased = (id for id in revocations.get(state.owner_code or "", {}) if id.startswith(MEMBER))
            behind.append((replica, state.seq, frozenset((*own, *erased))))
    for replica, _, ids_to_revoke in behind:
        with suppress(Refused):
            await _revoke_at(worker, replica, ids_to_revoke)
    return [replica.code for replica, seq, _ in behind if replica.state.seq != seq]


async def _revoke_at(worker: Worker, replica: Replica[Any], ids: frozenset[str]) -> None:
    # Guests first, since a club knows whom to erase by a device that was revoked in the same commit.
    for guest in (id.removeprefix(GUEST) for id in ids if id.startswith(GUEST)):
        await erase_at(worker, replica, guest)
    if ids and await worker.dispatcher.order(replica, Revoke(ids)):
        await pass_on(worker, replica)
