"""Telling the part of a measured kernel matrix that the shots resolve from the part they don't."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.polynomial import Polynomial

_EDGE = 2.2  # noise whose variances add up to 1 in each row has eigenvalues up to about 2
_BALANCING_STEPS = 12


@dataclass(frozen=True)
class Resolved:
    """K̃ = D U Λ Uᵀ D, where U Λ Uᵀ is what stands clear of the noise in D⁻¹ K D⁻¹.

    Attributes:
        scales: D's diagonal, which makes the noise equally strong in every row.
        values: Λ's diagonal.
        vectors: U.
    """

    scales: Array
    values: Array
    vectors: Array

    @property
    def matrix(self) -> Array:
        """K̃."""
        vectors = self.scales[:, None] * self.vectors
        return (vectors * self.values) @ vectors.T

    def weights(self, alpha: Array) -> Array:
        """Return D⁻¹ U Uᵀ D α: the same K̃α, without the part of α that only multiplies noise."""
        return self.vectors @ (self.vectors.T @ (self.scales * alpha)) / self.scales


def resolve(matrix: Array, variances: Array, kernel: Kernel) -> Resolved:
    """Drop the eigenvalues that noise of these variances could have made, but keep at least one."""
    scales, noise = _balance(matrix, variances)
    values, vectors = linalg.eigh(matrix / np.outer(scales, scales), overwrite_a=True, driver="evd")
    if isinstance(kernel, Polynomial) and kernel.coef0 < 0:
        sizes, floor = np.abs(values), _EDGE * noise
    else:  # the true K has no negative eigenvalue, so one also reveals a device's own errors
        sizes, floor = values, max(_EDGE * noise, -values[0])
    kept = sizes >= min(floor, sizes.max())
    return Resolved(scales, values[kept], vectors[:, kept])


def _balance(matrix: Array, variances: Array) -> tuple[Array, float]:
    """Return D by Sinkhorn's iteration, and the largest root sum of a row's variances under it."""
    diagonal = np.abs(np.diag(matrix))
    squares = np.where(diagonal > 0, diagonal, 1.0)
    least = 1e-6 * squares  # a row with next to no noise must not drown the others in rounding
    for _ in range(_BALANCING_STEPS):
        squares = np.maximum(np.sqrt(squares * (variances @ (1 / squares))), least)
    return np.sqrt(squares), float(np.sqrt((variances @ (1 / squares) / squares).max()))
