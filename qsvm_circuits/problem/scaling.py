"""Shifting and scaling the columns of the data."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.preprocessing import StandardScaler

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.features import chunks, dense
from qsvm_circuits.problem.kernels import Kernel

_TINY = 1e-150
_ALWAYS_CENTRED = 2**22  # entries, zeros included


@dataclass(frozen=True)
class Scaling:
    """x → (x − offset) / scale, column by column. Sparse rows fill only the shifted columns."""

    offset: Array
    scale: Array

    @staticmethod
    def identity(features: int) -> Scaling:
        """Return the scaling that changes nothing."""
        return Scaling(np.zeros(features), np.ones(features))

    @staticmethod
    def standardizing(rows: Rows, weights: Array | None, *, centre: Array | bool) -> Scaling:
        """Return the scaling to unit variance that centres all the columns, none, or these.

        A constant column keeps its scale.
        """
        scaler, whole = (
            StandardScaler(with_mean=False),
            sparse.issparse(rows) or weights is not None,
        )
        with np.errstate(over="ignore", invalid="ignore"):
            for part in [slice(None)] if whole else chunks(*rows.shape):  # parts stay in the cache
                scaler.partial_fit(rows[part], sample_weight=weights)
        if not np.isfinite(scaler.var_).all():
            column = np.flatnonzero(~np.isfinite(scaler.var_))[0]
            raise ValueError(f"Column {column} holds values too large to square; rescale it.")
        flat = np.flatnonzero(scaler.var_ < _TINY**2)
        sizes = np.ravel(abs(rows[:, flat]).sum(axis=0))
        if (lost := flat[(sizes > 0) & (sizes < _TINY * rows.shape[0])]).size:
            raise ValueError(f"Column {lost[0]} holds values too small to square; rescale it.")
        return Scaling(np.where(centre, scaler.mean_, 0), scaler.scale_)

    def __call__(self, rows: Rows) -> Rows:
        shifted = np.flatnonzero(self.offset)
        if sparse.issparse(rows) and 2 * len(shifted) <= len(self.offset):
            ones = sparse.csr_array(np.ones((rows.shape[0], 1)))
            rows = rows - ones @ sparse.csr_array(self.offset[None])
            return sparse.csr_array(rows @ sparse.diags_array(1 / self.scale))
        rows = dense(rows) - self.offset
        rows /= self.scale
        return rows


def columns_to_centre(rows: Rows, kernel: type[Kernel]) -> Array | bool:
    """Return the columns to centre, such that sparse and dense rows give one model.

    All of them would fill wide sparse rows, so those centre only the columns that are mostly
    filled already; the mean of any other is below its spread. Where that changes f, the choice
    rests on the values alone, however they are stored.
    """
    stored_sparse, entries = sparse.issparse(rows), math.prod(rows.shape)
    if kernel.ignores_shifts and not stored_sparse:
        return True
    filled = rows.count_nonzero(axis=0) if stored_sparse else np.count_nonzero(rows, axis=0)
    if not kernel.ignores_shifts and entries <= max(_ALWAYS_CENTRED, 8 * filled.sum()):
        return True
    return 2 * filled > rows.shape[0]
