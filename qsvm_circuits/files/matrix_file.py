"""A matrix or a vector of real or complex numbers, from a file that holds nothing else."""

import re
from pathlib import Path
from tokenize import TokenError  # from the header of a damaged .npy file

import numpy as np
from scipy import io

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.wording import counted, quoted

_AS_IN_PYTHON = str.maketrans({"−": "-", "i": "j", '"': None})


def read_matrix(path: str) -> Rows:
    """Read NumPy's .npy, Matrix Market's .mtx, or text split by commas, semicolons or spaces."""
    try:
        match Path(path).suffix.lower():
            case ".npy":
                return np.load(path)
            case ".mtx":
                return io.mmread(path, spmatrix=False)
        return _from_text(Path(path).read_text("utf-8-sig"))
    except (ValueError, EOFError, TokenError) as error:
        raise ValueError(f"{path} is no matrix of numbers: {error}") from error


def _from_text(text: str) -> Array:
    stripped = (line.rstrip(",; \t") for line in re.sub(r"(?m)^# .*", "", text).splitlines())
    if not (lines := {row: line for row, line in enumerate(stripped, 1) if line}):
        raise ValueError("it is empty.")
    first, *others = lines.values()
    delimiter = next((mark for mark in ";," if mark in first), None)
    width = len(first.split(delimiter))
    if first == ",".join(map(str, range(width))) and len(others) == width > 1 and "." in text:
        raise ValueError("row 1 could be pandas' column names. Remove it, or write its 0 as 0.0.")
    matrix = np.empty((len(lines), width), complex)
    for entries, (row, line) in zip(matrix, lines.items(), strict=True):
        if len(cells := line.split(delimiter)) != width:
            raise ValueError(f"row {row} has {counted(len(cells), 'cell')}, and the first {width}.")
        entries[:] = [_number(cell, row) for cell in cells]
    return matrix


def _number(cell: str, row: int) -> complex:
    try:
        if "(" not in cell or "j" in cell:  # an accountant's (3) is −3, and Python's is 3
            return complex(cell.translate(_AS_IN_PYTHON))
    except ValueError:
        pass
    raise ValueError(f"row {row} has {quoted(cell)}. Write numbers like -1200.5 or 2+3j.")
