"""Models that measure all of w once, and then classify any number of rows with no circuit."""

from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.problem.features import FeatureRows, chunks
from qsvm_circuits.solvers.primal_problem import PrimalProblem
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.solver import BinaryModel, Goal, Solver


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
    """A subclass's ``train`` measures w, hands it to ``set_weights`` and writes the report."""

    weights: Weights | None = None

    def __init__(self, solver: Solver, primal: PrimalProblem, goal: Goal) -> None:
        self.solver, self.primal, self.goal = solver, primal, goal
        self.problem, self.kernel, self.loading = primal.problem, primal.kernel, primal.loading

    def set_weights(self, weights: Weights) -> None:
        """Keep the measured w, and the coefficients that stand for it."""
        self.weights, self.coefficients = weights, self.primal.coefficients(weights.values)

    def error(self) -> float:
        """Return the trained model's error against the exact LS-SVM, shot noise included."""
        return self.problem.error(self.values, self.coefficients, self.goal.target)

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
        if not np.isfinite(variances).all():
            row = np.argmin(np.isfinite(variances))
            raise ValueError(f"Row {row} holds values too large to square.")
        return Decisions(values, np.sqrt(variances), self.report.engine)

    def feature_weights(self) -> Array:
        if self.weights is None:
            return self.primal.loader.features.sum(self.problem.split(self.coefficients)[1])
        return self.weights.values

    def measured(self) -> dict[str, Array]:
        return {} if self.weights is None else dict(vars(self.weights))

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        super().restore(coefficients, report, measured)
        self.weights = Weights(**measured) if measured else None
