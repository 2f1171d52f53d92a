"""Feature maps for the tests, and their kernel as Qiskit alone computes it."""

import numpy as np
from qiskit.circuit import ParameterVector, QuantumCircuit
from qiskit.circuit.library import efficient_su2, n_local, pauli_feature_map, zz_feature_map
from qiskit.quantum_info import Statevector, random_unitary


def handmade():
    """Odd gates and formulas, CXs that do not cancel, and a phase that depends on the row."""
    a, b = ParameterVector("t", 2)
    circuit = QuantumCircuit(3, global_phase=a)
    circuit.u(a.sin() * b, 0.3, a / (2 + b**2), 0)
    circuit.unitary(random_unitary(4, seed=0), [2, 0])
    circuit.cry((a - b).abs().exp(), 0, 1)
    circuit.barrier()
    circuit.cz(2, 1)
    circuit.swap(0, 2)
    circuit.ccx(2, 1, 0)
    circuit.rxx(-(b**2), 1, 2)
    circuit.rx(b.arctan(), 1)
    circuit.cx(1, 2)
    return circuit


MAPS = {
    "zz": zz_feature_map(2),
    "pauli": pauli_feature_map(3, reps=1, paulis=["Y", "XZ"]),
    "su2": efficient_su2(5, reps=1),
    "cz": n_local(2, "ry", "cz", reps=1),
    "handmade": handmade(),
}


def rows_for(circuit, count):
    return np.random.default_rng(count).uniform(-2, 2, (count, circuit.num_parameters))


def qiskit_gram(circuit, X, Y):
    down, across = (
        np.array([Statevector(circuit.assign_parameters(row)).data for row in rows])
        for rows in (X, Y)
    )
    return np.abs(down.conj() @ across.T) ** 2
