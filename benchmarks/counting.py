"""Counting without unrolling, beside Qiskit's own way to the same numbers; and export."""

import tempfile
from pathlib import Path

import numpy as np
from qiskit import transpile
from qiskit.transpiler import PassManager
from qiskit.transpiler.passes import UnrollForLoops

from benchmarks.common import bundled, synthetic, timed
from qsvm_circuits import HHL, LimitError, QSVMClassifier
from qsvm_circuits.analysis import Sizes, circuit_resources, compare, export
from qsvm_circuits.analysis.comparison import CHOICES

SUBSETS = (("iris", 12), ("iris", 70), ("wine", 60), ("breast_cancer", 200), ("digits", 40))


def qiskit_cx(circuit):
    """Count as Qiskit must, since its ``count_ops`` and ``depth`` take each loop once."""
    basis = ["u", "cx", "reset", "for_loop"]
    lowered = transpile(circuit, basis_gates=basis, optimization_level=0)
    unrolled = PassManager([UnrollForLoops()]).run(lowered)
    unrolled.depth()
    return unrolled.count_ops()["cx"]


def exported(circuit, path):
    try:
        export(circuit, path)
    except LimitError:
        return "refused"
    return f"{path.stat().st_size / 1e6:.1f} MB"


def estimate_over_count(solver, name, rows):
    """Return the CX and the shots from sizes alone, over those of a model of that data."""
    X, _, y = bundled(name)
    model = QSVMClassifier(solver, target="coefficients").plan(X[:rows], y[:rows])
    problem = model.binary_model().problem
    F = problem.matrix(problem.rows @ problem.rows.T)
    condition = np.trace(F) / np.abs(np.linalg.eigvalsh(F)).min()
    estimate, real = Sizes(*problem.rows.shape, condition).resources(solver), model.resources()
    return estimate.cx / real.cx, estimate.shots / real.shots


def main():
    X, _, y = bundled("breast_cancer")
    print("model.resources() on breast cancer (target: 2 s)")
    for solver, loader in CHOICES:
        model = QSVMClassifier(solver, loader=loader).plan(X, y)
        seconds, cost = timed(model.resources)
        print(
            f"  {solver:9}{loader:10}{seconds:5.2f} s  {cost.cx:.1e} CX  {cost.copies:.1e} copies"
        )

    print("a million rows (target: 5 s)")
    print(f"  sizes alone, every choice {timed(compare, Sizes(10**6, 1000))[0]:5.2f} s")
    rows, _, labels = synthetic(10**6, 8)
    model = QSVMClassifier().plan(rows, labels)
    print(f"  a model of 8 features     {timed(model.resources)[0]:5.2f} s")

    small = QSVMClassifier(HHL(clock_qubits=4, steps=20)).plan(X[:15, :8], y[:15])
    ours, cost = timed(circuit_resources, small.training_circuit())
    theirs, cx = timed(qiskit_cx, small.training_circuit())
    assert cx == cost.cx
    print(f"{cost.copies} copies: {ours:.3f} s, {theirs / ours:.0f}× quicker than unrolling")

    print("from sizes alone, over the count on real data")
    for solver in ("hhl", "qsvt", "primal", "walk", "compiled"):
        cx, shots = np.sort([estimate_over_count(solver, *each) for each in SUBSETS], axis=0).T
        print(
            f"  {solver:9}CX {cx[0]:.1f} to {cx[-1]:.1f}  shots {shots[0]:.1f} to {shots[-1]:.1f}"
        )

    print("export of breast cancer's training circuit")
    with tempfile.TemporaryDirectory() as folder:
        for suffix in (".qasm", ".qpy", ".qasm2"):
            circuit = QSVMClassifier().plan(X, y).training_circuit()
            seconds, outcome = timed(exported, circuit, Path(folder, f"training{suffix}"))
            print(f"  {suffix:7}{seconds:5.2f} s  {outcome}")
