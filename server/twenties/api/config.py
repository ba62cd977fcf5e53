"""How a server was asked to run."""

from pathlib import Path

from msgspec import Struct

from twenties.table.context import Timeouts


class Config(Struct, frozen=True, kw_only=True):
    host: str
    port: int
    redis: str | None
    data_dir: Path
    workers: int = 1
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    create_secret: str | None = None
    rate_limits: bool = True
    timeouts: Timeouts = Timeouts()
