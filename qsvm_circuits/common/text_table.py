"""Plain tables for the terminal."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

_NAME_WIDTH = 20


def aligned(rows: Sequence[Sequence[str]], text_columns: int | None = None) -> str:
    """Return the rows as lines, with each column as wide as its widest cell.

    The first ``text_columns``, by default all, are flush left, and the rest flush right. A row
    that is shorter than the first is a heading or a remark: its last cell runs on.
    """
    count = len(rows[0])
    measured = [row if len(row) == count else row[:-1] for row in rows]
    widths = [max(_width(row[k]) for row in measured if k < len(row)) for k in range(count)]

    def padded(row: Sequence[str]) -> Iterator[str]:
        for position, text in enumerate(row):
            space = " " * (widths[position] - _width(text))
            yield text + space if text_columns is None or position < text_columns else space + text

    return "\n".join("  ".join(padded(row)).rstrip() for row in rows)


def fields(named: Iterable[tuple[str, object]]) -> str:
    """Return a line for each name and value. The values of separate calls line up too."""
    return "\n".join(f"{name:<{_NAME_WIDTH - 1}} {value}".rstrip() for name, value in named)


def _width(text: str) -> int:
    return sum(not unicodedata.combining(character) for character in text)
