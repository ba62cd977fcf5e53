"""The lobby: who sits where."""

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.settings import BotLevel
from twenties.protocol.text import clean_name, skeleton
from twenties.table.draft import Draft
from twenties.table.people import add_person, arrive, free_bot, set_host
from twenties.table.state import Person


def sit(draft: Draft, command: commands.Sit) -> None:
    draft.require_status("lobby")
    table, person = draft.table, arrive(draft)
    current = table.seat_of(person.id)
    if current is not None and command.seat in (None, current):
        raise refusal(ErrorCode.ALREADY_SEATED)
    seat = _free_seat(draft, command.seat)
    if current is not None:
        draft.place(current, None)
    _seat(draft, person, seat)
    if table.host is None or table.caretaker:
        set_host(draft, person.id)


def share(draft: Draft, command: commands.Share) -> None:
    draft.require_status("lobby")
    draft.require_seats()
    draft.require_voice()
    seat, name = _free_seat(draft, command.seat), clean_name(command.name)
    owner, *companions = draft.table.people_of(draft.sender.id)
    # Someone who sat on this device before comes back with their tally.
    known = (
        it for it in companions if skeleton(it.name) == skeleton(name) and it.id not in draft.table.seats
    )
    person = next(known, None) or add_person(draft, name, companion_of=owner.companion_of or owner.id)
    _seat(draft, draft.put(person, standing="here"), seat)


def stand(draft: Draft, _: commands.Stand) -> None:
    queued = [it.id for it in draft.table.people_of(draft.sender.id) if it.id in draft.table.queue]
    for person in queued:
        draft.dequeue(person)
        draft.log(events.Stood(person))
    if queued:
        return
    seats = draft.require_seats()
    draft.require_status("lobby")
    for seat in seats:
        empty_seat(draft, seat)


def join_queue(draft: Draft, _: commands.JoinQueue) -> None:
    table, person = draft.table, arrive(draft)
    if person.id in table.seats:
        raise refusal(ErrorCode.ALREADY_SEATED)
    if person.id in table.queue:
        raise refusal(ErrorCode.NO_CHANGE)
    table.queue += (person.id,)
    draft.log(events.Queued())


def add_bot(draft: Draft, command: commands.AddBot) -> None:
    draft.require_host()
    draft.require_status("lobby")
    seat_bot(draft, _free_seat(draft, command.seat), command.level)


def set_bot(draft: Draft, command: commands.SetBot) -> None:
    draft.require_host()
    bot = draft.occupant(command.seat)
    if not bot.bot:
        raise refusal(ErrorCode.NOT_A_BOT)
    draft.put(bot, bot=command.level)
    draft.log(events.BotChanged(bot.id))


def unseat(draft: Draft, command: commands.Unseat) -> None:
    if command.seat not in draft.table.seats_of(draft.sender.id):
        draft.require_host()
    draft.require_status("lobby")
    empty_seat(draft, command.seat)


def swap(draft: Draft, command: commands.Swap) -> None:
    draft.require_host()
    draft.require_status("lobby")
    one, other = draft.check_seat(command.seat), draft.check_seat(command.other)
    seats = list(draft.table.seats)
    seats[one], seats[other] = seats[other], seats[one]
    draft.table.seats = tuple(seats)
    draft.log(events.Arranged(drawn=False))


def draw_partners(draft: Draft, _: commands.DrawPartners) -> None:
    draft.require_host()
    draft.require_status("lobby")
    drawn = [person.id for person in draft.table.seated()]
    draft.context.random.shuffle(drawn)
    draft.table.seats = tuple(drawn)
    resize(draft, draft.table.settings.players)
    draft.log(events.Arranged(drawn=True))


def seat_bot(draft: Draft, seat: int, level: BotLevel) -> None:
    _seat(draft, free_bot(draft, level), seat)


def empty_seat(draft: Draft, seat: int) -> None:
    person = draft.occupant(seat)
    draft.place(seat, None)
    draft.log(events.Stood(person.id))


def resize(draft: Draft, size: int) -> None:
    """Makes the lobby `size` seats. To fit, bots go first and then people close up."""
    table = draft.table
    humans = sum(not person.bot for person in table.seated())
    if humans > size:
        raise refusal(ErrorCode.TOO_MANY_SEATED, seated=humans)
    for bot in reversed([person for person in table.seated() if person.bot]):
        if len(table.seated()) > size:
            empty_seat(draft, table.seats.index(bot.id))
    if any(table.seats[size:]):
        table.seats = tuple(person.id for person in table.seated())
    table.seats = (*table.seats, *[None] * size)[:size]


def _free_seat(draft: Draft, wanted: int | None) -> int:
    seats = draft.table.seats
    if wanted is not None:
        draft.check_seat(wanted)
    if all(seats):
        raise refusal(ErrorCode.TABLE_FULL)
    if wanted is not None and seats[wanted]:
        raise refusal(ErrorCode.SEAT_TAKEN)
    return seats.index(None) if wanted is None else wanted


def _seat(draft: Draft, person: Person, seat: int) -> None:
    draft.place(seat, person.id)
    draft.log(events.Sat(person.id, seat))
