"""Moving a seat to another device, without ever showing one guest two hands of a deal."""

from hashlib import sha256
from typing import Literal

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.table.absence import end_stand_in
from twenties.table.admission import locked_out
from twenties.table.asks import ask_for
from twenties.table.draft import Draft
from twenties.table.orders import IssueTickets
from twenties.table.people import arrive, set_host
from twenties.table.state import Person, Ticket

_EARLIER_DEVICES = 8


def claim(draft: Draft, command: commands.Claim) -> None:
    table, guest = draft.table, draft.sender.id
    person = draft.occupant(command.seat)
    _check_taker(draft, guest, person)
    if not person.bot:
        ask_for(draft, "own_seat", person)
        return
    if table.settings.locked and guest not in table.members():
        raise locked_out(table, guest, draft.context.now)
    arrive(draft)
    if table.host is None or draft.hosts():
        replace_bot(draft, person, guest)
    else:
        ask_for(draft, "bot_seat", person)


def issue_tickets(draft: Draft, order: IssueTickets) -> None:
    table, now = draft.table, draft.context.now
    for person in order.secrets:
        if person not in table.seats or order.holder not in (None, table.people[person].guest):
            raise refusal(ErrorCode.NOT_SEATED)
    kept = (it for it in table.tickets if it.until > now and it.person not in order.secrets)
    fresh = (Ticket(_digest(secret), person, order.until) for person, secret in order.secrets.items())
    table.tickets = (*kept, *fresh)
    draft.log(events.TicketIssued(list(order.secrets)))


def redeem(draft: Draft, command: commands.Redeem) -> None:
    table, digest = draft.table, _digest(command.ticket.strip())
    ticket = next((it for it in table.tickets if it.digest == digest), None)
    if ticket is None or ticket.until <= draft.context.now or ticket.person not in table.seats:
        raise refusal(ErrorCode.BAD_TICKET)
    move_person(draft, table.people[ticket.person], draft.sender.id, "ticket")


def reclaim(draft: Draft, _: commands.Reclaim) -> None:
    person = draft.table.displaced_from(draft.sender.id)
    if person is None:
        raise refusal(ErrorCode.NOTHING_TO_RECLAIM)
    move_person(draft, person, draft.sender.id, "reclaimed")


def move_person(
    draft: Draft, person: Person, guest: str, how: Literal["approved", "ticket", "reclaimed"]
) -> None:
    table, approver = draft.table, draft.me if how == "approved" else person.id
    _check_taker(draft, guest, person)
    if guest in person.earlier:
        # Devices that came after this one lose their right, so that a thief cannot snatch the seat again.
        earlier = person.earlier[: person.earlier.index(guest)]
    else:
        earlier = (*person.earlier, person.guest or "")[-_EARLIER_DEVICES:]
    draft.log(events.SeatMoved(person.id, how), by=approver)
    for watcher in table.people_of(guest):
        if watcher.id not in table.seats:
            _retire(draft, watcher, heir=person)
    end_stand_in(draft, draft.put(person, guest=guest, earlier=earlier, standing="here"))
    table.tickets = tuple(ticket for ticket in table.tickets if ticket.person != person.id)
    _took(draft, guest, person)


def replace_bot(draft: Draft, bot: Person, guest: str) -> None:
    table = draft.table
    _check_taker(draft, guest, bot)
    seat, person = table.seats.index(bot.id), table.people.get(table.id_for(guest))
    if person is None:
        raise refusal(ErrorCode.NO_SUCH_ASK)
    draft.place(seat, person.id)
    draft.log(events.Replaced(person.id, bot.id, seat))
    if table.host is None or table.caretaker:
        set_host(draft, person.id)
    if seat == table.turn:
        draft.restart_wait()
    _took(draft, guest, person)


def _check_taker(draft: Draft, guest: str, person: Person) -> None:
    table = draft.table
    household = {seat for seat in range(len(table.seats)) if _household(table.at(seat)) == _household(person)}
    if person.guest == guest or not household.issuperset(table.seats_of(guest)):
        raise refusal(ErrorCode.ALREADY_SEATED)
    hands = {*table.seen.get(guest, ()), table.seat_of(person.id)} - {None}
    shared_anyway = hands <= household and any(hands <= set(seats) for seats in table.seen.values())
    if table.turn is not None and len(hands) > 1 and not shared_anyway:
        raise refusal(ErrorCode.SEEN_A_HAND)


def _household(person: Person | None) -> str | None:
    """The same for people who were seated on one device."""
    return (person.companion_of or person.id) if person else None


def _retire(draft: Draft, watcher: Person, heir: Person) -> None:
    """The device speaks for `heir` now, so whoever it was until then is no longer at the table."""
    draft.put(watcher, guest=None, earlier=(), standing="left")
    draft.dequeue(watcher.id)
    if draft.table.host == watcher.id:
        set_host(draft, heir.id)


def _took(draft: Draft, guest: str, person: Person) -> None:
    table = draft.table
    table.asks = tuple(ask for ask in table.asks if ask.guest != guest and ask.person != person.id)
    if table.deal:
        table.seen = {
            **table.seen,
            guest: tuple(sorted({*table.seen.get(guest, ()), *table.seats_of(guest)})),
        }


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
