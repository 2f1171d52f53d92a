"""The exact Gram matrix of 200 rows under four feature maps, beside the peers; then whole fits.

The peers are the extra "peers", and Qulacs and PennyLane in the interpreter PEERS_PYTHON, if set.
Those that give only states get the same matrix product as ours.
"""

import os
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from qiskit import QuantumCircuit, qpy, transpile
from qiskit.circuit import ParameterVector
from qiskit.circuit.library import efficient_su2, pauli_feature_map, zz_feature_map
from qiskit_aer import AerSimulator
from scipy.linalg import blas
from sklearn.svm import SVC

from benchmarks.common import command_seconds, held_out_error, in_peers_python, processor_timed
from qsvm_circuits import FeatureMapKernel, QSVMClassifier


def reuploading(qubits):
    circuit, x = QuantumCircuit(qubits), ParameterVector("x", qubits)
    for layer in range(3):
        for qubit in range(qubits):
            circuit.ry(np.pi * x[(qubit + layer) % qubits], qubit)
        for qubit in range(qubits - 1):
            circuit.cz(qubit, qubit + 1)
    return circuit


ROWS = 200
MAPS = {
    "ZZ": zz_feature_map,
    "Y, XZ on a ring": lambda n: pauli_feature_map(n, paulis=["Y", "XZ"], entanglement="circular"),
    "RY, CZ three times": reuploading,
    "efficient_su2": lambda n: efficient_su2(n, reps=2),
}
SOLVERS = ("kernel", "hhl", "qsvt", "primal")


def gram_of(states):
    upper = np.abs(blas.zherk(1.0, np.asarray(states).T, trans=2)) ** 2
    return upper + np.triu(upper, 1).T


def ours(circuit, X):
    return FeatureMapKernel(circuit)(X)


def qiskit_ml(circuit, X):
    from qiskit_machine_learning.kernels import FidelityStatevectorKernel

    return FidelityStatevectorKernel(feature_map=circuit, enforce_psd=False).evaluate(X)


def aer(circuit, X):
    simulator = AerSimulator(method="statevector")
    job = transpile(circuit, simulator, optimization_level=1)
    job.save_statevector()
    result = simulator.run(job, parameter_binds=[dict(zip(circuit.parameters, X.T, strict=True))])
    return gram_of([result.result().get_statevector(row).data for row in range(len(X))])


def here(kernel, circuit, X):
    kernel(zz_feature_map(2), X[:2, :2])  # imports and first calls are not timed
    return processor_timed(kernel, circuit, X)


def elsewhere(peer, circuit, X):
    bound, gates = [dict(zip(circuit.parameters, row, strict=True)) for row in X.tolist()], []
    for item in circuit.data:
        angles = [[angle.bind_all(row) for row in bound] for angle in item.params]
        gates.append((item.name, [circuit.find_bit(qubit).index for qubit in item.qubits], angles))
    return in_peers_python("_map_peers.py", peer, circuit.num_qubits, len(X), gates)


def gram_matrices():
    for (name, make), qubits in product(MAPS.items(), (4, 10, 16)):
        circuit = make(qubits)
        X = np.random.default_rng(0).uniform(0, 1, (ROWS, circuit.num_parameters))
        peers = {kernel.__name__: partial(here, kernel) for kernel in (ours, qiskit_ml, aer)}
        if "PEERS_PYTHON" in os.environ:
            others = ["qulacs", "lightning.qubit"] + ["default.qubit"] * (qubits < 16)
            peers |= {peer: partial(elsewhere, peer) for peer in others}
        for peer, measure in peers.items():
            slow = qubits > 10 and peer not in ("ours", "lightning.qubit")
            runs = (measure(circuit, X) for _ in range(1 if slow else 2))
            seconds, matrix = min(runs, key=lambda run: run[0])
            if peer == "ours":
                own_seconds, own = seconds, matrix
            print(
                f"{name}, {qubits:2} qubits: {peer:15} {seconds:7.3f} s, "
                f"{seconds / own_seconds:5.1f} times ours, {abs(matrix - own).max():.0e} apart",
                flush=True,
            )


def ad_hoc():
    from qiskit_machine_learning.algorithms import QSVC
    from qiskit_machine_learning.datasets import ad_hoc_data
    from qiskit_machine_learning.kernels import FidelityStatevectorKernel
    from qiskit_machine_learning.utils import algorithm_globals

    for qubits, each_class in ((2, 20), (3, 50)):
        algorithm_globals.random_seed = 12345
        X, y, new, truth = ad_hoc_data(each_class, 20, qubits, gap=0.3, one_hot=False)
        kernel = FidelityStatevectorKernel(feature_map=zz_feature_map(qubits))
        score = QSVC(quantum_kernel=kernel).fit(X, y).score(new, truth)
        own = SVC(kernel=FeatureMapKernel(zz_feature_map(qubits))).fit(X, y).score(new, truth)
        print(f"ad_hoc_data, {qubits} qubits: QSVC {score:.3f}, SVC on our matrix {own:.3f}")
        given = QSVMClassifier("kernel", kernel=kernel).fit(X, y)
        exact = given.exact_decision(new)
        print(f"  the exact LS-SVM on Qiskit ML's kernel object {given.score(new, truth):.3f}")
        for solver in SOLVERS:
            model = QSVMClassifier(solver, kernel=zz_feature_map(qubits)).fit(X, y)
            error = np.linalg.norm(model.decision_function(new) - exact) / np.linalg.norm(exact)
            print(f"  {solver:7} {model.score(new, truth):.3f}, {error:.1e} from the exact LS-SVM")


def fits():
    circuit = zz_feature_map(4)
    for rows in (200, 2000):
        X, new = np.split(np.random.default_rng(rows).uniform(0, 1, (rows + 200, 4)), [rows])
        y = X[:, 0] * X[:, 1] > X[:, 2] / 2
        with tempfile.TemporaryDirectory() as folder:
            table, saved = Path(folder, "rows.npz"), Path(folder, "map.qpy")
            np.savez(table, X=X, y=y)
            with saved.open("wb") as file:
                qpy.dump(circuit, file)
            for solver in SOLVERS:
                fit, model = processor_timed(QSVMClassifier(solver, kernel=circuit).fit, X, y)
                predict, values = processor_timed(model.decision_function, new)
                options = "--solver", solver, "--feature-map", saved
                command = command_seconds("train", table, *options)
                print(
                    f"{rows:,} rows, {solver:7} fit {fit:5.2f} s, 200 new rows {predict:5.2f} s, "
                    f"error {held_out_error(model, new, values):.1e}, qsvm train {command:4.1f} s"
                )


def main():
    gram_matrices()
    ad_hoc()
    fits()
