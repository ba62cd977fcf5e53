"""Who is known to a table: arriving, names, bots and leaving."""

from itertools import count

from twenties.protocol import commands, events, limits
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.settings import BotLevel
from twenties.protocol.text import clean_name, skeleton
from twenties.table.draft import Draft
from twenties.table.state import Person, Table

_BOT_NAMES = ("Wren", "Myna", "Puffin", "Koel", "Heron", "Bulbul", "Finch", "Drongo", "Curlew")
_RESERVED_NAMES = ("You", "Bot", "Twenties")


def arrive(draft: Draft) -> Person:
    """The sender's person, added to the table if this is the first they have done here."""
    person = draft.table.people.get(draft.me) or add_person(draft, draft.sender.name)
    return person if person.standing == "here" else draft.put(person, standing="here")


def add_person(draft: Draft, name: str, companion_of: str | None = None) -> Person:
    table, guest = draft.table, draft.sender.id
    if sum(not person.bot for person in table.people.values()) >= limits.PEOPLE_AT_A_TABLE:
        raise refusal(ErrorCode.CROWDED, limit=limits.PEOPLE_AT_A_TABLE, what="people")
    name = distinct_name(table, name)
    return draft.put(Person(table.new_id(guest), name, len(table.people), guest, companion_of=companion_of))


def free_bot(draft: Draft, level: BotLevel) -> Person:
    """A bot with no seat. Bots are reused, so that a table never knows more of them than it has seats."""
    table = draft.table
    number = next(n for n in range(len(_BOT_NAMES)) if f"bot-{n + 1}" not in table.seats)
    bot = Person(f"bot-{number + 1}", distinct_name(table, _BOT_NAMES[number]), len(table.people))
    return draft.put(bot, bot=level)


def rename(draft: Draft, command: commands.Rename) -> None:
    person = arrive(draft)
    draft.require_voice()
    draft.put(person, name=distinct_name(draft.table, clean_name(command.name), but=person.id))
    draft.log(events.Renamed())


def leave(draft: Draft, _: commands.Leave) -> None:
    if not depart(draft, draft.sender.id, removed=False):
        raise refusal(ErrorCode.NO_CHANGE)


def depart(draft: Draft, guest: str, *, removed: bool) -> bool:
    """Takes everyone on a device out of the table. Says whether there was anyone."""
    table = draft.table
    going = [
        it for it in table.people_of(guest) if it.standing == "here" or (removed and it.standing == "left")
    ]
    for person in going:
        draft.put(person, standing="removed" if removed else "left", stand_in=False)
        draft.dequeue(person.id)
        draft.log(events.Left(person.id, removed))
        _vacate(draft, person)
    gone = {person.id for person in going}
    table.asks = tuple(ask for ask in table.asks if ask.guest != guest and ask.person not in gone)
    table.tickets = tuple(ticket for ticket in table.tickets if ticket.person not in gone)
    if table.host in gone:
        heirs = [person.id for person in table.seated() if not person.bot] + list(table.queue)
        set_host(draft, heirs[0] if heirs else None)
    return bool(going)


def set_host(draft: Draft, person: str | None) -> None:
    previous, draft.table.host, draft.table.caretaker = draft.table.host, person, False
    if person and person != previous:
        draft.log(events.HostChanged(person))


def _vacate(draft: Draft, person: Person) -> None:
    table = draft.table
    seat = table.seat_of(person.id)
    if seat is None:
        return
    draft.place(seat, None)
    if table.status != "lobby":
        bot = free_bot(draft, "steady")
        draft.place(seat, bot.id)
        draft.log(events.Replaced(bot.id, person.id, seat))
        if table.undo and table.undo.seat == seat:
            table.undo = None


def distinct_name(table: Table, name: str, but: str | None = None) -> str:
    others = (person.name for person in table.people.values() if person.id != but)
    taken = {skeleton(other) for other in (*others, *_RESERVED_NAMES)}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if skeleton(candidate) not in taken)
