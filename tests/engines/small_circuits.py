"""Small models of every solver, and what stock Aer makes of their circuits."""

from functools import cache

import numpy as np
from qiskit import QuantumCircuit, transpile
from qiskit.circuit.library import zz_feature_map
from qiskit_aer import AerSimulator

from qsvm_circuits import (
    HHL,
    QRAM,
    QROM,
    QSVT,
    Compiled,
    KernelSolver,
    Primal,
    QSVMClassifier,
    SwapTestKernel,
    Walk,
)
from qsvm_circuits.gates import LookupGate
from qsvm_circuits.gates.lowering import flatten

X, Y = np.array([[1.0, 0.2], [0.3, -1.0], [-0.7, 0.9]]), [1, 0, 0]
NEW = [0.4, -0.5]
SKEW = np.array([[1.0, 0.4, 0.1], [0.2, 1.1, -0.3], [0.0, 0.5, 0.9]])
PLAIN = {"standardize": False, "backend": "subspace"}

# Settings too coarse to be right, so that an engine that solved F would show.
CASES = {
    "hhl": (HHL(2, 2.0, 1, 0.5), {"fit_intercept": False}, 2),
    "hhl with an intercept": (HHL(1, 2.0, 1, 0.5), {}, 2),
    "qsvt": (QSVT(3, 4.0), {}, 3),
    "primal": (Primal(3), {"C": 30}, 3),
    "primal centred by gates": (Primal(3), {"C": 30, "kernel": "poly", "degree": 1}, 3),
    "primal weights": (Primal(3, "weights"), {"C": 30}, 3),
    "primal amplified": (Primal(1, amplitude_estimation=1), {"fit_intercept": False}, 2),
    "walk": (Walk(3), {}, 3),
    "walk centred by gates": (Walk(2), {"kernel": "poly", "degree": 1}, 3),
    "kernel": (KernelSolver(), {}, 3),
    "kernel amplified": (KernelSolver(amplitude_estimation=1), {}, 3),
    "kernel of a feature map": (KernelSolver(), {"kernel": zz_feature_map(2)}, 3),
    "compiled": (Compiled(3, 0.8, "fitted"), {}, 3),
    "compiled reciprocal": (Compiled(3, 0.8, "reciprocal"), {}, 3),
    "compiled dilated": (Compiled(3, 0.8, "reciprocal"), {"kernel": "precomputed"}, 3),
}


@cache
def small_model(case):
    solver, options, rows = CASES[case]
    data = SKEW if options.get("kernel") == "precomputed" else X[:rows]
    return QSVMClassifier(solver, **PLAIN | options).fit(data, Y[:rows])


def small_circuit(case):
    """Return a measured circuit of this case."""
    if case == "norm":
        return SwapTestKernel().circuit(NEW)
    model = small_model(case)
    if case in ("primal weights", "primal amplified"):
        return model.binary_model().runs(np.array([NEW]), 0.1)[:2][-1].circuit
    return model.classification_circuit(SKEW[0] if model.kernel == "precomputed" else NEW)


def memory_circuits():
    """Yield circuits whose angles come from memories, rounded very coarsely."""
    for loader in (QRAM(3), QROM(3)):
        yield SwapTestKernel(loader=loader, amplitude_estimation=1).circuit(NEW, X[0])
    model = QSVMClassifier(QSVT(1, 4.0), loader=QROM(3), fit_intercept=False, **PLAIN)
    yield model.plan(X, Y).classification_circuit(NEW)


def lookup_circuit():
    """Return a lookup between rotations of all its qubits but the work, so that phases show."""
    lookup = LookupGate([3, 1, 0, 2, 1], 2, controls=1)
    circuit = QuantumCircuit(lookup.num_qubits, 6)
    for qubit in range(6):
        circuit.u(0.5 + qubit, 0.3, 0.1, qubit)
    circuit.append(lookup, circuit.qubits)
    circuit.rx(0.7, range(6))
    circuit.measure(range(6), range(6))
    return circuit


def stock_probabilities(circuit):
    """Return a measured circuit's distribution from Aer on u and cx, with none of our engines."""
    read = {i.clbits[0]: i.qubits[0] for i in circuit.data if i.name == "measure"}
    body = circuit.copy_empty_like()
    for item in circuit.data:
        if item.name == "measure":  # later gates must see the collapse, and the bit must not
            body.add_bits([copy := type(item.qubits[0])()])
            body.cx(item.qubits[0], copy)
            read[item.clbits[0]] = copy
        else:
            body._append(item)
    job = transpile(flatten(body), basis_gates=["u", "cx", "reset"], optimization_level=0)
    known = [bit for bit in circuit.clbits if bit in read]
    job.save_probabilities([body.find_bit(read[bit]).index for bit in known] or [0])
    method = "density_matrix" if "reset" in job.count_ops() else "statevector"
    found = AerSimulator(method=method, fusion_enable=False).run(job, shots=1).result()
    found, chances = found.data()["probabilities"], np.zeros(2**circuit.num_clbits)
    for value, chance in enumerate(found):
        bits = [(value >> k & 1) << circuit.find_bit(bit).index for k, bit in enumerate(known)]
        chances[sum(bits)] += chance
    return chances
