"""Cleans what people type: names, titles, messages and table codes."""

import unicodedata

import regex

from twenties.protocol import limits
from twenties.protocol.errors import ErrorCode, refusal

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6

# Direction overrides could reorder the sentence around a name. Joiners stay: Malayalam and emoji need them.
_UNPRINTABLE = regex.compile(r"[[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]--\s]", regex.V1)
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
_LINE_END = regex.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_LOOKALIKES = str.maketrans(
    "АВСЕНІЈКМОРЅТХУасеіјорѕхуԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧοναι",
    "ABCEHIJKMOPSTXYaceijopsxydhABEZHIKMNOPTYXovai",
)
# A character as people count them can be several code points, but no script needs more than this on average.
_CODE_POINTS_EACH = 8


def clean_name(typed: str) -> str:
    name = _one_line(typed, limits.NAME_LENGTH)
    if not _is_visible(name):
        raise refusal(ErrorCode.NAME_EMPTY)
    return name


def clean_title(typed: str) -> str:
    title = _one_line(typed, limits.TITLE_LENGTH)
    return title if _is_visible(title) else ""


def clean_message(typed: str) -> str:
    text = regex.sub(r"\n\s*\n", "\n\n", _printable(_LINE_END.sub("\n", typed))).strip()
    if len(text) > limits.MESSAGE_LENGTH:
        raise refusal(ErrorCode.TOO_LONG, limit=limits.MESSAGE_LENGTH)
    if not _is_visible(text):
        raise refusal(ErrorCode.MESSAGE_EMPTY)
    return text


def clean_code(typed: str) -> str:
    code = squeeze(typed).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise refusal(ErrorCode.BAD_CODE)
    return code


def squeeze(typed: str) -> str:
    """Drops spaces and dashes, and reads full-width letters and any script's digits as plain ones."""
    kept = regex.sub(r"\p{Dash}", "", _INVISIBLE.sub("", unicodedata.normalize("NFKC", typed)))
    return "".join(str(unicodedata.decimal(char, char)) for char in kept)


def skeleton(name: str) -> str:
    """The same for two names that a reader could take for each other."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).translate(_LOOKALIKES)
    return plain.casefold().translate(str.maketrans("l10", "iio"))


def _printable(typed: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", typed))


def _one_line(typed: str, limit: int) -> str:
    line = " ".join(_printable(typed).split())
    if len(line) > limit * _CODE_POINTS_EACH or len(regex.findall(r"\X", line)) > limit:
        raise refusal(ErrorCode.TOO_LONG, limit=limit)
    return line


def _is_visible(text: str) -> bool:
    return bool(_INVISIBLE.sub("", text))
