"""The wording of messages, and notices that are no part of a result."""

import sys
from collections.abc import Iterable

_SHOWN = 8


def note(message: str) -> None:
    """Tell the user something that is not the result, on standard error."""
    print(message, file=sys.stderr)


def counted(number: int, noun: str) -> str:
    """Return "1 row" or "1,200 rows"."""
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("s") else "s")


def listed(items: Iterable[object], separator: str = ", ") -> str:
    """Return the first few items as one text."""
    texts = list(map(str, items))
    rest = f" and {len(texts) - _SHOWN:,} more" if len(texts) > _SHOWN else ""
    return separator.join(texts[:_SHOWN]) + rest


def quoted(cell: object) -> str:
    """Return a cell for a message: quoted, short, and with control characters spelt out."""
    text = str(cell)
    return repr(text if len(text) <= 40 else text[:40] + "…")
