"""A QRAM query beside PennyLane's BBQRAM, its growth to 1,024 cells, and fits that use it."""

import numpy as np
import pennylane as qml
from qiskit import QuantumCircuit

from benchmarks.common import bundled, held_out_error, optimized, timed
from qsvm_circuits import QSVMClassifier
from qsvm_circuits.engines.qram import read_words
from qsvm_circuits.gates import BucketBrigadeQRAM
from qsvm_circuits.gates.lowering import flatten

PEER_GATES = {"Hadamard": "h", "PauliX": "x", "PauliZ": "z", "SWAP": "swap", "CSWAP": "cswap"}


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
    lowered = optimized(circuit)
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
    for cells in (32, 256, 2048):
        memory = memory_of(stored_bits(cells, 12))
        seconds, words = timed(read_words, memory)
        right = np.count_nonzero(words == memory.words)
        print(f"Its gates return {right} of {cells} 12-bit words in {seconds:.2f} s")


def controls():
    for cells in (4, 16, 256):
        memory = memory_of(stored_bits(cells, 4))
        plain, controlled = (cost(each.definition)[1] for each in (memory, memory.control()))
        print(f"{cells:>4} cells of 4 bits: {plain} CX, and {controlled} with a control")


def fit(name, backend, rows=None):
    X, new, y = bundled(name)
    model = QSVMClassifier(loader="qram", backend=backend)
    seconds, _ = timed(model.fit, X[:rows], y[:rows])
    error, report = held_out_error(model, new), model.report_
    print(
        f"{name}, {len(y[:rows])} rows on {report.engine}: {report.settings['bits']} bits, "
        f"{report.qubits:,} qubits, error {error:.2%} on new rows, fit in {seconds:.2f} s"
    )


def main():
    compare_queries()
    growth()
    controls()
    fit("iris", "aer", rows=15)
    fit("iris", "aer")
    for name in ("iris", "wine", "breast_cancer"):
        fit(name, "subspace")
