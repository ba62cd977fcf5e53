"""Stand-ins: a bot plays for someone whose seat it remains."""

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.table.context import DAY, Timeouts
from twenties.table.draft import Draft
from twenties.table.state import Person, Table


def stand_in_after(table: Table, timeouts: Timeouts) -> int:
    return DAY if table.settings.pace == "days" else timeouts.patience


def stand_in(draft: Draft, command: commands.StandIn) -> None:
    draft.require_seat_or_host()
    draft.require_status("playing")
    person = draft.occupant(command.seat)
    if person.bot or person.stand_in:
        raise refusal(ErrorCode.NO_CHANGE)
    if person.guest != draft.sender.id and not _keeps_table_waiting(draft, person):
        raise refusal(ErrorCode.NOT_AWAY)
    draft.put(person, stand_in=True)
    draft.log(events.StoodIn(person.id))


def come_back(draft: Draft, _: commands.ComeBack) -> None:
    returning = [person for person in draft.table.people_of(draft.sender.id) if person.stand_in]
    if not returning:
        raise refusal(ErrorCode.NO_CHANGE)
    for person in returning:
        end_stand_in(draft, person)


def end_stand_in(draft: Draft, person: Person) -> None:
    if person.stand_in:
        draft.put(person, stand_in=False)
        draft.log(events.CameBack(person.id))
        if draft.table.seat_of(person.id) == draft.table.turn:
            draft.restart_wait()


def _keeps_table_waiting(draft: Draft, person: Person) -> bool:
    table, context = draft.table, draft.context
    away = context.away_since(person.guest)
    if away is None or table.paused or table.seat_of(person.id) != table.turn:
        return False
    return context.now - max(away, table.waiting_since) >= stand_in_after(table, context.timeouts)
