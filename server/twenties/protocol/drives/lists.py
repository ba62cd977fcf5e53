"""Entering a list of people at a drive. Rows and columns count from 1, blank ones included."""

from enum import StrEnum
from typing import Literal, Self

from msgspec import Struct

from twenties.protocol.errors import RefusalCode

# docs/lists.md lists these.
LIST_BYTES = 131_072
LIST_ROWS = 2_000
LIST_COLUMNS = 200
LIST_CELL_LENGTH = 5_000
LIST_NAMES = 4_000

Role = Literal["name", "first_name", "surname", "status", "other"]
Reason = Literal["header", "heading", "no_name", "absent", "dropped"]


class ListErrorCode(RefusalCode):
    LIST_NOT_TEXT = (
        "list_not_text",
        400,
        "That file is not text. Save it as CSV, or copy and paste the names.",
    )
    LIST_EMPTY = "list_empty", 400, "That list has no names in it."
    LIST_TOO_LONG = "list_too_long", 413, "That list is over the limit of {limit} {what}."
    LIST_LONG_CELL = "list_long_cell", 413, "Row {row} has a cell over the limit of {limit} characters."
    LIST_ROW_DOUBT = (
        "list_row_doubt",
        409,
        "Row {row} {why}: {text}. Settle it with {ways}. A preview gives every doubt.",
    )
    LIST_COLUMN_DOUBT = (
        "list_column_doubt",
        409,
        "Column {column} {why}: {text}. Say what it is, as with column={column}:name or"
        " column={column}:other. A preview gives every doubt.",
    )


class Cause(StrEnum):
    """Why a column or a row is in doubt."""

    why: str

    def __new__(cls, code: str, why: str) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.why = code, why
        return member

    NO_HEADER = "no_header", "has no heading, and could hold partners, surnames or something else"
    UNKNOWN_HEADING = "unknown_heading", "has an unknown heading, and may hold people"
    SAME_PEOPLE = "same_people", "may hold the same people as another column"

    NOT_A_NAME = "not_a_name", "could be a person, a heading or a remark"
    UNCLEAR = "unclear", "has something besides names, or could be one person or two"
    TOO_MANY = "too_many", "has more names than an entry takes"
    ABSENT = "absent", "may have cancelled, or be on a waiting list"
    NO_NAME = "no_name", "has no name, or only a phone number or an address for someone"
    LONG_NAME = "long_name", "has a name that is too long"
    GARBLED = "garbled", "has lost some letters"
    LISTED_TWICE = "listed_twice", "has a name that is in the list twice"
    IN_DRIVE = "in_drive", "has a name that is in the drive already"
    LEFT_OUT = "left_out", "was left out of an earlier list"


class Doubt(Struct):
    """It has a `row` or a `column`. `text` quotes that, or gives the name that is there twice."""

    cause: Cause
    text: str
    row: int | None = None
    column: int | None = None


class ListColumn(Struct):
    """One that holds anything. `samples` are its first few cells."""

    column: int
    heading: str
    role: Role
    samples: list[str]


class ListedRow(Struct):
    """A `repeat` was entered before, and is not entered again. They may have `left` since.

    In a club's drive, `members` gives the member whom each name is taken for.
    """

    row: int
    names: list[str]
    text: str
    repeat: bool = False
    left: bool = False
    members: list[str | None] = []


class SkippedRow(Struct):
    """One that is left out. `names` are those that keeping it would enter."""

    row: int
    text: str
    reason: Reason
    names: list[str]


class ListRead(Struct):
    """What a list holds. `entered` counts the rows that were new, and is 0 for a preview."""

    entered: int
    rows: list[ListedRow]
    skipped: list[SkippedRow]
    columns: list[ListColumn]
    doubts: list[Doubt]
