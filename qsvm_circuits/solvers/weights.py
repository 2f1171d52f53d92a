"""Models that measure all of w once, and then classify any number of rows with no circuit."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.problem.accuracy import evenly
from qsvm_circuits.problem.features import FeatureRows, chunks
from qsvm_circuits.solvers.primal_problem import PrimalProblem
from qsvm_circuits.solvers.report import Decisions, Report, check_squares
from qsvm_circuits.solvers.solver import BinaryModel, Goal, PrecisionError, Solver

MAX_WEIGHTS_QUBITS = 10
_CHEAP_ENTRIES = 2**22  # of X or of K, whichever is smaller: up to here the exact solve is quick
_TO_CENTRE = "the mean of the labels and of the rows"
_TO_REPORT = "the exact solution, only to report the error"
_NOT_SOLVED = "no exact solution, which would be dear: the error is the polynomial's proved bound"


def why_not_weights(features: FeatureRows) -> str:
    """Say why w cannot be measured whole; nothing if it can."""
    if (qubits := sum(features.qubits)) <= MAX_WEIGHTS_QUBITS:
        return ""
    return (
        f"The feature space takes {qubits:,} qubits, and all of w can be measured on up to "
        f"{MAX_WEIGHTS_QUBITS} ({2**MAX_WEIGHTS_QUBITS:,} weights)."
    )


@dataclass(frozen=True)
class Weights:
    """The measured w.

    Attributes:
        values: An entry for each of the feature space's ``register_positions``.
        covariance: That of their shot noise, as a matrix or as its diagonal alone.
    """

    values: Array
    covariance: Array

    def variances(self, queries: FeatureRows, mean: Array) -> Array:
        """Return the variance of w·(φ − mean) for each query φ."""
        if self.covariance.ndim == 2:
            rows = queries.dot(np.eye(len(mean))) - mean
            return np.maximum(np.vecdot(rows @ self.covariance, rows), 0)
        squares = FeatureRows(*(factor * factor for factor in queries.factors))
        pull = self.covariance * mean
        return np.maximum(squares.dot(self.covariance) - 2 * queries.dot(pull) + mean @ pull, 0)


class WeightsModel(BinaryModel):
    """A subclass's ``train`` measures w, and calls ``set_weights`` and ``write_report``.

    It is ``sized`` if its filter was chosen for ``tol``, and not by the user.
    """

    loader: Loader
    weights: Weights | None = None

    def __init__(self, solver: Solver, primal: PrimalProblem, goal: Goal, *, sized: bool) -> None:
        self.solver, self.primal, self.goal = solver, primal, goal
        self.problem, self.kernel, self.loading = primal.problem, primal.kernel, primal.loading
        self.loader, self._must_meet_tol = primal.loader, sized and not goal.loading.is_fixed

    @property
    def is_cheap_to_solve(self) -> bool:
        """Whether the exact solution is computed, to report the error."""
        rows = len(self.loader.features)
        return rows * min(rows, self.loader.features.width) <= _CHEAP_ENTRIES

    def check_filter(self, bound: float, noiseless: Callable[[], Array]) -> None:
        """Refuse a filter whose ``bound`` on w does not carry over to f, given its coefficients.

        That happens where ȳ and w·x all but cancel, as they can beside an outlier.
        """
        if not (self._must_meet_tol and self.is_cheap_to_solve):
            return
        tol = self.goal.tol
        if not (error := self.primal.error(noiseless(), self.goal.target)) <= tol / 2:
            raise PrecisionError(
                f"tol={tol:g} is not assured. The polynomial is within {bound:.1e} of the ridge "
                f"filter, but f is so small beside its terms that its error is {error:.1e}."
            )

    def set_weights(self, weights: Weights) -> None:
        """Keep the measured w, and the coefficients that stand for it."""
        self.weights, self.coefficients = weights, self.primal.coefficients(weights.values)

    def error(self) -> float:
        """Return the trained model's error against the exact LS-SVM, shot noise included."""
        return self.problem.error(self.values, self.coefficients, self.goal.target)

    def write_report(
        self, bound: float, to_build: str, *, further_help: tuple[str, ...] = (), **fields: Any
    ) -> None:
        """Set ``report``. Where solving is dear, its error is this proved bound with shot noise."""
        solved = self.is_cheap_to_solve
        helped = to_build, *[_TO_CENTRE] * self.problem.row_offset, *further_help
        fields["settings"] = vars(self.solver) | fields.get("settings", {}) | vars(self.loading)
        self.report = Report(
            solver=self.solver.name,
            loader=self.loading.name,
            error=self.error() if solved else math.hypot(bound, self._relative_noise()),
            classical_help=(*helped, _TO_REPORT if solved else _NOT_SOLVED),
            **fields,
        )

    def _relative_noise(self) -> float:
        if self.weights is None:
            return 0.0
        rows = evenly(self.problem.rows, 512)
        variance = self.weights.variances(self.primal.queries(rows), self.primal.mean).sum()
        return math.sqrt(variance) / float(np.linalg.norm(self.values(rows)) or 1)

    def values(self, rows: Rows) -> Array:
        """Return f for each row, from what training left."""
        if self.weights is None:
            return self.primal.decision(rows, self.coefficients)
        w = self.weights.values
        return self.primal.offset - self.primal.mean @ w + self.primal.queries(rows).dot(w)

    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        assert self.weights is not None
        values, variances = np.empty((2, rows.shape[0]))
        for part in chunks(rows.shape[0], len(self.weights.values)):
            values[part] = self.values(rows[part])
            queries = self.primal.queries(rows[part])
            variances[part] = self.weights.variances(queries, self.primal.mean)
        check_squares(variances)
        return Decisions(values, np.sqrt(variances), self.report.engine)

    @property
    def expansion(self) -> Array:
        """What each loaded row is multiplied by in w."""
        return self.problem.split(self.coefficients)[1] / self.problem.roots

    def feature_weights(self) -> Array:
        if self.weights is None:
            return self.loader.features.sum(self.expansion)
        return self.weights.values

    def trained_state(self) -> Array:
        w = self._in_register(self.expansion)
        return np.outer(w, w)

    def exact_state(self) -> Array:
        return self._in_register(self.problem.split(self.problem.solution)[1] / self.problem.roots)

    def _in_register(self, expansion: Array) -> Array:
        if reason := why_not_weights(features := self.loader.features):
            raise LimitError(reason)
        return np.bincount(features.register_positions, features.sum(expansion))

    def measured(self) -> dict[str, Array]:
        return {} if self.weights is None else dict(vars(self.weights))

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        super().restore(coefficients, report, measured)
        self.weights = Weights(**measured) if measured else None
        if self.weights is not None:
            shape = self.loader.features.register_positions.shape
            values, covariance = (array.shape for array in vars(self.weights).values())
            if values != shape or covariance not in (shape, 2 * shape):
                raise ValueError("the measured weights do not fit the rest of the model")
