"""Adding to an older image of a club what is still sound in its latest, whose snapshot is not."""

from itertools import count, takewhile

from msgspec.structs import replace

from twenties.club.book import BookEntry, entry_key
from twenties.club.recovery import caught_up_on_chat, caught_up_on_results
from twenties.club.sources import table_key
from twenties.club.state import Club
from twenties.entity.files import FILE
from twenties.protocol.clubs.events import ClubRefreshed
from twenties.store.formats import GIVEN_UP, Entry, kind_of, new_tag, pack_snapshot, unpack
from twenties.store.mending import less_unnamed_files, share_a_history
from twenties.store.records import Image


def with_later_results(older: Image, latest: Image) -> Image | None:
    """A club's older image, with the results of its latest. None unless that continues the same book."""
    if kind_of(older.snapshot) != Club.kind or (club := unpack(older.snapshot, Club)).expired:
        return None
    archive, last = latest.archive, entry_key(club.entries)
    if club.entries and archive.get(last) not in (older.archive.get(last), b""):
        return None
    later = [archive[key] for key in takewhile(archive.__contains__, map(entry_key, count(club.entries + 1)))]
    if not later:
        return older
    club = caught_up_on_results(
        club, [unpack(it, BookEntry) if it not in (b"", GIVEN_UP) else None for it in later]
    )
    club.tables = next(number for number in count(club.tables) if table_key(number + 1) not in archive)
    merged = older.archive | {key: item or older.archive.get(key, b"") for key, item in archive.items()}
    snapshot = pack_snapshot(Club.kind, club)
    return replace(older, snapshot=snapshot, archive=less_unnamed_files(merged, [snapshot, *older.log]))


def holds_log_of(latest: Image, older: Image) -> bool:
    """Whether the latest log has every line of the older's, undamaged."""
    is_sound = latest.first == 1 and latest.seq >= older.seq and all(latest.log[: older.seq])
    return is_sound and share_a_history(older, latest)


def with_later_chat(older: Image, latest: Image) -> Image:
    """Every message as it last stood. The later news is blanked, since the older snapshot undoes it."""
    tag, log, chat = new_tag(latest.seq), latest.log[: older.seq], []
    for stored in latest.log[older.seq :]:
        if stored:
            line = Entry.read(stored).opened()
            chat += [line] if line.event else []
            stored = Entry.of(tag, line.stamp, line.event or ClubRefreshed()).line()
        log.append(stored)
    snapshot = pack_snapshot(Club.kind, caught_up_on_chat(unpack(older.snapshot, Club), chat, latest.seq))
    notes = {key: item for key, item in latest.archive.items() if key.startswith(FILE) and item}
    archive = less_unnamed_files(older.archive | notes, [snapshot, *log])
    return replace(latest, tag=tag, snapshot=snapshot, due=older.due, log=log, archive=archive, vanished=0)
