"""Finding the column names and the first row of data in a text file or a sheet."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median_high

import pandas as pd

from qsvm_circuits.common.wording import counted, note, quoted
from qsvm_circuits.files.tables.cells import LABEL_NAMES, NO_NUMBER_KEYS, key, looks_numeric, tidy
from qsvm_circuits.files.tables.table import Table

HEAD_ROWS = 1_000  # what the layout of a file is judged by
_JUDGED_COLUMNS = 40
_FEW_ROWS = 10
_TITLE_ROWS = 12


def find_header(source: str, head: Sequence[Sequence], header: int | None) -> tuple[list[str], int]:
    """Return the column names, if any, and the number of rows before the data.

    ``head`` holds the first rows' cells, and ``header`` the row of names: from 1, or 0 for none.
    """
    texts = (["" if cell is None else tidy(cell) for cell in row] for row in head)
    rows = {number: row for number, row in enumerate(texts, 1) if any(row)}
    if not rows:
        raise ValueError(f"{source} is empty.")
    if header is None:
        header, start = _Head(source, rows).locate()
        if above := sum(number < start for number in rows):
            note(f"Skipped {counted(above, 'row')} above the table in row {start}.")
    elif header and header not in rows:
        raise ValueError(f"{source} has no column names in row {header}; check --header.")
    else:
        start = 1
    if not header:
        return [], start - 1
    first, *others = (" ".join(name.split()) for name in rows[header])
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
    if reread is not None and empty.any():  # a row of NA is a row
        empty = empty & reread(0).str.strip().fillna("").eq("").to_numpy()
    names = names + [""] * (cells.shape[1] - len(names))
    table = Table(source, cells, names, decimal, reread).take(~empty)
    if not table.used():
        header = " below its header; --header 0 says that it has none" if table.named else ""
        raise ValueError(f"{source} has no data{header}.")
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


class _Head:
    """The first rows that hold anything, judged by what the later half of them looks like."""

    def __init__(self, source: str, rows: dict[int, list[str]]) -> None:
        self.source, self.numbers, self.rows = source, list(rows), list(rows.values())
        body = self.rows[len(rows) // 2 :]
        self.typical = median_high(map(_filled, body))
        columns = range(max(map(len, body)))
        # Labels stand at either end, and a few dozen columns are evidence enough.
        judged = sorted({*columns[:_JUDGED_COLUMNS], *columns[-_JUDGED_COLUMNS:]})
        self.numeric = [column for column in judged if _mostly_numbers(_column(body[-50:], column))]
        self.textual = [column for column in judged if column not in self.numeric]

    def locate(self) -> tuple[int, int]:
        """Return the header's row, or 0, and the row where the table starts."""
        index = 0
        while index + 1 < len(self.rows) and self._is_title(index):
            index += 1
        start = self.numbers[index]
        return start if self._is_header(index) else 0, start

    def _tally(self, row: list[str]) -> tuple[list[int], int]:
        """Return the numeric columns where the row has a word, and how many hold its numbers."""
        cells = {column: cell for column in self.numeric for cell in _column([row], column)}
        words = [column for column, cell in cells.items() if not looks_numeric(cell)]
        return words, len(cells) - len(words)

    def _is_names(self, row: list[str]) -> bool:
        words, values = self._tally(row)
        return len(words) > values or row[0].startswith("# ")

    def _is_title(self, index: int) -> bool:
        row, *following = self.rows[index : index + _TITLE_ROWS]
        if row[0].startswith("#") and self._is_names(following[0]):
            return True
        filled = _filled(row)
        if filled >= self.typical:
            return False
        # Data with many gaps is short too, but holds a number or has all its delimiters.
        bare = not self._tally(row)[1] and (filled == 1 or len(row) < len(following[0]))
        above_header = any(self._is_names(other) for other in following if _filled(other) > filled)
        return above_header or (bare and 2 * filled <= self.typical)

    def _is_header(self, index: int) -> bool:
        """Weigh words over numbers, and names that never recur, against cells like those below."""
        row, below = self.rows[index], self.rows[index + 1 :]
        words, values = self._tally(row)
        recurring, strange = 0, []
        for column in (column for column in self.textual if _column([row], column)):
            seen = Counter(map(key, _column(below, column)))
            if key(row[column]) in seen:
                recurring += 1
            elif len(below) >= _FEW_ROWS and min(seen.values(), default=0) > 1:
                strange.append(column)
        doubtful, numerals = strange + words, list(filter(looks_numeric, row))
        counting = len(numerals) > 1 and numerals == list(map(str, range(len(numerals))))
        counting &= not recurring
        # Spectra have numbers for headings beside the label's, and pandas heads an array 0, 1, 2.
        named = any(key(row[column]) in LABEL_NAMES for column in doubtful)
        if named or (counting and doubtful) or values + recurring < max(1, len(words)):
            return True
        if counting and len(numerals) > 3:
            doubtful = [row.index("0")]
        if doubtful and (values or recurring <= len(strange)):
            number = self.numbers[index]
            raise ValueError(
                f"{self.source}, row {number}, column {doubtful[0] + 1}: "
                f"{quoted(row[doubtful[0]])} could be a column's name or a value. Pass --header "
                f"{number} if the row holds names, or --header 0 if it is data."
            )
        return False


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _column(rows: list[list[str]], column: int) -> list[str]:
    cells = (row[column] for row in rows if column < len(row))
    return [cell for cell in cells if cell.casefold() not in NO_NUMBER_KEYS]


def _mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(map(looks_numeric, cells)) > len(cells)
