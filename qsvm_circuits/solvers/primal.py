"""The solver that inverts through X itself, and so prepares the weights w in place of α."""

import math
from dataclasses import dataclass, replace

import numpy as np

from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.common.limits import ConditionError, LimitError
from qsvm_circuits.gates.overlap.amplitude_estimation import MAX_ROUNDS
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.problem.ridge_filter import RidgeFilter
from qsvm_circuits.solvers.primal_model import PrimalModel
from qsvm_circuits.solvers.primal_problem import PrimalProblem, load_primal
from qsvm_circuits.solvers.solver import Goal, Solver
from qsvm_circuits.solvers.weights import why_not_weights

MAX_DEGREE = 1_999_999

# Shares of tol. The proof covers w and the training rows, and f can be smaller on new ones. That is
# most so where there are few rows for each weight, or further classes, since new rows then lie
# outside their span.
_TALL_SHARE, _WIDE_SHARE = 0.25, 0.05
# Beside an outlier, f on the other rows shrinks with their spread, and the filter must be finer.
_USUAL_SPREAD, _FINEST = 0.05, 1e-8


@dataclass(frozen=True)
class Primal(Solver):
    """A polynomial of the data matrix takes the labels to w, with no spectrum computed.

    Args:
        degree: The polynomial's odd degree: how often the circuit loads or unloads the rows. Left
            out, it follows from C, tr K and ``tol``, with more room for wide data or an outlier.
            A given one is obeyed, even if ``tol`` is then missed; ``report_.error`` shows by how
            much.
        readout: ``"weights"`` measures all of w in ``fit``, and classifying runs no circuit.
            ``"row"`` runs a circuit for each row, and measures one bit. Left out, it is
            ``"weights"`` where there are shots and the feature space is small enough.
        amplitude_estimation: Reads each row with Grover iterations, so that the error falls as
            1/calls and not as 1/√shots. ``"auto"`` takes the depth that reaches a standard error
            of 0.1 with the fewest calls. A number n of rounds goes to 2ⁿ⁻¹ iterations. ``shots``
            are then those of the deepest circuits, and shallower ones take a multiple.
    """

    name = "primal"

    degree: int | None = None
    readout: str | None = None
    amplitude_estimation: int | str | None = None

    def plan(self, problem: Problem, goal: Goal) -> PrimalModel:
        self._check()
        primal = load_primal(problem, goal)
        if self.readout == "weights" and (reason := why_not_weights(primal.loader.features)):
            raise LimitError(f'{reason} Primal(readout="row") works with any kernel.')
        degree = filter_degree(primal, goal) if self.degree is None else int(self.degree)
        return PrimalModel(replace(self, degree=degree), primal, goal, sized=self.degree is None)

    def _check(self) -> None:
        check_integer("Primal's degree", self.degree, 1, MAX_DEGREE, optional=True)
        if self.degree is not None and self.degree % 2 == 0:
            raise ValueError(f"Primal's degree must be odd, as its filter is, got {self.degree}.")
        if self.readout is not None:
            check_choice("readout", self.readout, ("weights", "row"))
        if isinstance(rounds := self.amplitude_estimation, str):
            check_choice("amplitude_estimation", rounds, ("auto",))
        else:
            check_integer("amplitude_estimation", rounds, 0, MAX_ROUNDS, optional=True)
        if rounds and self.readout == "weights":
            raise ValueError(
                'Amplitude estimation reads one row at a time: use readout="row", or leave it out.'
            )


def filter_degree(primal: PrimalProblem, goal: Goal) -> int:
    """Return the lowest degree whose proved error meets the goal."""
    features = primal.loader.features
    familiar = 2 * features.width <= len(features) and not primal.problem.others
    error = goal.tol * (_TALL_SHARE if familiar else _WIDE_SHARE)
    error *= min(1, max(primal.spread / _USUAL_SPREAD, _FINEST))
    if goal.target == "coefficients":  # b = ȳ − w·φ̄ magnifies an error of w, and |w| ≤ |α| √tr K
        centre = primal.centred_by_gates * (features.norms / features.roots).max()
        centre = centre if primal.centre is None else np.linalg.norm(primal.centre)
        error /= 1 + centre * math.sqrt(features.trace)
    degree = RidgeFilter.within(primal.condition, error).degree
    if degree > MAX_DEGREE:
        raise ConditionError(
            f"With C · tr K = {primal.condition:.1e}, tol={goal.tol:g} needs the degree "
            f"{degree:.1e}; the limit is {MAX_DEGREE:,}."
        )
    return degree
