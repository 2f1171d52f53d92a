"""A device's noise on Aer: this engine against Qiskit's transpiler and Runtime's local mode."""

import numpy as np
from qiskit import transpile
from qiskit_ibm_runtime import Sampler

from benchmarks.common import bundled, timed
from qsvm_circuits import IBMDevice, QSVMClassifier, lower

SHOTS = 1024
CASES = (("kernel", 4, 1), ("kernel", 4, 10), ("compiled", 4, 3))  # solver, rows, circuits


def circuits_of(solver, rows, count):
    X, new, y = bundled("iris")
    order = y.argsort()[np.linspace(0, len(y) - 1, rows, dtype=int)]  # of both classes
    model = QSVMClassifier(solver).plan(X[order], y[order])
    return [model.classification_circuit(new[k % len(new)]) for k in range(count)]


def with_runtime(circuits, backend):
    native = transpile(circuits, backend, optimization_level=3, seed_transpiler=0, num_processes=1)
    return Sampler(backend).run(native, shots=SHOTS).result()


def main():
    device = IBMDevice("fake_kingston", seed=0)
    device.transpile(circuits_of("kernel", 4, 1))  # loads the calibration, which both then share
    print(f"{'solver':<10}{'circuits':>9}{'here, s':>9}{'Runtime, s':>12}{'ratio':>7}")
    for solver, rows, count in CASES:
        circuits = circuits_of(solver, rows, count)
        here, _ = timed(device.sample, circuits, SHOTS)
        there, _ = timed(with_runtime, [lower(circuit) for circuit in circuits], device.backend)
        print(f"{solver:<10}{count:>9}{here:>9.2f}{there:>12.2f}{there / here:>7.1f}", flush=True)
