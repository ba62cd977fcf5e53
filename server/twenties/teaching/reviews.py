"""Opening the hands of finished deals, for a review or a record.

Only the archive is read. A deal enters it with its last move, so never while in play or once abandoned.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.teaching import DealNumber, Diagram, Moment, Review, Reviews
from twenties.table.deal import Deal, FinishedDeal
from twenties.table.state import Table
from twenties_engine import Game
from twenties_engine.core.events import Events
from twenties_engine.record import Record, write_record
from twenties_engine.view import View


class Archive:
    """A table's finished deals, as far as its host lets them be seen."""

    def __init__(self, table: Table, finished: Sequence[FinishedDeal]) -> None:
        if not table.room.settings.review:
            raise refusal(ErrorCode.REVIEW_OFF)
        self._player = table.room.player
        self._finished = finished

    def listing(self) -> Reviews:
        return Reviews([DealNumber(it.match, it.deal.number) for it in self._finished if not it.deal.sealed])

    def finished(self, match: int, number: int) -> FinishedDeal:
        return self._open(match, number)[-1]

    def match(self, match: int) -> list[FinishedDeal]:
        return self._open(match)

    def review(self, match: int, number: int) -> Review:
        found = self.finished(match, number)
        return Review(list(found.lineup), moments(found.deal, seats=range(found.deal.players)))

    def diagram(self, match: int, number: int, step: int) -> Diagram:
        found = self.finished(match, number)
        deal, names = found.deal, [self._player(player).name for player in found.lineup]
        if step > len(deal.moves):
            raise refusal(ErrorCode.NO_SUCH_MOVE)
        game, events = next(islice(deal.replay(), step, None))
        return Diagram(deal.game, deal.rules, names, _moment(deal, step, game, events, range(deal.players)))

    def record(self, match: int | None) -> tuple[int, Iterator[str]]:
        """A match's number and its record, a deal at a time; by default the latest that has one."""
        latest = self._open(match)[-1]
        played, deal = self._open(latest.match), latest.deal
        names = tuple(map(self._names_of, zip(*(it.lineup for it in played), strict=True)))
        deals = tuple(it.deal for it in played)
        record = Record(game=deal.game, players=deal.players, rules=deal.rules, names=names, deals=deals)
        return latest.match, _paragraphs(record)

    def _names_of(self, holders: Sequence[str]) -> str:
        """Everyone who held a seat, so that nobody is credited with another's play."""
        return " / ".join(dict.fromkeys(filter(None, (self._player(it).name for it in holders))))

    def _open(self, match: int | None, number: int | None = None) -> list[FinishedDeal]:
        found = [
            it for it in self._finished if match in (None, it.match) and number in (None, it.deal.number)
        ]
        if unsealed := [it for it in found if not it.deal.sealed]:
            return unsealed
        raise refusal(ErrorCode.DEAL_SEALED if found else ErrorCode.NO_SUCH_DEAL)


def moments(deal: Deal, seats: Sequence[int]) -> list[Moment]:
    """A deal from its first card to its last, showing the hands of these seats."""
    return [_moment(deal, step, game, events, seats) for step, (game, events) in enumerate(deal.replay())]


def _moment(deal: Deal, step: int, game: Game, events: Events, seats: Sequence[int]) -> Moment:
    move = deal.moves[step] if step < len(deal.moves) else None
    return Moment(list(events), game.board(), [game.holding(seat) for seat in seats], move)


def decisions(deal: Deal) -> list[View]:
    """What each mover knew as they moved."""
    return [game.view(game.turn) for game, _ in deal.replay() if game.turn is not None]


def _paragraphs(record: Record) -> Iterator[str]:
    """Joined, they are `write_record(record)`, which replays every deal without a break."""
    heading, gap, end = write_record(replace(record, deals=())).rpartition("\n\n")
    yield heading
    for deal in record.deals:
        yield write_record(replace(record, deals=(deal,))).removeprefix(heading).removesuffix(gap + end)
    yield gap + end
