"""Making a table, and the few things done at one that are not commands."""

from functools import partial
from hmac import compare_digest
from typing import Any

from twenties.entity.context import SECOND, Context
from twenties.live.replica import Replica
from twenties.protocol import limits
from twenties.protocol.chat import Position
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.resources import Guest, NewTable, ScoreSheet
from twenties.protocol.settings import Pace
from twenties.protocol.teaching import Hint
from twenties.protocol.text import squeeze
from twenties.runtime import clock
from twenties.runtime.pacing import paced, wait_for_a_slice
from twenties.services.worker import Worker
from twenties.store.database import Lease
from twenties.table.deal import FinishedDeal, deal_key
from twenties.table.decide import create
from twenties.table.draft import Draft
from twenties.table.orders import NoteHint
from twenties.table.owners.model import Owner
from twenties.table.solo import lay_practice
from twenties.table.state import Table
from twenties.teaching.hints import hint_for
from twenties.teaching.reviews import Archive

_TYPING = 5 * SECOND


def check_secret(expected: str | None, given: str | None) -> None:
    """Case and spaces do not count, since it is passed on by word of mouth and typed on phones."""
    if expected and not compare_digest(*(squeeze(it).casefold().encode() for it in (expected, given or ""))):
        raise refusal(ErrorCode.SECRET_NEEDED)


async def make_table(
    worker: Worker, wanted: NewTable, host: Guest, token: str, owner: Owner | None = None
) -> str:
    def make(code: str, origin: str, context: Context) -> Draft:
        return create(code, origin, wanted, host, context, owner)

    code = await worker.dispatcher.create(make, host, token, wanted.id)
    if owner:
        await worker.outbox.deliver(await worker.replicas.get(code))
    if not wanted.screen:
        await worker.hub.visit(await worker.replicas.get(code), host.id)
    return code


async def make_practice(
    worker: Worker,
    played: FinishedDeal,
    position: Position,
    pace: Pace,
    id: str | None,
    player: Guest,
    token: str,
) -> str:
    if position.step >= len(played.deal.moves):
        raise refusal(ErrorCode.NO_SUCH_MOVE)
    make = partial(lay_practice, played, position, pace, player)
    return await worker.dispatcher.create(make, player, f"practice {token}", id)


async def show_typing(replica: Replica[Any], guest: str) -> None:
    now = clock.now()
    if replica.attendance.typing.get(guest, 0) <= now + _TYPING - SECOND:
        await replica.exchange_leases({Lease("typing", guest): now + _TYPING}, announce=True)


async def take_hint(worker: Worker, table: Replica[Table], guest: Guest) -> Hint:
    """In a match that counts, nobody has the hint before the table has been told."""
    if table.state.room.club:
        await table.refresh()  # the last to agree may have done so on another worker
    hint = hint_for(table.state, guest.id)
    if table.state.room.is_rated:
        await worker.dispatcher.order(table, NoteHint(hint.step), guest)
    return hint


async def finished_deals(worker: Worker, table: Table) -> list[FinishedDeal]:
    """The oldest first, less any that are lost."""
    await wait_for_a_slice()  # everyone at a table may open a review at the same moment
    keys = list(map(deal_key, range(1, table.archived_deals + 1)[-limits.ARCHIVED_DEALS :]))
    return [it async for it in worker.store.entities.archived(table.code, keys, FinishedDeal) if it]


async def read_scores(worker: Worker, table: Table) -> ScoreSheet:
    return ScoreSheet([deal.sheet_line() async for deal in paced(await finished_deals(worker, table))])


async def open_archive(worker: Worker, table: Replica[Table]) -> Archive:
    state = table.state
    return Archive(state, await finished_deals(worker, state))
