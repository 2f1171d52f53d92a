import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Statevector, random_statevector
from qiskit_aer import AerSimulator

from qsvm_circuits import QROM, LimitError, QSVMRegressor
from qsvm_circuits.gates import LookupGate, QROMNormsGate, with_measurements
from qsvm_circuits.gates.lowering import flatten
from qsvm_circuits.gates.memory.lookup import EraseLookupGate
from qsvm_circuits.problem.features import FeatureRows


def random_words(cells, bits):
    return np.random.default_rng(cells).integers(0, 2**bits, cells)


def final_states(circuit, shots):
    """Return stock Aer's state after each shot, whose measurements fall at random."""
    circuit = circuit.copy()
    circuit.save_statevector(pershot=True)
    result = AerSimulator(method="statevector").run(circuit, shots=shots, seed_simulator=1).result()
    return [np.asarray(state) for state in result.data()["statevector"]]


def on_state(block, state):
    circuit = QuantumCircuit(block.num_qubits)
    circuit.prepare_state(state, range(len(state).bit_length() - 1))
    circuit.append(block, circuit.qubits)
    return circuit


def assert_every_branch_ends_in(circuit, expected, shots=6):
    """With measurements and with them deferred, the work qubits at 0 and the phase included."""
    expected = np.pad(expected, (0, 2**circuit.num_qubits - len(expected)))
    for version, runs in ((with_measurements(circuit), shots), (flatten(circuit), 1)):
        basic = flatten(version, keep=AerSimulator().operation_names)
        for state in final_states(basic, runs):
            np.testing.assert_allclose(state, expected, atol=1e-9)


def words_by_basis_states(gate):
    """Follow every address through the gates between the bus's Hadamards, one bus bit at a time.

    They only permute basis states and add phases, and the phase −1 is a 1 in the word.
    """
    flat, sizes = flatten(gate.definition), gate.registers
    addresses, bits = np.arange(2 ** sizes["address"]), sizes["bus"]
    start = np.zeros((gate.num_qubits, 1 + bits, len(addresses)), bool)
    start[: sizes["address"]] = (addresses >> np.arange(sizes["address"])[:, None] & 1)[:, None]
    start[sizes["address"] + np.arange(bits), 1 + np.arange(bits)] = True
    state, quarters = start.copy(), np.zeros(start.shape[1:], np.uint8)
    assert {item.name for item in [*flat.data[:bits], *flat.data[-bits:]]} == {"h"}
    for item in flat.data[bits:-bits]:
        *controls, target = (state[flat.find_bit(qubit).index] for qubit in item.qubits)
        on = np.logical_and.reduce(controls)
        if item.name == "rccx":
            quarters += on + 2 * (controls[0] & target).view(np.uint8)
        if item.name in ("x", "cx", "rccx"):
            target ^= on
        else:
            quarters += {"s": 1, "cz": 2, "sdg": 3}[item.name] * (on & target).view(np.uint8)
    assert (state == start).all()
    assert not (quarters[0] % 4).any() and not (quarters % 2).any()
    return 2 ** np.arange(bits) @ (quarters[1:] % 4 // 2)


@pytest.mark.parametrize(
    ("cells", "bits", "lanes"),
    [
        (1, 1, None),
        (2, 3, None),
        (5, 2, 4),
        (37, 3, 1),
        (100, 5, 8),
        (1000, 4, None),
        (4096, 4, None),
    ],
)
def test_every_address_gives_its_word_and_leaves_nothing_else(cells, bits, lanes):
    words = random_words(cells, bits)
    found = words_by_basis_states(LookupGate(words, bits, lanes=lanes))
    np.testing.assert_array_equal(found, np.pad(words, (0, len(found) - cells)))


@pytest.mark.parametrize(
    ("cells", "lanes", "controls"), [(1, 1, 1), (3, 2, 0), (8, 1, 0), (7, 2, 1), (6, 4, 0)]
)
def test_any_superposition_of_address_and_bus(cells, lanes, controls):
    words = random_words(cells, 2)
    gate = LookupGate(words, 2, lanes=lanes, controls=controls)
    shape = (4, 2 ** gate.registers["address"], 2**controls)
    state = random_statevector(np.prod(shape), seed=cells).data
    expected = state.reshape(shape).copy()
    for address, word in enumerate(words):
        expected[:, address, -1] = state.reshape(shape)[np.arange(4) ^ word, address, -1]
    assert_every_branch_ends_in(on_state(gate, state), expected.ravel())


@pytest.mark.parametrize(("cells", "lanes", "controls"), [(8, 1, 0), (13, 2, 1), (32, 1, 0)])
def test_erasing_by_measurement_restores_the_address_with_its_phases(cells, lanes, controls):
    gate = LookupGate(random_words(cells, 3), 3, lanes=lanes, controls=controls)
    state = random_statevector(2 ** (controls + gate.registers["address"]), seed=0).data
    circuit = on_state(gate, state)
    circuit.append(erasure := gate.erasure(), circuit.qubits)
    assert isinstance(erasure, EraseLookupGate)
    assert_every_branch_ends_in(circuit, state, shots=16)


def test_a_tiny_lookup_is_erased_by_itself():
    gate = LookupGate([1, 2], 2)
    assert gate.erasure() is gate


@pytest.mark.parametrize("controls", [0, 1])
def test_the_loader_prepares_its_rounded_rows_and_undoes_them(controls):
    rows = np.array([[3.0, -1, 2], [0, 0, 0], [-1, -2, 0.5]])
    loader = QROM(bits=3).loader(FeatureRows(rows), row_offset=1)
    circuit = QuantumCircuit(controls + 4 + loader.work_qubits)
    if controls:
        circuit.h(0)
    norms, load = loader.norms_gate(controls), loader.rows_gate(controls)
    work = list(range(controls + 4, circuit.num_qubits))
    circuit.append(norms, [*range(controls + 2), *work][: norms.num_qubits])
    circuit.append(load, range(load.num_qubits))
    expected = np.zeros((4, 4, 2**controls))
    expected[0, 0, 0] = controls
    expected[:3, 1:, -1] = loader.features.factors[0].T / loader.features.trace**0.5
    assert_every_branch_ends_in(circuit, expected.ravel() / np.sqrt(2**controls), shots=2)

    circuit.append(load.inverse(), range(load.num_qubits))
    expected[:, 1:, -1] = 0
    expected[0, 1:, -1] = norms.amplitudes
    assert_every_branch_ends_in(circuit, expected.ravel() / np.sqrt(2**controls), shots=2)


def test_a_signed_state_comes_as_close_as_its_bits_allow():
    vector = np.array([0.3, -0.8, -0.2, 0.5]) / np.sqrt(1.02)
    gate = QROMNormsGate(vector, 5)
    assert np.linalg.norm(gate.amplitudes - vector) < 2 * np.pi / 2**5
    assert_every_branch_ends_in(on_state(gate, Statevector([1, 0]).data), gate.amplitudes, shots=2)


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        ([], {}, "empty"),
        ([1, 4], {}, r"words\[1\] = 4 does not fit"),
        ([1, 2, 3], {"lanes": 3}, "lanes must be one of 1, 2, got 3"),
        ([1, 2, 3], {"lanes": 0}, "lanes must be"),
        ([1, 2], {"controls": 2}, "controls"),
    ],
)
def test_bad_input_is_named(words, options, message):
    with pytest.raises(ValueError, match=message):
        LookupGate(words, 2, **options)


def test_a_huge_lookup_is_refused_before_it_is_built():
    with pytest.raises(LimitError, match="circuit_resources"):
        _ = LookupGate(np.zeros(10**6, int), 16).definition


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "primal"])
def test_the_bits_allow_for_the_labels_where_the_rows_load_exactly(solver):
    rows = np.tile([[1.0, 1], [1, -1], [-1, 1], [-1, -1]], (4, 1))
    targets = rows @ [1, 0.5] + np.random.default_rng(0).normal(size=16)
    options = {"standardize": False, "fit_intercept": False, "backend": "subspace", "tol": 1e-3}
    assert QSVMRegressor(solver, loader="qrom", **options).fit(rows, targets).report_.error < 1e-3
    assert QSVMRegressor(solver, loader=QROM(5), **options).fit(rows, targets).report_.error > 1e-2
