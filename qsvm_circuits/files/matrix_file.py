"""A matrix or a vector of real or complex numbers, from a file that holds nothing else."""

import re
from pathlib import Path

import numpy as np
from scipy import io

from qsvm_circuits.common.arrays import Rows


def read_matrix(path: str) -> Rows:
    """Read NumPy's .npy, Matrix Market's .mtx, or text split by commas, semicolons or spaces."""
    try:
        match Path(path).suffix.lower():
            case ".npy":
                return np.load(path)
            case ".mtx":
                return io.mmread(path, spmatrix=False)
        text = re.sub(r"(?m)^# .*", "", Path(path).read_text("utf-8-sig"))
        if bracketed := re.search(r"\([^j)]*\)", text):  # NumPy would take (3) for 3
            raise ValueError(f"{bracketed[0]} may be negative. Write it without brackets.")
        lines = [line for each in text.splitlines() if (line := each.rstrip(",; \t"))]
        if not lines:
            raise ValueError("it is empty.")
        delimiter = next((mark for mark in ";," if mark in lines[0]), None)
        return np.loadtxt(lines, complex, None, delimiter, quotechar='"', ndmin=2)
    except (ValueError, EOFError) as error:
        raise ValueError(f"{path} is no matrix of numbers: {error}") from error
