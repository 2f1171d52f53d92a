"""Phase-estimation inversion for small problems, compiled from the classically diagonalised F."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import linalg

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.batch import Batch
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from qsvm_circuits.problem.denoising import resolve, training_noise, with_training_error
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.problem.given_kernel import CallableKernel, tabulated
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.modes import Modes
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.clock import Clock
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from qsvm_circuits.solvers.fitted_clock import (
    MAX_COMPILED_CLOCK_QUBITS,
    MAX_FITTED_MODES,
    choose_clock,
    compile_circuits,
)
from qsvm_circuits.solvers.given_model import check_noiseless
from qsvm_circuits.solvers.measured_kernel import MeasuredKernel
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.runs import BlankData, Runs, ones
from qsvm_circuits.solvers.solver import NOISELESS_HELP, BinaryModel, Goal, Solver

MAX_COMPILED_ROWS = 1_000
DEVICE_SHOTS = 8_192

_CLASSICAL_HELP = (
    "F is diagonalised classically to build the gates, so there is no speed-up",
    "each new row's kernel values and the labels, in F's eigenbasis, to load them",
    "the exact solution, to size the clock and report the error",
)
_FITTED_HELP = (
    "the inversion itself: each 1/λ is computed classically and written into the gains, so the "
    "clock only tells the eigenvalues apart"
)


@dataclass(frozen=True)
class Compiled(Solver):
    """Phase-estimation inversion with the evolution synthesised from the known matrix.

    F is diagonalised classically, so this shows phase estimation at depths that a device can
    run, and no speed-up. What is left out is chosen to meet ``tol`` with few gates. A given
    clock width or time is obeyed, even if ``tol`` is then missed; ``report_.error`` shows by
    how much.

    Args:
        clock_qubits: The qubits of the clock.
        evolution_time: The time t of the exp(−iFt) that the lowest clock qubit controls.
        gains: ``"reciprocal"`` takes the sine clock and 1/λ rotation of ``"hhl"``. ``"fitted"``
            takes a flat clock and fewer qubits, by computing each 1/λ classically and fitting the
            readings' gains to those. The circuit then inverts nothing itself.
        matrix: ``"computed"``, or ``"measured"``: training measures K by swap tests, with the
            classifier's backend and shots, and compiles what stands clear of their noise.
    """

    name, loads_rows = "compiled", False

    clock_qubits: int | None = None
    evolution_time: float | None = None
    gains: str | None = None
    matrix: str = "computed"

    @classmethod
    def takes(cls, kernel: Kernel) -> bool:
        return True

    def plan(self, problem: Problem, goal: Goal) -> CompiledModel:
        widest = MAX_COMPILED_CLOCK_QUBITS
        check_integer("clock_qubits", self.clock_qubits, 1, widest, optional=True)
        check_positive("evolution_time", self.evolution_time, optional=True)
        check_choice("gains", self.gains, (None, "fitted", "reciprocal"))
        check_choice("matrix", self.matrix, ("computed", "measured"))
        if self.matrix == "measured" and not problem.kernel.has_states:
            raise ValueError(
                f'Swap tests cannot measure a {problem.kernel.name} kernel. Use matrix="computed", '
                'or a feature map, "linear", "poly" or "rbf" as the kernel.'
            )
        check_noiseless(problem.kernel)
        if goal.loading != Rotations():
            raise ValueError(
                f'solver="compiled" loads no rows, so it has no use for loader='
                f'"{goal.loading.name}". Leave the loader out, or use solver="hhl" or "qsvt".'
            )
        _check_rows(len(problem.labels))
        return CompiledModel(self, problem, goal)


def _check_rows(count: int) -> None:
    if count > MAX_COMPILED_ROWS:
        raise LimitError(
            f'solver="compiled" takes up to {MAX_COMPILED_ROWS:,} rows for a pair of classes, '
            f'got {count:,}. Use fewer rows, or "hhl" or "qsvt" with a kernel that they take.'
        )


class CompiledModel(BinaryModel):
    """An ``EigenbasisCircuits`` with the problem that it solves.

    With ``matrix="measured"``, an untrained model shows the circuits of the computed matrix, and
    ``solver`` is filled in by training.
    """

    solver: Compiled

    def __init__(self, solver: Compiled, problem: Problem, goal: Goal) -> None:
        self.solver = self._asked = solver
        self.problem, self.goal = problem, goal
        self.kernel, self.loading = problem.kernel, goal.loading
        self._known: dict[str, Array] = {}  # what cannot be computed again from the rows
        # With nothing to choose, this may be a saved model that brings its own matrix.
        if None in vars(solver).values():
            filled, self.circuits = self._compile(solver)
            if solver.matrix == "computed":
                self.solver = filled

    @cached_property
    def circuits(self) -> EigenbasisCircuits:
        """The circuits."""
        return self._compile(self.solver)[1]

    @property
    def kernel_matrix(self) -> Array:
        """K as it was measured, or as a kernel function returned it."""
        if "kernel_matrix" not in self._known:
            raise AttributeError('No matrix was measured: fit with Compiled(matrix="measured").')
        return self._known["kernel_matrix"]

    @property
    def units(self) -> Array:
        return self.circuits.modes.units

    def train(self, execution: Execution) -> None:
        helped: tuple[str, ...] = _CLASSICAL_HELP
        if self.solver.matrix == "measured":
            execution.check_model(self)  # before the matrix is paid for
            self._known = self._measure(execution)
            self.solver, self.circuits = self._compile(self._asked)
            helped += ("the measured matrix's spectrum, to drop what lies under the shot noise",)
        helped += (_FITTED_HELP,) * (self.solver.gains == "fitted")
        helped += NOISELESS_HELP * execution.on_device
        amplitudes, engine = execution.amplitudes(self.circuits.training_circuit())
        amplitudes = amplitudes[: len(self.circuits.modes.basis)].real
        self.coefficients = coefficients = self.circuits.gain * self.units * amplitudes
        reference = self._reference
        self.report = Report(
            solver=self.solver.name,
            engine=engine,
            loader=self.loading.name,
            qubits=self.circuits.qubits,
            error=reference.error(
                lambda rows: reference.decision(rows, coefficients), coefficients, self.goal.target
            ),
            classical_help=helped,
            clock_qubits=self.circuits.window.num_qubits,
            success_probability=float(amplitudes @ amplitudes),
            settings=dict(vars(self.solver)),
        )

    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        execution.check_model(self)
        parts = list(chunks(rows.shape[0], 4 * len(self.problem.labels)))
        if execution.on_device:  # which takes all circuits in one call
            execution, parts = (
                replace(execution, shots=execution.shots or DEVICE_SHOTS),
                [slice(None)],
            )
        found, weights = [], self.circuits.weights
        for number, part in enumerate(parts):
            terms = self._terms(rows[part])
            batch = Batch(
                self.circuits.classification_circuit,
                (terms,),
                outcomes=len(weights),
                position=(number,),
            )
            execution = execution.settled(batch, len(parts))
            found.append(self.circuits.scales(terms) * execution.means(batch, weights))
        values, errors = np.hstack(found)
        typical = float(self._known.get("training_error", 0))
        errors = with_training_error(errors, typical, self.problem, rows)
        return Decisions(values, errors, execution.engine)

    def training_circuit(self) -> QuantumCircuit:
        return self.circuits.training_circuit()

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        return self.circuits.classification_circuit(self._terms(row)[0])

    def runs(self, row: Rows, standard_error: float, blank: BlankData | None = None) -> list[Runs]:
        circuits, terms = self.circuits, self._terms(row)[0]
        success = np.linalg.norm(Execution("subspace").amplitudes(self.training_circuit())[0]) ** 2
        if blank:
            _check_rows(rows := len(blank.features))
            terms = ones(size := min(rows + 1, blank.features.width + 3))  # distinct eigenvalues
            if size > MAX_FITTED_MODES and not self._asked.gains:
                plain = replace(self._asked, gains="reciprocal").plan(self.problem, self.goal)
                return plain.runs(row, standard_error, blank)
            modes = Modes(terms, terms, ones(rows + 1, size), False, ones(rows + 1))
            circuits = EigenbasisCircuits(modes, 1.0, circuits.window, circuits.rotation, 1.0)
        shots = self.shots_for(row, standard_error)
        found = [Runs(circuits.classification_circuit(terms), shots, 1, float(success))]
        if self.solver.matrix == "measured":
            found += self._measured_kernel.runs(self.goal.tol, 0, blank)
        return found

    def measured(self) -> dict[str, Array]:
        return self._known

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        super().restore(coefficients, report, measured)
        self._known = measured
        self.circuits = self._compile(self.solver)[1]

    @cached_property
    def _reference(self) -> Problem:
        """The problem that errors are judged on. A function may be dear or noisy: ask it once."""
        if not isinstance(self.kernel, CallableKernel):
            return self.problem
        return tabulated(self.problem, self.kernel_matrix)

    @property
    def _measured_kernel(self) -> MeasuredKernel:
        return MeasuredKernel(OverlapCircuits(self.loading), self.kernel, self.problem.rows)

    def _measure(self, execution: Execution) -> dict[str, Array]:
        """Return K as measured and, under shot noise, the K and y to solve with instead."""
        problem, found = self.problem, self._measured_kernel.matrix(execution)
        if not found.variances.any():
            return {"kernel_matrix": found.values}
        resolved = resolve(found.values, found.variances, self.kernel)
        # The rest of y would go into α at the weight C, and meet the new rows' full kernel values.
        kept = resolved.scales[:, None] * resolved.vectors
        kept = np.pad(kept, ((0, 0), (0, problem.row_offset)), constant_values=1)
        span = linalg.orth(np.sqrt(problem.weights)[:, None] * kept)
        labels = span @ (problem.roots * problem.labels @ span) / problem.roots
        alpha = problem.split(problem.solved_with(matrix := resolved.matrix))[1]
        noise = training_noise(found.variances, resolved.weights(alpha), len(resolved.values))
        error = np.hypot(noise, resolved.bias(problem, found.values, alpha))
        denoised = {"denoised": matrix, "labels": labels, "training_error": np.array(error)}
        return {"kernel_matrix": found.values, **denoised}

    def _modes(self) -> Modes:
        problem, known = self.problem, self._known
        if (gram := known.get("kernel_matrix")) is None:
            with np.errstate(over="ignore", invalid="ignore"):  # Modes refuses what overflows
                gram = self.kernel.gram(problem.rows, problem.rows)
        labels = known.get("labels", problem.labels)
        modes = Modes.of(problem, known.get("denoised", gram), labels)
        if isinstance(self.kernel, CallableKernel):  # so that nothing asks for this matrix again
            known["kernel_matrix"] = gram
            problem.solution = problem.solved_with(gram)
        return modes

    def _compile(self, solver: Compiled) -> tuple[Compiled, EigenbasisCircuits]:
        """Return the settings, filled in, and their circuits for the matrix as it is known."""
        modes, qubits, time = self._modes(), solver.clock_qubits, solver.evolution_time
        if solver.gains and qubits and time:
            gains, clock = solver.gains, Clock(int(qubits), time)
        else:
            gains, clock = choose_clock(
                self._reference, self.goal, modes, solver.gains, qubits, time
            )
        filled = replace(
            solver, clock_qubits=clock.qubits, evolution_time=float(clock.time), gains=gains
        )
        return filled, compile_circuits(modes, gains, clock)

    def _terms(self, rows: Rows) -> Array:
        return self.circuits.modes.terms(self.problem, rows)
