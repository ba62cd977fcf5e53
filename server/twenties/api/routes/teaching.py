"""Routes that teach: hints, reviews, records and guided deals."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from litestar import MediaType, Response, Router, get, post
from litestar.config.compression import CompressionConfig
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, PathParameter, QueryParameter

from twenties.api.client import Caller, Client
from twenties.api.dependencies import Given, LiveTable
from twenties.api.guards import limit_address, limit_guest, needs_token, one_at_a_time
from twenties.api.throttle import COMMANDS, OPINIONS, REVIEWS, TABLES
from twenties.protocol.chat import Position
from twenties.protocol.resources import Created
from twenties.protocol.teaching import (
    Costliest,
    Diagram,
    Hint,
    Lesson,
    NewPractice,
    Opinions,
    Review,
    Reviews,
)
from twenties.runtime.pacing import paced
from twenties.services.tables import make_practice, open_archive, take_hint
from twenties.services.worker import Worker
from twenties.teaching.lessons import lesson

Match = Annotated[int, PathParameter(description="The match's number at this table, from 1.")]
Number = Annotated[int, PathParameter(description="The deal's number in that match, from 1.")]
Step = Annotated[int, PathParameter(ge=0, description="How many of its moves have been made.")]
AnyMatch = Annotated[int | None, QueryParameter(description="By default, the latest that has a record.")]

_OPENS_HANDS = [limit_address(REVIEWS), one_at_a_time]


@get("/tables/{code:str}/hint", guards=[limit_guest(COMMANDS)])
async def give_hint(worker: Given[Worker], caller: Given[Caller], table: Given[LiveTable]) -> Hint:
    """A move for your turn, with its reason, from what your seat can see.

    Nobody else is told, unless the match counts in a club.
    """
    return await take_hint(worker, table, caller.guest)


@get("/tables/{code:str}/reviews", guards=_OPENS_HANDS)
async def list_reviews(worker: Given[Worker], table: Given[LiveTable]) -> Reviews:
    """The deals that can be reviewed."""
    return (await open_archive(worker, table)).listing()


@get("/tables/{code:str}/reviews/{match:int}/{deal:int}", guards=_OPENS_HANDS)
async def review_deal(worker: Given[Worker], table: Given[LiveTable], match: Match, deal: Number) -> Review:
    """A finished deal, move by move, with every hand open."""
    return (await open_archive(worker, table)).review(match, deal)


@get("/tables/{code:str}/reviews/{match:int}/{deal:int}/opinions", guards=_OPENS_HANDS)
async def ask_expert(
    worker: Given[Worker], client: Given[Client], table: Given[LiveTable], match: Match, deal: Number
) -> Opinions:
    """What the expert would have done at each move of a finished deal. Ask again until it is `done`."""
    played = (await open_archive(worker, table)).finished(match, deal).deal
    if not worker.reviewer.known(played).done:
        await _think(client, table.code, lambda: worker.reviewer.think_on(played))
    return worker.reviewer.known(played)


@get("/tables/{code:str}/reviews/{match:int}/{deal:int}/moves/{step:int}", guards=_OPENS_HANDS)
async def draw_position(
    worker: Given[Worker], table: Given[LiveTable], match: Match, deal: Number, step: Step
) -> Diagram:
    """One position in a finished deal, with every hand open."""
    return (await open_archive(worker, table)).diagram(match, deal, step)


@post(
    "/tables/{code:str}/reviews/{match:int}/{deal:int}/practice",
    guards=[needs_token, limit_address(TABLES), *_OPENS_HANDS],
)
async def play_from_here(
    worker: Given[Worker],
    caller: Given[Caller],
    table: Given[LiveTable],
    match: Match,
    deal: Number,
    sent: Given[NewPractice],
) -> Created:
    """Make a private table at a position, where you take the seat on turn. It counts for nothing."""
    finished = (await open_archive(worker, table)).finished(match, deal)
    position, pace = Position(table.code, match, deal, sent.step), table.state.room.settings.pace
    return Created(await make_practice(worker, finished, position, pace, sent.id, caller.guest, caller.token))


@get("/tables/{code:str}/costliest/{match:int}", guards=_OPENS_HANDS)
async def find_costliest(
    worker: Given[Worker], client: Given[Client], table: Given[LiveTable], match: Match
) -> Costliest:
    """The three decisions that cost each player most in a match's finished deals. Ask again until `done`."""
    deals, people = (await open_archive(worker, table)).match(match), table.state.room.people
    if not worker.reviewer.costliest(deals).done:
        await _think(client, table.code, lambda: worker.reviewer.think_on_match(deals, people))
    return worker.reviewer.costliest(deals)


async def _think(client: Client, code: str, think: Callable[[], Awaitable[bool]]) -> None:
    """Only an answer that took some thinking counts against the limit."""
    throttle, asker = client.services.throttle, f"{client.address} {code}"
    throttle.check(OPINIONS, asker)
    if await think():
        throttle.charge(OPINIONS, asker)


@get(
    "/tables/{code:str}/record",
    guards=_OPENS_HANDS,
    media_type=MediaType.TEXT,
    responses={400: ResponseSpec(None, description="Refused, with any 4xx status and an `Error`")},
)
async def download_record(
    worker: Given[Worker], table: Given[LiveTable], match: AnyMatch = None
) -> Response[str]:
    """The finished deals of one match, as text that `twenties replay` reads."""
    number, paragraphs = (await open_archive(worker, table)).record(match)
    text = "".join([paragraph async for paragraph in paced(paragraphs)])
    # Nothing that anyone typed goes into the header: not a name, a title or even their spelling of the code.
    disposition = f'attachment; filename="twenties-{table.code}-match-{number}.txt"'
    return Response(text, media_type=MediaType.TEXT, headers={"Content-Disposition": disposition})


@get("/lessons/{game:str}")
async def guided_deal(game: FromPath[str]) -> Lesson:
    """A guided deal. It names the coach's lines, whose words are in the web app."""
    return lesson(game)


router = Router(
    "/",
    route_handlers=[
        give_hint,
        list_reviews,
        review_deal,
        ask_expert,
        draw_position,
        play_from_here,
        find_costliest,
        download_record,
        guided_deal,
    ],
    # The moments of a deal are nearly alike, so they compress very well.
    middleware=[
        DefineMiddleware(CompressionMiddleware, config=CompressionConfig("gzip", gzip_compress_level=5))
    ],
)
