import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Operator
from scipy import sparse

from qsvm_circuits import QRAM, QSVMClassifier
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines import aer
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.rbf import RBF
from tests.reference import ls_svm, relative_error, two_classes
from tests.wide_states import evolve_wide


def rows(count, width, seed=0):
    return np.random.default_rng(seed).normal(size=(count, width))


def whole_copy_on_aer(loader, controls=0):
    """Run every gate as one matrix product state; the result's axes are feature, index, control."""
    gate = KernelCopyGate(loader, controls=controls)
    circuit = QuantumCircuit(gate.num_qubits)
    for qubit in range(controls):
        circuit.h(qubit)
    circuit.append(gate, circuit.qubits)
    state = evolve_wide(circuit, gate.num_qubits - loader.work_qubits)
    return state.reshape(-1, 2**loader.index_qubits, 2**controls) * np.sqrt(2**controls)


def copy_of(loader):
    """Return |χ⟩ from ``loader.features``, feature by index."""
    features = loader.features
    state = np.zeros((2**loader.feature_qubits, 2**loader.index_qubits))
    for i in range(len(features)):
        vector = np.ones(1)
        for factor, width in zip(features.factors, features.qubits, strict=True):
            vector = np.kron(np.pad(factor[i], (0, 2**width - factor.shape[1])), vector)
        state[:, loader.row_offset + i] = vector / np.sqrt(features.trace)
    return state


@pytest.mark.parametrize("controls", [0, 1, 2])
def test_a_rotation_is_the_multiplexer_of_its_rounded_angles_on_any_input(controls):
    gate = QRAMRotationGate([1.4, -1.7, 6.5], 3, controls=controls)
    np.testing.assert_allclose(gate.angles, np.array([1, -1, 4]) * np.pi / 2)
    expected = Operator(MultiplexedRYGate([*gate.angles, 0], controls=controls)).data
    state = rows(len(expected), 2) @ [1, 1j]
    padded = np.pad(state, (0, 2**gate.num_qubits - len(state)))
    for block, matrix in ((gate, expected), (gate.inverse(), expected.T)):
        result = aer.evolve(block.definition, padded)
        np.testing.assert_allclose(result[: len(state)], matrix @ state, atol=1e-12)


@pytest.mark.parametrize(
    ("count", "width", "first", "controls"),
    [(1, 3, 0, 0), (2, 1, 0, 1), (3, 2, 1, 2), (5, 3, 1, 0), (3, 5, 0, 1), (4, 4, 1, 0)],
)
def test_features_are_the_rows_that_the_gates_load(count, width, first, controls):
    X = rows(count, width)
    X[2:3] = 0
    loader = QRAM(6).loader(FeatureRows(X), first)
    state = whole_copy_on_aer(loader, controls)
    np.testing.assert_allclose(state[..., -1], copy_of(loader), atol=1e-8)
    np.testing.assert_allclose(state[0, 0, :-1], 1, atol=1e-8)
    assert not loader.features.factors[0][2:3].any()
    assert loader.features.trace == pytest.approx(np.sum(X**2))


@pytest.mark.parametrize("kernel", [Polynomial(2, 0.5, 1.0), RBF(0.3, (0, 0), (1, 2))])
def test_tensor_factors_share_the_work_qubits(kernel):
    features = kernel.features(rows(3, 2))
    loader = QRAM(6).loader(features, 1)
    np.testing.assert_allclose(whole_copy_on_aer(loader)[..., 0], copy_of(loader), atol=1e-8)
    fine = QRAM(30).loader(features, 1).features
    np.testing.assert_allclose(fine.gram(fine), features.gram(features), atol=1e-6)


def test_the_row_loader_is_unitary_and_restores_the_work_for_any_feature_input():
    X = rows(3, 4)
    X[1] = 0
    gate = QRAM(3).loader(FeatureRows(X)).rows_gate()
    state = rows(16, 2) @ [1, 1j]
    start = np.pad(state, (0, 2**gate.num_qubits - 16))
    loaded = aer.evolve(gate.definition, start)
    np.testing.assert_allclose(loaded[16:], 0, atol=1e-12)
    np.testing.assert_allclose(loaded[1:16:2], state[1::2], atol=1e-12)  # no row at 1 and at 3
    assert np.linalg.norm(loaded - start) > 1
    np.testing.assert_allclose(aer.evolve(gate.inverse().definition, loaded), start, atol=1e-12)


def test_a_load_takes_two_queries_for_each_qubit_but_the_first():
    loader = QRAM(5).loader(FeatureRows(rows(12, 7)), 1)
    copy = flatten(KernelCopyGate(loader).definition, keep=STANDARD_GATES | {"qram"})
    cells = [len(item.operation.words) for item in copy if item.name == "qram"]
    assert cells[::2] == cells[1::2] == [2, 4, 7, 13, 26, 52]
    sizes = loader.factor_gate(0).memory_sizes[::-1] + loader.norms_gate().memory_sizes[:0:-1]
    assert sizes == cells[::-2]


@pytest.mark.parametrize("bits", [4, 8, 16, 32, 48])
def test_rounding_error_halves_with_each_bit_and_spares_signs_and_zeros(bits):
    X = rows(50, 7)
    X[:, 2] = 0
    loaded, negated = (QRAM(bits).loader(FeatureRows(x)).features.factors[0] for x in (X, -X))
    half_step, layers = 2 * np.pi / 2**bits, 6 + 3
    assert 0 < relative_error(loaded, X) <= layers * half_step / 2
    np.testing.assert_allclose(negated, -loaded, atol=1e-14)
    np.testing.assert_allclose(loaded[:, 2], 0, atol=1e-14)


def test_sparse_rows_load_as_dense_ones_within_a_limit():
    X = sparse.random_array((3, 4), density=0.5, rng=0, format="csr")
    loader = QRAM(6).loader(FeatureRows(X))
    expected = copy_of(QRAM(6).loader(FeatureRows(X.toarray())))
    np.testing.assert_array_equal(copy_of(loader), expected)
    np.testing.assert_allclose(whole_copy_on_aer(loader)[..., 0], expected, atol=1e-8)
    with pytest.raises(LimitError, match="sparse rows have 10,000,000,000"):
        QRAM(6).loader(FeatureRows(sparse.eye_array(10**5, format="csr")))


def test_a_huge_loader_has_its_layers_but_refuses_to_build_them():
    loader = QRAM(16).loader(FeatureRows(rows(2**15, 16)))
    gate = loader.rows_gate()
    assert [len(layer.memory.words) for layer in gate.layers()] == [2**15, 2**16, 2**17, 2**18]
    assert loader.work_qubits == 16 + 3 * 2**17 - 20
    with pytest.raises(LimitError, match="262,144 cells"):
        _ = gate.definition


@pytest.mark.parametrize(("name", "count"), [("iris", 70), ("wine", 90), ("breast_cancer", 398)])
def test_whole_data_sets_meet_tol_on_new_rows(name, count):
    X, y, new, _ = two_classes(name, count)
    model = QSVMClassifier(loader="qram", backend="subspace").fit(X, y)
    assert relative_error(model.decision_function(new), ls_svm(X, y, new)[0]) <= model.tol
    assert model.report_.loader == "qram"


@pytest.mark.parametrize("kernel", ["poly", "rbf"])
def test_other_kernels_meet_tol(kernel):
    X, y, new, _ = two_classes("iris", 20)
    settings = {"kernel": kernel, "gamma": 0.25}
    model = QSVMClassifier(loader="qram", coef0=1, backend="subspace", **settings).fit(X, y)
    assert relative_error(model.decision_function(new), ls_svm(X, y, new, **settings)[0]) <= 0.01


def test_tol_chooses_the_bits_and_given_bits_are_obeyed():
    X, y, *_ = two_classes("iris", 20)
    loose, tight, given = (
        QSVMClassifier(loader=loader, tol=tol, backend="subspace").fit(X, y).report_
        for loader, tol in (("qram", 0.1), ("qram", 1e-3), (QRAM(bits=5), 1e-2))
    )
    assert loose.settings["bits"] + 4 <= tight.settings["bits"]
    assert tight.error <= 1e-3
    assert (given.settings["bits"], given.error > 1e-2) == (5, True)


@pytest.mark.parametrize("bits", [1, 53, 8.0, "8", True])
def test_bad_bits_are_refused(bits):
    with pytest.raises(ValueError, match="bits must be a whole number from 2 to 52"):
        QRAM(bits)


def test_a_loader_needs_its_bits_and_a_rotation_finite_angles():
    with pytest.raises(ValueError, match=r"QRAM\(bits=...\)"):
        QRAM().loader(FeatureRows(rows(2, 2)))
    for angles in ([], [0.1, np.nan]):
        with pytest.raises(ValueError, match="at least one angle, and all finite"):
            QRAMRotationGate(angles, 4)
