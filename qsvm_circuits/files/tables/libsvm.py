"""LIBSVM files: a label and then index:value pairs on each line."""

import io
import math
import re
from dataclasses import replace
from itertools import islice

import numpy as np
from scipy import sparse
lazy from sklearn.datasets import load_svmlight_file

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import MAX_FEATURES, check_data_size
from qsvm_circuits.files.tables.table import Table

_LINE = re.compile(rb"\s*[+-]?[\d.]+([eE][+-]?\d+)?(\s+(qid|\d+):[^\s:,;|]+)+\s*(#.*)?\s*")
_TIMES = re.compile(rb"\S+(\t\d+:[0-5]\d)+\s*")  # a line of a TSV file, with cells like 12:30
_LABEL = re.compile(rb"\n[ \t]*([^\s#]+)")
_ALWAYS_DENSE = 2**20  # entries


def is_libsvm(content: bytes) -> bool:
    """Say whether one of the first lines is a label with index:value pairs."""
    lines = islice(io.BytesIO(content), 100)
    return any(_LINE.fullmatch(line) and not _TIMES.fullmatch(line) for line in lines)


def read_libsvm(source: str, content: bytes) -> Table:
    """Read the file, with index k in column k of ``sparse``."""
    check_data_size(content.count(b"\n"), 0, content.count(b":"))
    try:
        rows = _parse(content)
    except ValueError:
        raise ValueError(_fault(source, content.split(b"\n"))) from None
    check_data_size(rows.shape[0], rows.shape[1] - 1, rows.nnz)
    spelt = np.array(_LABEL.findall(b"\n" + content)).astype(str)
    return replace(Table.of_arrays(source, spelt, None, None), sparse=rows)


def serial_numbers(rows: Rows) -> Array | None:
    """Return each row's i if the file is a precomputed kernel: 0:i 1:k(xᵢ, x₁) … L:k(xᵢ, x_L)."""
    if rows.nnz < math.prod(rows.shape):  # that format spells out its zeros
        return None
    serials = rows[:, [0]].toarray().ravel()
    distinct = len(np.intersect1d(serials, np.arange(1, rows.shape[1]))) == len(serials)
    return serials.astype(int) if distinct else None


def dense_if_cheap(rows: Rows) -> Rows:
    """Return dense rows where they cost little more, since those are quicker to work with."""
    return rows.toarray() if math.prod(rows.shape) <= max(4 * rows.nnz, _ALWAYS_DENSE) else rows


def _parse(content: bytes) -> Rows:
    try:
        rows, labels = load_svmlight_file(io.BytesIO(content), zero_based=True)
    except OverflowError:
        raise ValueError(f"an index is above {MAX_FEATURES:,}") from None
    if not (np.isfinite(rows.data).all() and np.isfinite(labels).all()):
        raise ValueError("a number is not finite")
    return sparse.csr_array(rows)


def _fault(source: str, lines: list[bytes], first: int = 1) -> str:
    """Find the first bad line by halving, since scikit-learn names none."""
    half = len(lines) // 2 or 1
    try:
        _parse(b"\n".join(lines[:half]))
    except ValueError as error:
        if half > 1:
            return _fault(source, lines[:half], first)
        return f"{source}, row {first} is not a numeric label and index:number pairs: {error}"
    return _fault(source, lines[half:], first + half)
