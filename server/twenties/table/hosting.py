"""Opening a table, and the host's powers over its settings and its people."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.resources import Guest, NewTable
from twenties.protocol.settings import Settings
from twenties.protocol.text import clean_title
from twenties.table.context import Context
from twenties.table.draft import Draft
from twenties.table.games import fitting_size, undealt
from twenties.table.people import arrive, depart, set_host
from twenties.table.seating import resize
from twenties.table.state import Table

_LOBBY_ONLY = {"game", "players", "rules"}


def open_table(code: str, origin: str, request: NewTable, sender: Guest, context: Context) -> Draft:
    players = fitting_size(request.game) if request.players is None else request.players
    settings = Settings(
        request.game, players, request.rules or {}, request.pace, clean_title(request.title or "")
    )
    seats = (None,) * undealt(settings).players
    draft = Draft(Table(code, origin, context.now, context.now, settings, seats), sender, context)
    host = arrive(draft)
    draft.table.host, draft.table.caretaker = host.id, not request.sit
    if request.sit:
        draft.place(0, host.id)
    draft.log(events.Opened(settings.game))
    return draft


def configure(draft: Draft, command: commands.Configure) -> None:
    draft.require_host()
    table, before = draft.table, asdict(draft.table.settings)
    given = {key: value for key, value in asdict(command).items() if key in before and value is not UNSET}
    if "title" in given:
        given["title"] = clean_title(given["title"])
    if given.get("game", before["game"]) != before["game"]:
        given = {"rules": {}, "players": fitting_size(given["game"], before["players"]), **given}
    settings = replace(table.settings, **given)
    undealt(settings)
    changes = {key: value for key, value in given.items() if value != before[key]}
    if not changes:
        raise refusal(ErrorCode.NO_CHANGE)
    if changes.keys() & _LOBBY_ONLY:
        draft.require_status("lobby")
        resize(draft, settings.players)
    if "turn_clock" in changes:
        table.clock_began = draft.context.now
    table.settings = settings
    draft.log(events.Configured(changes))


def remove(draft: Draft, command: commands.Remove) -> None:
    draft.require_host()
    guest = draft.someone_else(command.person).guest
    if guest is None or not depart(draft, guest, removed=True):
        raise refusal(ErrorCode.NO_CHANGE)


def readmit(draft: Draft, command: commands.Readmit) -> None:
    draft.require_host()
    person = draft.someone_else(command.person)
    if person.guest is None or person.standing != "removed":
        raise refusal(ErrorCode.NO_CHANGE)
    for each in draft.table.people_of(person.guest):
        draft.put(each, standing="here")
    draft.log(events.Readmitted(person.id))


def mute(draft: Draft, command: commands.Mute) -> None:
    draft.require_host()
    person = draft.someone_else(command.person)
    if person.muted == command.muted:
        raise refusal(ErrorCode.NO_CHANGE)
    draft.put(person, muted=command.muted)
    draft.log(events.Muted(person.id, command.muted))


def pass_host(draft: Draft, command: commands.PassHost) -> None:
    draft.require_host()
    heir = draft.someone_else(command.person)
    if heir.id not in draft.table.seats:
        raise refusal(ErrorCode.NO_SUCH_PERSON)
    set_host(draft, heir.id)


def take_host(draft: Draft, _: commands.TakeHost) -> None:
    table = draft.table
    if draft.hosts():
        raise refusal(ErrorCode.NO_CHANGE)
    if any(not person.bot for person in table.seated()):
        draft.require_seats()
    if table.host and not draft.context.is_long_gone(table.people[table.host].guest):
        raise refusal(ErrorCode.NOT_AWAY)
    set_host(draft, arrive(draft).id)
