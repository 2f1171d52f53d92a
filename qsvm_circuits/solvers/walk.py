"""The solver that today's devices can run: the filter of "primal" as a sum of short walks."""

import math
from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import ConditionError, LimitError
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.problem.ridge_filter import RidgeFilter
from qsvm_circuits.problem.short_filter import MAX_FITTED_TERMS, short_filter, typical_error
from qsvm_circuits.solvers.primal import MAX_DEGREE, filter_degree
from qsvm_circuits.solvers.primal_problem import PrimalProblem, load_primal
from qsvm_circuits.solvers.runs import BlankData, Runs, ones
from qsvm_circuits.solvers.solver import Goal, Solver
from qsvm_circuits.solvers.walk_circuits import WalkCircuits
from qsvm_circuits.solvers.weights import Weights, WeightsModel, why_not_weights

MAX_RUN_TERMS = 20_000
SHOT_VARIANCE = 0.6  # of a term's component: the chance that "elsewhere" is 0, at least 1/2

# With the noisier copies these take about 100 s, so three classes fit in ten free minutes.
_DEVICE_SHOTS = 160_000
_TO_BUILD = "rotation angles, row lengths and tr K, to build the gates and weigh the walks"


@dataclass(frozen=True)
class Walk(Solver):
    """A weighted sum of short quantum walks measures w. It is the solver for today's devices.

    Args:
        terms: The number of walks, of 0, 1, 2, … rounds. Left out, it follows from C, tr K and
            ``tol`` or, on a device, from the noise. A given one is obeyed; ``report_.error`` shows
            what it costs.
        chebyshev: The cₖ of the filter Σₖ cₖ T₂ₖ₊₁(σ) that stands for σ / (1 + C tr K σ²), one for
            each term. Left out, they follow from C, tr K and a device's noise.
    """

    name = "walk"

    terms: int | None = None
    chebyshev: tuple[float, ...] | None = None

    def plan(self, problem: Problem, goal: Goal) -> WalkModel:
        check_integer("Walk's terms", self.terms, 1, (MAX_DEGREE + 1) // 2, optional=True)
        if (given := self.chebyshev) is not None:
            shape = np.shape(given) if np.asarray(given).dtype.kind in "if" else ()
            if not (shape == (self.terms or np.size(given) or 1,) and np.isfinite(given).all()):
                raise ValueError(f"Walk's chebyshev must hold a number for each term, got {given}.")
        primal = load_primal(problem, goal, row_offset=1)
        if reason := why_not_weights(primal.loader.features):
            raise LimitError(f'{reason} solver="primal" works with any kernel.')
        return WalkModel(self, primal, goal)


def device_shots(terms: int) -> int:
    """Return the shots that each of so many walks takes on a device by default."""
    return max(1024, _DEVICE_SHOTS // terms // 64 * 64)


class WalkModel(WeightsModel):
    """w is the sum, over the walks, of each one's weight times its mean of ``circuits.signs``.

    Attributes:
        asked: The settings as they were given, which tell a device what it may choose.
    """

    solver: Walk

    def __init__(self, asked: Walk, primal: PrimalProblem, goal: Goal) -> None:
        given = None if asked.chebyshev is None else tuple(map(float, asked.chebyshev))
        self.asked, self.terms_for_tol = asked, (filter_degree(primal, goal) + 1) // 2
        terms = len(given) if given else int(asked.terms or self.terms_for_tol)
        super().__init__(Walk(terms, given), primal, goal, sized=asked == Walk())
        excluded = self.loader.features.uniform if primal.centred_by_gates else None
        self.circuits = WalkCircuits.of(self.loader, primal.labels, excluded)

    @property
    def terms(self) -> int:
        """The number of walks."""
        assert self.solver.terms
        return self.solver.terms

    def filter(self) -> tuple[Array, float]:
        """Return the cₖ, and their error without noise: a bound, or what is typical of so few."""
        condition, chebyshev = self.primal.condition, self.solver.chebyshev
        if chebyshev is None and self.terms >= min(self.terms_for_tol, MAX_FITTED_TERMS + 1):
            proved = RidgeFilter(2 * self.terms - 1, condition)
            return proved.chebyshev, proved.error
        found = np.array(chebyshev or short_filter(condition, np.zeros(self.terms)).chebyshev)
        return found, typical_error(condition, found)

    def walk_weights(self) -> Array:
        """Return each walk's weight in w."""
        size = self.problem.C * math.sqrt(self.loader.features.trace)
        size *= float(np.linalg.norm(self.primal.labels))
        return -size * (-1) ** np.arange(self.terms) * self.filter()[0]

    def train(self, execution: Execution) -> None:
        if execution.on_device:
            execution = replace(execution, shots=execution.shots or device_shots(self.terms))
        found, engine = execution.means_of_each(self.training_circuits(), self.circuits.signs)
        weights, cost = self.walk_weights(), self.filter()[1]
        self.set_weights(Weights(weights @ found[:, 0], weights**2 @ found[:, 1] ** 2))
        if not (execution.shots or execution.noisy):
            self.check_filter(cost, lambda: self.coefficients)
        settings = {
            "terms_for_tol": self.terms_for_tol,
            "truncation_error": cost,
            "chebyshev": self.solver.chebyshev and list(self.solver.chebyshev),
        }
        qubits = self.circuits.start.num_qubits
        self.write_report(cost, _TO_BUILD, engine=engine, qubits=qubits, settings=settings)

    def training_circuits(self) -> list[QuantumCircuit]:
        if self.terms > MAX_RUN_TERMS:
            raise ConditionError(
                f"This takes {self.terms:,} walks, each a circuit; the limit is {MAX_RUN_TERMS:,}."
            )
        return [self._weighted(*each) for each in enumerate(self.walk_weights().tolist())]

    def training_circuit(self) -> QuantumCircuit:
        return self._weighted(self.terms - 1, float(self.walk_weights()[-1]))

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        """Return the longest walk again: the same walks serve every row."""
        return self.training_circuit()

    def runs(self, row: Rows, standard_error: float, blank: BlankData | None = None) -> list[Runs]:
        circuits, query = self.circuits, self.primal.queries(row)
        if blank:
            vector = ones(1 + len(blank.labels))
            excluded = blank.labels if self.primal.centred_by_gates else None
            circuits = WalkCircuits(blank.loader(1), vector, vector, excluded)
        each = np.full(query.width, SHOT_VARIANCE * np.sum(self.walk_weights() ** 2))
        variance = Weights(each, each).variances(query, self.primal.mean)[0]
        shots, last = max(1, math.ceil(variance / standard_error**2)), self.terms - 1
        # Gates grow evenly with the rounds, so the shorter walks count as two of middle length.
        lengths = [(last, 1), ((last - 1) // 2, (last + 1) // 2), (last // 2, last // 2)][
            : last + 1
        ]
        return [Runs(circuits.circuit(rounds), shots, count) for rounds, count in lengths]

    def _weighted(self, rounds: int, weight: float) -> QuantumCircuit:
        circuit = self.circuits.circuit(rounds)
        circuit.metadata = {"weight": weight, "rounds": rounds}
        return circuit
