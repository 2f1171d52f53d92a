"""One noisy run of a classifier, read with and without mitigation."""

import copy
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from unittest import mock

import numpy as np
from sklearn import datasets

from benchmarks.common import TWO_CLASSES
from qsvm_circuits import IBMDevice, QSVMClassifier
from qsvm_circuits.engines.execution import Device
from qsvm_circuits.hardware import device, mitigation
from qsvm_circuits.hardware.account import find_backend


class Run(NamedTuple):
    """f on the new rows: from the device, without mitigation, without noise, and exactly."""

    model: QSVMClassifier
    values: np.ndarray
    errors: np.ndarray
    unmitigated: np.ndarray
    noiseless: np.ndarray
    exact: np.ndarray


@dataclass
class Drifted(IBMDevice):
    """A fake device that is worse than the calibration by which its circuits are made."""

    calibrated: IBMDevice | None = None

    @property
    def transpiler(self):
        return self.calibrated.transpiler


class Unmitigated(Device):
    """Gives earlier counts again, with only their readout errors undone."""

    name = "unmitigated"

    def __init__(self, calls):
        self._calls = iter(calls)

    def sample(self, circuits, shots):
        return [counts.mitigated() for counts in next(self._calls)]


@cache
def drifted(name, factor, allow_noisy=False):
    """Return the fake device with each error and rate of relaxation multiplied by the factor."""
    target = (backend := copy.deepcopy(find_backend(name))).target
    for placements in target.values():
        for known in filter(None, placements.values()):
            known.error = known.error and min(1.0, factor * known.error)
    for qubit in (qubits := target.qubit_properties):
        qubit.t1, qubit.t2 = (time and time / factor for time in (qubit.t1, qubit.t2))
    target.qubit_properties = qubits
    return Drifted(backend, calibrated=IBMDevice(name, allow_noisy=allow_noisy))


def draw(name, rows, features, seed):
    """Return random rows and columns of two classes, their labels, and the other rows."""
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    rng = np.random.default_rng(seed)
    order = rng.permutation(np.flatnonzero(np.isin(y, TWO_CLASSES[name])))
    while len(set(y[order[:rows]])) < 2:
        order = rng.permutation(order)
    X = X[:, np.sort(rng.choice(X.shape[1], features, replace=False))]
    return X[order[:rows]], y[order[:rows]], X[order[rows:]]


def noisy_run(model, X, y, new):
    """Train and classify on the model's backend."""
    with mock.patch.object(device, "mitigated", wraps=mitigation.mitigated) as seen:
        found = model.fit(X, y).decide(new)
    again = QSVMClassifier(**model.get_params() | {"solver": model.binary_model().solver})
    again.set_params(backend=Unmitigated(call.args[0] for call in seen.call_args_list))
    unmitigated = again.fit(X, y).decide(new).values
    noiseless = again.set_params(backend="subspace", shots=None).fit(X, y).decide(new).values
    exact = model.exact_decision(new)
    return Run(model, found.values, found.standard_errors, unmitigated, noiseless, exact)


def error(values, reference):
    return np.linalg.norm(values - reference) / np.linalg.norm(reference)
