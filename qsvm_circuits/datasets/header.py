"""Finding the column names and the first row of data in a text file or a sheet."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median_high

import pandas as pd

from qsvm_circuits.datasets.cells import NO_NUMBER_KEYS, key, looks_numeric, tidy
from qsvm_circuits.datasets.notes import counted, note, quoted
from qsvm_circuits.datasets.table import Table

HEAD_ROWS = 1_000  # what the layout of a file is judged by
_JUDGED_COLUMNS = 40
_FEW_ROWS = 10


def find_header(source: str, head: Sequence[Sequence], header: int | None) -> tuple[list[str], int]:
    """Return the column names, if any, and the number of rows before the data.

    ``head`` holds the first rows' cells, and ``header`` the row of names: from 1, or 0 for none.
    """
    rows = {
        n: ["" if cell is None else tidy(cell) for cell in row] for n, row in enumerate(head, 1)
    }
    rows = {number: row for number, row in rows.items() if any(row)}
    if not rows:
        raise ValueError(f"{source} is empty.")
    if header is None:
        header, start = _locate(source, rows)
        if above := [number for number in rows if number < start]:
            note(f"Skipped {counted(len(above), 'row')} above the table in row {start}.")
    elif header and header not in rows:
        raise ValueError(f"{source} has no column names in row {header}; check --header.")
    else:
        start = 1
    if not header:
        return [], start - 1
    first, *others = rows[header]
    names = [first.removeprefix("# "), *others]  # as numpy.savetxt writes them
    below = [row for number, row in rows.items() if number > header]
    if below and names[-1] and all(len(row) == len(names) + 1 and row[-1] for row in below):
        names.insert(0, "")  # R and pandas may leave the row names without a heading
    return names, header


def make_table(
    source: str,
    cells: pd.DataFrame,
    names: list[str],
    decimal: str | None,
    reread: Callable[[int], pd.Series] | None = None,
) -> Table:
    """Return the table without its empty rows, refusing a cell that lies outside it."""
    empty = cells.isna().all(axis="columns").to_numpy()
    names = names + [""] * (cells.shape[1] - len(names))
    table = Table(source, cells, names, decimal, reread).take(~empty)
    if not len(table):
        raise ValueError(f"{source} has no rows of data.")
    if inside := table.cells.index[-1] - table.cells.index[0] + 1 - len(table):
        note(f"Skipped {counted(inside, 'empty row')}.")
    last = table.used()[-1]
    filled = table.cells[last].notna().to_numpy()
    if not names[last] and (table.named or len(table) > 2) and filled.mean() <= 0.5:
        raise ValueError(
            f"{table.place(int(filled.argmax()), last)}: this row has more cells than the others. "
            "Put quotes around text that holds the delimiter, or check --delimiter and --header."
        )
    return table


def _locate(source: str, rows: dict[int, list[str]]) -> tuple[int, int]:
    """Return the header's row, or 0, and the row where the table starts."""
    numbers = list(rows)
    body = [rows[number] for number in numbers[len(numbers) // 2 :]]
    typical = median_high(map(_filled, body))
    width = max(map(len, body))
    # Labels stand at either end, and a few dozen columns are evidence enough.
    judged = sorted({*range(width)[:_JUDGED_COLUMNS], *range(width)[-_JUDGED_COLUMNS:]})
    numeric = {column for column in judged if _mostly_numbers(_column(body[-50:], column))}

    def words(row: list[str]) -> int:
        return sum(not looks_numeric(cell) for c in numeric for cell in _column([row], c))

    def values(row: list[str]) -> int:
        return sum(looks_numeric(cell) for c in numeric for cell in _column([row], c))

    # A title is short, or is followed by a fuller row of words. A row of numbers is never one.
    index = 0
    while index + 1 < len(numbers):
        row, following = rows[numbers[index]], rows[numbers[index + 1]]
        headed = [rows[number] for number in numbers[index + 1 : index + 12]]
        above_header = any(_filled(r) > _filled(row) and words(r) > values(r) for r in headed)
        short = 2 * _filled(row) <= typical and not values(row) and _is_title(row, following)
        if not (short or (above_header and _filled(row) < typical)):
            break
        index += 1
    start = numbers[index]
    row, below = rows[start], [rows[number] for number in numbers[index + 1 :]]

    recurring, strange = 0, []
    for column in (column for column in judged if column not in numeric):
        seen = Counter(map(key, _column(below, column)))
        for cell in _column([row], column):
            recurring += key(cell) in seen
            if key(cell) not in seen and len(below) >= _FEW_ROWS and min(seen.values() or [0]) > 1:
                strange.append(column)
    for_data = values(row) + recurring
    if words(row) > for_data or (not for_data and (numeric or below)):
        return start, start
    doubtful = strange + [
        c for c in sorted(numeric) if not all(map(looks_numeric, _column([row], c)))
    ]
    if len(row) > 3 and row == [str(column) for column in range(len(row))]:
        doubtful.append(0)
    if doubtful and (values(row) or recurring <= len(strange)):
        raise ValueError(
            f"{source}, row {start}, column {doubtful[0] + 1}: {quoted(row[doubtful[0]])} could be "
            f"a column's name or a value. Pass --header {start} if the row holds names, or "
            "--header 0 if it is data."
        )
    return (start if len(strange) > recurring else 0), start


def _is_title(row: list[str], following: list[str]) -> bool:
    """Tell a short title from a row of data with many gaps, which has all its delimiters."""
    return _filled(row) == 1 or len(row) < len(following)


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _column(rows: list[list[str]], column: int) -> list[str]:
    cells = (row[column] for row in rows if column < len(row))
    return [cell for cell in cells if cell.casefold() not in NO_NUMBER_KEYS]


def _mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(map(looks_numeric, cells)) > len(cells)
