import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Operator, Statevector, partial_trace
from scipy import sparse
from scipy.linalg import block_diag
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel

from qsvm_circuits.engines import aer
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.loading.rotation_loader import Rotations, RowLoaderGate
from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
from qsvm_circuits.gates.lowering import lower
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.rbf import RBF


def gram_from_gates(features):
    loader = Rotations().loader(features)
    state = aer.prepared_state(KernelCopyGate(loader)).reshape(-1, 2**loader.index_qubits)
    return (state.T @ state.conj())[: len(features), : len(features)] * features.trace


@pytest.mark.parametrize("select", range(4))
@pytest.mark.parametrize("controls", range(3))
def test_multiplexer_equals_its_definition_as_gates_and_on_aer(select, controls):
    angles = np.random.default_rng(select).normal(size=2**select) * 3
    gate = MultiplexedRYGate(angles, controls=controls)
    size = 2 ** (select + controls)
    table = np.zeros((2**select, 2**controls))
    table[:, -1] = angles
    turns = [[[np.cos(a), -np.sin(a)], [np.sin(a), np.cos(a)]] for a in table.ravel() / 2]
    expected = block_diag(*turns).reshape(size, 2, size, 2).transpose(1, 0, 3, 2)
    expected = expected.reshape(2 * size, 2 * size)
    np.testing.assert_allclose(Operator(gate).data, expected, atol=1e-13)
    assert gate.definition.count_ops().get("cx", 0) == (size if size > 1 else 0)

    state = np.random.default_rng(0).normal(size=2 * size)
    circuit = QuantumCircuit(gate.num_qubits)
    circuit.append(gate, circuit.qubits)
    np.testing.assert_allclose(aer.evolve(circuit, state), expected @ state, atol=1e-13)


@pytest.mark.parametrize("vector", [[-2.0], [3, -4], [-1, 0, -0.0, 2, -5]])
def test_amplitudes_keep_their_signs(vector):
    state = Statevector(AmplitudeGate(vector, row_offset=1).definition).data
    expected = np.pad(vector, (1, len(state) - len(vector) - 1)) / np.linalg.norm(vector)
    np.testing.assert_allclose(state, expected, atol=1e-14)


@pytest.mark.parametrize("kind", [RowLoaderGate, SparseLoaderGate])
@pytest.mark.parametrize(("rows", "columns", "first"), [(2, 1, 0), (3, 2, 1), (5, 7, 1), (4, 5, 0)])
@pytest.mark.parametrize("controls", [0, 1])
def test_row_loaders_load_each_signed_row_in_superposition(kind, rows, columns, first, controls):
    rng = np.random.default_rng(rows)
    X = rng.normal(size=(rows, columns)) * (rng.random((rows, columns)) < 0.6)
    X[0], X[1] = 0, -np.eye(columns)[-1]
    gate = kind(X, row_offset=first, controls=controls)
    index, feature = (2 ** gate.registers[name] for name in ("index", "feature"))
    circuit = QuantumCircuit(gate.num_qubits)
    circuit.h(range(controls + gate.registers["index"]))
    circuit.append(gate, circuit.qubits)

    expected = np.zeros((feature, index, 2**controls))
    expected[0] = 1
    for i in np.flatnonzero(X.any(axis=1)):
        expected[:, first + i, -1] = np.pad(X[i], (0, feature - columns)) / np.linalg.norm(X[i])
    state = Statevector(circuit).data[: expected.size]
    np.testing.assert_allclose(state, expected.ravel() / np.sqrt(index * 2**controls), atol=1e-13)


def test_a_copy_keeps_the_sign_of_the_kernel():
    loader = Rotations().loader(FeatureRows(np.array([[0.8, 0.6], [0.28, -0.96]])))
    rho = partial_trace(Statevector(KernelCopyGate(loader).definition), [1]).data
    np.testing.assert_allclose(rho, [[0.5, -0.176], [-0.176, 0.5]], atol=1e-14)


@pytest.mark.parametrize(("degree", "coef0"), [(1, 0.0), (2, 1.5), (3, 0.0), (3, 0.5)])
def test_polynomial_loader_has_the_kernel_as_its_gram_matrix(degree, coef0):
    X = np.random.default_rng(1).normal(size=(5, 3))
    gram = gram_from_gates(Polynomial(degree, 0.4, coef0).features(X))
    np.testing.assert_allclose(gram, polynomial_kernel(X, None, degree, 0.4, coef0), atol=1e-11)


@pytest.mark.parametrize("allowed", [1e-3, 1e-6])
def test_rbf_loader_stays_within_its_truncation(allowed):
    X = np.random.default_rng(2).normal(size=(6, 2)) + 100
    gram = gram_from_gates(RBF(0.7).truncated(X, allowed).features(X))
    assert np.abs(gram - rbf_kernel(X - 100, gamma=0.7)).max() <= allowed**2 + 1e-13


def test_sparse_rows_get_the_sparse_loader_and_the_same_gram_matrix():
    X = sparse.random_array((4, 128), density=0.02, rng=0, format="csr")
    X.data -= 0.5
    assert isinstance(Rotations().loader(FeatureRows(X)).rows_gate(), SparseLoaderGate)
    np.testing.assert_allclose(gram_from_gates(FeatureRows(X)), (X @ X.T).toarray(), atol=1e-10)


def test_sparse_loader_needs_a_fraction_of_the_dense_cx():
    rng = np.random.default_rng(0)
    X = np.zeros((64, 4096))
    for row in X:
        row[rng.choice(4096, 8, replace=False)] = rng.normal(size=8)
    gate = Rotations().loader(FeatureRows(sparse.csr_array(X))).rows_gate()
    dense_cx = sum(2 ** (item.operation.num_qubits - 1) for item in RowLoaderGate(X).definition)
    assert dense_cx == 64 * 4095
    assert lower(gate.definition).count_ops()["cx"] * 30 < dense_cx
