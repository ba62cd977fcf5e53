"""Entering those in a list who are new."""

from twenties.drive.door import Members, admit
from twenties.drive.draft import Draft
from twenties.drive.lists.repeats import check_rows
from twenties.drive.lists.rows import Row, digest, key_of
from twenties.drive.orders import EnterAll
from twenties.drive.state import Listed
from twenties.protocol.drives.events import DriveChanged
from twenties.protocol.drives.lists import LIST_ROWS, Cause, Doubt, ListErrorCode
from twenties.protocol.errors import Refused, refusal

_WAYS = {
    Cause.LISTED_TWICE: "different={0} or drop={0}",
    Cause.IN_DRIVE: "different={0} or drop={0}",
    Cause.NO_NAME: "name={0}:NAME or drop={0}",
    Cause.LONG_NAME: "name={0}:NAME or drop={0}",
    Cause.GARBLED: "name={0}:NAME or drop={0}",
}


def enter_all(draft: Draft, order: EnterAll) -> None:
    draft.require_desk()
    draft.require_unfinished()
    drive, side = draft.drive, draft.drive.format.side
    rows = [it if isinstance(it, Row) else Row(n, it, key_of(it)) for n, it in enumerate(order.rows, 1)]
    checked = check_rows(drive, rows)
    if doubt := next((it.doubt for it in checked if it.doubt), None):
        raise refusal_of(doubt)
    if not (new := [it.row for it in checked if it.is_new]):
        return
    members = Members(draft)
    groups = [row.names[at : at + side] for row in new for at in range(0, len(row.names), side)]
    numbers = iter(admit(draft, [list(map(members.named, names)) for names in groups]))
    request = request_key(draft.sender.id, order.id)
    listed = (Listed(row.key, request, tuple(next(numbers) for _ in row.names), row.contact) for row in new)
    drive.listed = (*drive.listed, *listed)[-LIST_ROWS:]
    dropped = (row.key for row in rows if row.skip == "dropped" and row.key)
    drive.left_out = tuple(dict.fromkeys((*drive.left_out, *dropped)))[-LIST_ROWS:]
    draft.announce(DriveChanged("entries"))


def request_key(sender: str, id: str) -> str:
    return digest(f"{sender} {id}")


def refusal_of(doubt: Doubt) -> Refused:
    cause = doubt.cause
    about = {"cause": cause.value, "why": cause.why, "text": doubt.text}
    if doubt.column:
        return refusal(ListErrorCode.LIST_COLUMN_DOUBT, column=doubt.column, **about)
    ways = _WAYS.get(cause, "keep={0}, name={0}:NAME or drop={0}").format(doubt.row)
    return refusal(ListErrorCode.LIST_ROW_DOUBT, row=doubt.row, ways=ways, **about)
