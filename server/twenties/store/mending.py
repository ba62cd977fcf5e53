"""Making one whole record out of several versions of it, any of which may be damaged."""

import re
from collections.abc import Callable, Iterable
from typing import Protocol

from msgspec.structs import replace

from twenties.entity.files import FILE, file_key
from twenties.store.formats import GIVEN_UP, Entry, Outline, read_log, unpack
from twenties.store.records import Fields, File, Image

_FILE_ID = re.compile(rb'"(?:id|face)":"([0-9a-f]{32})"')


class Source(Protocol):
    """A database, a copy or a backup. `is_whole` says that it lacks no record, though any may be damaged."""

    name: str
    is_whole: bool

    def codes(self) -> Iterable[str]: ...

    def image(self, code: str) -> Image | None: ...

    def documents(self) -> Iterable[str]: ...

    def fields(self, name: str) -> Fields | None: ...


class Saved:
    """Records that are held in memory, as a source."""

    is_whole = True

    def __init__(
        self, name: str, records: Iterable[Image | Fields | File], files: Callable[[], Iterable[File]] = tuple
    ) -> None:
        """Files are too large to hold, so `files` reads them again."""
        self.name, self.files = name, files
        self.images: dict[str, Image] = {}
        self._documents: dict[str, Fields] = {}
        for record in records:
            if isinstance(record, Image):
                self.images[record.code] = record
            elif isinstance(record, Fields):
                self._documents[record.name] = record

    def records(self) -> list[Image | Fields]:
        return [*self.images.values(), *self._documents.values()]

    def codes(self) -> Iterable[str]:
        return self.images

    def image(self, code: str) -> Image | None:
        return self.images.get(code)

    def documents(self) -> Iterable[str]:
        return self._documents

    def fields(self, name: str) -> Fields | None:
        return self._documents.get(name)


def is_whole(image: Image) -> bool:
    return bool(image.snapshot) and all(image.log) and all(image.archive.values()) and not image.vanished


def filled_in(image: Image, other: Image) -> Image:
    """The image, with whatever it has lost and the other still has. Its own snapshot must be sound."""
    if not share_a_history(image, other):
        return image
    # The other may be from before an erasure or an edit, and hold words that must not come back.
    outline = unpack(image.snapshot, Outline)
    since = image.log[max(0, other.seq + 1 - image.first) : max(0, outline.amended + 1 - image.first)]
    amended = {Entry.read(line).amends for line in since if line} - {None}
    # A line that is lost may have deleted any message before it.
    may_hold_erased = other.seq < outline.rewritten or not all(since)

    def spare(seq: int) -> bytes:
        line = other.log[seq - other.first] if other.first <= seq <= other.seq else b""
        if not line or not (entry := Entry.read(line)).holds_words:
            return line
        return b"" if may_hold_erased or amended & {seq, entry.amends} else line

    log = [line or spare(seq) for seq, line in enumerate(image.log, image.first)]
    archive = {key: item or other.archive.get(key, b"") for key, item in image.archive.items()}
    found = (
        {key: it for key, it in other.archive.items() if key not in archive and it} if image.vanished else {}
    )
    found = less_unnamed_files(found, [image.snapshot, *log])
    return replace(image, log=log, archive=archive | found, vanished=max(0, image.vanished - len(found)))


def less_unnamed_files(items: dict[str, bytes], values: Iterable[bytes]) -> dict[str, bytes]:
    """A file that no message or face in the values names could never be deleted, or already has been."""
    if not any(key.startswith(FILE) for key in items):
        return items
    named = {file_key(id.decode()) for value in values for id in _FILE_ID.findall(value)}
    return {key: item for key, item in items.items() if not key.startswith(FILE) or key in named}


def given_up(image: Image) -> Image:
    """The image, with a marker in place of each part that is lost, so that it is damaged no more."""
    if is_whole(image):
        return image
    log = [entry.line() for entry in read_log(image.log, image.seq)]
    return replace(
        image, log=log, archive={key: it or GIVEN_UP for key, it in image.archive.items()}, vanished=0
    )


def share_a_history(one: Image, other: Image) -> bool:
    """Whether they agree on the latest entry that both hold. Each entry has its commit's random tag."""
    for seq in range(min(one.seq, other.seq), max(one.first, other.first) - 1, -1):
        tags = [image.log[seq - image.first].partition(b" ")[0] for image in (one, other)]
        if all(tags):
            return tags[0] == tags[1]
    return True
