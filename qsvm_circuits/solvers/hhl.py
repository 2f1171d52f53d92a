"""The solver of Rebentrost, Mohseni and Lloyd: phase estimation on copies of K / tr K."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from qiskit.circuit import QuantumCircuit, Qubit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer, check_positive
from qsvm_circuits.common.limits import MAX_CLOCK_QUBITS, MAX_LOOP_COUNT, ConditionError
from qsvm_circuits.engines.mixed import mixed_state
from qsvm_circuits.gates.block import Wires
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.inversion.phase_estimation import (
    ReciprocalGate,
    append_estimation,
    append_undoing,
)
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.lowering import append_powers
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.problem.system import System
from qsvm_circuits.solvers.clock import (
    TIMES_PER_QUBIT,
    Clock,
    SpectralError,
    candidate_clocks,
    responses,
)
from qsvm_circuits.solvers.loading import LoadedProblem, load
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits
from qsvm_circuits.solvers.readout_model import ReadoutModel
from qsvm_circuits.solvers.solver import Goal, PrecisionError, Solver

_CUTOFFS = np.array([3, 2, 1])  # in readings; a higher one needs fewer shots, so it comes first
_DAMPINGS = np.array([0.07, 0.2, 0.4, 0.6, 0.8, 0.97, 1.2, 1.4])  # as shares of the error aimed at
_CLASSICAL_HELP = (
    "rotation angles, row lengths and tr F, to build the gates",
    "F's spectrum and exact solution, to size the clock and report the error",
)


class HHLCircuits(ReadoutCircuits):
    """Estimate F̂'s phases, rotate the flag by 1/λ, and undo the estimation with fresh copies."""

    def __init__(
        self, loader: Loader, labels: Array, system: System, clock: Clock, steps: int, cutoff: int
    ) -> None:
        self.clock, self.steps, self.cutoff = clock, steps, cutoff
        if steps > MAX_LOOP_COUNT:
            raise ConditionError(
                f"The lowest clock qubit would control {steps:.1e} steps; the limit is "
                f"{MAX_LOOP_COUNT:.1e}."
            )
        copy, C, time = KernelCopyGate(loader), system.C, clock.time / steps
        self.step = TrotterStep(copy, C, time, border=system.border, controlled=True)
        self.resolution = clock.resolution(loader.features.trace + len(labels) / C)
        super().__init__(loader, labels, system, 1 / (cutoff * self.resolution))

    @property
    def copies(self) -> int:
        return 2 * self.steps * (self.clock.size - 1)

    @property
    def registers(self) -> dict[str, int]:
        evolved = {name: size for name, size in self.step.registers.items() if name != "control"}
        return {"flag": 1, "clock": self.clock.qubits, **evolved}

    def spare_qubit(self, wires: Wires) -> Qubit:
        return wires.copy[0]

    def on_rows(self, loader: Loader, labels: Array) -> HHLCircuits:
        return HHLCircuits(loader, labels, self.system, self.clock, self.steps, self.cutoff)

    def append_inversion(self, circuit: QuantumCircuit, wires: Wires, control: list) -> None:
        evolved = wires.index + wires.copy + wires.feature + wires.work

        def evolve(step: TrotterStep, bits: range) -> None:
            append_powers(circuit, step, {wires.clock[j]: self.steps << j for j in bits}, evolved)

        bits = range(self.clock.qubits)
        append_estimation(circuit, wires.clock, lambda: evolve(self.step, bits), control)
        rotation = ReciprocalGate(self.clock.qubits, self.cutoff, controls=len(control))
        circuit.append(rotation, control + wires.clock + wires.flag)
        back = self.step.mirrored()
        append_undoing(circuit, wires.clock, lambda: evolve(back, bits[::-1]), control)


class HHLModel(ReadoutModel):
    """A model whose trained register is mixed, since every copy is discarded."""

    def trained_state(self) -> Array:
        return mixed_state(self.circuits.training_circuit())


@dataclass(frozen=True)
class HHL(Solver):
    """Phase-estimation inversion with density-matrix exponentiation.

    What is left out is chosen to meet ``tol`` with few copies. What is given is obeyed, even if
    ``tol`` is then missed; ``report_.error`` shows by how much.

    Args:
        clock_qubits: The qubits of the signed clock.
        evolution_time: The time t of the exp(−iF̂t) that the lowest clock qubit controls.
        steps: The Trotter steps, one copy each, in that evolution.
        cutoff: Eigenvalues of F smaller than this in size are filtered out.
    """

    name = "hhl"

    clock_qubits: int | None = None
    evolution_time: float | None = None
    steps: int | None = None
    cutoff: float | None = None

    def plan(self, problem: Problem, goal: Goal) -> ReadoutModel:
        check_integer("clock_qubits", self.clock_qubits, 1, MAX_CLOCK_QUBITS, optional=True)
        check_integer("steps", self.steps, 1, MAX_LOOP_COUNT, optional=True)
        check_positive("evolution_time", self.evolution_time, optional=True)
        check_positive("cutoff", self.cutoff, optional=True)
        loaded = load(problem, goal)
        if None not in vars(self).values():
            return self._model(loaded, goal)

        # A cutoff changes the answer on purpose, so the rest is sized without it.
        free = replace(self, cutoff=None)
        best, least, stalled = None, math.inf, 0
        for settings in free._proposals(loaded, goal):
            model = settings._model(loaded, goal)
            if loaded.allows(error := model.noiseless_error, goal):
                best = model
                break
            stalled = 0 if error < 0.9 * least else stalled + 1
            if not stalled:
                best, least = model, error
            if stalled == 3 and free != HHL():  # the given clock is to blame
                break
        else:
            if free == HHL():
                raise PrecisionError(_out_of_reach(loaded, goal, least))
        assert best is not None and isinstance(best.solver, HHL)
        if self.cutoff is None:
            return best
        return replace(best.solver, cutoff=self.cutoff)._model(loaded, goal)

    def _model(self, loaded: LoadedProblem, goal: Goal) -> ReadoutModel:
        assert self.clock_qubits and self.evolution_time and self.steps and self.cutoff
        system, clock = loaded.system, Clock(int(self.clock_qubits), self.evolution_time)
        readings = math.ceil(self.cutoff / clock.resolution(system.trace) * (1 - 1e-9))
        if readings > clock.size // 2:
            raise ValueError(
                f"cutoff={self.cutoff:g} filters out every reading of the clock, whose largest "
                f"is {clock.resolution(system.trace) * clock.size / 2:.3g}."
            )
        steps = int(self.steps)
        circuits = HHLCircuits(loaded.loader, system.labels, system, clock, steps, readings)
        costs = {"clock_qubits": clock.qubits, "copies": circuits.copies}
        return HHLModel(self, loaded, goal, circuits, _CLASSICAL_HELP, **costs)

    def _proposals(self, loaded: LoadedProblem, goal: Goal) -> Iterator[HHL]:
        """Yield the settings predicted to be cheapest, then dearer ones in case they miss."""
        clock, steps, readings = self._predict(loaded, goal, loaded.problem.aim(goal.tol))
        cutoff = readings * clock.resolution(loaded.system.trace)
        yield HHL(clock.qubits, clock.time, steps, cutoff)
        if self.steps is None:  # the prediction leaves out the Trotter error
            for doubling in (1, 2, 3, 4, 6, 8, 10, 13, 16, 20):
                if steps << doubling <= MAX_LOOP_COUNT:
                    yield HHL(clock.qubits, clock.time, steps << doubling, cutoff)

    def _predict(self, loaded: LoadedProblem, goal: Goal, aim: float) -> tuple[Clock, int, int]:
        """Return the clock, steps and cutoff that should meet the aim with the fewest copies.

        N steps of angle θ damp the coherence by exp(−Nθ²(1 − ρ²)/2), and on average the
        estimation and its undoing take steps · (T − 1) of them.
        """
        system, error_of = loaded.system, SpectralError.of(loaded, goal.target)
        eigenvalues, share = error_of.eigenvalues, system.features.trace / system.trace
        rho = system.span.kernel @ system.spectrum[1] ** 2 / (system.features.trace or 1)
        largest = np.abs(eigenvalues).max() / system.trace
        clocks = candidate_clocks(largest, self.clock_qubits, self.evolution_time)
        reach = error_of.reach(goal.tol)
        dampings = _DAMPINGS * aim / error_of.magnification(1 - rho**2)

        @cache
        def predicted(clock: Clock) -> tuple[Array, Array, Array]:
            """Return the error for each cutoff and damping, and each damping's copies and steps."""
            one_step = (share * clock.time) ** 2 * (clock.size - 1) / 2  # the damping at steps=1
            wanted = np.ceil(np.maximum(one_step / dampings, 1))
            steps = wanted if self.steps is None else np.full(len(_DAMPINGS), float(self.steps))
            damping = np.exp(one_step / steps[:, None] * (rho**2 - 1))
            ideal = responses(clock, eigenvalues, system.trace, _CUTOFFS, reach)
            errors = error_of(ideal[:, None] * damping)
            errors[clock.size // 4 < _CUTOFFS * (_CUTOFFS > 1)] = np.inf
            return errors, steps * (clock.size - 1), steps

        # Most clocks are hopeless, so try one for each doubling until the aim comes in sight.
        hopeful = error_of.first_hopeful(clocks[::TIMES_PER_QUBIT], system.trace, 4 * aim)
        doublings = range(0, len(clocks), TIMES_PER_QUBIT)[hopeful:]
        in_sight = next((k for k in doublings if predicted(clocks[k])[0].min() < 4 * aim), 0)
        clocks, fewest = clocks[max(0, in_sight - TIMES_PER_QUBIT) :], math.inf
        table: list[tuple[Array, Array, Array]] = []
        for clock in clocks:
            errors, copies, _ = found = predicted(clock)
            if table:
                errors_before, copies_before, _ = table[-1]
                held = (np.maximum(errors_before, errors) <= aim).any(axis=0)
                fewest = copies_before[held].min(initial=fewest)
            table.append(found)
            if copies.min() >= fewest:  # and longer clocks take more still
                break
        errors, copies, steps = map(np.array, zip(*table, strict=True))
        # A clock counts only if the next ones also do: a lucky fit would not hold on new rows.
        steady = np.maximum(errors, np.concatenate([errors[1:], errors[-1:]]))
        good = steady <= aim if steady.min() <= aim else errors <= max(aim, 1.1 * errors.min())
        if self == HHL() and errors.min() > aim:
            raise PrecisionError(_out_of_reach(loaded, goal, errors.min()))
        cheapest = np.argmin(np.where(good, copies[:, None], np.inf))
        position, cutoff, damping = np.unravel_index(cheapest, errors.shape)
        return clocks[position], int(steps[position, damping]), int(_CUTOFFS[cutoff])


def _out_of_reach(loaded: LoadedProblem, goal: Goal, error: float) -> str:
    sizes = np.abs(loaded.system.spectrum[0])
    return (
        f"tol={goal.tol:g} is out of reach: the best circuit with up to {MAX_CLOCK_QUBITS} clock "
        f"qubits leaves an error of {error:.1e}, and new rows are safe only below "
        f"{loaded.problem.aim(goal.tol):.1e}. F's eigenvalues range in size from "
        f"{sizes.min():.1e} to {sizes.max():.1e}."
    )
