"""The store's database on Redis: Lua scripts for every change, and pub/sub for news."""

import asyncio
import logging
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from twenties.entity.context import DAY, SECOND
from twenties.protocol import limits
from twenties.store.database import LEASE_LEEWAY, LEASES_REMEMBERED, Head, Heard, Lease, with_earlier_entries
from twenties.store.records import (
    REVOCATIONS,
    Commit,
    Fields,
    Forget,
    Image,
    Outcome,
    Replace,
    Retire,
    Rewrite,
    Write,
)
from twenties.store.redis import keys
from twenties.store.redis.append_only import rewrite_append_only_files
from twenties.store.redis.due_times import DueTimes, all_codes
from twenties.store.redis.link import Link
from twenties.store.redis.news import RedisNews
from twenties.store.redis.replication import Replication
from twenties.store.redis.shelf import RedisShelf

logger = logging.getLogger(__name__)

_ENTRIES_AT_ONCE = 500


class RedisDatabase:
    shared = True

    def __init__(self, link: Link) -> None:
        self.link = link
        self._replication = Replication(link)
        self.due_times = DueTimes(link)
        self.shelf = RedisShelf(link)
        # An image can be 30 MB. A batch of them would not be answered within the time-out.
        self._one_image_at_a_time = asyncio.Lock()

    @property
    def last_failure(self) -> int:
        return self.link.last_failure

    @last_failure.setter
    def last_failure(self, at: int) -> None:
        self.link.last_failure = at

    @property
    def failovers(self) -> int:
        return self.link.failovers

    async def write(self, record: Write) -> Outcome:
        match record:
            case Commit():
                return await self._commit(record)
            case Rewrite(code, entries):
                return await self._durably("rewrite", keys.entity_keys(code)[:2], *_flat(entries))
            case Replace(image, expected):
                async with self._one_image_at_a_time:
                    return await self._replace(image, expected)
            case Forget(code):
                return await self._replace(Image(code, "", 0, b"", 0), "")
            case Fields(name, put, drop, keep):
                setting = "HSETNX" if keep else "HSET"
                return await self._durably(
                    "fields", [keys.document(name)], setting, len(put), *_flat(put), *drop
                )
            case Retire(name, field, value):
                return await self._durably("retire", [keys.document(name)], field, value)

    async def _commit(self, commit: Commit) -> Outcome:
        link, code = self.link, commit.code
        outcome = await self._durably(
            "commit",
            keys.entity_keys(code),
            *(code, link.publish, link.channel(code), commit.expected, commit.tag),
            *(commit.seq, commit.snapshot, commit.due, commit.command, "1" if commit.clears else ""),
            *(commit.logged_events, limits.REMEMBERED_COMMANDS),
            *(len(commit.log), len(commit.amended), len(commit.unarchive)),
            *commit.log,
            *_flat(commit.amended),
            *commit.unarchive,
            *_flat(commit.archive),
        )
        if commit.revoked and outcome.result == "done":
            await self.write(Fields(REVOCATIONS, commit.revoked))  # on a cluster it is on another shard
        return Outcome(outcome.result, outcome.seq or commit.seq)

    async def _replace(self, image: Image, expected: str) -> Outcome:
        return await self._durably(
            "replace",
            (*keys.entity_keys(image.code), keys.old_archive(image.code)),
            *(image.code, expected, image.tag, image.seq, image.snapshot, image.due),
            *(len(image.log), len(image.archive), image.vanished),
            *(*image.log, *_flat(image.archive), *_flat(image.commands)),
        )

    async def _durably(self, script: str, script_keys: Sequence[str], *args: str | bytes | int) -> Outcome:
        primary, replicated, result, *seq = await self.link.run(script, script_keys, *args)
        if result != b"conflict":
            await self._replication.confirm(script_keys[0], primary, replicated=bool(replicated))
        return Outcome(result.decode(), _number(seq[0]) if seq else 0)

    async def load(self, code: str, entries: int, known_tag: str = "", known_seq: int = 0) -> Head | None:
        at = keys.entity_keys(code)[:2]
        reply = await self.link.run("load", at, known_tag, known_seq, entries, limits.CATCH_UP_EVENTS)
        return Head(_text(reply[0]), *reply[1:]) if reply else None

    async def entries(self, code: str, first: int, last: int) -> list[bytes]:
        return list(await self.link.run("entries", keys.entity_keys(code)[:2], first, last))

    async def archived(self, code: str, keys_wanted: Sequence[str], /) -> list[bytes | None]:
        return list(await self.link.read("HMGET", keys.entity_keys(code).archive, *keys_wanted))

    async def archived_keys(self, code: str, prefix: str) -> list[str]:
        items = self.link.redis.hscan_iter(keys.entity_keys(code).archive, f"{prefix}*", _ENTRIES_AT_ONCE)
        with self.link.failures():
            return sorted({key.decode(errors="replace") async for key, _ in items})

    async def acknowledged(self, code: str, command: str) -> int | None:
        return (await self._durably("acknowledged", [keys.entity_keys(code).commands], command)).seq or None

    async def image(self, code: str) -> Image | None:
        at = (*keys.entity_keys(code), keys.old_archive(code))
        if not (reply := await self.link.run("image", at, code, _ENTRIES_AT_ONCE)):
            return None
        head, due, log, length, items, old_items, commands = reply
        tag, seq, snapshot, logged, archived = head or [None] * 5
        if len(log) == _ENTRIES_AT_ONCE:
            # A full log can be 30 MB, and Redis does nothing else while it reads.
            log = await with_earlier_entries(self, code, log, _number(seq), _ENTRIES_AT_ONCE)
        log[:0] = [b""] * (min(_number(logged), _number(seq)) - length)
        archive = _by_name(items) | {str(place): item for place, item in enumerate(old_items)}
        remembered = {command: _number(acked) for command, acked in _by_name(commands).items()}
        vanished = max(0, _number(archived) - len(archive))
        return Image(
            code, _text(tag), _number(seq), snapshot or b"", _number(due), log, archive, remembered, vanished
        )

    async def codes(self) -> list[str]:
        return await all_codes(self.link)

    async def document(self, name: str) -> dict[str, bytes]:
        reply = await self.link.read("HGETALL", keys.document(name))
        # Only the cluster's client converts replies.
        return _by_name(list(_flat(reply)) if isinstance(reply, dict) else reply)

    async def documents(self, prefix: str = "") -> list[str]:
        return sorted(
            key.removeprefix(keys.DOCUMENTS) for key in await self.link.scan(keys.document(prefix) + "*")
        )

    async def claim_due(self, due_by: int, retry_at: int, *, with_set_aside: bool = False) -> list[str]:
        return await self.due_times.claim(due_by, retry_at, with_set_aside=with_set_aside)

    async def postpone(self, code: str, until: int, unless_past: str = "") -> None:
        await self.due_times.postpone(code, until, unless_past)

    async def exchange_leases(
        self, code: str, changes: Mapping[Lease, int | None], now: int, length: int, news: str = ""
    ) -> tuple[str, dict[Lease, int]]:
        link, at = self.link, [keys.leases(code), keys.entity_keys(code).head]
        pairs = _flat({" ".join(lease): until or "" for lease, until in changes.items()})
        telling = (link.publish, link.channel(code), news)
        tag, flat = await link.run("leases", at, now - LEASES_REMEMBERED, LEASES_REMEMBERED, *telling, *pairs)
        ends = {member: _number(until) for member, until in _by_name(flat).items()}
        if overlong := {
            it: now + length for it, until in ends.items() if until > now + length + LEASE_LEEWAY
        }:
            with link.failures():
                await link.redis.zadd(at[0], overlong, xx=True)
        return _text(tag), {Lease._make(it.split(" ")): until for it, until in (ends | overlong).items()}

    async def leave_note(self, name: str, text: str, seconds: int, *, replace: bool = True) -> bool:
        with self.link.failures():
            return bool(await self.link.redis.set(keys.note(name), text, ex=seconds, nx=not replace))

    async def read_note(self, name: str) -> str | None:
        text: bytes | None = await self.link.read("GET", keys.note(name))
        return None if text is None else text.decode()

    def news(self, heard: Heard) -> RedisNews:
        return RedisNews(self.link, heard)

    async def check(self) -> None:
        await self.link.check()
        if note := self._replication.stuck_at:
            await self._durably("touch", [note])

    async def daily_upkeep(self) -> None:
        """By whichever worker gets there first."""
        if not await self.leave_note("upkeep done", "", DAY // SECOND, replace=False):
            return
        if mended := await self.due_times.mend():
            logger.warning(
                "Redis had lost the due times of %d tables, which have been given new ones.", mended
            )
        await rewrite_append_only_files(self.link)

    async def aclose(self) -> None:
        await self.link.close()


def _flat(pairs: Mapping[Any, Any]) -> Iterable[Any]:
    return chain.from_iterable(pairs.items())


def _by_name(flat: Sequence[bytes]) -> dict[str, bytes]:
    return dict(zip(map(_text, flat[::2]), flat[1::2], strict=True))


def _text(stored: bytes | None) -> str:
    return (stored or b"").decode(errors="replace")


def _number(stored: bytes | None) -> int:
    """0 for one that is missing or damaged."""
    try:
        return int(float(stored or 0))
    except (ValueError, OverflowError):
        return 0
