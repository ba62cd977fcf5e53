"""Commands from one turn of the event loop go to Redis together, so the busier a worker, the cheaper each."""

import asyncio
import math
from typing import Any

from hiredis import pack_command
from redis.asyncio import ConnectionPool
from redis.exceptions import ResponseError


class Pipeline:
    """A batch is no transaction: each command succeeds or fails alone, and one may be sent twice."""

    def __init__(self, pool: ConnectionPool, timeout: float) -> None:
        self._pool: Any = pool
        self._timeout = timeout
        self._commands: list[bytes] = []
        self._waiting: list[asyncio.Future[Any]] = []
        self._batches: set[asyncio.Task[None]] = set()

    def send(self, *command: str | bytes | int) -> asyncio.Future[Any]:
        """The reply as it comes off the wire, without redis-py's conversions."""
        self._commands.append(pack_command(command))
        self._waiting.append(reply := asyncio.get_running_loop().create_future())
        if len(self._waiting) == 1:
            self._batches.add(batch := asyncio.create_task(self._flush()))
            batch.add_done_callback(self._batches.discard)
        return reply

    async def close(self) -> None:
        if self._batches:
            await asyncio.wait(self._batches)

    async def _flush(self) -> None:
        commands, waiting = self._commands, self._waiting
        self._commands, self._waiting = [], []
        try:
            connection = await self._pool.get_connection()
            try:
                replies = await connection.retry.call_with_retry(
                    lambda: self._exchange(connection, commands), lambda _: connection.disconnect()
                )
            finally:
                await self._pool.release(connection)
        except Exception as error:
            replies = [error] * len(waiting)
        for future, reply in zip(waiting, replies, strict=True):
            if not future.cancelled():
                (future.set_exception if isinstance(reply, Exception) else future.set_result)(reply)

    async def _exchange(self, connection: Any, commands: list[bytes]) -> list[Any]:
        await connection.send_packed_command(b"".join(commands))
        replies = []
        # One deadline for the batch, since redis-py's own would set a timer for every reply.
        async with asyncio.timeout(self._timeout):
            for _ in commands:
                try:
                    replies.append(await connection.read_response(timeout=math.inf))
                except ResponseError as error:
                    replies.append(error)
        return replies
