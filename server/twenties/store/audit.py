"""Whether a Redis is set up to keep games."""

from redis.exceptions import ResponseError

from twenties.store.database import Database


async def redis_warnings(database: Database) -> list[str]:
    with database.failures():
        try:
            info = await database.redis.info()  # hosted services often allow this and not CONFIG
        except ResponseError:
            return ["Redis does not allow INFO, so whether it evicts or persists could not be checked."]
    warnings = []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        warnings.append(
            f"Redis is set to evict keys ({policy}), which can delete live tables; use noeviction."
        )
    if not info.get("aof_enabled", 1):
        warnings.append("Redis has no append-only file, so a restart of it loses moves; set appendonly yes.")
    return warnings
