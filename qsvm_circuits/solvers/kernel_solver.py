"""The solver that measures the kernel matrix by swap tests and solves F classically."""

import math
from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice
from qsvm_circuits.common.limits import check_full_rank_rows
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from qsvm_circuits.problem.denoising import resolve, training_noise, with_training_error
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.overlaps import Lengths
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.given_model import GivenKernelModel
from qsvm_circuits.solvers.measured_kernel import MeasuredKernel
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits, exponents
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.runs import BlankData, Runs
from qsvm_circuits.solvers.solver import BinaryModel, Goal, PrecisionError, Solver

_NOISELESS = Execution("subspace")
_CLASSICAL_HELP: tuple[str, ...] = (
    "rotation angles and each row's binary exponent, to build the gates",
    "the solution of F, from the measured kernel matrix",
    "the exact solution, to report the error",
)


@dataclass(frozen=True)
class KernelSolver(Solver):
    """``solver="kernel"``: a quantum kernel matrix and a classical solve.

    A precomputed matrix or a function's is solved as it is given, and no circuit runs.

    Args:
        amplitude_estimation: Rounds of amplitude estimation for each length and swap test. Each
            doubles the depth and halves the error; 0 is plain sampling.
        denoise: Drop the eigenvalues of the measured matrix that shot noise could have made, and
            keep α in the span of the rest. Exact probabilities are left alone.
    """

    name = "kernel"

    amplitude_estimation: int = 0
    denoise: bool = True

    @classmethod
    def takes(cls, kernel: Kernel) -> bool:
        return True

    def plan(self, problem: Problem, goal: Goal) -> BinaryModel:
        check_choice("denoise", self.denoise, (True, False))
        check_full_rank_rows(len(problem.labels))
        if not problem.kernel.has_states:
            return GivenKernelModel(self, problem, goal)
        for loading in goal.loading.candidates():
            trial = KernelModel(self, problem, replace(goal, loading=loading))
            if loading == goal.loading:
                return trial
            trial.train(_NOISELESS)
            if trial.report.error <= problem.aim(goal.tol) / 2:
                return KernelModel(self, problem, trial.goal)
        raise PrecisionError(
            f"Even {loading} leaves an error of {trial.report.error:.1e}, too much for "
            f"tol={goal.tol:g}."
        )


class KernelModel(BinaryModel):
    """A norm circuit for each row and a distance circuit for each pair, new rows included.

    Attributes:
        kernel_matrix: Once trained, K as it was measured, before any denoising.
    """

    solver: KernelSolver
    kernel_matrix: Array
    _error: float  # what the noise of training adds to a typical value's standard error

    def __init__(self, solver: KernelSolver, problem: Problem, goal: Goal) -> None:
        self.solver, self.problem, self.goal = solver, problem, goal
        self.kernel, self.loading = problem.kernel, goal.loading
        circuits = OverlapCircuits(goal.loading, solver.amplitude_estimation)
        self.measured_kernel = MeasuredKernel(circuits, problem.kernel, problem.rows)

    def train(self, execution: Execution) -> None:
        problem = self.problem
        _ = problem.solution  # refuses an F past double precision before any circuit is paid for
        measured = self.measured_kernel.matrix(execution)
        self.kernel_matrix, self._lengths = measured.values, measured.lengths
        sampled, helped, kept = execution.shots or execution.on_device, _CLASSICAL_HELP, {}
        if sampled and self.solver.denoise:
            helped += ("the measured matrix's spectrum, to drop what lies under the shot noise",)
            kept = {"eigenvalues_kept": self._solve_denoised(measured.variances)}
        else:
            self._solve(measured.values)
            count = len(self._weights)
            self._error = training_noise(measured.variances, self._weights, count) if sampled else 0
        error = problem.error(
            lambda rows: self.decide(rows, _NOISELESS).values, self.coefficients, self.goal.target
        )
        # Shots, noise and a QRAM's bits are the user's choice; without them, only rounding is left.
        exact = not (sampled or execution.noisy) and self.loading == Rotations()
        if exact and not error <= problem.aim(self.goal.tol):
            raise PrecisionError(
                f"Rounding in the measured kernel leaves an error of {error:.1e}, too much for "
                f"tol={self.goal.tol:g}."
            )
        self.report = Report(
            solver=self.solver.name,
            engine=measured.engine,
            loader=self.loading.name,
            qubits=self.training_circuit().num_qubits,
            error=error,
            classical_help=helped,
            settings=vars(self.solver) | vars(self.loading) | kept,
        )

    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        sums = []
        for strip in self.measured_kernel.strips(execution, rows, self._lengths):
            sums.append(strip.entries(self.kernel).combined(self._weights))
        values, errors = np.hstack(sums)
        errors = with_training_error(errors, self._error, self.problem, rows)
        return Decisions(self.problem.split(self.coefficients)[0] + values, errors, strip.engine)

    def feature_weights(self) -> Array:
        return self.problem.rows.T @ self._weights

    def training_circuit(self) -> QuantumCircuit:
        """Return the distance circuit of the first two rows; training runs one for each pair."""
        return self.measured_kernel.circuit(self.problem.rows[:1], 1)

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        """Return the row's distance circuit with the first training row; each of them has one."""
        return self.measured_kernel.circuit(row, 0)

    def runs(self, row: Rows, standard_error: float, blank: BlankData | None = None) -> list[Runs]:
        """The shots follow from ``tol``, since the noise in K reaches f through a solve."""
        first, *others = self.measured_kernel.runs(self.goal.tol, 1, blank)
        return [
            first if blank else first._replace(circuit=self.classification_circuit(row)),
            *others,
        ]

    def measured(self) -> dict[str, Array]:
        return {
            "kernel_matrix": self.kernel_matrix,
            "length_angles": self._lengths.angles,
            "weights": self._weights,
            "training_error": np.array(self._error),
        }

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        super().restore(coefficients, report, measured)
        count = len(self.problem.labels)
        self.kernel_matrix = measured["kernel_matrix"].reshape(count, count)
        self._weights = measured["weights"].reshape(count)
        self._error = float(measured.get("training_error", 0))  # the lengths' noise is part of it
        angles = measured["length_angles"].reshape(count)
        self._lengths = Lengths(exponents(self.measured_kernel.rows), angles, 0.0)

    def _solve(self, gram: Array) -> None:
        """Set the coefficients, and the weights that a decision gives each measured entry."""
        self.coefficients = self.problem.solved_with(gram)
        self._weights = self.problem.split(self.coefficients)[1]

    def _solve_denoised(self, variances: Array) -> int:
        """Solve with the eigenvalues that stand clear of the noise, and return their number."""
        resolved = resolve(self.kernel_matrix, variances, self.kernel)
        self._solve(resolved.matrix)
        bias = resolved.bias(self.problem, self.kernel_matrix, self._weights)
        self._weights, kept = resolved.weights(self._weights), len(resolved.values)
        self._error = math.hypot(bias, training_noise(variances, self._weights, kept))
        if self.goal.target == "decision":  # else α keeps the part that f does not see
            self.coefficients[self.problem.row_offset :] = self._weights
        return kept
