"""The connection to Redis: its scripts and its failures."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, Protocol

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff
from redis.exceptions import ConnectionError as LostConnection
from redis.exceptions import NoScriptError

from twenties.runtime import clock
from twenties.store.database import TIMEOUT_SECONDS
from twenties.store.errors import Damaged, StoreError, Unavailable
from twenties.store.redis import keys
from twenties.store.redis.health import Health
from twenties.store.redis.pipeline import Pipeline
from twenties.store.redis.subscription import Subscription
from twenties.store.redis.trouble import FAILURES, Trouble, explain

OPTIONS: dict[str, Any] = {
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS,
    "protocol": 2,
}
# Left to itself redis-py retries nothing, and raises rather than waits when its pool is busy.
POOL_OPTIONS = OPTIONS | {
    "max_connections": 32,
    "timeout": TIMEOUT_SECONDS,
    "retry": Retry(ConstantBackoff(0.05), retries=2, supported_errors=(LostConnection,)),
}
_LUA = files(__package__) / "lua"
SCRIPTS = {path.name.removesuffix(".lua"): path.read_text() for path in (_LUA / "plain").iterdir()} | {
    path.name.removesuffix(".lua"): (_LUA / "durable.lua").read_text() + path.read_text()
    for path in (_LUA / "durable").iterdir()
}
_WRONG_TYPE = "WRONGTYPE Operation against a key"


class Sender(Protocol):
    """Carries the commands that are sent most often."""

    def send(self, *command: str | bytes | int) -> Awaitable[Any]: ...

    def reconnect(self) -> None: ...

    async def close(self) -> None: ...


def client_for(url: str) -> Any:
    return Redis.from_pool(BlockingConnectionPool.from_url(url, **POOL_OPTIONS))


class Link:
    """To a single Redis. `ClusterLink` and `SentinelLink` subclass it."""

    publish = "PUBLISH"
    subscriptions = 1  # a worker keeps this many, and deals the buckets out among them

    def __init__(self, redis: Any, sender: Sender | None = None) -> None:
        self.redis = redis  # redis-py types each call as either sync or async
        self.last_failure = 0  # when the latest outage ended, or last failed a command
        self.failovers = 0
        self._failing = False
        self._outdated = False  # its connections lead to a primary that has been replaced
        self._health = Health(self.probe)
        self._sender = sender or Pipeline(redis.connection_pool, TIMEOUT_SECONDS)
        self._scripts: dict[str, Any] = {name: redis.register_script(it) for name, it in SCRIPTS.items()}

    def channel(self, code: str) -> str:
        return keys.channel(code)

    def subscription(self, number: int) -> Subscription:
        return Subscription(self.redis.pubsub())

    async def close(self) -> None:
        await self._health.close()
        await self._sender.close()
        await self.redis.aclose()

    @contextmanager
    def failures(self) -> Iterator[None]:
        """Turns redis-py's errors into ours."""
        try:
            yield
        except FAILURES as error:
            raise self._failed(error) from None
        if self._failing:
            self.note_outage(goes_on=False)

    def _failed(self, error: Exception) -> StoreError:
        """The error's own message is dropped, since it can quote arguments."""
        if _WRONG_TYPE in str(error):
            return Damaged("A key in Redis holds the wrong kind of value.")
        self.note_outage(goes_on=True)
        reason = explain(error)
        self._outdated |= reason == Trouble.READ_ONLY
        return Unavailable(reason)

    def note_outage(self, *, goes_on: bool) -> None:
        self.last_failure, self._failing = clock.now(), goes_on

    async def run(self, name: str, script_keys: Sequence[str], *args: str | bytes | int) -> Any:
        script = self._scripts[name]
        call = (len(script_keys), *script_keys, *args)
        try:
            reply = await self._sender.send("EVALSHA", script.sha, *call)
        except NoScriptError:
            return await self.read("EVAL", script.script, *call)
        except FAILURES as error:
            raise self._failed(error) from None
        if self._failing:
            self.note_outage(goes_on=False)
        return reply

    async def read(self, *command: str | bytes | int) -> Any:
        """For reads that many clients may want at once, and whose replies redis-py does not convert."""
        with self.failures():
            return await self._sender.send(*command)

    async def check(self) -> None:
        """Raises `Unavailable` unless a commit could be made. Cheap however often it is called."""
        await self._health.check()

    async def probe(self) -> None:
        """Does what a commit does, but changes nothing: it updates a member of a set that does not exist."""
        if outdated := self._outdated:
            await self._reconnect()
        send = self._sender.send
        with self.failures():
            await asyncio.gather(
                send("ZADD", keys.note("probe"), "XX", "GT", 0, ""),  # GT came with Redis 6.2
                send("PUBLISH", keys.channel("probe"), ""),
                send("EVAL", "return 0", 0),
            )
        self.failovers += outdated

    async def _reconnect(self) -> None:
        """After a failover the old primary keeps its clients, though the address now leads to the new one."""
        self._outdated = False
        self._sender.reconnect()
        with self.failures():
            await self.redis.connection_pool.update_active_connections_for_reconnect()
            await self.redis.connection_pool.disconnect(inuse_connections=False)

    async def reports(self) -> list[dict[str, Any]]:
        """What INFO says of each primary."""
        return [await self.redis.info(**route) for route in self.routes_to_primaries()]

    def routes_to_primaries(self) -> list[dict[str, Any]]:
        """For each, the options that send a command to it."""
        return [{}]

    async def scan(self, pattern: str) -> set[str]:
        """Twice, since a scan can miss keys without an error if a primary is replaced or a slot moves."""
        found: set[bytes] = set()
        with self.failures():
            for _ in range(2):
                found.update([key async for key in self.redis.scan_iter(pattern, count=2_000)])
        return {key.decode(errors="replace") for key in found}

    async def together(self, key: str, *commands: Sequence[str | int]) -> list[Any]:
        """Sends commands on one connection to the primary that holds the key, and on no one else's."""
        with self.failures():
            async with self.redis.pipeline(transaction=False) as batch:
                for command in commands:
                    batch.execute_command(*command, **self._route_to(key))
                return list(await batch.execute())

    def _route_to(self, key: str) -> dict[str, Any]:
        return {}
