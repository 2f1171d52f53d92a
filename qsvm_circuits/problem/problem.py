"""One two-class LS-SVM, its exact solution, and how far a model is from it."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from scipy import linalg, sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import LimitError, check_full_rank_rows
from qsvm_circuits.problem.accuracy import Check, by_distance, evenly, rows_like_new
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.system import System

_VANISHED = 1e-3  # what an error is measured against where the exact f is 0 everywhere
_MAX_CONDITION = 1e13  # past this, rounding in K outweighs I/C


class Problem:
    """F (b, α) = (0, y) with F = [[0, 1ᵀ], [1, K + I/C]], and f(x) = b + Σ αᵢ k(x, xᵢ).

    Without an intercept F = K + I/C. *Coefficients* are in index order: (b, α), or α alone.
    ``others`` are sets of rows of further classes, on which f is also going to be evaluated.
    """

    def __init__(
        self,
        rows: Rows,
        labels: Array,
        kernel: Kernel,
        *,
        C: float,
        fit_intercept: bool,
        others: Sequence[Rows] = (),
    ) -> None:
        self.rows, self.labels, self.kernel, self.C = rows, np.asarray(labels, float), kernel, C
        self.row_offset, self.others = int(fit_intercept), others

    @cached_property
    def features(self) -> FeatureRows:
        """The training rows in feature space."""
        return self.kernel.features(self.rows)

    @cached_property
    def system(self) -> System:
        """The system of ``features``."""
        return self.system_of(self.features)

    def system_of(self, features: FeatureRows) -> System:
        """Return the system that results when the rows are loaded as ``features``."""
        if not features.trace * self.C <= _MAX_CONDITION:
            raise LimitError(
                f"C · tr K is {features.trace * self.C:.1e}; double precision holds F only up to "
                f"{_MAX_CONDITION:.0e}. Scale the features (standardize=True) or lower C."
            )
        return System(features, self.labels, self.C, self.row_offset)

    def matrix(self, gram: Array) -> Array:
        """Return the whole of F for this kernel matrix."""
        ridged = gram + np.eye(len(gram)) / self.C
        bordered = np.pad(ridged, (self.row_offset, 0), constant_values=1)
        bordered[: self.row_offset, : self.row_offset] = 0
        return bordered

    @property
    def right_side(self) -> Array:
        """(0, y)."""
        return np.pad(self.labels, (self.row_offset, 0))

    @cached_property
    def solution(self) -> Array:
        """The exact coefficients, solved classically: the reference for every error."""
        if self.kernel.is_finite():
            return self.system.span.vector(self.system.solution)
        check_full_rank_rows(len(self.labels))
        return linalg.solve(self.matrix(self.kernel.gram(self.rows, self.rows)), self.right_side)

    def split(self, coefficients: Array) -> tuple[float, Array]:
        """Return b and α."""
        return float(coefficients[0]) * self.row_offset, coefficients[self.row_offset :]

    def decision(self, rows: Rows, coefficients: Array | None = None) -> Array:
        """Return f with the exact kernel, by default for the exact coefficients."""
        b, alpha = self.split(self.solution if coefficients is None else coefficients)
        return b + self.kernel.combine(rows, self.rows, alpha)

    @cached_property
    def checks(self) -> list[Check]:
        """The sets of rows on which a model is judged, some training rows first."""
        floor, checks = _VANISHED * self._vanishes(), []
        for rows in [*rows_like_new(self.rows, self.kernel), *self.others]:
            order, ordinary = by_distance(rows)
            rows = rows[order]
            checks.append(Check(rows, self.decision(rows), ordinary, floor))
        return checks

    def aim(self, tol: float) -> float:
        """Return the ``error`` that keeps new rows within tol; few rows say less about them."""
        count = len(self.labels)
        share = 0.3 / (1 + 100 / count**2) if self._has_heavy_tails else 0.75
        return share * tol / (1 + 2 / math.sqrt(count))

    def error(self, decide: Callable[[Rows], Array], coefficients: Array, target: str) -> float:
        """Return a model's worst relative 2-norm error over ``checks``, and (b, α) if asked."""
        errors = [check.error(decide(check.rows) - check.exact) for check in self.checks]
        if self.row_offset:  # b is a sum of labels, and neither side has it beyond their rounding
            errors[0] += np.finfo(float).eps / self.checks[0].typical
        if target == "coefficients":
            errors.append(linalg.norm(coefficients - self.solution) / linalg.norm(self.solution))
        return float(np.max(errors))

    @cached_property
    def _has_heavy_tails(self) -> bool:
        """Whether one long new row can outweigh all the others, as with powers and rare values."""
        if isinstance(self.kernel, Polynomial) or sparse.issparse(self.rows):
            return True
        sample = evenly(self.rows, 63)
        return bool(np.mean(sample == np.median(sample, axis=0)) > 0.75)

    def _vanishes(self) -> bool:
        """Say whether the labels cancel, as XOR's do under a linear kernel, and leave f = 0."""
        if self.row_offset and self.labels.sum():
            return False
        sample = evenly(self.rows, 16)
        size = len(self.labels) * np.abs(self.kernel.gram(sample, sample)).max()
        pulls = self.kernel.combine(evenly(self.rows, 256), self.rows, self.labels)
        return bool(np.abs(pulls).max() <= 1e-15 * size)
