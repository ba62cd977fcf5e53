"""Requests that wait for someone's consent."""

from twenties.protocol import events, limits
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.events import AskKind
from twenties.table.context import MINUTE, SECOND
from twenties.table.draft import Draft
from twenties.table.state import Ask, Person, Table

# Bots hold still for a take-back, so that one must lapse soon.
_LIFETIME: dict[AskKind, int] = {"own_seat": 10 * MINUTE, "bot_seat": 10 * MINUTE, "take_back": 30 * SECOND}


def ask_for(draft: Draft, kind: AskKind, person: Person) -> None:
    """Opens an ask, in place of any other of its kind from the same device."""
    table, guest, now = draft.table, draft.sender.id, draft.context.now
    others = [ask for ask in table.open_asks(now) if (ask.guest, ask.kind) != (guest, kind)]
    if len(others) >= limits.OPEN_ASKS:
        raise refusal(ErrorCode.CROWDED, limit=limits.OPEN_ASKS, what="open requests")
    draft.log(events.Asked(kind, person.id))
    table.asks = (*others, Ask(table.seq, kind, guest, person.id, now + _LIFETIME[kind]))


def live_asks(table: Table, now: int) -> list[Ask]:
    """The asks that have not lapsed, by time or by their seat being given up."""
    return [ask for ask in table.open_asks(now) if ask.person in table.seats]


def opponents(table: Table, person: Person) -> list[Person]:
    """The people, on other devices, who are playing against this one."""
    game, seat = table.game, table.seat_of(person.id)
    if game is None or seat is None:
        return []
    return [
        other
        for other_seat, other in enumerate(table.seated())
        if (other_seat - seat) % game.sides and not other.bot and not other.stand_in
        if other.guest != person.guest
    ]


def deciders(table: Table, ask: Ask) -> list[str]:
    """Who may answer at once. Others may answer for a holder who has long been away."""
    match ask.kind:
        case "own_seat":
            return [ask.person]
        case "bot_seat":
            return [table.host] if table.host else []
        case "take_back":
            return [person.id for person in opponents(table, table.people[ask.person])]
