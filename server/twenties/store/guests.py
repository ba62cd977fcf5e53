"""Guests, and the list of each one's tables. Only a token's hash is stored."""

import secrets
from hashlib import sha256

from twenties.protocol.resources import Guest, NewGuest
from twenties.store import keys
from twenties.store.database import Database
from twenties.store.formats import pack, unpack
from twenties.store.records import Fields


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str) -> NewGuest:
        guest = NewGuest("g" + secrets.token_hex(8), name, secrets.token_urlsafe(32))
        await self.save(guest.token, Guest(guest.id, name))
        return guest

    async def save(self, token: str, guest: Guest) -> None:
        await self._database.write(Fields(_by_token(token), {"guest": pack(guest)}))

    async def find(self, token: str) -> Guest | None:
        with self._database.failures():
            stored = await self._database.redis.hget(keys.document(_by_token(token)), "guest")
        return None if stored is None else unpack(stored, Guest)

    async def read_marks(self, guest: str) -> dict[str, int]:
        """The guest's tables, each with the `seq` that they have read up to."""
        with self._database.failures():
            stored = await self._database.redis.hgetall(keys.document(_tables_of(guest)))
        return {code.decode(): unpack(mark, int) for code, mark in stored.items()}

    async def mark_read(self, guest: str, code: str, seq: int, *, keep: bool = False) -> None:
        await self._database.write(Fields(_tables_of(guest), {code: pack(seq)}, keep=keep))

    async def forget_tables(self, guest: str, codes: list[str]) -> None:
        await self._database.write(Fields(_tables_of(guest), drop=codes))


def _by_token(token: str) -> str:
    return "token:" + sha256(token.encode(errors="replace")).hexdigest()


def _tables_of(guest: str) -> str:
    return f"tables:{guest}"
