"""Finding out, before anything is paid for, whether a compiled model's f(x) survives a device."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.hardware.local import DENSITY_MATRIX_QUBITS
from qsvm_circuits.hardware.noise_guard import MAX_NOISE, Noise
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from qsvm_circuits.solvers.fault_model import foreseen_noise

if TYPE_CHECKING:
    from qsvm_circuits.hardware.device import IBMDevice

_DOUBTFUL_BIAS = 0.18  # from here on faults can cancel most of f(x), by luck of the device's rates
_REHEARSAL_SHOTS = 100_000
_UNREHEARSED = 0.7  # of the signal, is all that is counted on where a rehearsal would be slow


def check_signal(program: EigenbasisCircuits, terms: Array, device: IBMDevice, shots: int) -> None:
    """Refuse circuits that the device cannot run, or whose noise drowns the f(x) of these rows."""
    circuit = program.classification_circuit(terms[0])
    device.check_signal(circuit, shots, partial(_noise, program, terms, device))


def _noise(program: EigenbasisCircuits, terms: Array, device: IBMDevice, fidelity: float) -> Noise:
    noise = foreseen_noise(program, terms, fidelity)
    if not _DOUBTFUL_BIAS < noise.bias < MAX_NOISE:
        return noise
    kept = _UNREHEARSED
    if program.qubits <= DENSITY_MATRIX_QUBITS:
        kept = float(np.clip(_rehearsed(program, terms, device) / fidelity, 0.1, 1))
    return Noise(noise.bias / kept, noise.one_shot / kept)


def _rehearsed(program: EigenbasisCircuits, terms: Array, device: IBMDevice) -> float:
    """Return the share of f(x) left on Aer, under the device's noise, on the two extreme rows."""
    values = program.unit * terms @ program.mean_gains
    rows = [values.argmin(), values.argmax()]
    circuits = [program.classification_circuit(row) for row in terms[rows]]
    simulated = type(device)(device.backend, allow_noisy=True, simulate=True, seed=0)
    seen = np.array([each.probabilities for each in simulated.sample(circuits, _REHEARSAL_SHOTS)])
    noisy = program.scales(terms[rows]) * (seen @ program.weights)
    return float(noisy @ values[rows] / (values[rows] @ values[rows]))
