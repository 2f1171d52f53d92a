"""NumPy's .npy and .npz files. Nothing in them is unpickled."""

import io
import math
from typing import IO
from zipfile import ZipFile

import numpy as np
import pandas as pd
from numpy.lib import format as npy

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_ENTRIES, LimitError, check_data_size
from qsvm_circuits.common.wording import listed
from qsvm_circuits.files.tables.table import Table


def read_npy(source: str, content: bytes) -> Table:
    """Read a matrix, or an array of records, as a table."""
    return _table(source, _array(source, io.BytesIO(content)))


def read_npz(source: str, archive: ZipFile) -> Table:
    """Read the arrays X and y or, whatever their names, a matrix and any labels."""
    members = {name.removesuffix(".npy").lower(): name for name in archive.namelist()}
    names = ["x", "y"] if {"x", "y"} <= members.keys() else list(members)
    if len(names) > 2:
        raise ValueError(
            f"{source} holds the arrays {listed(members)}. Name them: numpy.savez(file, X=X, y=y)."
        )
    arrays = [_array(source, archive.open(members[name])) for name in names]
    if names != ["x", "y"]:
        arrays.sort(key=lambda array: (-array.size, -array.ndim))
    return _table(source, *arrays)


def _array(source: str, file: IO[bytes]) -> Array:
    old = npy.read_magic(file) == (1, 0)
    shape, _, dtype = (npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(file)
    if dtype.hasobject or dtype.kind == "c":
        raise ValueError(
            f"{source} holds {'Python objects' if dtype.hasobject else 'complex numbers'}. "
            "Save real numbers or strings: array.astype(float) or array.astype(str)."
        )
    check_data_size(math.prod(shape[:1]), math.prod(shape[1:]), math.prod(shape))
    if (size := math.prod(shape) * dtype.itemsize) > 8 * MAX_ENTRIES:
        raise LimitError(f"{source} holds {size:,} bytes; the limit is {8 * MAX_ENTRIES:,}.")
    file.seek(0)
    try:
        array = npy.read_array(file, allow_pickle=False)
    except ValueError as error:
        raise ValueError(f"{source} is damaged: {error}") from None
    return array.astype(array.dtype.newbyteorder("="), copy=False)


def _table(source: str, rows: Array, labels: Array | None = None) -> Table:
    names = None
    if rows.dtype.names and rows.ndim == 1:
        names = [*rows.dtype.names, *(["y"] if labels is not None else [])]
        rows = pd.DataFrame({name: _text(rows[name]) for name in rows.dtype.names}).to_numpy()
    if rows.ndim != 2 or not rows.size:
        raise ValueError(f"{source} holds an array of shape {rows.shape}, not rows by columns.")
    if labels is not None:
        if labels.shape not in ((len(rows),), (len(rows), 1)):
            raise ValueError(f"{source}: X has {len(rows):,} rows, but y has shape {labels.shape}.")
        labels = _text(labels.ravel())
    rows = rows.view(np.uint8) if rows.dtype == bool else _text(rows)
    return Table.of_arrays(source, rows, labels, names)


def _text(array: Array) -> Array:
    return np.char.decode(array) if array.dtype.kind == "S" else array
