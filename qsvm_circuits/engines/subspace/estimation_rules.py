"""Phase estimation, the flag's rotation by 1/λ, and the undoing, on the evolution's eigenvectors.

The undoing is the estimation's adjoint, so each reading adds its gain times its overlap.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from qiskit.circuit import ForLoopOp
from qiskit.circuit.library import QFTGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, inverse_of, kind_of, loaded_rows
from qsvm_circuits.engines.subspace.rules import Flagged, Loaded, Qubits, rule
from qsvm_circuits.engines.subspace.step_modes import StepModes, step_modes
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.inversion.phase_estimation import (
    FlatClockGate,
    ReciprocalGate,
    SineClockGate,
    inverse_qft,
)
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.problem.clock_response import stretches
from qsvm_circuits.problem.system import Span

WINDOWS = SineClockGate, FlatClockGate


@dataclass(frozen=True)
class Clocked:
    """Beside what was ``loaded``, the ``clock`` holds the amplitudes of its ``window``."""

    loaded: Any
    clock: Qubits
    window: Any


@dataclass(frozen=True)
class Estimated:
    """Clock qubit j has controlled ``steps`` · 2ʲ Trotter steps on the ``evolved`` qubits."""

    clocked: Clocked
    step: TrotterStep
    steps: int
    evolved: Qubits

    @property
    def window(self) -> Any:
        """The gate that prepared the clock."""
        return self.clocked.window

    @cached_property
    def start(self) -> tuple[Span, Array]:
        """The subspace that holds the longest evolution, and the labels in it."""
        step, rows = self.step, loaded_rows(self.step.kernel_copy)
        angle = step.factors[-1 if step.mirror else 0].angle * self.steps
        time = angle * 2 ** len(self.clocked.clock) / (rows.trace or 1)
        return self.clocked.loaded.in_span(rows, step.border, lambda k: np.exp(-1j * time * k))

    def clock_chances(self) -> Array:
        """Return the chance of each clock state, in the part that has stayed coherent."""
        total = np.zeros(2 ** len(self.clocked.clock))
        for modes in step_modes(self.step, *self.start):
            for near, readings, overlaps in self._overlaps(modes):
                total[readings] += (modes.weights[near].conj() @ overlaps).real
        return total

    def inverted(self, rotation: ReciprocalGate) -> Array:
        """Return the amplitudes that end with the flag at 1 and the clock at 0."""
        span, vector = self.start
        result = np.zeros(len(vector), dtype=complex)
        for modes in step_modes(self.step, span, vector):
            sums = np.zeros(len(modes.weights), dtype=complex)
            for near, readings, overlaps in self._overlaps(modes):
                sums[near] += overlaps @ rotation.gains_at(readings)
            result += modes.with_overlaps(sums)
        return span.vector(result)

    def _overlaps(self, modes: StepModes) -> Iterator[tuple[Array, Array, Array]]:
        """Yield stretches of readings, with the estimated state's overlap with each mode alone."""
        gram = None if modes.vectors is None else modes.vectors.conj().T @ modes.vectors
        clock = len(self.clocked.clock), self.window.shape
        for near, readings, amplitudes in stretches(self.steps * modes.exponents, *clock):
            state = modes.weights[near, None] * amplitudes
            if gram is not None:
                state = gram[np.ix_(near, near)] @ state
            state *= np.conj(amplitudes, out=amplitudes)
            yield near, readings, state


@dataclass(frozen=True)
class Inverted(Flagged):
    """The flagged state that this estimation, rotation and undoing leave."""

    estimated: Estimated
    rotation: ReciprocalGate


@rule(Loaded, *WINDOWS)
def start_clock(state: Any, step: Step, reader: Reader) -> Clocked:
    """The clock is prepared on fresh qubits, and on branch 1 alone."""
    step.expect(step.wires.control == state.readout, set(state.qubits).isdisjoint(step.qubits))
    return Clocked(state, step.wires.state, step.block)


@rule(Clocked, ForLoopOp)
def _estimate(state: Clocked, first: Step, reader: Reader) -> Estimated:
    loaded, (step, steps), evolved = state.loaded, first.looped(), first.qubits[1:]
    first.expect(type(loaded) is Loaded, state.window.shape == "sine", kind_of(step) is TrotterStep)
    first.expect(kind_of(step.kernel_copy) is KernelCopyGate)
    first.expect(
        step.registers["control"],
        evolved[: step.registers["index"]] == loaded.qubits,
        set(state.clock + loaded.readout).isdisjoint(evolved),
        loaded.holds_labels_of(step.kernel_copy.loader),
    )
    estimated = Estimated(state, step, steps, evolved)
    for bit in range(len(state.clock)):
        _expect_loop(reader.take() if bit else first, estimated, bit, step)
    reader.take(QFTGate, on=state.clock)
    return estimated


@rule(Estimated, ReciprocalGate)
def _invert(state: Estimated, step: Step, reader: Reader) -> Inverted:
    loaded, clock, back = state.clocked.loaded, state.clocked.clock, state.step.mirrored()
    flag = rotated_flag(state.clocked, step, state.evolved, reader)
    for bit in reversed(range(len(clock))):
        back = _expect_loop(reader.take(), state, bit, back)
    reader.take(inverse_of(kind_of(state.window)), on=loaded.readout + clock)
    return Inverted(
        loaded.readout,
        loaded.qubits,
        flag,
        clock,
        lambda: state.inverted(step.block),
        state,
        step.block,
    )


def rotated_flag(state: Clocked, rotation: Step, evolved: Qubits, reader: Reader) -> Qubits:
    """Check the rotation of a fresh flag by the clock, consume the inverse QFT, return the flag."""
    wires, back = rotation.wires, reader.take(on=state.clock)
    rotation.expect(
        (wires.control, wires.clock) == (state.loaded.readout, state.clock),
        wires.flag[0] not in evolved,
    )
    back.expect(back.block is (wanted := inverse_qft(len(state.clock))) or back.block == wanted)
    return wires.flag


def _expect_loop(loop: Step, state: Estimated, bit: int, wanted: TrotterStep) -> TrotterStep:
    """Check that this clock qubit's loop repeats a step like ``wanted``, and return that step."""
    step, count = loop.looped()
    loop.expect(kind_of(step) is TrotterStep, count == state.steps << bit)
    loop.expect(
        loop.qubits == (state.clocked.clock[bit], *state.evolved),
        loaded_rows(step.kernel_copy) is loaded_rows(wanted.kernel_copy),
        step.registers == wanted.registers,
        step is wanted or _angles(step) == _angles(wanted),
        step.border is wanted.border or np.array_equal(step.border, wanted.border),
    )
    return step


def _angles(step: TrotterStep) -> list:
    return [(kind_of(factor), getattr(factor, "angle", None)) for factor in step.factors]
