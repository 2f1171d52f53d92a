"""One two-class LS-SVM, its exact solution, and how far a model is from it."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from scipy import linalg, sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import LimitError, check_full_rank_rows
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.kernels import Kernel, Linear
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.system import System

_PROBES = 256
_FAR = 3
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
    def probes(self) -> Rows:
        """Stand-ins for new rows: training rows whose columns are shuffled independently.

        Training rows barely see the directions in which they hardly vary; these rows do.
        """
        rng = np.random.default_rng(0)
        drawn = sparse.coo_array(self.rows[rng.integers(len(self.labels), size=_PROBES)])
        columns, position = np.unique(drawn.col, return_inverse=True)
        moved = (drawn.row + rng.integers(_PROBES, size=len(columns))[position]) % _PROBES
        probes = sparse.csr_array((drawn.data, (moved, drawn.col)), shape=drawn.shape)
        return probes if sparse.issparse(self.rows) else probes.toarray()

    @cached_property
    def checks(self) -> list[tuple[Rows, Array]]:
        """The training rows, the probes and any others, each with their exact decision values."""
        sets = [self.rows, self.probes, *self.others]
        if isinstance(self.kernel, Polynomial):
            # On an outlying row the highest power rules. Sums of rows stay near the data's span.
            drawn = np.random.default_rng(1).integers(len(self.labels), size=(3, _PROBES))
            first, second, third = (self.rows[each] for each in drawn)
            sets += [_FAR * self.probes, first + second - third]
        return [(rows, self.decision(rows)) for rows in sets]

    @cached_property
    def yardsticks(self) -> list[float]:
        """What the error on each of the ``checks`` is divided by.

        It is |f|, with a floor where f is near 0. The more rows there are for each weight of a
        linear model, the more a new row is like them, and the less the probes count.
        """
        count, width = self.rows.shape
        sample = self.rows[np.linspace(0, count - 1, 16).astype(int)]
        floor = np.clip(1e-3 * self.C * np.abs(self.kernel.gram(sample, sample)).mean(), 1e-9, 1e-3)
        sizes = [max(linalg.norm(f), floor * np.sqrt(len(f))) for _, f in self.checks]
        if isinstance(self.kernel, Linear):
            sizes[1] *= max(1, count / (2 * width))
        return sizes

    def aim(self, tol: float) -> float:
        """Return the ``error`` that keeps new rows within tol; few rows say less about them."""
        # With these, one long new row can outweigh all the others.
        heavy_tails = isinstance(self.kernel, Polynomial) or sparse.issparse(self.rows)
        return (0.3 if heavy_tails else 0.75) * tol / (1 + 2 / np.sqrt(len(self.labels)))

    def error(self, decide: Callable[[Rows], Array], coefficients: Array, target: str) -> float:
        """Return a model's worst relative 2-norm error over ``checks``, and (b, α) if asked."""
        checks = zip(self.checks, self.yardsticks, strict=True)
        errors = [linalg.norm(decide(rows) - f) / yardstick for (rows, f), yardstick in checks]
        if target == "coefficients":
            errors.append(linalg.norm(coefficients - self.solution) / linalg.norm(self.solution))
        return float(max(errors))
