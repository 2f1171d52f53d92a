"""The small problems on which other libraries have solved F."""

import numpy as np
from sklearn.datasets import load_iris

from benchmarks.common import optimized
from qsvm_circuits import QSVMClassifier
from qsvm_circuits.gates.lowering import flatten

PEER_ROWS = (3, 7, 15)


def peer_system(count):
    """Return Iris rows 50, 100, 51, 101, …, scaled to mean |x|² = 1, with labels +1, −1, …."""
    order = np.arange(count)
    X = load_iris().data[50 + order // 2 + 50 * (order % 2)]
    return X / np.sqrt((X**2).sum(axis=1).mean()), 1 - 2 * (order % 2)


def solve_peer_system(solver, count):
    """Return the model of a peer system, and its training circuit transpiled as the peers' are."""
    options = {"target": "coefficients", "standardize": False, "backend": "aer"}
    model = QSVMClassifier(solver, **options).fit(*peer_system(count))
    return model, optimized(flatten(model.training_circuit()))


def print_against_peers(solver, peer, peer_cx):
    """Print the fidelity and CX on each peer system, beside a peer's recorded CX."""
    for count, theirs in zip(PEER_ROWS, peer_cx, strict=True):
        model, circuit = solve_peer_system(solver, count)
        ours = circuit.count_ops()["cx"]
        fidelity = model.trained_fidelity()
        print(
            f"{count:2} rows  {circuit.num_qubits:2} qubits  fidelity {fidelity:.7f}"
            f"  {ours:6,} CX, {theirs / ours:.1f} times fewer than {peer} ({theirs:,})"
        )
