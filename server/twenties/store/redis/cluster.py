"""Redis Cluster. redis-py's client finds the shards, and follows moved slots and failovers."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff

from twenties.store.database import TIMEOUT_SECONDS
from twenties.store.errors import Unavailable
from twenties.store.redis import keys
from twenties.store.redis.link import OPTIONS, Link
from twenties.store.redis.subscription import BucketSubscription, Subscription
from twenties.store.redis.trouble import Trouble

_COMMANDS_AT_ONCE = 32  # to each shard
# redis-py looks for a new primary only after its own timeout, so that must come before ours.
_SOONER = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), TIMEOUT_SECONDS - 1)
_PORT = 6_379
_OLDEST_MAJOR = 7  # sharded pub/sub came with it


class _PatientCluster(RedisCluster):
    """redis-py raises when a node's connections are all busy. This waits its turn, but not for ever."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turns: defaultdict[object, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_COMMANDS_AT_ONCE)
        )

    async def execute_command(self, *command: Any, **options: Any) -> Any:
        if "target_nodes" in options or len(command) < 2:
            return await super().execute_command(*command, **options)
        key = command[3] if command[0] in ("EVAL", "EVALSHA") else command[1]
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self.initialize()
            async with self._turns[self.get_node_from_key(key)]:
                return await super().execute_command(*command, **options)


class ClusterLink(Link):
    publish = "SPUBLISH"
    subscriptions = keys.BUCKETS

    def __init__(self, url: str, version: str, others: Sequence[str]) -> None:
        if int(version.partition(".")[0]) < _OLDEST_MAJOR:
            raise Unavailable(Trouble.CLUSTER_TOO_OLD)
        cluster = _PatientCluster.from_url(
            url,
            **OPTIONS | _SOONER,
            retry=Retry(ConstantBackoff(0.05), retries=2),
            max_connections=4 * _COMMANDS_AT_ONCE,  # transactions and subscriptions take some too
            require_full_coverage=False,
            # If every node moves to a new IP address, only the names that were given still lead to them.
            startup_nodes=[ClusterNode(it.hostname or "", it.port or _PORT) for it in map(urlsplit, others)],
            dynamic_startup_nodes=False,
        )
        super().__init__(cluster, sender=_Direct(cluster))
        self._owners: list[str] = []  # each bucket's primary, at the last probe

    def channel(self, code: str) -> str:
        return keys.shard_channel(keys.bucket(code), code)

    def subscription(self, number: int) -> Subscription:
        return BucketSubscription(self.redis.pubsub(), number)

    async def probe(self) -> None:
        """Tries each shard that holds tables."""
        with self.failures():
            await self.redis.initialize()
            owners = [self.redis.get_node_from_key(keys.due(it)).name for it in range(keys.BUCKETS)]
        self.failovers += self._owners not in ([], owners)
        self._owners = owners
        channels = (keys.shard_channel(owners.index(shard), "probe") for shard in set(owners))
        await asyncio.gather(*(self.run("probe", [it], self.publish, it) for it in channels))

    def routes_to_primaries(self) -> list[dict[str, Any]]:
        return [{"target_nodes": node} for node in self.redis.get_primaries()]

    def _route_to(self, key: str) -> dict[str, Any]:
        return {"target_nodes": self.redis.get_node_from_key(key)}


class _Direct:
    """Sends each command by itself. In a batch, one shard's failure would be every shard's."""

    def __init__(self, cluster: Any) -> None:
        self.send = cluster.execute_command

    def reconnect(self) -> None:
        pass

    async def close(self) -> None:
        pass
