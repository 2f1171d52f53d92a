"""What one cell's text means: a number, a missing value or a word."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

MISSING = ("", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", "#N/A", "<NA>")
MISSING_KEYS = frozenset(word.casefold() for word in MISSING)
NO_NUMBER_KEYS = MISSING_KEYS | {"-", "–", "—", ".", "none"}  # elsewhere these can be categories

_NUMBER = {
    decimal: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d+)([{decimal}]\d*)?|[{decimal}]\d+)"
        r"(e[+-]?\d+)?",
        re.IGNORECASE,
    )
    for decimal, group in ((".", ","), (",", "."))
}
_PLAIN = {
    ".": str.maketrans("", "", ", '’"),
    ",": str.maketrans(",", ".", ". '’"),
}
_SYMBOLS = str.maketrans("−", "-", "$€£¥")
_WHOLE = re.compile(r"[+-]?(0|[1-9]\d*)(\.0*|\.\d+e[+-]\d\d)?", re.IGNORECASE)  # 1, +1, 1.0e+00
LABEL_NAMES = ("label", "target", "class", "outcome", "diagnosis", "species")


def tidy(cell: object) -> str:
    """Return a cell's text without the spaces or single quotes round it."""
    text = str(cell).strip()
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == "'" else text


def whole_number(text: str) -> int | None:
    """Return the whole number that a plain numeral spells. 007 and $5 are names, not numbers."""
    exact = _WHOLE.fullmatch(text) and abs(float(text)) < 2**53 and float(text).is_integer()
    return int(float(text)) if exact else None


def key(cell: object, *, exact: bool = False) -> str:
    """Return what two spellings of one category share. ``exact`` keeps their case apart."""
    text = " ".join(unicodedata.normalize("NFC" if exact else "NFKC", tidy(cell)).split())
    if (whole := whole_number(text)) is not None:
        return str(whole)
    return text if exact else text.casefold().removesuffix(".") or text


def name_key(name: str) -> str:
    """Return what "Body mass" and "body_mass" share."""
    return key(name.replace("_", " "))


def number(cell: object, decimal: str | None) -> float | None:
    """Return the finite number in a cell. With no known decimal mark, 1,234 is none."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return float(cell) if math.isfinite(cell) else None
    text = unicodedata.normalize("NFKC", tidy(cell)).translate(_SYMBOLS).strip()
    digits = text.removesuffix("%").rstrip()
    if not _NUMBER[decimal or "."].fullmatch(digits) or (decimal is None and "," in digits):
        return None
    value = float(digits.translate(_PLAIN[decimal or "."])) / (1 if digits == text else 100)
    return value if math.isfinite(value) else None


def looks_numeric(cell: object) -> bool:
    """Say whether the cell is a number under either decimal mark."""
    return any(number(cell, decimal) is not None for decimal in _NUMBER)


def decimal_mark(cells: Iterable[object]) -> str | None:
    """Return the decimal mark of the cells that can be read only one way, if there are any."""
    votes: Counter[str] = Counter()
    for cell, count in Counter(cells).items():
        if isinstance(cell, str) and ("." in cell or "," in cell):
            marks = [decimal for decimal in _NUMBER if number(cell, decimal) is not None]
            if len(marks) == 1:
                votes[marks[0]] += count
    return votes.most_common(1)[0][0] if votes else None
