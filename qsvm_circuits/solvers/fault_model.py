"""What one gate error does to a compiled classification circuit, in a model of no device at all.

The model serves to choose gains that errors barely move, and to foresee a run's signal. It never
stands in for a result.
"""

import math

import numpy as np
from scipy import fft

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.hardware.noise_guard import Noise
from qsvm_circuits.problem.clock_response import reading_chances
from qsvm_circuits.problem.features import qubits_for
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits

# Both are set against simulations of FakeKingston, on 3 to 70 rows.
_BIAS_SHARE = 0.15  # the listed faults mostly cancel
_UNLISTED_SHARE = 0.056  # other faults shift f(x) by this much of one shot's noise


def clock_states(phases: Array, window: Array) -> Array:
    """Return the clock's state before the QFT, for each phase λt that its lowest qubit sees."""
    return window * np.exp(-1j * phases[..., None] * np.arange(len(window)))


def readings_of(states: Array) -> Array:
    """Return each reading's chance, given any states of the clock along the last axis."""
    return np.abs(fft.ifft(states, norm="ortho")) ** 2  # Qiskit's QFT sign


def faulty_chances(phases: Array, window: Array) -> Array:
    """Return ``reading_chances`` after each kind of fault, along a new first axis.

    A clock qubit's phase flips; a mode qubit flips, before the estimation or halfway through it;
    a bit of the reading flips, which counts half; or the reading is random.
    The last axis of ``phases`` is the mode.
    """
    size, modes = len(window), phases.shape[-1]
    readings, bits = np.arange(size), 2 ** np.arange(qubits_for(size))
    chances = readings_of(states := clock_states(phases, window))
    faults = [readings_of(np.where(readings & bit, -states, states)) for bit in bits]

    padded = np.zeros((*phases.shape[:-1], 2 ** qubits_for(modes)))
    padded[..., :modes] = phases
    early = readings % 2 ** (len(bits) // 2)  # the part of the time that the first qubits control
    for qubit in range(qubits_for(modes)):
        shifts = clock_states(padded[..., np.arange(modes) ^ 2**qubit] - phases, np.ones(size))
        flipped = states * shifts
        faults.append((readings_of(flipped) + readings_of(flipped * shifts[..., early].conj())) / 2)

    faults += [chances[..., readings ^ bit] / 2 for bit in bits]
    return np.stack([*faults, np.full_like(chances, 1 / size)])


def foreseen_noise(program: EigenbasisCircuits, terms: Array, fidelity: float) -> Noise:
    """Return the noise in the f(x) of these rows' terms, for circuits of this fidelity."""
    gains = program.rotation.gains
    values, sizes = terms @ program.mean_gains, np.abs(terms)
    signal = fidelity * float(np.linalg.norm(values)) or np.inf
    squares = fidelity * (reading_chances(*program.response) @ gains**2) + (1 - fidelity) * np.mean(
        gains**2
    )
    shot = math.sqrt(sizes.sum(axis=1) @ sizes @ squares) / signal
    if fidelity == 1:  # a noiseless backend also runs clocks too long for a table of faults
        return Noise(0.0, shot)
    shifts = terms @ (faulty_chances(-program.response[0].imag, program.window.vector) @ gains).T
    shifts -= np.outer(values, values @ shifts / (values @ values or 1))  # scaling keeps the signs
    listed = _BIAS_SHARE * math.sqrt((shifts**2).sum() / shifts.shape[1]) / signal
    return Noise((1 - fidelity) * math.hypot(listed, _UNLISTED_SHARE * shot), shot)
