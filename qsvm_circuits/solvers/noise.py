"""Foreseeing the noise in f(x) of a model whose circuits each measure one bit."""

import copy
import math
from functools import partial

import numpy as np

from qsvm_circuits.engines.base import Run
from qsvm_circuits.engines.ibm.device import IBMDevice
from qsvm_circuits.engines.ibm.signal import Noise
from qsvm_circuits.solvers.base import BinaryModel

_MANY_SHOTS = 10**12  # enough to leave a value all but exact beside its standard error


def check_readout(model: BinaryModel, device: IBMDevice, shots: int) -> None:
    """Refuse a device that cannot run the circuits, or drowns f(x) on the training rows."""
    circuit = model.classification_circuit(model.problem.rows[:1])
    device.check_signal(circuit, shots, partial(_noise, model, shots))


def _noise(model: BinaryModel, shots: int, fidelity: float) -> Noise:
    """Return the noise on the training rows. Gate errors only shrink a one-bit readout."""
    trial = copy.copy(model)
    trial.train(Run("subspace", shots, seed=0))  # a measured kernel is denoised for its shots
    decisions = trial.decide(model.problem.rows, Run("subspace", _MANY_SHOTS, seed=0))
    one_shot = np.linalg.norm(decisions.standard_errors) * math.sqrt(_MANY_SHOTS)
    signal = fidelity * np.linalg.norm(decisions.values) or np.inf
    return Noise(0.0, float(one_shot / signal))
