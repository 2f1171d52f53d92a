"""Choosing how finely the rows are loaded."""

from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.loading.loader import Loader, Loading
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.problem.system import System
from qsvm_circuits.solvers.solver import Goal, PrecisionError

_TRUNCATION_SHARE = 0.1  # of tol
_SLACK = 1.1  # how far a circuit may miss the error predicted for it


@dataclass(frozen=True)
class LoadedRows:
    """A problem's rows as the circuits see them, after truncation and rounding.

    Attributes:
        problem: The problem as it was posed.
        kernel, loading: Their settings, all filled in.
        loader: Loads the rows.
    """

    problem: Problem
    kernel: Kernel
    loading: Loading
    loader: Loader

    def decision(self, rows: Rows, coefficients: Array) -> Array:
        """Return the f that these coefficients give with the rows as loaded."""
        b, alpha = self.problem.split(coefficients.real)
        return b + self.loader.features.overlaps(
            alpha / self.problem.roots, self.kernel.features(rows)
        )

    def error(self, coefficients: Array, target: str) -> float:
        """Return the error of these coefficients against the exact LS-SVM."""
        return self.problem.error(
            lambda rows: self.decision(rows, coefficients), coefficients, target
        )


@dataclass(frozen=True)
class LoadedProblem(LoadedRows):
    """Those rows with their F, from which a solver chooses its precision."""

    system: System

    def loading_error(self, target: str) -> float:
        """Return the error that even a perfect inversion would leave."""
        if self.kernel.is_finite() and self.system is self.problem.system:
            return 0.0
        return self.error(self.system.solution, target)

    def allows(self, error: float, goal: Goal) -> bool:
        """Say whether a circuit sized for the goal may be this far off.

        Bits that the user has fixed cost what they cost; any other loading has only its share.
        """
        aim = self.problem.aim(goal.tol)
        if error <= _SLACK * aim:
            return True
        loading = self.loading_error(goal.target)
        return error <= _SLACK * (aim + min(loading, np.inf if goal.loading.is_fixed else aim / 4))


def load(problem: Problem, goal: Goal) -> LoadedProblem:
    """Return the problem with the cheapest loader that uses only a small share of ``tol``."""
    kernel = problem.kernel
    if not kernel.is_finite():
        kernel.truncated(problem.rows, np.inf).features(problem.rows[:1])  # refuses before solving
        # What truncation hides of any row's f is at most |α| times the length cut off.
        typical = problem.checks.typical
        alpha = max(float(np.linalg.norm(problem.split(problem.solution)[1])), 1e-300)
        kernel = kernel.truncated(problem.rows, _TRUNCATION_SHARE * goal.tol * typical / alpha)
    features = problem.features_with(kernel)

    for loading in goal.loading.candidates():
        loader = loading.loader(features, problem.row_offset)
        exact = kernel is problem.kernel and loader.features is features
        labels = loader.loaded_labels(problem.roots * problem.labels) / problem.roots
        system = problem.system if exact else problem.system_of(loader.features, labels)
        loaded = LoadedProblem(problem, kernel, loading, loader, system)
        if (
            loading == goal.loading
            or loaded.loading_error(goal.target) <= problem.aim(goal.tol) / 4
        ):
            return loaded
    raise PrecisionError(
        f"Even {loading} leaves an error of {loaded.loading_error(goal.target):.1e}, too much for "
        f"tol={goal.tol:g}."
    )
