"""Routes about a guest: making one, and what the home page shows."""

from typing import Annotated, Literal

from litestar import Response, Router, delete, get, patch, post, put
from litestar.params import QueryParameter

from twenties.api.client import Caller, Client
from twenties.api.dependencies import Code, Given, LiveTable
from twenties.api.guards import limit_address, limit_guest, same_origin
from twenties.api.services import HttpRequest
from twenties.api.throttle import COMMANDS, GUESTS
from twenties.club.state import Club
from twenties.protocol.clubs.errors import ClubErrorCode
from twenties.protocol.errors import refusal
from twenties.protocol.resources import Guest, GuestName, Me, NewGuest, ReadMark
from twenties.protocol.text import clean_code, clean_name
from twenties.services.drives import my_drives
from twenties.services.erasure import erase_guest, require_nobody_else_goes
from twenties.services.summaries import club_summaries, mark_read, summaries
from twenties.services.worker import Worker

Everyone = Annotated[
    Literal["on"] | None, QueryParameter(description="Needed on a shared device: erase all who play on it.")
]


# Without `same_origin`, another site could replace the cookie that holds someone's seat.
@post("/guests", guards=[same_origin, limit_address(GUESTS)])
async def create_guest(
    worker: Given[Worker], client: Given[Client], sent: Given[GuestName]
) -> Response[NewGuest]:
    """Make a guest. The token comes in the answer, and as a cookie."""
    guest = await worker.store.guests.create(clean_name(sent.name))
    return Response(guest, cookies=[client.cookie(guest.token)])


@get("/me")
async def read_me(request: HttpRequest, worker: Given[Worker], client: Given[Client]) -> Response[Me]:
    """Who this device is, and its tables."""
    if (caller := await client.caller()) is None:
        return Response(Me(None, []))
    renewed = [] if "authorization" in request.headers else [client.cookie(caller.token)]
    tables, damaged = await summaries(worker, caller.guest.id)
    clubs, drives = await club_summaries(worker, caller.guest.id), await my_drives(worker, caller.guest.id)
    return Response(Me(caller.guest, tables, clubs, drives, damaged), cookies=renewed)


@patch("/me", guards=[limit_guest(COMMANDS)])
async def rename_me(worker: Given[Worker], caller: Given[Caller], sent: Given[GuestName]) -> Guest:
    """Change the name that this guest brings to new tables."""
    guest = Guest(caller.guest.id, clean_name(sent.name))
    await worker.store.guests.save(caller.token, guest)
    return guest


@delete("/me", status_code=200)
async def erase_me(
    worker: Given[Worker], client: Given[Client], caller: Given[Caller], everyone: Everyone = None
) -> Response[Me]:
    """Leave every table, delete this guest's name and messages from each, and then the guest."""
    await require_nobody_else_goes(worker, caller.guest.id, everyone=bool(everyone))
    await erase_guest(worker, caller.guest.id, caller.token)
    return Response(Me(None, []), cookies=[client.cookie("")])


@get("/me/tables/{code:str}")
async def read_mark(worker: Given[Worker], caller: Given[Caller], code: Code) -> ReadMark:
    """How far this guest has read at a table."""
    marks = await worker.store.guests.read_marks(caller.guest.id)
    return ReadMark(marks.get(clean_code(code), 0))


@put("/me/tables/{code:str}", guards=[limit_guest(COMMANDS)])
async def set_read_mark(
    worker: Given[Worker], caller: Given[Caller], table: Given[LiveTable], sent: Given[ReadMark]
) -> ReadMark:
    """Note how far this guest has read at a table."""
    read = min(sent.read, table.state.seq)
    await mark_read(worker, table.state, caller.guest.id, read)
    return ReadMark(read)


@get("/me/clubs/{code:str}")
async def club_read_mark(worker: Given[Worker], caller: Given[Caller], code: Code) -> ReadMark:
    """How far this member has read in a club."""
    return ReadMark((await worker.store.guests.read_marks(caller.guest.id)).get(clean_code(code), 0))


@put("/me/clubs/{code:str}", guards=[limit_guest(COMMANDS)])
async def set_club_read_mark(
    worker: Given[Worker], client: Given[Client], caller: Given[Caller], code: Code, sent: Given[ReadMark]
) -> ReadMark:
    """Note how far this member has read in a club, on all their devices."""
    if sent.read > (replica := await client.visible(code, Club)).state.seq:
        await replica.refresh()
    if (club := replica.state).member_of(caller.guest.id) is None:
        raise refusal(ClubErrorCode.NOT_MEMBER)
    # Another of their devices may have got further.
    known = (await worker.store.guests.read_marks(caller.guest.id)).get(club.code, 0)
    await mark_read(worker, club, caller.guest.id, read := min(max(sent.read, known), club.seq))
    return ReadMark(read)


router = Router(
    "/",
    route_handlers=[
        create_guest,
        read_me,
        rename_me,
        erase_me,
        read_mark,
        set_read_mark,
        club_read_mark,
        set_club_read_mark,
    ],
)
