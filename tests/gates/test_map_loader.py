"""A feature map's states, as NumPy computes them and as the gates load them."""

import numpy as np
import pytest
from qiskit.circuit import Parameter, ParameterVector, QuantumCircuit
from qiskit.circuit.library import HamiltonianGate, pauli_feature_map, zz_feature_map
from qiskit.circuit.random import random_circuit
from qiskit.quantum_info import Pauli, Statevector

from qsvm_circuits import LimitError, lower
from qsvm_circuits.gates import MapLoaderGate
from qsvm_circuits.gates.loading.map_loader import read_map
from qsvm_circuits.problem.feature_map import FeatureMap
from tests.feature_maps import MAPS, qiskit_gram, rows_for
from tests.stock_aer import operator_of

HIDDEN = HamiltonianGate(np.diag([1, 2]), Parameter("t"))
STAIRCASES = [
    pauli_feature_map(qubits, paulis=["Y", "XZ"], entanglement="circular") for qubits in (6, 9)
]


def random_map(seed):
    """Any of Qiskit's gates, every other rotation turned by a column."""
    source, x = random_circuit(5, 8, max_operands=3, seed=seed), ParameterVector("x", 3)
    circuit = QuantumCircuit(5)
    for position, item in enumerate(source.data):
        gate = item.operation
        if gate.params and position % 2:
            gate = gate.base_class(*(angle * x[position % 3] for angle in gate.params))
        circuit.append(gate, [source.find_bit(qubit).index for qubit in item.qubits])
    return circuit


@pytest.mark.parametrize("circuit", [*MAPS.values(), *map(random_map, range(6)), *STAIRCASES])
def test_the_kernel_is_qiskits(circuit):
    kernel, X, Y = read_map(circuit), rows_for(circuit, 3), rows_for(circuit, 6)
    wanted = qiskit_gram(circuit, Y, X)
    np.testing.assert_allclose(kernel.gram(Y, X), wanted, atol=1e-11)
    np.testing.assert_allclose(kernel.gram(X, X), qiskit_gram(circuit, X, X), atol=1e-11)
    down, across = kernel.features(Y), kernel.features(X)
    np.testing.assert_allclose(down.factors[0] @ across.factors[0].T, wanted, atol=1e-11)
    np.testing.assert_allclose(kernel.combine(Y, Y, Y[:, 0]), kernel.gram(Y, Y) @ Y[:, 0])


def test_columns_go_to_the_parameters_in_their_order_whatever_their_names():
    circuit = with_instruction(lambda c: c.ry(Parameter("a"), 0))  # which sorts before x
    X = rows_for(circuit, 3)
    np.testing.assert_allclose(read_map(circuit).gram(X, X), qiskit_gram(circuit, X, X))


def test_the_features_are_pauli_expectations():
    circuit, X = MAPS["zz"], rows_for(MAPS["zz"], 1)
    state, bits = Statevector(circuit.assign_parameters(X[0])), [[0, 0], [1, 0], [0, 1], [1, 1]]
    wanted = [state.expectation_value(Pauli((z, x))) / 2 for x in bits for z in bits]
    np.testing.assert_allclose(read_map(circuit).features(X).factors[0][0], wanted, atol=1e-12)


@pytest.mark.parametrize(
    ("name", "count", "offset", "controls"),
    [
        ("zz", 2, 1, 1),
        ("zz", 4, 0, 0),
        ("zz", 1, 1, 0),
        ("pauli", 3, 0, 0),
        ("handmade", 2, 0, 1),
        ("cz", 2, 1, 1),
    ],
)
def test_the_gates_load_those_features(name, count, offset, controls):
    X = rows_for(MAPS[name], count)
    gate = MapLoaderGate(MAPS[name], X, row_offset=offset, controls=controls)
    shape = [2 ** gate.registers[register] for register in ("work", "feature", "index", "control")]
    blocks = operator_of(gate).reshape(shape * 2)[0, :, :, :, 0]
    wanted = np.eye(shape[1])[[0] * shape[2]]
    wanted[offset : offset + count] = gate.feature_map.features(X).factors[0]
    np.testing.assert_allclose(np.einsum("fii->if", blocks[:, :, -1, 0, :, -1]), wanted, atol=1e-11)
    if controls:
        off = blocks[:, :, 0, :, :, 0].reshape(shape[1] * shape[2], -1)
        np.testing.assert_allclose(off, np.eye(len(off)), atol=1e-11)


def test_the_cost_follows_the_maps_rotations_and_not_its_states():
    gate = MapLoaderGate(zz_feature_map(20, reps=1, entanglement="linear"), np.ones((8, 20)))
    assert lower(gate.definition).count_ops()["cx"] == 2 * (39 * 8 + 38) + 3 * 20


def with_instruction(add):
    circuit = zz_feature_map(2)
    add(circuit)
    return circuit


def logarithm():
    circuit = QuantumCircuit(1)
    circuit.ry(Parameter("a").log(), 0)
    return circuit


@pytest.mark.parametrize(
    ("circuit", "rows", "cause"),
    [
        (zz_feature_map(2), [[1, 2, 3]], "2 parameters, but the rows have 3 columns"),
        (with_instruction(lambda c: c.measure_all()), [[1, 2]], "'measure'"),
        (with_instruction(lambda c: c.reset(0)), [[1, 2]], "'reset'"),
        (with_instruction(lambda c: c.append(HIDDEN, [0])), [[1, 2, 3]], "no gates.*hamiltonian"),
        (QuantumCircuit(2), [[1, 2]], "no parameters"),
        (logarithm(), [[1], [-1]], r"log\(x\[0\]\) is undefined for the row \[-1\]"),
        (FeatureMap(1, 1, [("rx", 0, "open('file')")]), [[1]], "no real function"),
    ],
)
def test_a_bad_map_is_named(circuit, rows, cause):
    with pytest.raises(ValueError, match=cause):
        read_map(circuit).states(np.array(rows))


def test_too_many_amplitudes_are_refused():
    with pytest.raises(LimitError, match="fewer rows or qubits"):
        read_map(zz_feature_map(20, reps=1, entanglement="linear")).states(np.ones((200, 20)))
