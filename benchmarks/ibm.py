"""`qsvm submit` on a fake device, and its simulation against Runtime's local mode."""

import os
import tempfile
from itertools import product

import numpy as np
from qiskit import transpile
from qiskit_ibm_runtime import Sampler

from benchmarks.common import bundled, run_python, timed
from qsvm_circuits import IBMDevice, QSVMClassifier, lower, registry
from qsvm_circuits.files.tables.bundled import NAMES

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


def submit(line):
    """Return the command's seconds. A dry run may end in a refusal, which is an answer too."""
    command = "-m", "qsvm_circuits", "submit", *line.split(), "--backend=fake_kingston"
    seconds, _, code, output = run_python(*command)
    if code and not (code == 2 and "--dry-run" in line):
        raise RuntimeError(output)
    return seconds


def commands():
    with tempfile.TemporaryDirectory() as os.environ["QSVM_RUNS"]:
        line = "iris --classes versicolor,virginica --rows 15 --yes"
        print(f"{submit(line):.1f} s for qsvm submit {line}")
    lines = [f"{d} --solver {s} --dry-run" for d, s in product(NAMES, registry.KINDS["solver"])]
    print("{:.1f} s for the slowest dry run, {}".format(*max((submit(k), k) for k in lines)))


def main():
    commands()
    device = IBMDevice("fake_kingston", seed=0)
    device.transpile(circuits_of("kernel", 4, 1))  # loads the calibration, which both then share
    print(f"{'solver':<10}{'circuits':>9}{'here, s':>9}{'Runtime, s':>12}{'ratio':>7}")
    for solver, rows, count in CASES:
        circuits = circuits_of(solver, rows, count)
        here, _ = timed(device.sample, circuits, SHOTS)
        there, _ = timed(with_runtime, [lower(circuit) for circuit in circuits], device.backend)
        print(f"{solver:<10}{count:>9}{here:>9.2f}{there:>12.2f}{there / here:>7.1f}", flush=True)
