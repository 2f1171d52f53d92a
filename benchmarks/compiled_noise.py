"""How "compiled" on 3 and 7 Iris rows fares under a device's noise, over many choices of rows."""

import numpy as np
from qiskit import transpile
from sklearn.datasets import load_iris

from qsvm_circuits import IBMDevice, QSVMClassifier
from qsvm_circuits.engines.execution import Device
from qsvm_circuits.engines.outcomes import Outcomes

DEVICE = IBMDevice("fake_kingston", seed=0)
X, Y = load_iris(return_X_y=True)
# The classes, their first row, the training rows, and the step between the rows that are tried.
CASES = (
    ("versicolor, virginica", 50, 3, 1),
    ("versicolor, virginica", 50, 7, 3),
    ("setosa, versicolor", 0, 3, 1),
    ("setosa, versicolor", 0, 7, 8),
)
RANDOM_CHOICES = 12


class Subsampled(Device):
    """Simulates the default shots once, and answers a later call for fewer with a share of them."""

    name = DEVICE.name

    def __init__(self):
        self.seen, self.rng = [], np.random.default_rng(0)

    def sample(self, circuits, shots):
        self.seen = self.seen or DEVICE.sample(circuits, shots)
        counts = [np.rint(each.probabilities * each.shots).astype(int) for each in self.seen]
        kept = [self.rng.multivariate_hypergeometric(c, min(shots, c.sum())) for c in counts]
        return [Outcomes(c / c.sum(), shots) for c in kept]


def choices(first, count):
    """Yield the first rows of the two classes in turn, and then random rows of both."""
    yield first + np.array([k // 2 + 50 * (k % 2) for k in range(count)])
    draws = (np.random.default_rng(seed).choice(100, count, replace=False) for seed in range(99))
    yield from [first + rows for rows in draws if np.ptp(rows // 50)][:RANDOM_CHOICES]


def trial(rows, new):
    """Return the CZ here and after Qiskit's own transpile, and the agreement at both shots."""
    model = QSVMClassifier("compiled", backend=DEVICE).fit(X[rows], Y[rows])
    circuits = [model.classification_circuit(x) for x in new]
    here = max(native.two_qubit_gates for native in DEVICE.transpile(circuits))
    plain = transpile(circuits[:8], DEVICE.backend, optimization_level=3, num_processes=1)
    exact, same = model.exact_decision(new), []
    model.set_params(backend=Subsampled())
    for shots in (None, 4096):
        same.append(100 * np.mean(model.set_params(shots=shots).decision_function(new) * exact > 0))
    return here, max(circuit.count_ops()["cz"] for circuit in plain), *same


def main():
    for classes, first, count, step in CASES:
        print(f"{count} rows of {classes}: CZ, plain CZ, % agreement at default and 4,096 shots")
        for rows in choices(first, count):
            new = X[np.setdiff1d(first + np.arange(100), rows)[::step]]
            found = "{:4} {:4} {:6.1f} {:6.1f}".format(*trial(rows, new))
            print(f"  {found}  on {len(new)} rows, from {rows.tolist()}", flush=True)
