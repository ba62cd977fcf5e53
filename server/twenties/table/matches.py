"""A table outlives its matches: starting one, ending it, and what comes next."""

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.table.draft import Draft
from twenties.table.games import starting_sizes, undealt
from twenties.table.play import deal_cards
from twenties.table.seating import resize, seat_bot
from twenties_engine import Game
from twenties_engine.describe import differences


def start(draft: Draft, command: commands.Start) -> None:
    draft.require_host()
    draft.require_status("lobby")
    table = draft.table
    while command.fill and None in table.seats:
        seat_bot(draft, table.seats.index(None), command.fill)
    seated, allowed = table.seated(), starting_sizes(table.settings)
    if len(seated) not in allowed:
        raise refusal(ErrorCode.CANNOT_START, seated=len(seated), allowed=allowed)
    table.seats = tuple(person.id for person in seated)
    _begin(draft)


def rematch(draft: Draft, command: commands.Rematch) -> None:
    draft.require_seat_or_host()
    draft.require_status("finished")
    if command.rotate and (game := draft.table.game):
        draft.require_host()
        _rotate(draft, game)
    _begin(draft)


def abandon(draft: Draft, _: commands.Abandon) -> None:
    draft.require_host()
    draft.require_status("playing")
    table = draft.table
    table.status, table.paused, table.undo = "finished", False, None
    draft.log(events.Abandoned())


def open_lobby(draft: Draft, _: commands.OpenLobby) -> None:
    draft.require_host()
    draft.require_status("finished")
    table = draft.table
    table.status, table.deal, table.seen = "lobby", None, {}
    for person in table.seated():
        draft.put(person, stand_in=False)
    resize(draft, table.settings.players)
    draft.log(events.LobbyOpened())


def _begin(draft: Draft) -> None:
    table = draft.table
    game = undealt(table.settings, len(table.seats), dealer=draft.context.random.randrange(len(table.seats)))
    table.status, table.caretaker = "playing", False
    table.match += 1
    draft.log(events.MatchStarted(table.match, game.name, dict(differences(game))))
    deal_cards(draft, game)


def _rotate(draft: Draft, game: Game) -> None:
    """The queue fills spare seats, then bots' seats, then the losers' from the lowest score up."""
    table, seated = draft.table, draft.table.seated()
    waiting = list(table.queue)
    size = max(size for size in starting_sizes(table.settings) if size <= len(seated) + len(waiting))
    while len(table.seats) < size:
        table.seats += (None,)
        draft.place(len(table.seats) - 1, person := waiting.pop(0))
        draft.log(events.Sat(person, len(table.seats) - 1))

    out = [seat for seat, it in enumerate(seated) if it.bot or seat % game.sides != game.winner]
    out.sort(key=lambda seat: (not seated[seat].bot, game.scores[seat % game.sides]))
    for seat, person in zip(out, waiting, strict=False):
        previous = draft.put(seated[seat], stand_in=False)
        draft.place(seat, person)
        if not previous.bot:
            table.queue += (previous.id,)
        draft.log(events.Replaced(person, previous.id, seat))
