"""Reading a column as numbers or as categories. A missing value becomes NaN."""

import re
import shlex

import numpy as np
import pandas as pd

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.wording import counted, listed, note, quoted
from qsvm_circuits.files.tables.cells import (
    MISSING_KEYS,
    NO_NUMBER_KEYS,
    key,
    looks_numeric,
    number,
    tidy,
)
from qsvm_circuits.files.tables.table import FILL, Table

_STARTS_WITH_NUMBER = re.compile(r"[-+−(<>~≈$€£¥ ]*[.,]?\d")
_DATE = re.compile(r"\d+([-/.])\w+\1\d|\d+:\d\d")
_FEW_CATEGORIES = 12
_FEW_STRAYS = 3


def holds_numbers(table: Table, column: int) -> bool:
    """Say whether a column is meant as numbers, though some cells may spoil it."""
    cells = table.cells[column]
    if column in table.categorical or cells.dtype.kind in "iuf":
        return column not in table.categorical
    absent = NO_NUMBER_KEYS | set(map(key, table.na))
    sample = cells.iloc[:: max(1, len(cells) // 5_000)].value_counts()
    counts = {cell: count for cell, count in sample.items() if key(cell) not in absent}
    numeric = [count for cell, count in counts.items() if looks_numeric(cell)]
    if numeric and (2 * len(numeric) >= len(counts) or 2 * sum(numeric) >= sum(counts.values())):
        return True
    # Dates and numbers with units: as categories they would lose their order unnoticed.
    nearly = sum(bool(_STARTS_WITH_NUMBER.match(str(cell))) for cell in counts)
    varied = len(counts) > _FEW_CATEGORIES or 2 * len(counts) > len(cells)
    return bool(counts) and varied and nearly >= 0.9 * len(counts)


def read_numbers(table: Table, column: int, remedy: str | None = None) -> Array:
    """Return a column's numbers. Any other cell is infinite, and is complained of.

    ``remedy`` is the option for a column that is full of such cells.
    """
    cells = table.cells[column]
    if cells.dtype.kind in "iuf" and not np.isinf(cells).any():
        values = cells.to_numpy(float, copy=True)
    else:
        absent = NO_NUMBER_KEYS | set(map(key, table.na))
        codes, distinct = pd.factorize(cells.to_numpy(object))
        parsed = [number(cell, table.decimal) for cell in distinct]
        for position in (position for position, value in enumerate(parsed) if value is None):
            parsed[position] = np.nan if key(distinct[position]) in absent else np.inf
        values = np.array([*parsed, np.nan])[codes]
    if table.na:
        markers = [number(word, table.decimal) for word in table.na]
        values[np.isin(values, np.array(markers, float))] = np.nan
    if np.isinf(values).any():
        table.complaints.add(*_stray(table, np.flatnonzero(np.isinf(values)), column, remedy))
    return values


def read_categories(table: Table, column: int, *, exact: bool) -> tuple[list[str], Array]:
    """Return the categories, each in its commonest spelling, and each row's position among them.

    Unless ``exact``, case is ignored and NA is missing.
    """
    cells = table.cells[column]
    if exact or cells.dtype.kind in "iufb":
        cells = table.written(column)
    codes, distinct = pd.factorize(cells)
    counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
    absent = {key(word, exact=exact) for word in table.na} | ({""} if exact else MISSING_KEYS)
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
    return [spellings[shared] for shared in order], positions[codes]


def rows_to_keep(table: Table, columns: list[int], values: Array, missing: str | None) -> Array:
    """Apply ``--missing`` to the columns, read as ``values``, and raise all complaints so far."""
    gaps = np.isnan(values)
    incomplete = gaps.any(axis=1)
    rows = counted(int(incomplete.sum()), "row")
    if incomplete.any() and (missing is None or (missing == "drop" and incomplete.all())):
        first = int(incomplete.argmax())
        titles = listed(table.title(columns[k]) for k in np.flatnonzero(gaps.any(axis=0)))
        table.complaints.add(
            f"{table.place(first, columns[gaps[first].argmax()])}: the value is missing. There are "
            f"gaps in {rows} of {len(values):,}, in {titles}. --missing drop leaves those rows "
            "out, and --missing fill fills them in from the training rows.",
            FILL,
        )
    table.complaints.raise_any()
    if incomplete.any() and missing == "drop":
        note(f"Left out {rows} with missing values: {listed(table.cells.index[incomplete])}.")
    elif incomplete.any():
        filled = counted(int(gaps.sum()), "missing value")
        note(f"Filled in {filled} in {rows} with the training rows' median or commonest category.")
    return ~incomplete | (missing == "fill")


def _stray(table: Table, positions: Array, column: int, remedy: str | None) -> tuple[str, ...]:
    """Return the complaint of the cells that are no numbers, and the options that settle it."""
    strays = [tidy(cell) for cell in table.cells[column].iloc[positions].unique()]
    start = f"{table.place(positions[0], column)}: {quoted(strays[0])}"
    if looks_numeric(strays[0]):
        problem = f"is not a number with the decimal mark {table.decimal!r}"
        problem = problem if table.decimal else "has a comma that could mark decimals or thousands"
        return (f"{start} {problem}. Write all numbers one way, and give the mark to --decimal.",)
    if len(parts := strays[0].split()) > 1 and all(map(looks_numeric, parts)):
        return (f"{start} holds several numbers. Pass --delimiter space if spaces separate cells.",)
    start += " is a date or time" if _DATE.match(strays[0]) else " is not a finite number"
    if len(strays) > _FEW_STRAYS or len(positions) == len(table):
        options = [table.option(remedy, column)] if remedy else []
        return f"{start}, in {counted(len(positions), 'row')}. Write plain numbers there.", *options
    advice = ", or --categorical if the column holds categories" if remedy else ""
    options = [*(f"--na {shlex.quote(cell)}" for cell in strays), FILL]
    return f"{start}. Correct it, or pass --na to count it as missing{advice}.", *options
