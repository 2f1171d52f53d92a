"""The gate error that each solver tolerates, and the time of "hhl" under noise."""

import time

import numpy as np
from sklearn.datasets import load_iris

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.study import run_noise_study


def whole_curve(rows, labels):
    start, errors = time.process_time(), []
    for rate in np.logspace(-12, -3, 10):
        model = QSVMClassifier(backend=f"depolarizing:{rate}").fit(rows, labels)
        errors.append(f"{model.report_.error:.2%}")
    print(
        f"hhl on 3 rows of {rows.shape[1]} features, {model.report_.clock_qubits} clock qubits, "
        f"{model.resources().cx:.1e} CX: ten fits in {time.process_time() - start:.0f} s"
    )
    print("  errors from 1e-12 to 1e-3:", *errors, flush=True)


def main():
    X, y = load_iris(return_X_y=True)
    rows = [50, 100, 60]
    whole_curve(X[rows, 2:], y[rows])
    whole_curve(X[rows], y[rows])
    start = time.process_time()
    print(run_noise_study(X[50:], y[50:], name="iris"))
    print(f"The study took {time.process_time() - start:.0f} s")
