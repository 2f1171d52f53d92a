"""Reading a phase-estimation inversion off a circuit, and applying it to pure amplitudes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from qiskit.circuit import CircuitInstruction, ForLoopOp, Instruction
from qiskit.circuit.library import QFTGate
from scipy import fft

from qsvm_circuits.arrays import Array
from qsvm_circuits.engines.coherence import (
    Basis,
    UnknownBlockError,
    increment,
    loop_step,
    power,
    then,
)
from qsvm_circuits.gates.block import InverseBlock
from qsvm_circuits.gates.inversion import ReciprocalGate, SineClockGate, reading_chances
from qsvm_circuits.gates.trotter import TrotterStep
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.problem.system import Span

_REACH = 2048  # readings further from their peak have a chance of 10⁻¹¹ in all


@dataclass(frozen=True)
class Inversion:
    """A clock state, ``steps`` · 2ʲ steps on clock qubit j, the flag's gains, and the undoing."""

    window: Array
    step: TrotterStep
    steps: int
    gains: Array

    @property
    def clock_qubits(self) -> int:
        """The width of the clock."""
        return len(self.window).bit_length() - 1

    def evolution(self, span: Span, coordinates: Array) -> Array:
        """Return the increment of the lowest clock qubit's loop on these coordinates."""
        return power(increment(self.step, span_basis(span, self.step, coordinates)), self.steps)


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
    gains = take(ReciprocalGate, clock).gains
    expect((back := take(Instruction, clock)).name == "qft_dg", back)
    backward = take_loops(bits[::-1])[::-1]
    expect(isinstance((undo := take(InverseBlock, clock)).block, SineClockGate), undo)

    step, steps = forward[0]
    for loops, mirror in ((forward, False), (backward, True)):
        for bit, (other, count) in enumerate(loops):
            found = (other.kernel_copy.loader, other.C, other.time, other.mirror, count)
            wanted = (step.kernel_copy.loader, step.C, step.time, mirror, steps << bit)
            expect(found == wanted, other)
    return Inversion(window.vector, step, steps, gains)


def span_basis(span: Span, step: TrotterStep, coordinates: Array) -> Basis:
    """Return the basis of these coordinates of the span; leading axes stack several."""
    features = step.kernel_copy.loader.features
    shares = span.kernel / (features.trace or 1)  # with K = 0 the DME angle is 0, whatever ρ is
    rho = shares[coordinates][..., None] * np.eye(coordinates.shape[-1])
    return Basis(rho, 1 - span.on_rows[coordinates], span.ones[coordinates] / len(features) ** 0.5)


def coupled_coordinates(span: Span) -> Array:
    """Mark the coordinates that J mixes: on centred rows, only |0⟩ and the uniform state."""
    touched = np.abs(span.ones) > 1e-13 * np.linalg.norm(span.ones)
    return (touched & bool(span.first_index)) | (span.on_rows == 0)


def invert(inversion: Inversion, span: Span, vector: Array) -> Array:
    """Return the amplitudes that end with the flag at 1 and the clock at 0."""
    result = np.zeros(len(vector), dtype=complex)
    # The undoing is the estimation's adjoint, so each reading contributes its gain × its chance.
    for alone, readings, chances in _estimate_eigenvectors(inversion, span):
        result[alone] = (inversion.gains[readings] * chances).sum(axis=1) * vector[alone]
    if (coupled := coupled_coordinates(span)).any():
        result[coupled] = _undo(inversion, *_estimate_coupled(inversion, span, vector))
    return result


def clock_chances(inversion: Inversion, span: Span, vector: Array) -> Array:
    """Return the chance of each clock state after the estimation, in the coherent part."""
    total = np.zeros(len(inversion.window))
    for alone, readings, chances in _estimate_eigenvectors(inversion, span):
        np.add.at(total, readings, chances * np.abs(vector[alone, None]) ** 2)
    if coupled_coordinates(span).any():
        total += np.sum(np.abs(_estimate_coupled(inversion, span, vector)[0]) ** 2, axis=0)
    return total


def _estimate_eigenvectors(
    inversion: Inversion, span: Span
) -> Iterator[tuple[Array, Array, Array]]:
    """Yield coordinates that J leaves alone, with their clock readings and the chances of those."""
    alone = np.flatnonzero(~coupled_coordinates(span))
    for part in chunks(len(alone), 2 * _REACH):
        increments = inversion.evolution(span, alone[part, None])[:, 0, 0]
        real, imaginary = increments.real, increments.imag
        # NumPy's complex log1p loses a damping of 10⁻¹⁶ and less.
        damping = np.log1p(np.maximum(real * (2 + real) + imaginary**2, -1 + 1e-16)) / 2
        exponents = damping + 1j * np.arctan2(imaginary, 1 + real)
        yield alone[part], *reading_chances(exponents, inversion.clock_qubits, _REACH)


def _estimate_coupled(inversion: Inversion, span: Span, vector: Array) -> tuple[Array, list[Array]]:
    """Return the other coordinates' amplitudes, a column a reading, and each loop's operator."""
    coupled = np.flatnonzero(coupled_coordinates(span))
    step, evolutions = inversion.evolution(span, coupled), []
    states = np.empty((len(coupled), len(inversion.window)), dtype=complex)
    states[:, 0] = vector[coupled]
    for half in (2**bit for bit in range(inversion.clock_qubits)):
        evolutions.append(np.eye(len(coupled)) + step)
        np.matmul(evolutions[-1], states[:, :half], out=states[:, half : 2 * half])
        step = then(step, step)
    states *= inversion.window
    return fft.ifft(states, norm="ortho", overwrite_x=True), evolutions  # the sign of Qiskit's QFT


def _undo(inversion: Inversion, states: Array, evolutions: list[Array]) -> Array:
    states *= inversion.gains
    states = fft.fft(states, norm="ortho", overwrite_x=True)
    states *= inversion.window
    for evolution in reversed(evolutions):
        low, high = np.split(states, 2, axis=1)
        states = low + evolution.conj().T @ high
    return states[:, 0]
