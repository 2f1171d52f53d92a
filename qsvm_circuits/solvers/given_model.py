"""The solver "kernel" where the user supplies the kernel, so that only the solve is left."""

import warnings
from typing import Any, NoReturn

from scipy import linalg

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.execution import SIMULATORS, Execution
from qsvm_circuits.problem.features import dense
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.solver import BinaryModel, Goal, PrecisionError, Solver

_ENGINE = "classical"
_HELP = ("the solution of F, from the kernel values as they were given: no circuit of ours runs",)


def check_noiseless(kernel: Kernel) -> None:
    """Refuse a function that is a ``SwapTestKernel`` with shots, as a solver can denoise those."""
    function = getattr(kernel, "function", None)
    if hasattr(function, "measure") and (
        getattr(function, "shots", None) or getattr(function, "backend", "auto") not in SIMULATORS
    ):
        raise ValueError(
            "A kernel function's matrix is solved as it is given, so the noise of a "
            "SwapTestKernel with shots or a device would ruin the model. Give its kernel, shots "
            'and backend to solver="kernel" or Compiled(matrix="measured"), which denoise it.'
        )


class GivenKernelModel(BinaryModel):
    """The exact LS-SVM of a precomputed matrix or of a function, which training calls once."""

    def __init__(self, solver: Solver, problem: Problem, goal: Goal) -> None:
        check_noiseless(problem.kernel)
        self.solver, self.problem, self.goal = solver, problem, goal
        self.kernel, self.loading = problem.kernel, goal.loading

    def train(self, execution: Execution) -> None:
        self._check(execution)
        problem = self.problem
        self.kernel_matrix = self.kernel.gram(problem.rows, problem.rows)
        matrix, units = problem.scaled_matrix(self.kernel_matrix)
        try:
            with warnings.catch_warnings(action="error", category=linalg.LinAlgWarning):
                self.coefficients = units * linalg.solve(matrix, units * problem.right_side)
        except linalg.LinAlgError, linalg.LinAlgWarning:
            raise PrecisionError(
                "With this kernel matrix F is singular to double precision."
            ) from None
        self.report = Report(self.solver.name, _ENGINE, "none", 0, 0.0, _HELP)

    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        self._check(execution)
        values = self.problem.decision(rows, self.coefficients)
        return Decisions(values, 0 * values, _ENGINE)

    def measured(self) -> dict[str, Array]:
        return {} if self.kernel.name == "precomputed" else {"kernel_matrix": self.kernel_matrix}

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        super().restore(coefficients, report, measured)
        stored = measured.get("kernel_matrix")
        self.kernel_matrix = dense(self.problem.rows) if stored is None else stored

    def training_circuit(self, *_: Any, **__: Any) -> NoReturn:
        raise ValueError(
            f'With a {self.kernel.name} kernel, solver="kernel" has no circuit to show, count, '
            'sample or send. Give the feature map itself as the kernel, or use solver="compiled".'
        )

    classification_circuit = runs = training_circuit

    def _check(self, execution: Execution) -> None:
        if execution.on_device or execution.shots or execution.noisy:
            self.training_circuit()
