"""The trained register's mixed state, from powers of the Trotter step's whole channel."""

import math
from functools import reduce

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from scipy import fft

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.engines.coherence import Basis, increment, power, then
from qsvm_circuits.engines.reader import UnknownBlockError, loaded_rows
from qsvm_circuits.engines.subspace.engine import flagged
from qsvm_circuits.engines.subspace.estimation_rules import Inverted
from qsvm_circuits.engines.subspace.step_modes import span_basis
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.evolution.trotter import TrotterStep

_INSTEAD = "The mixed state is for small sizes; report_.error describes the coherent part."


def mixed_state(circuit: QuantumCircuit) -> Array:
    """Return the index register's density matrix, flag 1 and clock 0; its trace is their chance."""
    if not isinstance(inverted := flagged(circuit, "index"), Inverted):
        raise UnknownBlockError(circuit.data[-1].name)
    estimated, window = inverted.estimated, inverted.estimated.window.vector
    rows = loaded_rows(estimated.step.kernel_copy)  # a copy brings in all of K's eigenvectors
    span, vector = estimated.clocked.loaded.in_span(rows, estimated.step.border)
    size, dimension = len(window), len(vector)
    largest = max(size * dimension, 4 * dimension**2, 2 ** len(inverted.qubits))
    check_state_size("The mixed state", circuit.num_qubits, 32 * largest**2, _INSTEAD)
    basis = span_basis(span, estimated.step)

    def both(clock: Array) -> Array:
        return np.outer(clock, clock)[..., None]

    # Axes: the ket's clock, the bra's clock, and the index register's matrix row by row.
    state = np.outer(vector, vector).astype(complex)[None, None].reshape(1, 1, -1)
    for ket, bra, channel in _controlled_channels(estimated.step, estimated.steps, size, basis):
        halves = ([state, state @ bra.T], [state @ ket.T, state @ channel.T])
        state = np.concatenate([np.concatenate(half, axis=1) for half in halves])
    state *= both(window)
    state = fft.fft(fft.ifft(state, axis=0, overwrite_x=True), axis=1, overwrite_x=True)
    state *= both(inverted.rotation.gains)
    state = fft.ifft(fft.fft(state, axis=0, overwrite_x=True), axis=1, overwrite_x=True)
    state *= both(window)
    undoing = _controlled_channels(estimated.step.mirrored(), estimated.steps, size, basis)
    for ket, bra, channel in reversed(undoing):
        (none, bra_only), (ket_only, each) = (np.split(h, 2, axis=1) for h in np.split(state, 2))
        state = none + bra_only @ bra.T + ket_only @ ket.T + each @ channel.T
    return span.vector(span.vector(state.reshape(dimension, dimension)).T).T


def _controlled_channels(
    step: TrotterStep, steps: int, size: int, basis: Basis
) -> list[tuple[Array, Array, Array]]:
    """For each clock qubit: the map where it is 1 in the ket alone, the bra alone, and both."""
    one_side = power(increment(step, basis), steps)
    whole = power(reduce(then, (_channel(factor, basis) for factor in step.factors)), steps)
    maps, one = [], basis.identity
    for _ in range(size.bit_length() - 1):
        ket, bra = np.kron(one + one_side, one), np.kron(one, one + one_side.conj())
        maps.append((ket, bra, np.eye(len(whole)) + whole))
        one_side, whole = then(one_side, one_side), then(whole, whole)
    return maps


def _channel(block: Instruction, basis: Basis) -> Array:
    one, rho = basis.identity, basis.rho
    if isinstance(block, DMEStep):
        sin, cos = math.sin(block.angle), math.cos(block.angle)
        replaced = np.outer(rho, one) - np.eye(rho.size)
        return sin**2 * replaced - 1j * sin * cos * (np.kron(rho, one) - np.kron(one, rho))
    step = increment(block, basis)
    return then(np.kron(step, one), np.kron(one, step.conj()))
