"""The gates of "compiled" beside the HHL peer's, and its answers under a device's noise."""

import numpy as np
from sklearn.datasets import load_iris

from benchmarks._small_systems import print_against_peers
from benchmarks.common import TWO_CLASSES, bundled, held_out_error, synthetic, timed
from qsvm_circuits import Compiled, QSVMClassifier
from qsvm_circuits.files.tables.bundled import SETTINGS, read_bundled
from qsvm_circuits.hardware.device import IBMDevice

DEVICE = IBMDevice("fake_kingston")


def agreement(model, rows):
    return model.predict(rows) == model.labels_of(model.exact_decision(rows))


def under_noise(title, X, y, new, solver="compiled", **options):
    model = QSVMClassifier(solver, backend=DEVICE, random_state=0, **options)
    seconds, same = timed(lambda: agreement(model.fit(X, y), new))
    natives = DEVICE.transpile([model.classification_circuit(x) for x in new])
    print(
        f"{title:22} {model.report_.qubits} qubits  "
        f"up to {max(native.two_qubit_gates for native in natives):3} CZ  "
        f"{same.sum()} of {len(same)} as the exact LS-SVM  {seconds:5.1f} s"
    )


def noiseless(title, data):
    X, new, y = data
    model = QSVMClassifier("compiled", backend="subspace")
    seconds, f = timed(lambda: model.fit(X, y).decision_function(new))
    settings = model.report_.settings
    measured = model.set_params(solver=Compiled(matrix="measured"), shots=1024, random_state=0)
    error = held_out_error(model, new, f)
    same = agreement(measured.fit(X, y).set_params(shots=None), new)
    print(
        f"{title:22} {seconds:6.3f} s  {settings['clock_qubits']:2} clock qubits, "
        f"{settings['gains']:10}  error {error:.2%}  "
        f"agreement with K measured at 1,024 shots {np.mean(same):.1%}"
    )


def main():
    # Fitted gains hold a classical inverse, so only these gains can be compared with HHL.
    print_against_peers(Compiled(gains="reciprocal"), "the HHL peer", (1_777, 10_150, 99_949))
    for name in TWO_CLASSES:
        noiseless(name, bundled(name))
    noiseless("1,000 × 100", synthetic(1000, 100))

    table = read_bundled("six-nine").cells.to_numpy()
    under_noise("Li et al.", table[:2, :2], table[:2, 2], table[2:, :2], **SETTINGS["six-nine"])
    X, y = load_iris(return_X_y=True)
    order = np.random.default_rng(0).permutation(np.arange(50, 150))
    for count in (3, 7):
        data = X[order[:count]], y[order[:count]], X[order[count:]]
        under_noise(f"{count} Iris rows, measured", *data, Compiled(matrix="measured"))
