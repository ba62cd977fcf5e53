"""What the desk says of a list's columns and rows, which settles their doubts."""

from typing import cast, get_args

import regex
from msgspec import Struct
from msgspec.structs import replace

from twenties.drive.lists.cells import checked
from twenties.drive.lists.rows import Row
from twenties.protocol.drives.lists import Role
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.text import clean_name

_NUMBERED = regex.compile(r"([0-9]{1,4}):(.*)", regex.DOTALL)


class Choices(Struct, frozen=True):
    roles: dict[int, Role] = {}
    names: dict[int, list[str]] = {}
    keep: frozenset[int] = frozenset()
    drop: frozenset[int] = frozenset()
    different: frozenset[int] = frozenset()

    @property
    def rows(self) -> set[int]:
        return {*self.names, *self.keep, *self.drop, *self.different}

    def applied_to(self, row: Row) -> Row:
        row = replace(row, different=row.number in self.different)
        if row.number in self.drop:
            return replace(row, doubt=None, skip="dropped")
        if row.number in self.names or row.number in self.keep:
            names, doubt = checked(self.names.get(row.number, row.names))
            return replace(row, names=names, doubt=doubt, skip=None, kept=True, mended=names != row.names)
        return row


def read_choices(
    column: list[str], name: list[str], keep: list[str], drop: list[str], different: list[str]
) -> Choices:
    """From the query parameters of these names."""
    roles = dict(_numbered("column", it) for it in column)
    if not set(roles.values()) <= set(get_args(Role)):
        raise refusal(ErrorCode.MALFORMED, reason=f"a column is one of {', '.join(get_args(Role))}")
    names: dict[int, list[str]] = {}
    for row, text in (_numbered("name", it) for it in name):
        names.setdefault(row, []).append(clean_name(text))
    rows = _rows("keep", keep), _rows("drop", drop), _rows("different", different)
    return Choices(cast("dict[int, Role]", roles), names, *rows)


def _numbered(parameter: str, value: str) -> tuple[int, str]:
    if found := _NUMBERED.fullmatch(value):
        return int(found[1]), found[2]
    raise refusal(ErrorCode.MALFORMED, reason=f"`{parameter}` starts with a number and a colon")


def _rows(parameter: str, values: list[str]) -> frozenset[int]:
    numbers = [it for value in values for it in value.split(",") if it]
    if not all(regex.fullmatch("[0-9]{1,4}", it) for it in numbers):
        raise refusal(ErrorCode.MALFORMED, reason=f"`{parameter}` takes the numbers of rows, such as 4,7")
    return frozenset(map(int, numbers))
