"""Foreseeing the noise in f(x) of a model whose circuits each measure one bit."""

import copy
import math
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.hardware.noise_guard import Noise
from qsvm_circuits.hardware.rehearsal import check_signal
from qsvm_circuits.hardware.requests import DEFAULT_SHOTS
from qsvm_circuits.solvers.compiled import DEVICE_SHOTS, CompiledModel
from qsvm_circuits.solvers.solver import BinaryModel

if TYPE_CHECKING:
    from qsvm_circuits.hardware.device import IBMDevice

_MANY_SHOTS = 10**12  # enough to leave a value all but exact beside its standard error


def check_model(model: BinaryModel, device: IBMDevice, shots: int | None) -> None:
    """Refuse a device that cannot run the circuits, or drowns f(x) on the training rows."""
    if isinstance(model, CompiledModel):
        check_signal(model.circuits, model.training_terms(), device, shots or DEVICE_SHOTS)
        return
    shots = shots or DEFAULT_SHOTS
    circuit = model.classification_circuit(model.problem.rows[:1])
    device.check_signal(circuit, shots, partial(_noise, model, shots))


def _noise(model: BinaryModel, shots: int, fidelity: float) -> Noise:
    """Return the noise on the training rows. Gate errors only shrink a one-bit readout."""
    trial = copy.copy(model)
    trial.train(Execution("subspace", shots, seed=0))  # a measured kernel is denoised for its shots
    decisions = trial.decide(model.problem.rows, Execution("subspace", _MANY_SHOTS, seed=0))
    one_shot = np.linalg.norm(decisions.standard_errors) * math.sqrt(_MANY_SHOTS)
    signal = fidelity * np.linalg.norm(decisions.values) or np.inf
    return Noise(0.0, float(one_shot / signal))
