"""The table's socket: commands in, and updates, acks and errors out."""

import asyncio
import struct
import sys
from contextlib import suppress
from socket import SO_LINGER, SOL_SOCKET
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from twenties.api.commands import take_command
from twenties.api.identity import Caller, find_caller
from twenties.api.lookup import Code, visible_room
from twenties.api.replies import as_refusal
from twenties.api.services import services, worker
from twenties.api.tables import After, As, PresenceKey, Tag, viewer_for
from twenties.live.viewer import Cursor, Viewer
from twenties.protocol.codec import encode, salvage_id
from twenties.protocol.errors import ErrorCode, Refusal

Socket = WebSocket[Any, Any, Any]

_REFUSED = 1008
_TRY_AGAIN = 1013
_GOODBYE_SECONDS = 1
_GONE = (WebSocketDisconnect, OSError)
_NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class SocketProtocol(WebSocketsSansIOProtocol):
    """uvicorn closes a connection only once all is sent, which is never if the client has stopped reading."""

    async def run_asgi(self) -> None:
        await super().run_asgi()
        self._reset_if_stuck()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._reset_if_stuck()

    def _reset_if_stuck(self) -> None:
        if not self.disconnected and self.transport.get_write_buffer_size():
            with suppress(OSError):
                self.transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_LINGER, _NO_LINGER)
            self.transport.abort()


@websocket("/tables/{code:str}/ws")
async def table_socket(
    socket: Socket,
    code: Code,
    after: After = None,
    tag: Tag = None,
    role: As = None,
    presence: PresenceKey = None,
) -> None:
    try:
        caller = await find_caller(socket)
        room = await visible_room(socket, code, caller)
        viewer = viewer_for(caller, role, presence, polls=False)
        async with worker(socket).hub.watch(room, viewer, Cursor(after, tag)):
            await socket.accept()
            await _converse(socket, room.code, viewer, caller if viewer.player else None)
        await _part(socket, viewer.refusal)
    except _GONE:
        pass
    except Exception as error:
        await _part(socket, as_refusal(error))


async def _converse(socket: Socket, code: str, viewer: Viewer, caller: Caller | None) -> None:
    busy = asyncio.Lock()
    listening = asyncio.create_task(_listen(socket, code, viewer, caller, busy))
    speaking = asyncio.create_task(_speak(socket, viewer))
    try:
        await viewer.closed.wait()
        # A command cut off after its commit would be stored, and the rest of the table not told.
        async with busy:
            listening.cancel()
        # What is already queued may still be sent, but a client that does not read is not waited for.
        await asyncio.wait([speaking], timeout=_GOODBYE_SECONDS)
    finally:
        listening.cancel()
        speaking.cancel()


async def _listen(
    socket: Socket, code: str, viewer: Viewer, caller: Caller | None, busy: asyncio.Lock
) -> None:
    shared, sender = services(socket), caller.guest if caller else None
    try:
        with suppress(*_GONE):
            while (frame := await socket.receive())["type"] == "websocket.receive":
                data = frame.get("bytes") or (frame.get("text") or "").encode()
                async with busy:
                    try:
                        viewer.push(encode(await take_command(shared, code, data, sender, viewer.seq)))
                    except Exception as error:
                        viewer.push(encode(as_refusal(error).to_error(salvage_id(data))))
                await asyncio.sleep(0)  # or a burst of frames would fill the queue before any answer left
    finally:
        viewer.close()


async def _speak(socket: Socket, viewer: Viewer) -> None:
    try:
        with suppress(*_GONE, RuntimeError):  # uvicorn's word for a socket that has closed
            while True:
                await viewer.stirred()
                if (frame := viewer.take_frame()) is None:
                    return
                await socket.send({"type": "websocket.send", "text": frame.decode(), "bytes": None})
    finally:
        viewer.close()


async def _part(socket: Socket, refusal: Refusal | None) -> None:
    """Browsers hide why a handshake failed, so a refusal is said on an open socket."""
    with suppress(*_GONE, RuntimeError):
        async with asyncio.timeout(_GOODBYE_SECONDS):
            if refusal and refusal.code != ErrorCode.BAD_ORIGIN:
                await socket.send_text(encode(refusal.to_error()).decode())
            await socket.close(_REFUSED if refusal and refusal.status < 500 else _TRY_AGAIN)
