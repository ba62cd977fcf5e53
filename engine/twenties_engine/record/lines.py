"""The lines of a record, with what chat apps and editors do to text undone."""

import codecs
import re
from collections import deque

from msgspec import Struct

from twenties_engine.notation import tidy
from twenties_engine.record.model import VERSION, InvalidRecord

_HEADING = re.compile(r"twenties record,? version ([0-9]{1,9})$")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_COLOURS = re.compile(r"\x1b\[[0-9;]{0,32}m")  # as copied from a terminal
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_DASHES = str.maketrans("−–—‐‑", "-----")


class Line(Struct, frozen=True):
    number: int
    words: list[str]  # tidied
    text: str  # as it was written

    def error(self, reason: str) -> InvalidRecord:
        return InvalidRecord(self.number, reason)

    def numbers(self, count: int) -> tuple[int, ...]:
        """The whole numbers after the line's first word."""
        words = self.words[1:]
        if len(words) != count or not all(map(is_number, words)):
            wanted = "a whole number" if count == 1 else f"{count} whole numbers"
            raise self.error(f"After '{self.words[0]}' there should be {wanted}.")
        return tuple(map(int, words))

    def seat(self, word: str, players: int) -> int:
        if not is_number(word) or not 0 <= int(word) < players:
            raise self.error(f"A seat from 0 to {players - 1} is missing.")
        return int(word)


def one_line(text: str) -> str:
    """Single-spaced, with nothing that would break a line or steer a terminal."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


class Lines:
    """The lines after the heading, to be taken in order."""

    def __init__(self, source: str | bytes) -> None:
        self._lines: deque[Line] = deque()
        for number, raw in enumerate(re.split(r"\r*\n|[\r\u2028\u2029]", _decoded(source)), 1):
            text = one_line(_COLOURS.sub("", raw))
            words = tidy(text).translate(_DASHES).lstrip("> ").split()
            if words and not words[0].startswith("#"):
                self._lines.append(Line(number, words, text.lstrip("> ")))
        self._last = self._lines[-1].number if self._lines else 1
        self._skip_heading()

    def peek(self) -> Line:
        if not self._lines:
            raise InvalidRecord(
                self._last, "The record stops before its 'end' line, so some of it is missing."
            )
        return self._lines[0]

    def next(self) -> Line:
        self.peek()
        return self._lines.popleft()

    def take_if(self, keyword: str) -> Line | None:
        return self.next() if self.peek().words[0] == keyword else None

    def take(self, keyword: str) -> Line:
        if line := self.take_if(keyword):
            return line
        raise self.peek().error(f"A line starting with '{keyword}' should come here.")

    def _skip_heading(self) -> None:
        while self._lines:
            line = self._lines.popleft()
            if found := _HEADING.search(" ".join(line.words)):
                if int(found[1]) != VERSION:
                    raise line.error(
                        f"This record is version {found[1]}, and this Twenties reads version {VERSION}."
                    )
                return
        raise InvalidRecord(1, f"This is not a record: no line says 'Twenties record, version {VERSION}'.")


def _decoded(source: str | bytes) -> str:
    if isinstance(source, str):
        return source
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", "replace")
    try:
        return source.decode("utf-8")
    except UnicodeDecodeError:
        return source.decode("cp1252", "replace")  # what older Notepads call ANSI
