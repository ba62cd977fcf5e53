"""Reads one row: its names, whether they are coming, and any doubt."""

from collections import Counter
from hashlib import blake2s

import regex
from msgspec import Struct
from msgspec.structs import replace

from twenties.drive.lists import words
from twenties.drive.lists.cells import (
    CONTACT,
    LONGEST_TEXT,
    Found,
    checked,
    find_names,
    has_words,
    is_struck_out,
    looks_like_a_name,
    may_hold_a_person,
    without_marker,
    without_remarks,
)
from twenties.drive.lists.columns import Columns, name_columns
from twenties.drive.lists.grid import Line
from twenties.drive.lists.headings import is_of_a_partner
from twenties.entity.names import loose_spelling
from twenties.protocol.drives.lists import Cause, Reason

# A name after the first word of a note, or a count of people.
_MORE_PEOPLE = regex.compile(r"(?:^|\s)\p{Ll}+ \p{Lu}\p{Ll}+(?<!day)\b|\b[2-9] (?:people|players|of us)")
_PARTY = regex.compile(r"(?i)\b(?:admits|table (?:of|for)) (\d\d?)\b")
DATE = regex.compile(r"^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b")


class Row(Struct, frozen=True):
    """`key` is the same for this row in a longer copy of the list, however the desk mends it."""

    number: int
    names: list[str]
    key: str
    text: str = ""
    doubt: Cause | None = None
    skip: Reason | None = None
    kept: bool = False  # the desk has said that it is to be entered
    mended: bool = False
    different: bool = False  # from anyone else of the same name
    contact: str = ""  # for someone alone, a hint of their phone number, e-mail address or townland


def digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=5).hexdigest()


def key_of(names: list[str]) -> str:
    return digest("\n".join(sorted(map(loose_spelling, names))))


class RowReader:
    def __init__(self, body: list[Line], columns: Columns, side: int, has_header: bool) -> None:
        self._columns, self._side, self._has_header = columns, side, has_header
        self._counts = Counter(cell for line in body for cell in line.cells.values())
        self._names = name_columns(columns)
        self._quantities, self._remarks, self._cancellations = (
            {it.heading for it in columns.values() if kind.search(it.heading)}
            for kind in (words.QUANTITY, words.NOTES, words.CANCELLATION)
        )

    def read(self, line: Line) -> Row:
        written = [" ".join(filter(None, map(line.cells.get, it))) for it in self._names]
        written = [without_marker(it) for it in written if it]
        found = [find_names(it, numbered=self._has_header) for it in written]
        notes = {n: it for n, it in line.cells.items() if n in self._columns and self._is_note(n)}
        strays = [it for n, it in notes.items() if self._columns[n].stray and has_words(it)]
        found += [Found(find_names(it).names, Cause.UNCLEAR) for it in strays]
        names, fault = checked([name for it in found for name in it.names])
        doubt = next((it.doubt for it in found if it.doubt), None)
        signs = (line.sender, *map(self._is_sign_of_a_person, line.cells.values()))
        if not names and not doubt and not any(signs):
            return Row(line.number, [], "", line.text, skip="no_name")
        for column, note in notes.items():
            doubt = doubt or self._someone_missing(self._columns[column].heading, note, len(names))
        if not doubt and 0 < len(names) < self._side and self._leaves_its_writer_out(line, names):
            doubt = Cause.UNCLEAR
        if doubt == Cause.UNCLEAR and len(names) > self._side:  # a remark after a full entry is nobody
            names = [*names[: self._side], *filter(looks_like_a_name, names[self._side :])]
        if len(names) > self._side and doubt in (None, Cause.UNCLEAR):
            doubt = Cause.TOO_MANY
        contact = self._contact_in(line) if len(names) == 1 else ""
        if not (doubt := fault or doubt):
            return self._with_status(line, Row(line.number, names, key_of(names), line.text, contact=contact))
        # Who wrote it may be all that tells one "me and my wife" from another.
        sender = f"{line.sender}: " if line.sender else ""
        said = " ".join(without_remarks(it[:LONGEST_TEXT]) for it in (*written, *strays)) or line.text
        key = digest(sender + " ".join(said.split()))
        return self._with_status(line, Row(line.number, names, key, sender + line.text, doubt))

    def _contact_in(self, line: Line) -> str:
        """Long enough to tell two people apart, and too short to give a number away."""
        cells = {
            self._columns[n].heading: it[:LONGEST_TEXT] for n, it in line.cells.items() if n in self._columns
        }
        found = [it[0] for cell in line.cells.values() if (it := CONTACT.search(cell[:LONGEST_TEXT]))]
        places = [cell for heading, cell in cells.items() if words.PLACE.search(heading)]
        first = next((it for it in (*found, *places) if not DATE.search(it)), "")
        return digest("".join(filter(str.isalnum, first)).casefold())[:3] if first else ""

    def _someone_missing(self, heading: str, note: str, named: int) -> Cause | None:
        """A cell that is not read may show that the row is for more people than it names."""
        if heading in self._quantities and note.isdecimal() and int(note[:4]) > named:
            return Cause.NO_NAME
        if heading in self._remarks and _MORE_PEOPLE.search(note):
            return Cause.UNCLEAR
        if (party := _PARTY.search(note)) and int(party[1]) > named == 1:
            return Cause.UNCLEAR
        is_free_text = heading in self._remarks or bool(words.PHONE.search(heading))
        is_a_name = is_free_text and " " in note and note.istitle() and may_hold_a_person(note)
        return (
            Cause.UNCLEAR if named < self._side and (is_a_name or words.WITH_SOMEONE.search(note)) else None
        )

    def _leaves_its_writer_out(self, line: Line, names: list[str]) -> bool:
        """A message, or a form's row, may name only the partner of whoever wrote it."""
        if line.sender:
            first = next(iter(line.cells.values()))
            return without_marker(first) == first and key_of([line.sender]) != key_of(names)
        own = [it for it in self._names if not is_of_a_partner(self._columns[it[0]].heading)]
        return self._has_header and bool(own) and not any(number in line.cells for it in own for number in it)

    def _is_note(self, column: int) -> bool:
        return self._columns[column].role == "other"

    def _is_sign_of_a_person(self, cell: str) -> bool:
        """What other rows have too, such as the event's name, is none."""
        is_own = bool(self._names) and self._counts[cell] == 1
        return is_own and (may_hold_a_person(without_marker(cell)) or bool(CONTACT.search(cell)))

    def _with_status(self, line: Line, row: Row) -> Row:
        unsure = False
        for number, cell in line.cells.items():
            column = self._columns.get(number)
            if column and column.role == "status":
                if words.CANCELLED.fullmatch(cell):
                    return replace(row, doubt=None, skip="absent")
                if column.heading in self._cancellations:
                    unsure |= not words.NO.fullmatch(cell)
                else:
                    unsure |= not words.PRESENT.match(cell)
            unsure |= bool(words.CANCELLED.search(cell) or words.WAITING.search(cell))
            unsure |= is_struck_out(cell) and not (column and column.heading and column.role == "other")
        return replace(row, doubt=Cause.ABSENT, skip="absent") if unsure else row
