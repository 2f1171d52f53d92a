"""Excel workbooks."""

import io
import warnings
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import openpyxl
import pandas as pd

from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.common.wording import listed, note, quoted
from qsvm_circuits.files.tables.cells import decimal_mark
from qsvm_circuits.files.tables.header import HEAD_ROWS, find_header, make_table
from qsvm_circuits.files.tables.table import Reading, Table


def read_workbook(source: str, content: bytes, reading: Reading) -> Table:
    """Read one sheet. A formula counts as the value that the spreadsheet last stored for it."""
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        rows, width = [], 0
        for row in progress(_rows(_sheet(source, book.worksheets, reading.sheet)), "Reading"):
            rows.append(row)
            width = max(width, len(row))
            check_data_size(len(rows), width, len(rows) * width)
    names, skipped = find_header(source, rows[:HEAD_ROWS], reading.header)
    decimal = reading.decimal or decimal_mark(chain.from_iterable(rows[skipped:HEAD_ROWS]))
    body = [row + [None] * (width - len(row)) for row in rows[skipped:]]
    cells = pd.DataFrame(body, index=pd.RangeIndex(skipped + 1, len(rows) + 1))
    return make_table(source, cells, names, decimal)


def _rows(sheet: Any) -> Iterator[list[Any]]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut the data short
    for row in sheet.iter_rows(values_only=True):
        cells = [c if c is None or type(c) in (int, float) else str(c).strip() or None for c in row]
        while cells and cells[-1] is None:
            cells.pop()
        yield cells


def _sheet(source: str, sheets: list[Any], wanted: str | None) -> Any:
    """Return the sheet asked for, or the only visible one that holds a table."""
    if wanted is not None:
        found = [sheet for sheet in sheets if sheet.title.casefold() == wanted.casefold()]
    else:
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        found = [sheet for sheet in visible if _holds_table(sheet)] or visible[:1]
    if len(found) != 1:
        problem = "has several tables" if found else f"has no sheet {quoted(wanted)}"
        titles = listed(quoted(sheet.title) for sheet in found or sheets)
        raise ValueError(f"{source} {problem}. Give --sheet one of {titles}.")
    if wanted is None and len(sheets) > 1:
        note(f"Reading the sheet {quoted(found[0].title)}.")
    return found[0]


def _holds_table(sheet: Any) -> bool:
    return sum(len(row) - row.count(None) > 1 for row in islice(_rows(sheet), 50)) > 1
