"""What a table will do by itself, and when."""

from typing import Literal, NamedTuple

from twenties.protocol.settings import Pace
from twenties.table.context import DAY, Context
from twenties.table.state import Table
from twenties_engine import Game


class Pauses(NamedTuple):
    """Milliseconds to wait. None depends on a hand, or the wait would give a bot's cards away."""

    before_move: int
    after_trick: int
    between_deals: int


_PAUSES: dict[Pace, Pauses] = {
    "relaxed": Pauses(1_200, 2_600, 6_000),
    "brisk": Pauses(600, 1_500, 4_000),
    "days": Pauses(1_200, 2_600, 6_000),
    "instant": Pauses(0, 0, 0),
}
_TOMBSTONE = 365 * DAY


class Due(NamedTuple):
    """`look` only checks that someone is still present."""

    at: int
    action: Literal["bot_move", "time_out", "deal", "rest", "look", "expire", "forget"]


def next_due(table: Table, context: Context) -> Due:
    if table.expired:
        return Due(table.touched + context.timeouts.idle + _TOMBSTONE, "forget")
    expiry = Due(table.touched + context.timeouts.idle, "expire")
    game = table.game
    if game is None or table.status != "playing" or table.paused or table.resting_since is not None:
        return expiry
    return min(expiry, _next_in_play(table, game, context) or expiry)


def awaits_tap(table: Table) -> bool:
    if table.deal is None or table.status != "playing" or table.turn is not None:
        return False
    return table.settings.pace == "relaxed" and _has_people(table) and table.deal.moves[-1] != "redeal"


def deadline(table: Table) -> int | None:
    person = table.at(table.turn)
    if not table.settings.turn_clock or person is None or person.bot or person.stand_in:
        return None
    stopped = table.paused or table.resting_since is not None
    return None if stopped else table.clock_began + table.settings.turn_clock * 1_000


def _next_in_play(table: Table, game: Game, context: Context) -> Due | None:
    now = context.now
    deserted = now >= max(context.last_seen, context.excused_until)
    clock = deadline(table)
    if deserted and (clock is not None or not _has_people(table)):
        return Due(now, "rest")
    if clock is not None:
        time_out = Due(max(clock, context.excused_until), "time_out")
        return min(time_out, Due(now + context.timeouts.patience, "look"))

    pauses, person = _PAUSES[table.settings.pace], table.at(game.turn)
    if person is None:
        return None if awaits_tap(table) else Due(table.waiting_since + pauses.between_deals, "deal")
    if not person.bot and not person.stand_in:
        return None
    board = game.board()
    leading = board.last_trick is not None and not (board.trick and board.trick.plays)
    ready = table.waiting_since + (pauses.after_trick if leading else pauses.before_move)
    return Due(max([ready, *(ask.until for ask in table.asks if ask.kind == "take_back")]), "bot_move")


def _has_people(table: Table) -> bool:
    return any(not person.bot and not person.stand_in for person in table.seated())
