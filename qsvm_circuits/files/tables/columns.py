"""Reading a column as numbers, as categories or as labels. A missing value becomes NaN."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.wording import listed, note, quoted
from qsvm_circuits.files.tables.cells import (
    MISSING_KEYS,
    NO_NUMBER_KEYS,
    key,
    looks_numeric,
    number,
    tidy,
)
from qsvm_circuits.files.tables.table import Table

_STARTS_WITH_NUMBER = re.compile(r"[-+−(<>~≈$€£¥ ]*[.,]?\d")
_FEW_CATEGORIES = 12
_FEW_STRAYS = 3


@dataclass(frozen=True)
class Categories:
    """A column of words.

    Attributes:
        names: The categories in order, each in its commonest spelling.
        codes: Each row's position in ``names``, or NaN.
    """

    names: list[str]
    codes: Array


def holds_numbers(table: Table, column: int, na: tuple[str, ...]) -> bool:
    """Say whether a column is meant as numbers, though some cells may spoil it."""
    cells = table.cells[column]
    if cells.dtype.kind in "iuf":
        return True
    absent = NO_NUMBER_KEYS | set(map(key, na))
    sample = cells.iloc[:: max(1, len(cells) // 5_000)].value_counts()
    counts = {cell: count for cell, count in sample.items() if key(cell) not in absent}
    numeric = [count for cell, count in counts.items() if looks_numeric(cell)]
    if numeric and (2 * len(numeric) >= len(counts) or 2 * sum(numeric) >= sum(counts.values())):
        return True
    # Dates and numbers with units: as categories they would lose their order unnoticed.
    nearly = sum(bool(_STARTS_WITH_NUMBER.match(str(cell))) for cell in counts)
    varied = len(counts) > _FEW_CATEGORIES or 2 * len(counts) > len(cells)
    return bool(counts) and varied and nearly >= 0.9 * len(counts)


def read_numbers(table: Table, column: int, na: tuple[str, ...], advice: str = "") -> Array:
    """Return a column's numbers, refusing any other cell."""
    cells = table.cells[column]
    if cells.dtype.kind in "iuf":
        values = cells.to_numpy(float, copy=True)
    else:
        absent = NO_NUMBER_KEYS | set(map(key, na))
        codes, distinct = pd.factorize(cells.to_numpy(object))
        parsed = [number(cell, table.decimal) for cell in distinct]
        for position in (position for position, value in enumerate(parsed) if value is None):
            parsed[position] = np.nan if key(distinct[position]) in absent else np.inf
        values = np.array([*parsed, np.nan])[codes]
    for word in na:
        if (marker := number(word, table.decimal)) is not None:
            values[values == marker] = np.nan
    if np.isinf(values).any():
        raise ValueError(_stray(table, np.flatnonzero(np.isinf(values)), column, advice))
    return values


def read_categories(table: Table, column: int, na: tuple[str, ...], *, exact: bool) -> Categories:
    """Return a column's categories. Unless ``exact``, case is ignored and NA is missing."""
    cells = table.cells[column]
    if exact or cells.dtype.kind in "iufb":
        cells = table.written(column)
    codes, distinct = pd.factorize(cells)
    counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
    absent = {key(word, exact=exact) for word in na} | ({""} if exact else MISSING_KEYS)
    keys = [key(cell, exact=exact) for cell in distinct]
    spellings: dict[str, str] = {}
    for index in np.argsort(-counts, kind="stable"):
        if keys[index] not in absent:
            spellings.setdefault(keys[index], tidy(distinct[index]))
    order = {shared: position for position, shared in enumerate(sorted(spellings))}
    respelt = [
        f"{quoted(tidy(cell))} as {quoted(spellings[shared])}"
        for cell, shared in zip(distinct, keys, strict=True)
        if tidy(cell) != spellings.get(shared, tidy(cell)) and not looks_numeric(cell)
    ]
    if respelt:
        note(f"In {table.title(column)}, read {listed(dict.fromkeys(respelt))}.")
    positions = np.array([*(order.get(shared, np.nan) for shared in keys), np.nan])
    return Categories([spellings[shared] for shared in order], positions[codes])


def _stray(table: Table, positions: Array, column: int, advice: str) -> str:
    strays = table.cells[column].iloc[positions].unique()
    cell = strays[0]
    start = f"{table.place(positions[0], column)}: {quoted(cell)}"
    if looks_numeric(cell):
        if table.decimal is None:
            return (
                f"{start} has a comma that could mark decimals or thousands. "
                "Pass --decimal , or --decimal . to say which is the decimal mark."
            )
        return (
            f"{start} is not a number with the decimal mark {table.decimal!r}. "
            "Write all numbers one way, or pass --decimal."
        )
    if len(parts := str(cell).split()) > 1 and all(map(looks_numeric, parts)):
        return f"{start} holds several numbers. Pass --delimiter space if spaces separate cells."
    if len(strays) > _FEW_STRAYS:
        return (
            f"{start} is not a finite number, nor are {len(positions) - 1:,} cells below it. "
            f"Write them as plain numbers{advice}."
        )
    return (
        f"{start} is not a finite number. Correct it, or pass --na {quoted(tidy(cell))} to count "
        f"it as missing{advice}."
    )
