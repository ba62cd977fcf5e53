"""Clearing erased text out of Redis's append-only file, which Redis by itself leaves until it is 64 MB."""

import logging

from redis.exceptions import ResponseError

from twenties.store.redis.link import Link

logger = logging.getLogger(__name__)

_REFUSED = (
    "Redis refused to rewrite its append-only file, so erased text may stay there. "
    "Add +info +bgrewriteaof to this user's ACL."
)


async def rewrite_append_only_files(link: Link) -> None:
    with link.failures():
        for route in link.routes_to_primaries():
            try:
                report = await link.redis.info("persistence", **route)
                # Asked with none, Redis would write a file and never update it.
                if report.get("aof_enabled") and not report.get("aof_rewrite_in_progress"):
                    await link.redis.bgrewriteaof(**route)
            except ResponseError:
                logger.warning(_REFUSED)
