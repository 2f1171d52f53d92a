"""A matrix or a vector of real or complex numbers, from a file that holds nothing else."""

import warnings
from pathlib import Path

import numpy as np
from scipy import io

from qsvm_circuits.common.arrays import Rows


def read_matrix(path: str) -> Rows:
    """Read NumPy's .npy, Matrix Market's .mtx, or text with commas or spaces between numbers."""
    try:
        match Path(path).suffix.lower():
            case ".npy":
                return np.load(path)
            case ".mtx":
                return io.mmread(path, spmatrix=False)
        lines = Path(path).read_text("utf-8-sig").splitlines()
        delimiter = "," if any("," in line.partition("#")[0] for line in lines) else None
        with warnings.catch_warnings(action="error"):  # such as that the file is empty
            return np.loadtxt(lines, complex, delimiter=delimiter, quotechar='"', ndmin=2)
    except (ValueError, EOFError, UserWarning) as error:
        raise ValueError(f"{path} is no matrix of numbers: {error}") from error
