"""One two-class LS-SVM, its exact solution, and how far a model is from it."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from scipy import linalg, sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import ConditionError, check_full_rank_rows
from qsvm_circuits.problem.accuracy import Checks, evenly, rows_like_new
from qsvm_circuits.problem.features import FeatureRows, dense
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.system import System, balance, border_length

_VANISHED = 1e-3  # what an error is measured against where the exact f is 0 everywhere
_MAX_CONDITION = 1e13  # past this, rounding in K outweighs I/C


class Problem:
    """F (b, α) = (0, y) with F = [[0, 1ᵀ], [1, K + I/C]], and f(x) = b + Σ αᵢ k(x, xᵢ).

    Without an intercept F = K + I/C. *Coefficients* are in index order: (b, α), or α alone.

    Attributes:
        labels: y: ±1, or real numbers of about that size.
        weights: Positive; row i has 1/(C · weights[i]) on F's diagonal.
        roots: Their roots, or the number 1 where there are no weights.
        balanced: Whether circuits may rescale F's border, as ``System`` describes.
        others: Sets of rows of further classes, on which f is also going to be evaluated.
    """

    def __init__(
        self,
        rows: Rows,
        labels: Array,
        kernel: Kernel,
        *,
        C: float,
        fit_intercept: bool,
        weights: Array | None = None,
        balanced: bool = False,
        others: Sequence[Rows] = (),
    ) -> None:
        self.rows, self.labels, self.kernel, self.C = rows, np.asarray(labels, float), kernel, C
        self.row_offset, self.others = int(fit_intercept), others
        self.weights = np.ones(len(labels)) if weights is None else weights
        self.roots: Array | float = 1.0 if (self.weights == 1).all() else np.sqrt(self.weights)
        self.balanced = balanced

    def weighted(self, features: FeatureRows) -> FeatureRows:
        """Return the training rows' features, each times the root of its weight."""
        return features.weighted(self.roots) if isinstance(self.roots, np.ndarray) else features

    @cached_property
    def features(self) -> FeatureRows:
        """The training rows in feature space, weighted."""
        return self.weighted(self.kernel.features(self.rows))

    def features_with(self, kernel: Kernel) -> FeatureRows:
        """Return ``features`` for this kernel, which may be a truncation of the problem's own."""
        return self.features if kernel is self.kernel else self.weighted(kernel.features(self.rows))

    @cached_property
    def system(self) -> System:
        """The system of ``features``."""
        return self.system_of(self.features, self.labels)

    def system_of(self, features: FeatureRows, labels: Array) -> System:
        """Return the system that results when the rows and labels are loaded as these."""
        if not features.trace * self.C <= _MAX_CONDITION:
            raise ConditionError(
                f"C · tr K is {features.trace * self.C:.1e}; double precision holds F only up to "
                f"{_MAX_CONDITION:.0e}."
            )
        return System(features, labels, self.C, self.row_offset, self.roots, balanced=self.balanced)

    def matrix(self, gram: Array, kept: Array | slice = slice(None)) -> Array:
        """Return the whole of F for the kernel matrix of all the rows, or of those ``kept``."""
        bordered = np.pad(gram, (self.row_offset, 0), constant_values=1)
        bordered[: self.row_offset, : self.row_offset] = 0
        rows = np.arange(self.row_offset, len(bordered))
        bordered[rows, rows] += 1 / (self.C * self.weights[kept])
        return bordered

    def scaled_matrix(self, gram: Array) -> tuple[Array, Array]:
        """Return D F D, which is F as circuits see it, and D's diagonal: ``System.units``."""
        weights, border_weight = self.weights, 1.0
        if self.balanced and self.row_offset and np.isfinite(gram).all():
            sizes = abs(weights @ gram @ weights) / weights.sum(), np.abs(np.diag(gram)) @ weights
            border_weight = balance(border_length(len(gram), self.roots), *sizes, self.C)
        matrix, units = (
            self.matrix(gram),
            np.append([border_weight] * self.row_offset, weights**0.5),
        )
        matrix *= units
        matrix *= units[:, None]
        return matrix, units

    def solved_with(self, gram: Array) -> Array:
        """Return the coefficients that this kernel matrix gives."""
        matrix, units = self.scaled_matrix(gram)
        factors = linalg.lu_factor(matrix.T, overwrite_a=True)  # the transpose needs no copy
        return units * linalg.lu_solve(factors, units * self.right_side, trans=1)

    @property
    def right_side(self) -> Array:
        """(0, y)."""
        return np.pad(self.labels, (self.row_offset, 0))

    @cached_property
    def solution(self) -> Array:
        """The exact coefficients, solved classically: the reference for every error."""
        if self.kernel.is_finite():
            return self.system.solution
        check_full_rank_rows(len(self.labels))
        return self.solved_with(self.kernel.gram(self.rows, self.rows))

    def split(self, coefficients: Array) -> tuple[float, Array]:
        """Return b and α."""
        return float(coefficients[0]) * self.row_offset, coefficients[self.row_offset :]

    def decision(self, rows: Rows, coefficients: Array | None = None) -> Array:
        """Return f with the exact kernel, by default for the exact coefficients."""
        b, alpha = self.split(self.solution if coefficients is None else coefficients)
        return b + self.kernel.combine(rows, self.rows, alpha)

    @cached_property
    def checks(self) -> Checks:
        """The sets of rows on which a model is judged, some training rows first."""
        like_new = rows_like_new(self.rows, self.kernel, sum(each.shape[0] for each in self.others))
        return Checks.of([*like_new, *self.others], self.decision, _VANISHED * self._vanishes())

    def aim(self, tol: float) -> float:
        """Return the ``error`` that keeps new rows within tol; few rows say less about them."""
        count = len(self.labels)
        share = 0.3 / (1 + 100 / count**2) if self._has_heavy_tails else 0.75
        return share * tol / (1 + 2 / math.sqrt(count))

    def error(self, decide: Callable[[Rows], Array], coefficients: Array, target: str) -> float:
        """Return a model's worst relative 2-norm error over ``checks``, and (b, α) if asked."""
        errors = self.checks.errors(decide(self.checks.rows) - self.checks.exact)
        if self.row_offset:  # b is a sum of labels, and neither side has it beyond their rounding
            errors[0] += np.finfo(float).eps / self.checks.typical
        if target == "coefficients":
            missed = linalg.norm(coefficients - self.solution) / linalg.norm(self.solution)
            errors = np.append(errors, missed)
        return float(errors.max())

    @cached_property
    def _has_heavy_tails(self) -> bool:
        """Whether one long new row can outweigh all the others, as with powers and rare values."""
        if isinstance(self.kernel, Polynomial) or sparse.issparse(self.rows):
            return True
        sample = evenly(self.rows, 63)
        return bool(np.mean(sample == np.median(sample, axis=0)) > 0.75)

    def _vanishes(self) -> bool:
        """Say whether the labels cancel, as XOR's do under a linear kernel, and leave f = 0."""
        labels = self.weights * self.labels
        if self.row_offset and abs(labels.sum()) > 1e-12 * self.weights.sum():
            return False
        sample = evenly(self.rows, 16)
        gram = self.kernel.gram(sample, sample)
        if np.ptp(gram) < 1e-8 * np.abs(gram).max() and np.ptp(dense(sample), axis=0).any():
            return False  # the rows do differ, and it is rounding in the kernel that hides f
        size = self.weights.sum() * np.abs(gram).max()
        pulls = self.kernel.combine(evenly(self.rows, 256), self.rows, labels)
        return bool(np.abs(pulls).max() <= 1e-15 * size)
