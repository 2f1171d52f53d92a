"""Kernels that the user computes: a matrix or a function. Neither need be symmetric."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.features import dense
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.problem import Problem


@dataclass(frozen=True)
class Precomputed(Kernel):
    """Each row holds its own kernel values k(x, xᵢ) against all the training rows."""

    name = "precomputed"
    has_states = scaled_by_default = False

    def gram(self, rows: Rows, training: Rows) -> Array:
        return dense(rows)


@dataclass(frozen=True)
class CallableKernel(Kernel):
    """``function(X, Y)`` returns the matrix of k(X[a], Y[i]), as for scikit-learn's ``SVC``.

    A kernel of Qiskit Machine Learning does so through its method ``evaluate``.
    """

    name = "callable"
    has_states = scaled_by_default = False

    function: Any

    def gram(self, rows: Rows, training: Rows) -> Array:
        function = self.function if callable(self.function) else self.function.evaluate
        matrix = np.asarray(dense(function(rows, training)), dtype=float)
        if matrix.shape != (expected := (rows.shape[0], training.shape[0])):
            raise ValueError(f"The kernel function returned shape {matrix.shape}, not {expected}.")
        if not np.isfinite(matrix).all():
            raise ValueError("The kernel function returned NaN or infinity.")
        return matrix


def tabulated(problem: Problem, gram: Array) -> Problem:
    """Return the same problem with its kernel precomputed, given the training rows' matrix."""
    return Problem(
        gram,
        problem.labels,
        Precomputed(),
        C=problem.C,
        fit_intercept=bool(problem.row_offset),
        weights=problem.weights,
        balanced=problem.balanced,
        others=[problem.kernel.gram(rows, problem.rows) for rows in problem.others],
    )
