"""Who may look at a table, and who may act at it."""

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, Refusal, refusal
from twenties.table.asks import live_asks
from twenties.table.draft import Draft
from twenties.table.orders import AdmitScreen
from twenties.table.state import Table

# A player on a new device is a stranger, and must still be able to get their seat back.
_PAST_THE_LOCK = (commands.Claim, commands.Redeem, commands.Answer)
_PAIRED_SCREENS = 8


def check_viewer(table: Table, guest: str | None, now: int) -> None:
    if table.expired:
        raise refusal(ErrorCode.EXPIRED)
    if table.settings.locked and guest not in table.members() and guest not in table.screens:
        raise locked_out(table, guest, now)


def check_sender(table: Table, guest: str, command: object, now: int) -> None:
    if table.expired:
        raise refusal(ErrorCode.EXPIRED)
    if any(person.standing == "removed" for person in table.people_of(guest)):
        raise refusal(ErrorCode.REMOVED)
    if table.settings.locked and not isinstance(command, _PAST_THE_LOCK) and guest not in table.members():
        raise locked_out(table, guest, now)


def locked_out(table: Table, guest: str | None, now: int) -> Refusal:
    occupants = (table.at(seat) for seat in range(len(table.seats)))
    names = [person.name if person and not person.bot else None for person in occupants]
    asking = any(ask.guest == guest for ask in live_asks(table, now))
    return refusal(ErrorCode.LOCKED, seats=names, asking=asking)


def admit_screen(draft: Draft, order: AdmitScreen) -> None:
    draft.require_seat_or_host()
    others = (screen for screen in draft.table.screens if screen != order.guest)
    draft.table.screens = (*others, order.guest)[-_PAIRED_SCREENS:]
    draft.log(events.ScreenPaired())
