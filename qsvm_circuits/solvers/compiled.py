"""Phase-estimation inversion for small problems, compiled from the classically diagonalised F."""

import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.arrays import Array, Rows
from qsvm_circuits.engines.base import Device, Outcomes, Run
from qsvm_circuits.engines.compiled import CompiledOnAer, CompiledSubspace
from qsvm_circuits.gates.rotation_loader import Rotations
from qsvm_circuits.limits import MAX_CLOCK_QUBITS, LimitError
from qsvm_circuits.options import check_choice, check_integer, check_positive
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.problem.modes import Modes
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.results import Decisions, Report
from qsvm_circuits.solvers.base import BinaryModel, Goal, PrecisionError, Solver
from qsvm_circuits.solvers.clock import Clock, SpectralError
from qsvm_circuits.solvers.compiled_clock import compile_program, proposals

MAX_COMPILED_ROWS = 1_000
DEVICE_SHOTS = 8_192

_CLASSICAL_HELP = (
    "F is diagonalised classically to build the gates, so there is no speed-up",
    "each new row's kernel values and the labels, in F's eigenbasis, to load them",
    "the exact solution, to size the clock and report the error",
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
            takes a flat clock and corrects each reading's 1/λ for the clock's spread at F's
            eigenvalues, which needs fewer qubits.
    """

    name = "compiled"
    kernels = ("linear", "poly", "rbf", "precomputed", "callable")

    clock_qubits: int | None = None
    evolution_time: float | None = None
    gains: str | None = None

    def plan(self, problem: Problem, goal: Goal) -> "CompiledModel":
        check_integer("clock_qubits", self.clock_qubits, 1, MAX_CLOCK_QUBITS, optional=True)
        check_positive("evolution_time", self.evolution_time, optional=True)
        check_choice("gains", self.gains, (None, "fitted", "reciprocal"))
        if (count := len(problem.labels)) > MAX_COMPILED_ROWS:
            raise LimitError(
                f'solver="compiled" takes up to {MAX_COMPILED_ROWS:,} rows for a pair of classes, '
                f'got {count:,}. Use fewer rows, or "hhl" or "qsvt" with a kernel that they take.'
            )
        gram = problem.kernel.gram(problem.rows, problem.rows)
        modes = Modes.of(problem.matrix(gram), problem.right_side)
        return CompiledModel(self._filled(problem, modes, goal), problem, modes, goal)

    def _filled(self, problem: Problem, modes: Modes, goal: Goal) -> "Compiled":
        """Return these settings with the cheapest clock that meets the goal."""
        if None not in vars(self).values():
            return self
        on_checks = [_terms(problem, modes, rows) for rows, _ in problem.checks]
        parts = modes.vectors * modes.labels
        error_of = SpectralError(problem, goal.target, modes.eigenvalues, parts, on_checks)
        aim, tried = problem.aim(goal.tol), []
        settings = self.gains, self.clock_qubits, self.evolution_time
        for gains, clock, error in proposals(modes, error_of, aim, *settings):
            filled = replace(
                self, clock_qubits=clock.qubits, evolution_time=float(clock.time), gains=gains
            )
            if error <= aim:
                return filled
            tried.append((error, filled))
        least, best = min(tried, key=lambda pair: pair[0])
        if self.clock_qubits or self.evolution_time:
            return best
        sizes = np.abs(modes.eigenvalues)
        raise PrecisionError(
            f"tol={goal.tol:g} is out of reach: the best circuit with up to {clock.qubits} clock "
            f"qubits leaves an error of {least:.1e}, because F's eigenvalues range in size from "
            f"{sizes.min():.1e} to {sizes.max():.1e}. Scale the features or the kernel, lower C "
            "or raise tol."
        )


class CompiledModel(BinaryModel):
    """A ``CompiledProgram`` with the problem that it solves."""

    solver: Compiled

    def __init__(self, solver: Compiled, problem: Problem, modes: Modes, goal: Goal) -> None:
        assert solver.gains and solver.clock_qubits and solver.evolution_time
        self.solver, self.problem, self.goal = solver, problem, goal
        self.kernel, self.loading = problem.kernel, Rotations()
        clock = Clock(int(solver.clock_qubits), solver.evolution_time)
        self.program = compile_program(modes, solver.gains, clock)
        self._subspace = CompiledSubspace(self.program)

    def aer_seconds(self) -> float:
        return CompiledOnAer(self.program).seconds()

    def train(self, run: Run) -> None:
        helped: tuple[str, ...] = _CLASSICAL_HELP
        if self.solver.gains == "fitted":
            helped += ("the gain of each clock reading, fitted to F's eigenvalues",)
        if isinstance(run.backend, Device):
            engine, amplitudes = run.backend.name, self._subspace.amplitudes()
            helped += ("coefficients and error from a noiseless run: a device never reads α",)
        else:
            simulator = self._simulator(run.backend)
            engine, amplitudes = simulator.name, simulator.amplitudes()
        self.coefficients = coefficients = self.program.gain * amplitudes
        self.report = Report(
            solver=self.solver.name,
            engine=engine,
            loader=self.loading.name,
            qubits=self.program.qubits,
            error=self.problem.error(
                lambda rows: self.problem.decision(rows, coefficients),
                coefficients,
                self.goal.target,
            ),
            classical_help=helped,
            clock_qubits=self.program.window.num_qubits,
            success_probability=float(amplitudes @ amplitudes),
            settings=dict(vars(self.solver)),
        )

    def decide(self, rows: Rows, run: Run) -> Decisions:
        if isinstance(run.backend, Device):
            terms = self._terms(rows)
            circuits = [self.program.classification_circuit(row) for row in terms]
            outcomes = run.backend.sample(circuits, run.shots or DEVICE_SHOTS)
            values = self.program.scales(terms) * self._estimates(outcomes)
            return Decisions(values[0], values[1], run.backend.name)
        name = run.backend
        if name == "auto":
            quick = CompiledOnAer(self.program).seconds(rows.shape[0]) <= run.quick_seconds
            name = "aer" if quick and self.report.engine.startswith("aer") else "subspace"
        engine, values = self._simulator(name), np.zeros((2, rows.shape[0]))
        for part in chunks(rows.shape[0], 4 * len(self.coefficients)):
            terms = self._terms(rows[part])
            if run.shots is None:
                values[0, part] = engine.expectations(terms)
            else:
                # Keyed by the rows, so that rows classified one by one do not share their noise.
                rng = run.generator(part.start, zlib.crc32(terms.astype(np.float32).tobytes()))
                counts = (
                    rng.multinomial(run.shots, p / p.sum()) for p in engine.distributions(terms)
                )
                values[:, part] = self._estimates(
                    Outcomes(c / run.shots, run.shots) for c in counts
                )
            values[:, part] *= self.program.scales(terms)
        return Decisions(values[0], values[1], engine.name)

    def training_circuit(self) -> QuantumCircuit:
        return self.program.training_circuit()

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        return self.program.classification_circuit(self._terms(row)[0])

    def _terms(self, rows: Rows) -> Array:
        return _terms(self.problem, self.program.modes, rows)

    def _simulator(self, name: str) -> CompiledOnAer | CompiledSubspace:
        """Nothing is looped, so every name for Aer runs the gates one by one."""
        return self._subspace if name == CompiledSubspace.name else CompiledOnAer(self.program)

    def _estimates(self, outcomes: Iterable[Outcomes]) -> Array:
        """Return each circuit's mean weight in the first row, and its standard error below."""
        weights, estimates = self.program.weights, []
        for each in outcomes:
            mean, square = each.probabilities @ weights, each.probabilities @ weights**2
            # Half a shot at ±1 keeps a few unanimous shots from claiming no error at all.
            share = each.shots / (each.shots + 1)
            variance = max(share * square - (share * mean) ** 2, 0) + 1 - share
            estimates.append((mean, math.sqrt(variance / each.shots)))
        return np.array(estimates).T


def _terms(problem: Problem, modes: Modes, rows: Rows) -> Array:
    """Return yⱼ kⱼ(x) for each row x and mode j, so that f(x) = Σⱼ yⱼ kⱼ(x) / λⱼ."""
    b, alpha = np.split(modes.vectors * modes.labels, [problem.first_index])
    return b.sum(axis=0) + problem.kernel.combine(rows, problem.rows, alpha)
