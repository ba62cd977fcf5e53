"""Key names. A table's keys and its set of due times share a hash tag, so Redis Cluster stays possible."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

BUCKETS = 16
DOCUMENTS = "tw:doc:"


class TableKeys(NamedTuple):
    table: str
    log: str
    commands: str
    deals: str
    due: str


@lru_cache(maxsize=4_096)
def table_keys(code: str) -> TableKeys:
    bucket = _bucket(code)
    prefix = f"tw:{{{bucket}}}:{code}"
    return TableKeys(f"{prefix}:table", f"{prefix}:log", f"{prefix}:commands", f"{prefix}:deals", due(bucket))


def due(bucket: int) -> str:
    return f"tw:{{{bucket}}}:due"


def leases(code: str) -> str:
    return f"tw:{{{_bucket(code)}}}:{code}:leases"


def channel(code: str) -> str:
    return f"tw:news:{code}"


def code_of_channel(name: str) -> str:
    return name.removeprefix("tw:news:")


def document(name: str) -> str:
    return DOCUMENTS + name


def note(name: str) -> str:
    return f"tw:note:{name}"


def _bucket(code: str) -> int:
    return crc32(code.encode()) % BUCKETS
