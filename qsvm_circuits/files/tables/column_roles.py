"""Deciding what each column of a training table is: numbers, categories or no feature at all."""

import re

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.wording import listed, note, quoted
from qsvm_circuits.files.tables.columns import holds_numbers, read_categories, read_numbers
from qsvm_circuits.files.tables.table import Reading, Table
from qsvm_circuits.files.tables.table_layout import Column, Layout, rows_to_keep

MAX_CATEGORIES = 1_000
_IDENTIFIER = re.compile(r"(?i:(.*[\W_])?(id|uuid)|index|rowid|rownames)|.*[a-z]I[dD]")
# No heading, or what R and people write above row numbers.
_COUNTER = re.compile(r"|X|\.\.\.1|#|(?i:no|nr|row)\.?")
_DISTINCT = 0.9  # a few names recur even in an identifier
_FEW_ROWS = 10  # in fewer, a true feature may well differ in every row


def learn_features(
    table: Table, used: list[int], label: int, ignored: set[int], exact: set[int], reading: Reading
) -> tuple[Layout, Array, Array]:
    """Return the layout (without fills), its columns' values, and which rows to keep."""
    places = {column: position for position, column in enumerate(used)}
    columns, read = {}, []
    for column, name in enumerate(table.names):
        if column == label or column in ignored or not (name or column in places):
            continue
        if column not in exact and _is_identifier(table, column, reading):
            note(f"Left out {table.title(column)}, which only names or numbers the rows.")
            continue
        categories, values = _read(table, column, reading, exact=column in exact)
        if column not in places or np.isnan(values).all():
            note(f"Left out {table.title(column)}, which is empty.")
        elif categories is not None and len(categories) == 1:
            note(f"Left out {table.title(column)}, whose only text is {quoted(categories[0])}.")
        else:
            if categories is not None and len(categories) > MAX_CATEGORIES:
                raise LimitError(
                    f"{table.source}: {table.title(column)} has {len(categories):,} different "
                    f"texts; the limit is {MAX_CATEGORIES:,}. Pass --ignore {column + 1}."
                )
            columns[column] = Column(name, places[column], categories, column in exact)
            read.append(values)
    if not columns:
        raise ValueError(
            f"{table.source} has no feature beside the label, {table.title(label)}. "
            "Check --delimiter and --ignore."
        )
    if texts := [
        f"{table.title(column)} with {listed(map(quoted, found.categories))}"
        for column, found in columns.items()
        if found.categories is not None
    ]:
        note(f"Text, encoded as one 0/1 feature a category: {listed(texts, '; ')}.")
    values = np.column_stack(read)
    kept = rows_to_keep(table, list(columns), values, reading.missing)
    labels = Column(table.names[label], places[label], exact=label in exact)
    fills = reading.missing == "fill"
    return Layout(list(columns.values()), labels, len(used), reading.na, fills), values, kept


def _read(
    table: Table, column: int, reading: Reading, *, exact: bool
) -> tuple[list[str] | None, Array]:
    if not exact and holds_numbers(table, column, reading.na):
        advice = (
            f". --categorical {column + 1} takes the column as categories, "
            f"and --ignore {column + 1} leaves it out"
        )
        return None, read_numbers(table, column, reading.na, advice)
    found = read_categories(table, column, reading.na, exact=exact)
    return found.names, found.codes


def _is_identifier(table: Table, column: int, reading: Reading) -> bool:
    """Row numbers give away the label of a sorted file, and names say nothing about new rows."""
    name, cells = table.names[column], table.cells[column].dropna()
    index = table.named and column == 0 and not name
    headed = index or bool(_IDENTIFIER.fullmatch(name)) or name.startswith("Unnamed: 0")
    if cells.dtype.kind in "iuf":
        whole = headed and bool((cells % 1 == 0).all())
        if whole and cells.nunique() > _DISTINCT * len(cells):
            return True
        likely = column == 0 and _COUNTER.fullmatch(name) and len(table.names) > 3
        return bool(likely and len(cells) >= _FEW_ROWS and (cells.diff() == 1).mean() >= _DISTINCT)
    if not headed and (len(cells) < _FEW_ROWS or holds_numbers(table, column, reading.na)):
        return False
    return bool(cells.nunique() > _DISTINCT * len(cells))
