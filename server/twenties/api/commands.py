"""Taking a command, the same way from a request or a socket."""

import time

from twenties.api.metrics import COMMAND_SECONDS
from twenties.api.services import Services
from twenties.api.throttle import COMMANDS
from twenties.live import clock
from twenties.protocol.codec import read_command
from twenties.protocol.commands import Ping, Typing
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.resources import Guest
from twenties.protocol.updates import Ack, Pong


async def take_command(
    services: Services, code: str, data: bytes, sender: Guest | None, seq: int
) -> Ack | Pong:
    """`seq` is the latest that this client has been sent, for a pong to carry."""
    worker = services.worker
    command = read_command(data)
    if isinstance(command, Ping):
        return Pong(seq, clock.now())
    if sender is None:
        raise refusal(ErrorCode.NO_TOKEN)
    services.throttle.spend(COMMANDS, sender.id)
    if isinstance(command, Typing):
        await worker.hub.typing(await worker.rooms.get(code), sender.id)
        return Pong(seq, clock.now())
    began = time.perf_counter()
    ack = Ack(command.id, await worker.dispatcher.command(code, command, sender))
    COMMAND_SECONDS.observe(time.perf_counter() - began)
    return ack
