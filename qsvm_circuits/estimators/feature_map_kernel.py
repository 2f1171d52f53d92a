"""A feature map's exact kernel as a function of two sets of rows."""

from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from sklearn.utils import check_array

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_matrix_size
from qsvm_circuits.gates.loading.map_loader import read_map


class FeatureMapKernel:
    """k(x, x′) = |⟨φ(x)|φ(x′)⟩|², from state vectors that are simulated classically.

    Call it for the matrix, or hand it to ``sklearn.svm.SVC(kernel=...)``. To measure the same
    entries with shots or on a device, give the circuit to ``SwapTestKernel``.

    Args:
        circuit: Prepares |φ(x)⟩, such as ``zz_feature_map(4)``. Column j of a row, as it is given,
            goes to ``circuit.parameters[j]``.
    """

    def __init__(self, circuit: QuantumCircuit) -> None:
        self.feature_map = read_map(circuit)

    def __call__(self, X: Any, Y: Any = None) -> Array:
        """Return k(X[a], Y[b]) at [a, b]; Y is X if it is left out."""
        down = across = check_array(X, accept_sparse="csr", dtype=np.float64)
        if Y is not None and Y is not X:
            across = check_array(Y, accept_sparse="csr", dtype=np.float64)
        check_matrix_size(down.shape[0], across.shape[0])
        return self.feature_map.gram(down, across)

    def __repr__(self) -> str:
        return f"FeatureMapKernel({self.feature_map!r})"
