"""Finds which rows of a list are new to a drive, and whose names it has already."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from twenties.drive.lists.rows import Row, key_of
from twenties.drive.state import Drive, Listed
from twenties.entity.names import NameFinder, loose_spelling
from twenties.protocol.drives.lists import Cause, Doubt


class Checked(NamedTuple):
    row: Row
    before: Listed | None = None  # as whom it was entered
    left: bool = False
    doubt: Doubt | None = None

    @property
    def is_new(self) -> bool:
        return not self.before and not self.row.skip


def check_rows(drive: Drive, rows: Sequence[Row]) -> list[Checked]:
    groups = _Groups(drive)
    repeats = {row.number: found for row in rows if (found := groups.take(row))}
    left_out = set(drive.left_out)
    in_drive = NameFinder((name, name) for name in drive.names(sorted(drive.entered())))
    listed = {
        loose_spelling(it) for row in rows if row.number in repeats and not row.doubt for it in row.names
    }

    def doubt_of(row: Row) -> Doubt | None:
        if row.doubt or row.skip:
            return Doubt(row.doubt, row.text, row.number) if row.doubt else None
        twice = None
        for name in row.names:
            twice = twice or (name if loose_spelling(name) in listed else None)
            listed.add(loose_spelling(name))
        if row.different:
            return None
        if row.key in left_out and not row.kept:
            return Doubt(Cause.LEFT_OUT, row.text, row.number)
        entered = [it for name in row.names for it in in_drive.all(name)] or groups.names_for(row)
        if entered:
            return Doubt(Cause.IN_DRIVE, entered[0], row.number)
        return Doubt(Cause.LISTED_TWICE, twice, row.number) if twice else None

    return [
        Checked(row, before, groups.have_left(before))
        if (before := repeats.get(row.number))
        else Checked(row, doubt=doubt_of(row))
        for row in rows
    ]


class _Groups:
    """People who came together, by the key of their row and by that of their names. Each answers one row."""

    def __init__(self, drive: Drive) -> None:
        self._drive, self._entered = drive, drive.entered()
        self._gone = {player for it in drive.entries.values() if it.left for player in it.players}
        self._taken: set[int] = set()
        self._by_row: defaultdict[str, list[Listed]] = defaultdict(list)
        self._by_names: defaultdict[str, list[Listed]] = defaultdict(list)
        for group in sorted([*drive.listed, *self._at_the_door()], key=self.have_left):
            self._by_row[group.key].append(group)
            if all(it in drive.players for it in group.players):
                self._by_names[key_of(drive.names(group.players))].append(group)

    def _at_the_door(self) -> Iterator[Listed]:
        for entry in self._drive.entries.values():
            yield Listed("", "", entry.players)
            yield from (Listed("", "", it.players) for it in entry.earlier)
        yield from (Listed("", "", it) for it in self._drive.alone)

    def have_left(self, group: Listed) -> bool:
        return all(it in self._gone or it not in self._entered for it in group.players)

    def take(self, row: Row) -> Listed | None:
        """A row that was entered before has no doubts, unless it now says that they are not coming."""
        if row.skip in ("absent", "dropped") or not row.key:
            return None
        found = [] if row.mended else self._by_row[row.key]
        # One name is weak evidence. A note beside it, or another phone number, may mean another person.
        has_note = len(row.names) == 1 and not row.mended and row.key != key_of(row.names)
        if not row.doubt and not row.skip and not has_note:
            found = [*found, *self._by_names[key_of(row.names)]]
        others = {it.players for it in found if it.contact and row.contact not in ("", it.contact)}
        for group in (it for it in found if it.players not in others):
            if self._taken.isdisjoint(group.players) and not (row.different and self.have_left(group)):
                self._taken.update(group.players)
                return group
        return None

    def names_for(self, row: Row) -> list[str]:
        """Those who were entered for this row when it was mended in another way."""
        groups = (it for it in self._by_row[row.key] if self._taken.isdisjoint(it.players))
        return self._drive.names(player for it in groups for player in it.players if player in self._entered)
