"""Records as checksummed lines, so that damage is found and a reader can pick up at the next line."""

from zlib import crc32

import msgspec

from twenties.store.formats import FORMAT
from twenties.store.records import Record

_MAGIC = b"twenties records "
HEADER = _MAGIC + b"%d\n" % FORMAT

_decoder: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)


def to_line(record: Record) -> bytes:
    body = msgspec.json.encode(record)
    return b"%08x %b\n" % (crc32(body), body)


def from_line(line: bytes) -> Record | None:
    """None for a line that is damaged or cut short."""
    checksum, _, body = line.removesuffix(b"\n").partition(b" ")
    if not line.endswith(b"\n") or checksum != b"%08x" % crc32(body):
        return None
    try:
        return _decoder.decode(body)
    except (ValueError, RecursionError):
        return None


def format_of(header: bytes) -> int | None:
    version = header.removeprefix(_MAGIC).strip()
    return int(version) if header.startswith(_MAGIC) and version.isdigit() and len(version) < 9 else None
