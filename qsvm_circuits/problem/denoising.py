"""Telling the part of a measured kernel matrix that the shots resolve from the part they don't."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.kernels import Kernel, Linear
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.problem import Problem

_EDGE = 2.2  # noise whose variances add up to 1 in each row has eigenvalues up to about 2
_BALANCING_STEPS = 12
_RELEVANCE = 2  # how much more of y lies in one of K's own directions than in a random one


@dataclass(frozen=True)
class Resolved:
    """K̃ = D U Λ Uᵀ D, where U Λ Uᵀ is what stands clear of the noise in D⁻¹ K D⁻¹.

    Attributes:
        scales: D's diagonal, which makes the noise equally strong in every row.
        values: Λ's diagonal.
        vectors: U.
        floor: The eigenvalue of K under which a typical row's noise hides a direction.
    """

    scales: Array
    values: Array
    vectors: Array
    floor: float

    @property
    def matrix(self) -> Array:
        """K̃."""
        vectors = self.scales[:, None] * self.vectors
        return (vectors * self.values) @ vectors.T

    def weights(self, alpha: Array) -> Array:
        """Return D⁻¹ U Uᵀ D α: the same K̃α, without the part of α that only multiplies noise."""
        return self.vectors @ (self.vectors.T @ (self.scales * alpha)) / self.scales

    def bias(self, problem: Problem, measured: Array, alpha: Array) -> float:
        """Estimate how far f is off for the directions that were dropped, given K̃'s own α.

        All that they could have fitted lies in the residual y − f = α/C. A direction of eigenvalue
        λ would fit the part λ/(λ + 1/C) of its share of that. What K̃ lacks of K's diagonal bounds
        how many reach 1/C, and so does the number of features.
        """
        (count, kept), C = self.vectors.shape, problem.C * problem.weights.mean()
        lacking = np.diag(measured) - self.scales**2 * (self.vectors**2 @ self.values)
        rank = min(count, problem.rows.shape[1]) if isinstance(problem.kernel, Linear) else count
        dropped = min(max(rank - kept, 0), C * (count * max(np.median(lacking), 0) + self.floor))
        share = min(1, _RELEVANCE * dropped / max(count - kept, 1))
        square = np.average((alpha / (problem.C * problem.weights)) ** 2, weights=problem.weights)
        return float(np.sqrt(share * square) * self.floor / (self.floor + 1 / C))


def training_noise(variances: Array, alpha: Array, directions: int) -> float:
    """Return how far the noise in K moves a typical f, where the solve fits so many directions.

    It shifts each row's K α, and the fit passes on as much of that as lies in those directions.
    """
    return float(np.sqrt(np.median(variances @ alpha**2) * directions / len(alpha)))


def resolve(matrix: Array, variances: Array, kernel: Kernel) -> Resolved:
    """Drop the eigenvalues that noise of these variances could have made, but keep at least one."""
    scales, noise = _balance(matrix, variances)
    values, vectors = linalg.eigh(matrix / np.outer(scales, scales), overwrite_a=True, driver="evd")
    if isinstance(kernel, Polynomial) and kernel.coef0 < 0:
        sizes, floor = np.abs(values), _EDGE * noise
    else:  # the true K has no negative eigenvalue, so one also reveals a device's own errors
        sizes, floor = values, max(_EDGE * noise, -values[0])
    kept = sizes >= min(floor, sizes.max())
    return Resolved(scales, values[kept], vectors[:, kept], floor * float(np.median(scales)) ** 2)


def with_training_error(errors: Array, typical: float, problem: Problem, rows: Rows) -> Array:
    """Add training's error to the rows' own: a ``typical`` row's, or more if a row is longer."""
    if not (typical and problem.kernel.is_finite()):
        return np.hypot(errors, typical)
    lengths, usual = (problem.kernel.features(each).norms for each in (rows, problem.rows))
    return np.hypot(errors, typical * np.maximum(1, lengths / (np.median(usual) or np.inf)))


def _balance(matrix: Array, variances: Array) -> tuple[Array, float]:
    """Return D by Sinkhorn's iteration, and the largest root sum of a row's variances under it."""
    diagonal = np.abs(np.diag(matrix))
    squares = np.where(diagonal > 0, diagonal, 1.0)
    least = 1e-6 * squares  # a row with next to no noise must not drown the others in rounding
    for _ in range(_BALANCING_STEPS):
        squares = np.maximum(np.sqrt(squares * (variances @ (1 / squares))), least)
    return np.sqrt(squares), float(np.sqrt((variances @ (1 / squares) / squares).max()))
