"""Pairing: a screen shows a short code, and a player's phone sends their table to it."""

import asyncio
import secrets
import time

import msgspec
from litestar import Router, get, post
from litestar.params import FromPath

from twenties.api.identity import client_address, require_caller
from twenties.api.lookup import Code, find_room
from twenties.api.openapi import Shape
from twenties.api.replies import Reply, body_of, reply
from twenties.api.services import HttpRequest, services, worker
from twenties.api.tables import Wait
from twenties.api.throttle import GUESTS, WRONG_CODES
from twenties.live import clock
from twenties.protocol import limits
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.resources import Pairing, Pin
from twenties.protocol.text import squeeze
from twenties.table.orders import AdmitScreen

_LIFETIME_SECONDS = 600
_LOOK_SECONDS = 0.25


class _Waiting(msgspec.Struct):
    guest: str
    pairing: Pairing


@post("/screens", shape=Shape(Pairing, needs_token=True))
async def start_pairing(request: HttpRequest) -> Reply:
    """Get a pairing code for this screen to show."""
    caller = await require_caller(request)
    services(request).throttle.spend(GUESTS, client_address(request))
    while True:
        pairing = Pairing(f"{secrets.randbelow(10**6):06}", clock.now() + _LIFETIME_SECONDS * 1_000, None)
        if await _save(request, _Waiting(caller.guest.id, pairing), replace=False):
            return reply(pairing, 201)


@get("/screens/{pin:str}", shape=Shape(Pairing, needs_token=True))
async def read_pairing(request: HttpRequest, pin: FromPath[str], wait: Wait = 0) -> Reply:
    """Whether a table has been sent to this screen. With `wait`, a long poll."""
    caller = await require_caller(request)
    give_up = time.monotonic() + min(wait, limits.LONGEST_WAIT_SECONDS)
    while True:
        waiting = await _find(request, pin, owner=caller.guest.id)
        if waiting.pairing.table or time.monotonic() >= give_up or worker(request).hub.draining:
            return reply(waiting.pairing)
        await asyncio.sleep(_LOOK_SECONDS)


@post("/tables/{code:str}/screens", status_code=200, shape=Shape(Pairing, Pin, needs_token=True))
async def send_to_screen(request: HttpRequest, code: Code) -> Reply:
    """Send your table to the screen that shows this pairing code."""
    caller = await require_caller(request)
    room = await find_room(request, code, caller)
    services(request).throttle.check(WRONG_CODES, client_address(request))
    waiting = await _find(request, (await body_of(request, Pin)).pin)
    if waiting.pairing.table not in (None, room.code):
        raise refusal(ErrorCode.BAD_PIN)
    await worker(request).dispatcher.order(room, AdmitScreen(waiting.guest), caller.guest)
    waiting.pairing.table = room.code
    await _save(request, waiting, replace=True)
    return reply(waiting.pairing)


async def _find(request: HttpRequest, pin: str, owner: str | None = None) -> _Waiting:
    note = await worker(request).store.read_note(f"pairing:{squeeze(pin)}")
    waiting = msgspec.json.decode(note, type=_Waiting) if note else None
    if waiting is None or owner not in (None, waiting.guest):
        services(request).throttle.spend(WRONG_CODES, client_address(request))
        raise refusal(ErrorCode.BAD_PIN)
    return waiting


async def _save(request: HttpRequest, waiting: _Waiting, *, replace: bool) -> bool:
    name, text = f"pairing:{waiting.pairing.pin}", msgspec.json.encode(waiting).decode()
    return await worker(request).store.leave_note(name, text, _LIFETIME_SECONDS, replace=replace)


router = Router("/", route_handlers=[start_pairing, read_pairing, send_to_screen])
