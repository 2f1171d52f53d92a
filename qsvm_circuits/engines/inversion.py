"""Reading a phase-estimation inversion off a circuit, and applying it to pure amplitudes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from qiskit.circuit import CircuitInstruction, ForLoopOp, Instruction
from qiskit.circuit.library import QFTGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.coherence import UnknownBlockError, loop_step
from qsvm_circuits.engines.step_modes import StepModes, step_modes
from qsvm_circuits.gates.block import InverseBlock
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.inversion.phase_estimation import (
    ReciprocalGate,
    SineClockGate,
    reading_amplitudes,
    reading_below,
    reciprocal,
    signed,
)
from qsvm_circuits.problem.system import Span

_STRETCH = 2048  # readings further than this from their peak have a chance of 10⁻¹¹ in all


@dataclass(frozen=True)
class Inversion:
    """A clock state, ``steps`` · 2ʲ steps on clock qubit j, a flag rotation, and the undoing."""

    clock: SineClockGate
    step: TrotterStep
    steps: int
    rotation: ReciprocalGate

    @property
    def clock_qubits(self) -> int:
        """The width of the clock."""
        return self.clock.registers["state"]

    @property
    def window(self) -> Array:
        """The amplitude of each clock state at the start."""
        return self.clock.vector

    @property
    def gains(self) -> Array:
        """The flag's amplitude for each clock state."""
        return self.rotation.gains


def read_inversion(first: CircuitInstruction, rest: Iterator[CircuitInstruction]) -> Inversion:
    """Consume the blocks of one inversion, refusing any that is not where it belongs."""
    clock = first.qubits

    def take(kind: type, qubits: tuple) -> Instruction:
        item = next(rest)
        if not isinstance(item.operation, kind) or item.qubits[: len(qubits)] != qubits:
            raise UnknownBlockError(item.operation)
        return item.operation

    def take_loops(bits: range) -> list[tuple[TrotterStep, int]]:
        return [loop_step(take(ForLoopOp, (clock[bit],))) for bit in bits]

    def expect(holds: bool, block: Instruction) -> None:
        if not holds:
            raise UnknownBlockError(block)

    window = first.operation
    expect(isinstance(window, SineClockGate), window)
    bits = range(len(clock))
    forward = take_loops(bits)
    take(QFTGate, clock)
    rotation = take(ReciprocalGate, clock)
    expect((back := take(Instruction, clock)).name == "qft_dg", back)
    backward = take_loops(bits[::-1])[::-1]
    expect(isinstance((undo := take(InverseBlock, clock)).block, SineClockGate), undo)

    step, steps = forward[0]
    for loops, mirror in ((forward, False), (backward, True)):
        for bit, (other, count) in enumerate(loops):
            found = (other.kernel_copy.loader, other.C, other.time, other.mirror, count)
            wanted = (step.kernel_copy.loader, step.C, step.time, mirror, steps << bit)
            expect(found == wanted, other)
    return Inversion(window, step, steps, rotation)


def invert(inversion: Inversion, span: Span, vector: Array) -> Array:
    """Return the amplitudes that end with the flag at 1 and the clock at 0."""
    result = np.zeros(len(vector), dtype=complex)
    for modes in step_modes(inversion.step, span, vector):
        # The undoing is the estimation's adjoint, so each reading adds its gain × its overlap.
        overlaps = np.zeros(len(modes.weights), dtype=complex)
        for near, readings, parts in _estimate(inversion, modes):
            overlaps[near] += parts @ reciprocal(readings, inversion.rotation.cutoff)
        result += modes.with_overlaps(overlaps)
    return result


def clock_chances(inversion: Inversion, span: Span, vector: Array) -> Array:
    """Return the chance of each clock state after the estimation, in the coherent part."""
    total = np.zeros(2**inversion.clock_qubits)
    for modes in step_modes(inversion.step, span, vector):
        for near, readings, parts in _estimate(inversion, modes):
            total[readings] += (modes.weights[near].conj() @ parts).real
    return total


def _estimate(inversion: Inversion, modes: StepModes) -> Iterator[tuple[Array, Array, Array]]:
    """Yield stretches of readings, each with the modes that peak in or beside it.

    The third item, at [mode, reading], is the overlap of the estimated state with that of the
    mode alone.
    """
    qubits, exponents = inversion.clock_qubits, inversion.steps * modes.exponents
    length = min(_STRETCH, 2**qubits)
    count = 2**qubits // length
    peaks = reading_below(exponents, qubits) // length
    gram = None if modes.vectors is None else modes.vectors.conj().T @ modes.vectors
    for stretch in np.unique((peaks[:, None] + np.arange(-1, 2)) % count):
        near = np.flatnonzero((peaks - stretch + 1) % count < 3)
        first = stretch * length
        amplitudes = reading_amplitudes(exponents[near], qubits, first, length)
        state = modes.weights[near, None] * amplitudes
        if gram is not None:
            state = gram[np.ix_(near, near)] @ state
        yield near, signed(first + np.arange(length), qubits), amplitudes.conj() * state
