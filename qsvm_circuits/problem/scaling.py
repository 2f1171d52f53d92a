"""Shifting and scaling the columns of the data."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.preprocessing import StandardScaler

from qsvm_circuits.common.arrays import Array, Rows

_TINY = 1e-150


@dataclass(frozen=True)
class Scaling:
    """x → (x − offset) / scale, column by column. Sparse rows stay sparse if the offset is 0."""

    offset: Array
    scale: Array

    @staticmethod
    def identity(features: int) -> Scaling:
        """Return the scaling that changes nothing."""
        return Scaling(np.zeros(features), np.ones(features))

    @staticmethod
    def standardizing(rows: Rows, *, centre: bool) -> Scaling:
        """Return the scaling to unit variance; a constant column keeps its scale."""
        with np.errstate(over="ignore", invalid="ignore"):
            scaler = StandardScaler(with_mean=centre).fit(rows)
        if not np.isfinite(scaler.var_).all():
            column = np.flatnonzero(~np.isfinite(scaler.var_))[0]
            raise ValueError(f"Column {column} holds values too large to square; rescale it.")
        flat = np.flatnonzero(scaler.var_ < _TINY**2)
        sizes = np.ravel(abs(rows[:, flat]).sum(axis=0))
        if (lost := flat[(sizes > 0) & (sizes < _TINY * rows.shape[0])]).size:
            raise ValueError(f"Column {lost[0]} holds values too small to square; rescale it.")
        return Scaling(scaler.mean_ if centre else np.zeros(rows.shape[1]), scaler.scale_)

    def __call__(self, rows: Rows) -> Rows:
        if sparse.issparse(rows) and not self.offset.any():
            return sparse.csr_array(rows @ sparse.diags_array(1 / self.scale))
        shifted = rows - self.offset
        shifted /= self.scale
        return shifted
