"""What one fault does to the clock's reading. Fitted gains are chosen so that it matters little.

It judges no device; a rehearsal does that. Files store only the clock, and their gains are fitted
again when they are opened, so any change here would change what stored counts and models mean.
"""

import numpy as np
from scipy import fft

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import qubits_for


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
