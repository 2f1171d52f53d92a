from functools import cache

import numpy as np
import pytest
from qiskit import QuantumCircuit, transpile
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.quantum_info import Operator
from qiskit_aer import AerSimulator

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.gates import BucketBrigadeQRAM
from qsvm_circuits.gates.lowering import flatten, lower
from tests.wide_states import evolve_wide

# Qubits, CX and depth of PennyLane 0.45.1's BBQRAM; benchmarks/qram.py measures them.
PENNYLANE = {
    (4, 1): (13, 110, 176),
    (8, 1): (26, 304, 342),
    (16, 1): (51, 720, 508),
    (32, 1): (100, 1580, 674),
    (4, 4): (16, 356, 551),
    (8, 4): (29, 880, 915),
    (16, 4): (54, 1956, 1279),
    (32, 4): (103, 4136, 1643),
}


def random_memory(cells, word_bits):
    bits = np.random.default_rng(0).integers(0, 2, (cells, word_bits))
    return BucketBrigadeQRAM(bits @ 2 ** np.arange(word_bits), word_bits)


@cache
def permutation_and_phases(name):
    matrix = get_standard_gate_name_mapping()[name].to_matrix()
    assert np.count_nonzero(matrix) == len(matrix)
    return np.abs(matrix).argmax(axis=0).astype(np.uint8), matrix.sum(axis=0)


def evaluate(memory, addresses, buses):
    """Follow basis states, the bus in the X basis, through the gates; return their phases."""
    circuit, levels = flatten(memory.definition), memory.registers["address"]
    bus = range(levels, levels + memory.word_bits)
    gates = [(item.name, [circuit.find_bit(q).index for q in item.qubits]) for item in circuit]
    assert gates[: len(bus)] == gates[-len(bus) :] == [("h", [qubit]) for qubit in bus]
    start = np.zeros((circuit.num_qubits, len(addresses)), dtype=np.uint8)
    start[:levels] = [addresses >> bit & 1 for bit in range(levels)]
    start[bus] = [buses >> bit & 1 for bit in range(len(bus))]
    bits, phases = start.copy(), np.ones(len(addresses), dtype=complex)
    for name, qubits in gates[len(bus) : -len(bus)]:
        images, factors = permutation_and_phases(name)
        before = sum(bits[qubit] << place for place, qubit in enumerate(qubits))
        phases *= factors[before]
        bits[qubits] = [images[before] >> place & 1 for place in range(len(qubits))]
    assert circuit.global_phase == 0
    np.testing.assert_array_equal(bits, start)
    return phases


@pytest.mark.parametrize("cells", [*range(1, 19), 31, 33, 64, 100, 257, 1000, 1024])
def test_every_address_reads_its_word_with_no_phase_and_clean_work(cells):
    memory = random_memory(cells, 2)
    addresses, buses = np.indices((2 ** memory.registers["address"], 4)).reshape(2, -1)
    words = np.pad(memory.words.astype(int), (0, len(addresses)))[addresses]
    # Adding w to the bus is the sign (−1)^(w·b) in the X basis.
    expected = (-1.0) ** np.bitwise_count(words & buses)
    np.testing.assert_allclose(evaluate(memory, addresses, buses), expected, atol=1e-12)


def test_words_may_be_longer_than_a_machine_word():
    words = [2**69 + 5, 0, 2**63, 2**70 - 1, 1]
    memory = BucketBrigadeQRAM(words, 70)
    pairs = [(address, bit) for address in range(5) for bit in range(70)]
    buses = np.array([1 << bit for _, bit in pairs], dtype=object)
    phases = evaluate(memory, np.array([address for address, _ in pairs]), buses)
    np.testing.assert_allclose(phases, [(-1) ** (words[a] >> bit & 1) for a, bit in pairs])
    assert memory.gate_counts() == flatten(memory.definition).count_ops()


@pytest.mark.parametrize(("cells", "word_bits"), [(1, 2), (2, 3), (5, 2), (16, 3), (64, 1)])
def test_superposed_addresses_keep_their_phases_on_aer(cells, word_bits):
    memory = random_memory(cells, word_bits)
    levels = memory.registers["address"]
    rng = np.random.default_rng(cells)
    amplitudes = rng.normal(size=(2**levels, 2)) @ [1, 1j]
    amplitudes /= np.linalg.norm(amplitudes)
    circuit = QuantumCircuit(memory.num_qubits)
    circuit.prepare_state(amplitudes, range(levels))
    circuit.x(levels)
    circuit.append(memory, circuit.qubits)
    expected = np.zeros((2**word_bits, 2**levels), dtype=complex)
    expected[np.pad(memory.words, (0, 2**levels - cells)) ^ 1, np.arange(2**levels)] = amplitudes
    state = evolve_wide(circuit, levels + word_bits)
    np.testing.assert_allclose(state, expected.ravel(), atol=1e-8)


def test_stock_transpiler_and_aer_sample_each_address_with_its_word():
    words = [3, 0, 2, 1, 1, 3, 0, 2]
    memory = BucketBrigadeQRAM(words, 2)
    circuit = QuantumCircuit(memory.num_qubits)
    circuit.h(range(3))
    circuit.append(memory, circuit.qubits)
    circuit.measure_all()
    simulator = AerSimulator(seed_simulator=0)
    counts = simulator.run(transpile(circuit, simulator), shots=200).result().get_counts()
    assert {int(key, 2) for key in counts} == {a + 8 * word for a, word in enumerate(words)}


def test_a_query_is_its_own_inverse_whatever_the_work_qubits_hold():
    memory = random_memory(4, 2)
    np.testing.assert_allclose(Operator(memory).power(2).data, np.eye(64), atol=1e-12)
    assert memory.inverse() is memory


@pytest.mark.parametrize(("cells", "word_bits"), PENNYLANE)
def test_a_third_of_pennylanes_cx_and_half_its_depth_on_no_more_qubits(cells, word_bits):
    qubits, cx, depth = PENNYLANE[cells, word_bits]
    circuit = transpile(
        random_memory(cells, word_bits).definition,
        basis_gates=["cx", "rz", "sx", "x"],
        optimization_level=3,
        seed_transpiler=0,
    )
    assert circuit.num_qubits <= qubits
    assert 3 * circuit.count_ops()["cx"] <= cx
    assert 2 * circuit.depth() <= depth


def test_depth_grows_with_the_logarithm_of_the_cells():
    depths = [lower(random_memory(2**n, 1).definition).depth() for n in (4, 6, 8, 10)]
    assert max(np.diff(depths)) <= 2 * 30  # for two more address bits, at any size
    assert depths[-1] <= 250


@pytest.mark.parametrize("cells", [1, 2, 3, 8, 11, 32, 100])
@pytest.mark.parametrize("word_bits", [1, 5])
def test_counts_and_depth_bound_agree_with_the_gates(cells, word_bits):
    memory = random_memory(cells, word_bits)
    circuit = flatten(memory.definition)
    assert memory.gate_counts() == circuit.count_ops()
    # Each bus qubit takes three layers a level, down and up; the address bits follow one another.
    levels = memory.tree.levels
    bound = word_bits * (6 * levels - 4) + 2 * levels + 1
    assert 0 <= bound - circuit.depth() <= 3 + 2 * word_bits


@pytest.mark.parametrize("n", [1, 3, 6])
def test_the_documented_costs_are_those_of_the_dearest_words(n):
    memory = BucketBrigadeQRAM([7, 0] * 2 ** (n - 1), 3)
    assert memory.registers["work"] == 3 * 2 ** (n - 1) - n - 2
    cx = lower(memory.definition).count_ops()["cx"]
    assert cx == 10 * (2**n - n - 1) + 3 * (11 * 2 ** (n - 1) - 10)


@pytest.mark.parametrize(("cells", "state"), [(2, 3), (5, 1), (9, 3), (16, 2)])
def test_a_controlled_query_reads_only_where_the_controls_say(cells, state):
    memory = random_memory(cells, 2)
    levels = memory.tree.levels
    amplitudes = np.random.default_rng(cells).normal(
        size=(4, 2**levels, 4)
    )  # bus, address, control
    amplitudes[1:] = 0
    amplitudes /= np.linalg.norm(amplitudes)
    circuit = QuantumCircuit(2 + memory.num_qubits)
    circuit.prepare_state(amplitudes[0].ravel(), range(2 + levels))
    circuit.append(memory.control(2, ctrl_state=state), circuit.qubits)
    for address, word in enumerate(memory.words.tolist()):
        amplitudes[:, address, state] = amplitudes[np.arange(4) ^ word, address, state]
    np.testing.assert_allclose(evolve_wide(circuit, levels + 4), amplitudes.ravel(), atol=1e-7)


@pytest.mark.parametrize(("cells", "most"), [(4, 1.7), (16, 1.5), (256, 1.03)])
def test_a_control_costs_little(cells, most):
    memory = random_memory(cells, 4)
    plain, controlled = (lower(m.definition).count_ops()["cx"] for m in (memory, memory.control()))
    assert controlled <= most * plain


def test_a_huge_memory_is_counted_but_refused_before_it_is_built():
    memory = BucketBrigadeQRAM(np.arange(2**20), 20)
    assert memory.gate_counts()["rccx"] == 2 * (2**20 - 21) + 2 * 20 * (2**19 - 1)
    with pytest.raises(LimitError, match="1,048,576 cells of 20 bits"):
        _ = memory.definition


def test_the_memory_keeps_its_own_copy_of_the_words():
    words = np.array([1, 2], dtype=np.uint64)
    memory = BucketBrigadeQRAM(words, 2)
    words[0] = 3
    assert memory.words.tolist() == [1, 2]


@pytest.mark.parametrize(
    ("words", "word_bits", "message"),
    [
        ([], 2, "empty"),
        ([1, 4], 2, r"words\[1\] = 4 does not fit word_bits=2. It needs 3 bits"),
        (np.array([2, -1]), 2, r"words\[1\] = -1 .* negative"),
        ([2**64, 1], 64, "needs 65 bits"),
        ([1, 0.5], 2, r"words\[1\] must be a whole number, got 0.5"),
        (["01"], 2, "whole number"),
        ([[0, 1], [1]], 2, "whole number"),
        ([[0, 1], [1, 1]], 2, r"shape \(2, 2\)"),
        (3, 2, "one number for each cell"),
        ([0], 0, "word_bits must be"),
        ([0], 1.5, "word_bits must be"),
    ],
)
def test_bad_words_are_refused(words, word_bits, message):
    with pytest.raises(ValueError, match=message):
        BucketBrigadeQRAM(words, word_bits)
