"""Asking a bot for its move. Bots get a view and nothing more."""

import secrets

from twenties.protocol.settings import BotLevel
from twenties_engine.bots import make_bot
from twenties_engine.view import View


class Thinker:
    async def choose(self, level: BotLevel, view: View) -> str:
        return str(make_bot(level, seed=secrets.randbits(32)).choose(view))

    def close(self) -> None:
        pass
