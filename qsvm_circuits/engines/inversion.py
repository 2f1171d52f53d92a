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
from qsvm_circuits.gates.inversion import ReciprocalGate, SineClockGate
from qsvm_circuits.gates.trotter import TrotterStep
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.problem.system import Span


@dataclass(frozen=True)
class Inversion:
    """A clock state, ``steps`` · 2ʲ steps on clock qubit j, the flag's gains, and the undoing."""

    window: Array
    step: TrotterStep
    steps: int
    gains: Array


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
    coupled = coupled_coordinates(span)
    alone = np.flatnonzero(~coupled)[:, None]
    groups = [alone[part] for part in chunks(len(alone), len(inversion.window))]
    if coupled.any():
        groups.append(np.flatnonzero(coupled)[None])
    result = np.zeros(len(vector), dtype=complex)
    for group in groups:
        result[group] = _invert_group(
            inversion, span_basis(span, inversion.step, group), vector[group]
        )
    return result


def _invert_group(inversion: Inversion, basis: Basis, vector: Array) -> Array:
    size = len(inversion.window)
    scalars = vector.shape[-1] == 1
    apply = np.multiply if scalars else np.matmul
    evolutions = []
    states = np.empty((*vector.shape, size), dtype=complex)  # the clock is the last axis
    states[..., 0] = 1 if scalars else vector
    step = power(increment(inversion.step, basis), inversion.steps)
    for half in (2**bit for bit in range(size.bit_length() - 1)):
        evolutions.append(basis.identity + step)
        apply(evolutions[-1], states[..., :half], out=states[..., half : 2 * half])
        step = then(step, step)
    states *= inversion.window
    states = fft.ifft(states, norm="ortho", overwrite_x=True)  # Qiskit's QFT has this sign
    if scalars:  # the undoing is the adjoint, so each reading just contributes its probability
        return vector * (np.square(states.view(float)) @ inversion.gains.repeat(2))
    states *= inversion.gains
    states = fft.fft(states, norm="ortho", overwrite_x=True)
    states *= inversion.window
    for evolution in reversed(evolutions):
        low, high = np.split(states, 2, axis=-1)
        states = low + evolution.conj().swapaxes(-1, -2) @ high
    return states[..., 0]
