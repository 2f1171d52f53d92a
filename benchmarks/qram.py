"""A QRAM query beside PennyLane's BBQRAM, its growth to 1,024 cells, and fits that use it."""

import time

import numpy as np
import pennylane as qml
from qiskit import QuantumCircuit, transpile
from sklearn import datasets
from sklearn.model_selection import train_test_split

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.engines.qram import read_words
from qsvm_circuits.gates import BucketBrigadeQRAM
from qsvm_circuits.gates.lowering import flatten

PEER_GATES = {"Hadamard": "h", "PauliX": "x", "PauliZ": "z", "SWAP": "swap", "CSWAP": "cswap"}


def timed(work, *arguments, repeats=1):
    """Return the best CPU time of the work, and its result."""
    best = np.inf
    for _ in range(repeats):
        start = time.process_time()
        result = work(*arguments)
        best = min(best, time.process_time() - start)
    return best, result


def stored_bits(cells, word_bits):
    return np.random.default_rng(0).integers(0, 2, (cells, word_bits))


def memory_of(bits):
    return BucketBrigadeQRAM(bits @ 2 ** np.arange(bits.shape[1]), bits.shape[1])


def our_gates(bits):
    return flatten(memory_of(bits).definition)


def peer_gates(bits):
    cells, word_bits = bits.shape
    sizes = {"address": cells.bit_length() - 1, "bus": word_bits, "work": 3 * cells - 2}
    return qml.BBQRAM(bits, *qml.registers(sizes).values()).decomposition()


def in_qiskit(operations):
    circuit = QuantumCircuit(1 + max(max(operation.wires) for operation in operations))
    for operation in operations:
        if operation.name == "C(SWAP)":
            circuit.cswap(*operation.wires, ctrl_state=int(operation.control_values[0]))
        else:
            getattr(circuit, PEER_GATES[operation.name])(*operation.wires)
    return circuit


def cost(circuit):
    """Return the qubits, CX and depth with all-to-all connections."""
    basis = ["cx", "rz", "sx", "x"]
    lowered = transpile(circuit, basis_gates=basis, optimization_level=3, seed_transpiler=0)
    return np.array([lowered.num_qubits, lowered.count_ops()["cx"], lowered.depth()])


def compare_queries():
    print("One query: qubits / CX / depth, and the time to build its gates")
    for word_bits in (1, 4):
        for cells in (4, 8, 16, 32):
            bits = stored_bits(cells, word_bits)
            our_time, ours = timed(our_gates, bits, repeats=5)
            peer_time, peer = timed(peer_gates, bits, repeats=5)
            ours, peer = cost(ours), cost(in_qiskit(peer))
            print(
                f"{cells:>4} cells of {word_bits} bits: {' / '.join(map(str, ours))} against "
                f"PennyLane's {' / '.join(map(str, peer))}, ratios "
                f"{' / '.join(f'{ratio:.2f}' for ratio in ours / peer)}; built in "
                f"{our_time * 1e3:.1f} ms, {peer_time / our_time:.1f}x as fast"
            )


def growth():
    for cells in (64, 256, 1024):
        bits = stored_bits(cells, 1)
        our_time, ours = timed(our_gates, bits)
        print(
            f"{cells:>4} cells of 1 bit: {' / '.join(map(str, cost(ours)))}; built in "
            f"{our_time * 1e3:.0f} ms, {timed(peer_gates, bits)[0] / our_time:.1f}x as fast"
        )
    for cells in (32, 64, 128):
        memory = memory_of(stored_bits(cells, 12))
        seconds, words = timed(read_words, memory)
        right = np.count_nonzero(words == memory.words)
        print(f"Aer reads {right} of {cells} 12-bit words right in {seconds:.2f} s")


def fit(name, classes, backend, rows=None):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    kept = np.isin(y, classes)
    X, new, y, _ = train_test_split(X[kept], y[kept], test_size=0.3, random_state=0)
    model = QSVMClassifier(loader="qram", backend=backend)
    seconds, _ = timed(model.fit, X[:rows], y[:rows])
    exact, report = model.exact_decision(new), model.report_
    error = np.linalg.norm(model.decision_function(new) - exact) / np.linalg.norm(exact)
    print(
        f"{name}, {len(y[:rows])} rows on {report.engine}: {report.settings['bits']} bits, "
        f"{report.qubits:,} qubits, error {error:.2%} on new rows, fit in {seconds:.2f} s"
    )


def main():
    compare_queries()
    growth()
    fit("iris", (1, 2), "aer", rows=15)
    fit("iris", (1, 2), "aer")
    for name, classes in (("iris", (1, 2)), ("wine", (0, 1)), ("breast_cancer", (0, 1))):
        fit(name, classes, "subspace")


if __name__ == "__main__":
    main()
