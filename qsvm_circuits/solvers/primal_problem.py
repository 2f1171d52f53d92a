"""The LS-SVM in terms of its weights, and a loader for it that is chosen without solving."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg, sparse
from sklearn.preprocessing import normalize

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.accuracy import evenly
from qsvm_circuits.problem.features import FeatureRows, dense
from qsvm_circuits.problem.kernels import Linear
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.loading import LoadedRows
from qsvm_circuits.solvers.solver import Goal, PrecisionError

_TRUNCATION_SHARE, _ROUNDING_SHARE = 0.1, 0.25  # of tol, for bounds that are far from tight
_NEGLIGIBLE = 1e-12  # a mean or an eigenvalue, beside the rows' own size


@dataclass(frozen=True)
class PrimalProblem(LoadedRows):
    """f(x) = ȳ + w·(φ(x) − φ̄), with w = (XᵀX + I/C)⁻¹ Xᵀ(y − ȳ) and the φᵢ − φ̄ as X's rows.

    This is the same f as ``problem``'s. Without an intercept, ȳ and φ̄ count as 0. With weights,
    they are weighted means, and each row of X and of y − ȳ is multiplied by its weight's root.

    Attributes:
        centre: The mean that is taken off every row before it is loaded, if any.
        centred_by_gates: Whether the loaded rows still have a mean to take off.
    """

    centre: Array | None
    centred_by_gates: bool

    @cached_property
    def offset(self) -> float:
        """ȳ."""
        problem = self.problem
        return float(np.average(problem.labels, weights=problem.weights)) * problem.row_offset

    @cached_property
    def labels(self) -> Array:
        """y − ȳ."""
        return self.problem.roots * (self.problem.labels - self.offset)

    @property
    def condition(self) -> float:
        """C · tr K, of the rows as loaded."""
        return self.problem.C * self.loader.features.trace

    @property
    def spread(self) -> float:
        """Half the squared distance of two near rows, over the mean |φ|² of the rows as loaded.

        It is about 1 unless a few rows, or an offset common to all, hold most of tr K.
        """
        features, sample = self.loader.features, self.queries(evenly(self.problem.rows, 32))
        gram, mean = sample.gram(sample), features.trace / features.total_weight
        halves = np.add.outer(np.diag(gram), np.diag(gram)) / 2 - gram
        apart = halves[halves > 1e-15 * gram.max()]
        return float(np.quantile(apart, 0.25) / mean) if apart.size and mean else 1.0

    @cached_property
    def mean(self) -> Array:
        """φ̄ of the rows as loaded. Only a small feature space can be written out like this."""
        features = self.loader.features
        return features.mean if self.centred_by_gates else np.zeros(features.width)

    def queries(self, rows: Rows) -> FeatureRows:
        """Return new rows as the circuits load them."""
        return self.kernel.features(rows if self.centre is None else rows - self.centre)

    def with_intercept(self, alpha: Array) -> Array:
        """Return (b, α), or α alone without an intercept, given w in terms of the loaded rows."""
        if not self.problem.row_offset:
            return self.problem.roots * alpha
        features, b = self.loader.features, self.offset
        if self.centre is not None:
            b -= features.sum(alpha) @ self.centre
        elif self.centred_by_gates:
            b -= features.average(features.multiply(alpha))
        return np.append(b, self.problem.roots * alpha)

    def coefficients(self, weights: Array) -> Array:
        """Return the (b, α) that stands for these weights, as far as the rows span them.

        Many α give the same w. This is the nearest to C (y − f), which α equals at the optimum.
        """
        features, centred = self.loader.features, self.centred_by_gates

        def on_rows(vector: Array) -> Array:
            return features.dot(vector) - features.roots * (self.mean @ vector)

        def inverse(values: Array) -> Array:
            return 1 / np.where(values > _NEGLIGIBLE * features.trace, values, np.inf)

        alpha = self.problem.C * (self.labels - on_rows(weights))
        missing = on_rows(weights - features.sum(alpha))
        alpha = self.problem.roots * (alpha + features.apply(inverse, missing, centred=centred))
        b = self.offset - (self.mean if self.centre is None else self.centre) @ weights
        return np.append([b] * self.problem.row_offset, alpha)


def load_primal(problem: Problem, goal: Goal, row_offset: int = 0) -> PrimalProblem:
    """Return the problem with the cheapest loader that bounds show to be fine enough for ``tol``.

    No eigenvalue and no solution is computed. The first row is loaded at index ``row_offset``.
    """
    kernel, rows, C, centre = problem.kernel, problem.rows, problem.C, None
    if not kernel.is_finite():
        # Truncation hides at most |α| ≤ C |y| times the length cut off, of an f near min(1, C) y.
        gain = max(1, C * problem.weights.max()) * math.sqrt(len(problem.labels))
        kernel = kernel.truncated(rows, _TRUNCATION_SHARE * goal.tol / gain)
    features = problem.features_with(kernel)

    by_gates = bool(problem.row_offset)
    if by_gates and isinstance(kernel, Linear):
        mean = features.mean
        if linalg.norm(mean) <= _NEGLIGIBLE * math.sqrt(features.trace / features.total_weight):
            by_gates = False
        elif not sparse.issparse(rows):
            features, centre, by_gates = problem.weighted(FeatureRows(rows - mean)), mean, False
    if not math.isfinite(C * features.trace):
        raise PrecisionError("The kernel's values overflow.")

    for loading in goal.loading.candidates():
        loader = loading.loader(features, row_offset)
        primal = PrimalProblem(problem, kernel, loading, loader, centre, by_gates)
        if loading == goal.loading:
            return primal
        # To first order, changes δX and δy move Xw by at most √C |δX| |y| + |δy|.
        change = _relative_change(features, loader.features) * math.sqrt(1 + C * features.trace)
        labels = primal.labels
        change += linalg.norm(loader.loaded_labels(labels) - labels) / (linalg.norm(labels) or 1)
        if change <= _ROUNDING_SHARE * goal.tol:
            return primal
    raise PrecisionError(f"Even {loading} rounds the rows too coarsely for tol={goal.tol:g}.")


def _relative_change(exact: FeatureRows, rounded: FeatureRows) -> float:
    """Return |δX| / |X| in the Frobenius norm, to first order."""
    squares = (rounded.norms - exact.norms) ** 2
    for before, after in zip(exact.factors, rounded.factors, strict=True):
        turn = normalize(dense(after)) - normalize(dense(before))
        squares += exact.norms**2 * np.vecdot(turn, turn)
    return math.sqrt(squares.sum() / (exact.trace or 1))
