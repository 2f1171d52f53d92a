"""The label's column, and the rows whose class is wanted."""

import re
from collections.abc import Sequence

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_CLASSES
from qsvm_circuits.common.wording import counted, listed, note, quoted
from qsvm_circuits.files.tables.cells import key, number
from qsvm_circuits.files.tables.columns import (
    Categories,
    holds_numbers,
    read_categories,
    read_numbers,
)
from qsvm_circuits.files.tables.formats import is_bundled
from qsvm_circuits.files.tables.table import Reading, Table

_FEW_CLASSES = 10
_SUMMARIES = ("total", "totals", "sum", "mean", "average")


def labelled_rows(
    table: Table, column: int, reading: Reading, classes: Sequence[str] | None, *, exact: bool
) -> tuple[Table, Array]:
    """Return the rows that have one of the ``classes`` (by default any), and their labels."""
    found = read_categories(table, column, reading.na, exact=exact)
    numeric = holds_numbers(table, column, reading.na)
    if (
        numeric
        and not exact
        and any(number(name, table.decimal) is not None for name in found.names)
    ):
        advice = f", or --categorical {column + 1} if it is a class"
        found.codes[np.isnan(read_numbers(table, column, reading.na, advice))] = np.nan
    kept = _with_label(table, column, found.codes, reading.missing)
    if classes is not None:
        kept &= np.isin(found.codes, [_position(table, found, name, exact) for name in classes])
    table = table.take(kept)
    present, codes, counts = np.unique(
        found.codes[kept].astype(int), return_inverse=True, return_counts=True
    )
    names = [found.names[position] for position in present]
    values = _values(names, table.decimal)
    fractions = numeric and not exact and any("." in name or "," in name for name in names)
    _check_classes(table, column, values, guessed=fractions and reading.label is None)

    order = np.argsort(values, kind="stable")
    sizes = listed(f"{_shown(values[k])} ({counts[k]:,})" for k in order)
    if not is_bundled(table.source):
        other = " --label takes another." if reading.label is None and table.sparse is None else ""
        note(f"Label: {table.title(column)}, with the classes {sizes}.{other}")
    if counts[codes[-1]] == 1 and any(key(cell) in _SUMMARIES for cell in table.cells.iloc[-1]):
        raise ValueError(
            f"{table.place(-1, column)}: {table.glimpse(-1)} looks like a summary, and no other "
            "row has its class. Remove the row, or name the true classes with --classes."
        )
    return table, values[codes]


def _with_label(table: Table, column: int, codes: Array, missing: str | None) -> Array:
    absent = np.isnan(codes)
    if absent.any():
        rows = counted(int(absent.sum()), "row")
        if missing is None:
            first = int(absent.argmax())
            raise ValueError(
                f"{table.place(first, column)}: the label is missing from {table.glimpse(first)}. "
                f"Pass --missing drop to leave out {rows} without one, or --label for another "
                "column."
            )
        note(f"Left out {rows} without a label: {listed(table.cells.index[absent])}.")
    return ~absent


def _position(table: Table, found: Categories, name: str, exact: bool) -> int:
    keys = [key(own, exact=exact) for own in found.names]
    if key(name, exact=exact) not in keys:
        raise ValueError(
            f"{table.source} has no class {quoted(name)}. "
            f"Give --classes some of {listed(map(quoted, found.names))}."
        )
    return keys.index(key(name, exact=exact))


def _values(names: list[str], decimal: str | None) -> Array:
    """Return whole numbers as numbers, so that 2 sorts before 10, and all else as text."""
    numbers = [None if re.match(r"0\d", name) else number(name, decimal) for name in names]
    if all(value is not None and value.is_integer() and abs(value) < 2**53 for value in numbers):
        return np.array(numbers).astype(int)
    return np.array(names)


def _check_classes(table: Table, column: int, values: Array, *, guessed: bool) -> None:
    start, classes = f"{table.source}: the label, {table.title(column)},", len(set(values))
    if classes < 2:
        has = f"only the class {_shown(values[0])}" if classes else "no class"
        raise ValueError(f"{start} has {has}; training needs two. Check --label and --classes.")
    if guessed and values.dtype.kind == "U":
        raise ValueError(
            f"{start} holds fractions such as {values[-1]}, like a measurement. Name the classes' "
            "column with --label, even if it is this one."
        )
    if classes > MAX_CLASSES or (2 * classes > len(table) and classes > _FEW_CLASSES):
        raise ValueError(
            f"{start} has {classes:,} different values in {len(table):,} rows, like a measurement "
            f"or an identifier (the limit is {MAX_CLASSES} classes). Name the classes' column "
            "with --label."
        )


def _shown(label: np.generic) -> str:
    return quoted(label) if isinstance(label, str) else str(label)
