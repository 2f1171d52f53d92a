"""CSV, TSV and their kin."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, dropwhile, islice
from typing import Any

import pandas as pd

from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.wording import quoted
from qsvm_circuits.files.tables.cells import MISSING, decimal_mark, looks_numeric
from qsvm_circuits.files.tables.header import HEAD_ROWS, find_header, make_table
from qsvm_circuits.files.tables.table import Reading, Table

_DELIMITERS = "\t;|,"  # the comma comes last, since 1,5;2,5 also splits evenly at commas
_QUOTED = re.compile(r'(?<![^\s,;|])"[^"]*"')
_SPACED = re.compile(r"\d  +[-.\d]")
_HEAD_BYTES = 2**23
_DECIMAL_CELLS = 20_000


def read_delimited(source: str, content: bytes, reading: Reading) -> Table:
    """Read a text table, given in UTF-8 with plain line ends."""
    lines = [line.decode() for line in io.BytesIO(content).readlines(_HEAD_BYTES)[:HEAD_ROWS]]
    delimiter = reading.delimiter or _delimiter(lines)
    head = list(_records(lines, delimiter))
    names, skipped = find_header(source, head, reading.header)
    body = head[skipped:]
    if delimiter == " " and names[:1] == ["#"] and all(len(row) < len(names) for row in body):
        del names[0]  # numpy.savetxt's comment sign
    decimal = reading.decimal or decimal_mark(islice(chain.from_iterable(body), _DECIMAL_CELLS))
    if decimal is None and delimiter == ";":
        _refuse_doubtful_point(source, body, skipped)
    width = max(map(len, [names, *body]))
    rows = content.count(b"\n") - skipped
    check_data_size(rows, width - 1, rows * (width - 1))

    # A first line of full width keeps pandas from judging the width by a short or empty row.
    stream = io.TextIOWrapper(io.BytesIO(content), "utf-8")
    list(islice(_records(stream, delimiter), skipped))
    data = f"{delimiter.join('x' * width)}\n{stream.read()}".encode()

    def parse(**options: Any) -> pd.DataFrame:
        cells = pd.read_csv(
            io.BytesIO(data),
            sep=r"\s+" if delimiter == " " else delimiter,
            header=0,
            names=range(width),
            skip_blank_lines=False,
            skipinitialspace=True,
            keep_default_na=False,
            **options,
        )
        return cells.set_axis(pd.RangeIndex(skipped + 1, skipped + 1 + len(cells)))

    @cache
    def reread(column: int) -> pd.Series:
        return parse(usecols=[column], dtype=str, na_values=[""])[column]

    try:
        cells = parse(decimal=decimal or ".", na_values=MISSING, low_memory=False)
    except pd.errors.ParserError as error:
        raise ValueError(_broken_row(source, str(error), skipped)) from None
    return make_table(source, cells, names, decimal, reread)


def _records(lines: Any, delimiter: str) -> Any:
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _delimiter(lines: list[str]) -> str:
    """Return the delimiter that splits the most lines alike. " " is any run of spaces and tabs."""
    unquoted = _QUOTED.sub("x", "".join(lines[:200]))
    lines = [line for line in unquoted.split("\n") if line.strip()]

    def alike(gaps: Iterable[int]) -> int:
        split = Counter(filter(None, gaps))
        return max(split.values()) if 2 * split.total() >= len(lines) > 0 else 0

    votes = {mark: alike(line.count(mark) for line in lines) for mark in _DELIMITERS}
    best = max(votes, key=votes.__getitem__)
    if best == "\t":  # unless the tabs only line the columns up, as spaces do
        below_title = dropwhile(lambda line: "\t" not in line and "  " not in line, lines)
        spaces = alike(len(line.split()) - 1 for line in below_title)
        if spaces > votes[best] or (spaces == votes[best] and _SPACED.search(unquoted)):
            return " "
    return best if votes[best] else " "


def _refuse_doubtful_point(source: str, body: list[list[str]], skipped: int) -> None:
    """Files with semicolons often write a thousand as 1.000."""
    for number, row in enumerate(body, skipped + 1):
        for column, cell in enumerate(row, 1):
            if "." in cell and looks_numeric(cell):
                raise ValueError(
                    f"{source}, row {number}, column {column}: the point in {quoted(cell)} could "
                    "mark decimals or thousands. Pass --decimal . or --decimal , to say which is "
                    "the decimal mark."
                )


def _broken_row(source: str, message: str, skipped: int) -> str:
    if long := re.search(r"Expected (\d+) fields in line (\d+), saw (\d+)", message):
        return (
            f"{source}, row {int(long[2]) + skipped - 1}: {long[3]} cells, where the others have "
            f"{long[1]}. Put quotes around text that holds the delimiter, or check --delimiter."
        )
    if unclosed := re.search(r"EOF inside string starting at row (\d+)", message):
        return f"{source}, row {int(unclosed[1]) + skipped}: a quote is never closed."
    return f"{source} cannot be read as a table: {message}"
