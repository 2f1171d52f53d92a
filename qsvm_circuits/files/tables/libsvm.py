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
from qsvm_circuits.common.wording import quoted
from qsvm_circuits.files.tables.table import Table

_LINE = re.compile(rb"\s*[+-]?[\d.]+([eE][+-]?\d+)?(\s+(qid|\d+):[^\s:,;|]+)+\s*(#.*)?\s*")
_TIMES = re.compile(rb"\S+(\t\d+:[0-5]\d)+\s*")  # a line of a TSV file, with cells like 12:30
_LABEL = re.compile(rb"^[ \t]*([^\s#]+)", re.MULTILINE)
_ALWAYS_DENSE = 2**20  # entries


def is_libsvm(content: bytes) -> bool:
    """Say whether one of the first lines is a label with index:value pairs."""
    lines = islice(io.BytesIO(content), 100)
    return any(_LINE.fullmatch(line) and not _TIMES.fullmatch(line) for line in lines)


def read_libsvm(source: str, content: bytes) -> Table:
    """Read the file, with index k in column k of ``sparse``."""
    check_data_size(content.count(b"\n"), 0, content.count(b":"))
    try:
        rows, labels = load_svmlight_file(io.BytesIO(content), zero_based=True)
    except (ValueError, OverflowError) as error:
        raise ValueError(
            _fault(source, content) or f"{source} is not valid LIBSVM: {error}"
        ) from None
    if not (np.isfinite(rows.data).all() and np.isfinite(labels).all()):
        raise ValueError(_fault(source, content))
    check_data_size(rows.shape[0], rows.shape[1] - 1, rows.nnz)
    spelt = np.array(_LABEL.findall(content)).astype(str)
    return replace(Table.of_arrays(source, spelt, None, None), sparse=sparse.csr_array(rows))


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


def _fault(source: str, content: bytes) -> str | None:
    """Describe the first item that is out of place, since scikit-learn names no line."""
    for number, line in enumerate(content.decode().split("\n"), 1):
        previous = -1
        for position, item in enumerate(line.partition("#")[0].split()):
            index, _, value = item.rpartition(":")
            place = f"{source}, row {number}, item {position + 1}: {quoted(item)}"
            if not _is_finite(value) or bool(index) != bool(position):
                return f"{place} is not {'index:number' if position else 'a numeric label'}."
            if position and index != "qid":
                if not (index.isdecimal() and previous < int(index) <= MAX_FEATURES):
                    return f"{place} needs an index above the last, and at most {MAX_FEATURES:,}."
                previous = int(index)
    return None


def _is_finite(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False
