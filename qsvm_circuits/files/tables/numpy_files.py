"""NumPy's .npy and .npz files. Nothing in them is unpickled."""

import io

import numpy as np
import pandas as pd

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.wording import listed
from qsvm_circuits.files.tables.table import Table


def read_numpy(source: str, content: bytes) -> Table:
    """Read a matrix or records, with any labels: X and y, or two arrays under any names."""
    try:
        loaded = np.load(io.BytesIO(content), allow_pickle=False)
        stored = {"x": loaded} if isinstance(loaded, np.ndarray) else loaded
        named = {name.lower(): name for name in stored}
        wanted = ["x", "y"] if {"x", "y"} <= named.keys() else list(named)
        arrays = [stored[named[name]] for name in wanted]
        if not all(isinstance(array, np.ndarray) for array in arrays):
            raise ValueError("a part of it is no array")
    except Exception as error:  # NumPy lets through whatever its parser meets
        raise ValueError(f"{source} is damaged, or holds Python objects: {error}") from None
    if len(arrays) > 2:
        raise ValueError(f"{source} holds {listed(named)}. Name them: numpy.savez(file, X=X, y=y).")
    if any(array.dtype.kind == "c" for array in arrays):
        raise ValueError(f"{source} holds complex numbers. Save real numbers or strings.")
    if wanted != ["x", "y"]:
        arrays.sort(key=lambda array: (-array.size, -array.ndim))
    rows, labels, names = arrays[0], _plain(arrays[1]) if len(arrays) > 1 else None, None
    if rows.dtype.names and rows.ndim == 1:
        names = [*rows.dtype.names, *(["y"] if labels is not None else [])]
        rows = pd.DataFrame({name: _plain(rows[name]) for name in rows.dtype.names}).to_numpy()
    if rows.ndim != 2 or not rows.size:
        raise ValueError(f"{source} holds an array of shape {rows.shape}, not rows by columns.")
    if labels is not None and labels.shape not in ((len(rows),), (len(rows), 1)):
        raise ValueError(f"{source}: X has {len(rows):,} rows, but y has shape {labels.shape}.")
    check_data_size(len(rows), rows.shape[1], rows.size)
    rows = rows.view(np.uint8) if rows.dtype == bool else _plain(rows)
    return Table.of_arrays(source, rows, None if labels is None else labels.ravel(), names)


def _plain(array: Array) -> Array:
    """Return the array as pandas takes it: text for bytes, and in native byte order."""
    native = array.astype(array.dtype.newbyteorder("="), copy=False)
    return np.char.decode(native) if native.dtype.kind == "S" else native
