"""What one fault does to the clock's reading. Fitted gains are chosen so that it matters little.

It judges no device; a rehearsal does that. Files store only the clock, and their gains are fitted
again when they are opened, so any change here would change what stored counts and models mean.
"""

import numpy as np
from scipy import fft

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import qubits_for


def readings_of(states: Array) -> Array:
    """Return each reading's chance, given any states of the clock along the last axis."""
    amplitudes = fft.ifft(states, norm="ortho")  # Qiskit's QFT sign
    return amplitudes.real**2 + amplitudes.imag**2


def faulty_chances(phases: Array, window: Array) -> Array:
    """Return ``reading_chances`` after each kind of fault, along a new first axis.

    A clock qubit's phase flips; a mode qubit flips, before the estimation or halfway through it;
    a bit of the reading flips, which counts half; or the reading is random.
    The last axis of ``phases`` is the mode.
    """
    size, modes = len(window), phases.shape[-1]
    readings, bits = np.arange(size), 2 ** np.arange(qubits_for(size))
    padded = np.zeros((*phases.shape[:-1], 2 ** qubits_for(modes)))
    padded[..., :modes] = phases
    turns = np.exp(-1j * padded[..., None] * readings)  # of the clock's states, before the QFT
    chances = readings_of(states := window * turns[..., :modes, :])
    faults = [readings_of(np.where(readings & bit, -states, states)) for bit in bits]

    early = readings % 2 ** (len(bits) // 2)  # the part of the time that the first qubits control
    for qubit in range(qubits_for(modes)):
        shifts = turns[..., np.arange(modes) ^ 2**qubit, :] * turns[..., :modes, :].conj()
        flipped = states * shifts
        faults.append((readings_of(flipped) + readings_of(flipped * shifts[..., early].conj())) / 2)

    faults += [chances[..., readings ^ bit] / 2 for bit in bits]
    return np.stack([*faults, np.full_like(chances, 1 / size)])
