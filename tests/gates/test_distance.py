"""The swap test, norm estimation, the distance circuit and amplitude estimation, gate by gate."""

import numpy as np
import pytest
from qiskit import QuantumCircuit, qasm3, transpile
from qiskit.quantum_info import Operator, Statevector, random_statevector
from scipy import linalg, sparse

from qsvm_circuits import QRAM, gates, lower
from qsvm_circuits.engines import aer
from qsvm_circuits.gates import (
    AmplitudeEstimationGate,
    AmplitudeGate,
    DistanceGate,
    GroverGate,
    NormEstimationGate,
    PairLoaderGate,
    SwapTestGate,
    UniformRowsGate,
)
from qsvm_circuits.gates.block import Lazy
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from tests.wide_states import evolve_wide

X, Y = np.array([0.3, -1.2, 0.5]), np.array([-0.8, 0.1, 0.4])


def probabilities(block, *registers):
    """Return the joint distribution of one-qubit registers, with an axis for each."""
    names = [name for name, size in block.registers.items() for _ in range(size)]
    state = Statevector(aer.prepared_state(block))
    joint = state.probabilities([names.index(name) for name in reversed(registers)])
    return joint.reshape([2] * len(registers))


def cx_count(block):
    lowered = transpile(
        lower(block.definition), basis_gates=["cx", "rz", "sx", "x"], optimization_level=3
    )
    return lowered.count_ops()["cx"]


@pytest.mark.parametrize("width", [1, 2, 3])
def test_the_swap_test_reads_the_squared_overlap(width):
    a, b = (random_statevector(2**width, seed=seed) for seed in (1, 2))
    gate = SwapTestGate(width)
    state = (b ^ a ^ Statevector([1, 0])).evolve(gate)
    assert state.probabilities([0])[0] == pytest.approx((1 + abs(a.inner(b)) ** 2) / 2)
    assert gate.definition.count_ops() == {"h": 2, "cswap": width}


@pytest.mark.parametrize(("a", "b", "t"), [(5, 2, 0.3), (0, 1, 1.5), (1, 100, 1e-8)])
def test_norm_estimation_is_the_evolution_under_its_hamiltonian(a, b, t):
    hamiltonian = np.kron([[0, 1], [1, 0]], np.diag([a, b]))
    expected = linalg.expm(-1j * t * hamiltonian) @ np.array([1, -1, 0, 0]) / np.sqrt(2)
    gate = NormEstimationGate(a, b, t)
    np.testing.assert_allclose(aer.prepared_state(gate), expected, atol=1e-14)
    lengths = np.arcsin(np.sqrt(2 * probabilities(gate, "flag", "norm")[1])) / t
    np.testing.assert_allclose(lengths, [a, b], rtol=1e-6, atol=1e-12)


@pytest.mark.parametrize("t", [1e-3, 0.5, None])
def test_the_distance_circuit_gives_the_dot_product_at_any_time(t):
    gate = DistanceGate(X, Y, t)
    norms = np.linalg.norm([X, Y], axis=1)
    angles, joint = norms * gate.norms.time, probabilities(gate, "flag", "test")
    sines, given_flag = np.sin(angles), joint[1, 0] / joint[1].sum()
    dot = norms.prod() * (sines @ sines) * (3 - 4 * given_flag) / (2 * sines.prod())
    assert dot == pytest.approx(X @ Y, abs=1e-9)
    cosine = X @ Y / norms.prod()
    assert joint[:, 1].sum() == pytest.approx((1 + cosine * np.cos(angles[0] - angles[1])) / 4)


def test_a_short_time_gives_the_textbook_distance():
    joint = probabilities(DistanceGate(X, Y, 1e-4), "flag", "test")
    z = 2 * joint[1].sum() / 1e-4**2
    assert z == pytest.approx(X @ X + Y @ Y)
    assert 2 * z * (2 * joint[1, 0] / joint[1].sum() - 1) == pytest.approx((X - Y) @ (X - Y))


@pytest.mark.parametrize(("first", "second"), [(1, 1), (3, 1), (1, 3), (2, 5), (4, 4)])
def test_the_pair_loader_loads_the_row_that_the_branch_picks(first, second):
    tables = np.split(np.random.default_rng(0).normal(size=(first + second, 4)), [first])
    gate = PairLoaderGate(*tables, Rotations())
    circuit = gate.definition.copy_empty_like()
    circuit.h(range(gate.num_qubits - 2))
    circuit.append(gate, circuit.qubits)
    sizes = [2 ** gate.registers[name] for name in ("feature", "branch", "second", "first")]
    state = aer.evolve(circuit).reshape(sizes) * np.sqrt(np.prod(sizes[1:]))
    for i, j in np.ndindex(first, second):
        for branch, row in enumerate((tables[0][i], tables[1][j])):
            np.testing.assert_allclose(state[:, branch, j, i], row / linalg.norm(row), atol=1e-12)


def test_a_qram_distance_circuit_of_four_rows_is_right_within_its_rounding():
    """Every gate runs, the router trees included, with all four pairs in superposition."""
    rows = np.random.default_rng(1).normal(size=(4, 4))

    def state(loading):
        gate = DistanceGate(rows[:2], rows[2:], loading=loading)
        circuit = gate.definition.copy_empty_like()
        circuit.h([0, 1])
        circuit.append(gate, circuit.qubits)
        return evolve_wide(circuit, 8)

    rounded, bits = state(QRAM(8)), 8
    assert linalg.norm(rounded) == pytest.approx(1, abs=1e-6)  # so every work qubit is back at 0
    # Each of three layers is off by at most half a step of 4π/2^bits, and a state by half that.
    assert 1e-4 < linalg.norm(rounded - state(None)) <= 3 * np.pi / 2**bits


@pytest.mark.parametrize(
    ("block", "marked"),
    [
        (AmplitudeGate([0.9, 0.2]), "state"),
        (NormEstimationGate(0.3, 0.7, 1.0), "flag"),
        (DistanceGate(X, Y), "test"),
        (DistanceGate(X, Y, loading=QRAM(4)), "test"),
    ],
)
def test_each_grover_iteration_adds_twice_the_angle(block, marked):
    angle = np.arcsin(np.sqrt(probabilities(block, marked)[1]))
    for k in (0, 1, 3):
        chance = probabilities(AmplitudeEstimationGate(block, marked, k), marked)[1]
        assert chance == pytest.approx(np.sin((2 * k + 1) * angle) ** 2)


def test_the_grover_gate_has_the_stated_phase():
    prepare = NormEstimationGate(0.3, 0.7, 1.0)
    A, reflection = Operator(prepare).data, np.diag([1, -1, -1, -1])
    expected = A @ reflection @ A.conj().T @ np.diag([1, 1, -1, -1])
    np.testing.assert_allclose(Operator(GroverGate(prepare, "flag")).data, expected, atol=1e-12)


def test_a_controlled_distance_gate_survives_export():
    gate = DistanceGate(X[:2], Y[:2])
    circuit = QuantumCircuit(gate.num_qubits + 1)
    circuit.append(gate.control(annotated=False), circuit.qubits)
    expected = np.kron(Operator(gate).data, np.diag([0, 1])) + np.kron(np.eye(32), np.diag([1, 0]))
    assert Operator(qasm3.loads(qasm3.dumps(lower(circuit)))).equiv(expected)


@pytest.mark.parametrize(("features", "qubits", "cx"), [(4, 6, 15), (13, 8, 39), (30, 9, 71)])
def test_the_cost_of_a_pair(features, qubits, cx):
    gate = DistanceGate(*np.random.default_rng(0).normal(size=(2, features)))
    assert (gate.num_qubits, cx_count(gate)) == (qubits, cx)
    assert cx_count(GroverGate(gate, "test")) <= 2 * cx + 6 * (qubits - 2)


@pytest.mark.parametrize("rows", [1, 2, 7, 15, 16, 17, 21, 31, 32, 44, 63, 100, 255, 256])
def test_the_uniform_state_covers_the_rows_alone(rows):
    gate = UniformRowsGate(rows)
    state = np.zeros(2**gate.num_qubits)
    state[:2] = 0.6, 0.8
    expected = np.zeros_like(state)
    expected[0], expected[3 : 2 * rows + 2 : 2] = 0.6, 0.8 / np.sqrt(rows)
    np.testing.assert_allclose(aer.evolve(gate.definition, state), expected, atol=1e-12)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: DistanceGate([1, 2], [1, 2, 3]), "same number of entries, got 2 and 3"),
        (lambda: DistanceGate([], []), "got shape"),
        (lambda: DistanceGate([1, np.nan], [1, 2]), "NaN"),
        (lambda: DistanceGate([1j, 1], [1, 2]), "must be real"),
        (lambda: DistanceGate(["a", "b"], [1, 2]), "array of numbers"),
        (lambda: DistanceGate(sparse.csr_array([[np.inf, 0]]), [1, 2]), "infinity"),
        (lambda: DistanceGate([3, 4], [1, 2], 1.0), "past π/2.*at most 0.314"),
        (lambda: NormEstimationGate(-1, 2), "not negative"),
        (lambda: NormEstimationGate(1, 2, 0), "time must be a positive"),
        (lambda: SwapTestGate(0), "width"),
        (lambda: UniformRowsGate(0), "rows"),
        (lambda: AmplitudeEstimationGate(DistanceGate(X, Y), "feature", 1), "marked"),
        (lambda: AmplitudeEstimationGate(DistanceGate(X, Y), "test", -1), "iterations"),
    ],
)
def test_bad_input_is_refused(build, message):
    with pytest.raises(ValueError, match=message):
        build()


def test_every_public_name_is_a_block_or_a_loader():
    classes = set(gates.__all__) - {"with_measurements"}
    assert all(issubclass(getattr(gates, name), Lazy | Loader) for name in classes)
