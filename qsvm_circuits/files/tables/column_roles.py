"""Deciding what each column of a training table is: numbers, categories or no feature at all."""

import re

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.wording import listed, note, quoted
from qsvm_circuits.files.tables.columns import (
    holds_numbers,
    read_categories,
    read_numbers,
    rows_to_keep,
)
from qsvm_circuits.files.tables.table import Table
from qsvm_circuits.files.tables.table_layout import Column, Layout

MAX_CATEGORIES = 1_000
_IDENTIFIER = re.compile(r"(?i:(.*[\W_])?(id|uuid)|index|rowid|rownames)|.*[a-z]I[dD]|Unnamed: 0.*")
_DISTINCT = 0.9  # a few names recur even in an identifier, and a few numbers are skipped
_FEW_ROWS = 10  # in fewer, a true feature may well differ in every row


def find_identifiers(table: Table, exempt: set[int]) -> set[int]:
    """Return the columns that only name or number the rows.

    Row numbers give away the label of a sorted file, and names say nothing about new rows.
    """
    used = table.used()
    columns = [column for column in used if column not in exempt | table.categorical]
    found = {column for column in columns if _is_identifier(table, column)}
    if len(used) > 2 and used[0] in columns and _counts_rows(table, used[0]):
        found.add(used[0])
    return found


def learn_features(
    table: Table, used: list[int], label: int, left_out: set[int], missing: str | None
) -> tuple[Layout, Array, Array]:
    """Return the layout (without fills), its columns' values, and which rows to keep."""
    places = {column: position for position, column in enumerate(used)}
    columns, read = {}, []
    for column, name in enumerate(table.names):
        if column == label or column in left_out or not (name or column in places):
            continue
        categories, exact, title = None, column in table.categorical, table.title(column)
        if holds_numbers(table, column):
            values = read_numbers(table, column, "--ignore")
        else:
            categories, values = read_categories(table, column, exact=exact)
        if column not in places or np.isnan(values).all():
            note(f"Left out {title}, which is empty.")
        elif categories and len(categories) == 1:
            note(f"Left out {title}, whose only text is {quoted(categories[0])}.")
        elif categories and len(categories) > MAX_CATEGORIES:
            size = f"{len(categories):,} different texts; the limit is {MAX_CATEGORIES:,}"
            table.complaints.add(
                f"{table.source}: {title} has {size}.", table.option("--ignore", column)
            )
        else:
            columns[column] = Column(name, places[column], categories, exact)
            read.append(values)
    if not columns:
        problem = f"{table.source} has no feature beside the label, {table.title(label)}"
        table.complaints.add(f"{problem}. Check --delimiter, --ignore and --keep.")
        table.complaints.raise_any()
    values = np.column_stack(read)
    kept = rows_to_keep(table, list(columns), values, missing)
    if texts := [
        f"{table.title(column)} with {listed(map(quoted, found.categories))}"
        for column, found in columns.items()
        if found.categories
    ]:
        note(f"Text, encoded as one 0/1 feature a category: {listed(texts, '; ')}.")
    labels = Column(table.names[label], places[label], exact=label in table.categorical)
    layout = Layout(list(columns.values()), labels, len(used), table.na, missing == "fill")
    return layout, values, kept


def _is_identifier(table: Table, column: int) -> bool:
    name = table.names[column]
    headed = bool(_IDENTIFIER.fullmatch(name)) or (table.named and column == 0 and not name)
    if not headed and (len(table) < _FEW_ROWS or holds_numbers(table, column)):
        return False
    cells = table.cells[column].dropna()
    fractions = cells.dtype.kind == "f" and (cells % 1).any()
    return not fractions and cells.nunique() > _DISTINCT * len(cells)


def _counts_rows(table: Table, column: int) -> bool:
    """Say whether the cells are consecutive numbers, in any order."""
    if table.cells[column].dtype.kind not in "iuf":
        return False
    values = np.sort(table.cells[column].dropna())
    enough = len(values) >= (_FEW_ROWS if values[0] in (0, 1) else 2 * _FEW_ROWS)
    return bool(enough and np.mean(np.diff(values) == 1) >= _DISTINCT)
