"""Allowing or refusing an ask."""

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.table.asks import deciders, live_asks
from twenties.table.draft import Draft
from twenties.table.recovery import move_person, replace_bot
from twenties.table.state import Ask
from twenties.table.take_backs import rewind


def answer(draft: Draft, command: commands.Answer) -> None:
    table = draft.table
    ask = next((it for it in live_asks(table, draft.context.now) if it.id == command.ask), None)
    if ask is None:
        raise refusal(ErrorCode.NO_SUCH_ASK)
    withdrawing = ask.guest == draft.sender.id and not command.allow
    if not withdrawing:
        _check_answerer(draft, ask)
    table.asks = tuple(other for other in table.asks if other != ask)
    if not command.allow:
        if ask.kind == "take_back":
            table.undo = None  # one refusal settles it
        draft.log(events.Declined(ask.id, ask.kind, ask.person))
        return
    match ask.kind:
        case "own_seat":
            move_person(draft, table.people[ask.person], ask.guest, "approved")
        case "bot_seat":
            replace_bot(draft, table.people[ask.person], ask.guest)
        case "take_back":
            rewind(draft)


def _check_answerer(draft: Draft, ask: Ask) -> None:
    table, guest = draft.table, draft.sender.id
    if any(table.people[person].guest == guest for person in deciders(table, ask)):
        return
    if ask.kind != "own_seat" or ask.guest == guest or not table.seats_of(guest):
        raise refusal(ErrorCode.NOT_YOURS_TO_ANSWER)
    if not draft.context.is_long_gone(table.people[ask.person].guest):
        raise refusal(ErrorCode.NOT_AWAY)
