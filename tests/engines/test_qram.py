import numpy as np
import pytest
from qiskit import QuantumCircuit
from sklearn.datasets import load_breast_cancer

from qsvm_circuits import QRAM, QSVMClassifier
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines import aer, folding, qram
from qsvm_circuits.gates import BucketBrigadeQRAM
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
from qsvm_circuits.gates.readout import ReferenceGate
from qsvm_circuits.problem.features import FeatureRows
from tests.reference import ls_svm, relative_error, two_classes
from tests.wide_states import evolve_wide

SIX_NINE = np.array([[0.987, 0.159], [0.354, 0.935]])
DIGITS = np.array(
    [
        [0.997, -0.072, +0.6860],
        [0.147, 0.989, -0.6734],
        [0.999, -0.030, +0.6547],
        [0.987, -0.161, +0.7487],
        [0.338, 0.941, -0.5155],
        [0.999, 0.025, +0.6121],
        [0.439, 0.899, -0.4191],
        [0.173, 0.985, -0.6539],
    ]
)
LI = {"C": 2, "fit_intercept": False, "standardize": False}


@pytest.fixture
def break_queries(monkeypatch):
    """Give a function that adds gates to every query from then on."""
    build = BucketBrigadeQRAM.build

    def spoil(fault):
        def faulty(self, circuit, wires):
            build(self, circuit, wires)
            fault(circuit, wires)

        monkeypatch.setattr(BucketBrigadeQRAM, "build", faulty)
        qram._words_read.cache_clear()

    yield spoil
    qram._words_read.cache_clear()


@pytest.mark.parametrize("words", [[5], [0, 2**70 - 1, 2**64], list(range(600, 0, -1))])
def test_every_word_is_read_back(words):
    assert qram.read_words(BucketBrigadeQRAM(words, max(words).bit_length())) == words


def test_folded_queries_equal_the_whole_circuit_as_one_matrix_product_state():
    loader = QRAM(7).loader(FeatureRows(np.random.default_rng(0).normal(size=(5, 3))), 1)
    gate = ReferenceGate(loader)
    circuit, wires = named_circuit(gate.registers, "load_and_unload")
    circuit.global_phase = 0.3
    circuit.append(gate, circuit.qubits)
    circuit.h(wires.feature + wires.index)
    circuit.append(loader.rows_gate().inverse(), wires.index + wires.feature + wires.work)
    folded = folding.folded(circuit)
    assert folded.num_qubits == circuit.num_qubits - loader.work_qubits
    whole = evolve_wide(circuit, folded.num_qubits)
    np.testing.assert_allclose(aer.evolve(folded), whole, atol=1e-8)


def test_folding_keeps_the_work_qubits_that_other_gates_use():
    gate = QRAMRotationGate([np.pi, 0], 4)
    circuit, wires = named_circuit(gate.registers, "shared_work")
    circuit.append(gate, circuit.qubits)
    circuit.cx(wires.target, wires.work[1])
    np.testing.assert_allclose(aer.evolve(folding.folded(circuit)), np.eye(16)[10], atol=1e-15)


def test_a_matrix_product_state_may_be_wider_than_63_qubits():
    circuit = QuantumCircuit(100)
    circuit.h(0)
    circuit.cx(0, 99)
    circuit.x(1)
    np.testing.assert_allclose(evolve_wide(circuit, 2), [0, 0, 0.5**0.5, 0], atol=1e-12)


def test_six_and_nine_are_told_apart_on_aer():
    model = QSVMClassifier(loader="qram", backend="aer", **LI).fit(SIX_NINE, [1, -1])
    assert model.report_.engine == "aer-folded"
    assert relative_error(model.decision_function(DIGITS[:, :2]), DIGITS[:, 2]) <= model.tol


def test_the_loads_come_from_the_qrams_own_gates(break_queries):
    def flip_top_bit(circuit, wires):
        last_hadamard = circuit.data.pop()
        circuit.cz(wires.address[0], wires.bus[-1])
        circuit.append(last_hadamard)

    break_queries(flip_top_bit)
    model = QSVMClassifier(loader="qram", backend="aer", **LI).fit(SIX_NINE, [1, -1])
    assert relative_error(model.decision_function(DIGITS[:, :2]), DIGITS[:, 2]) > 0.1


@pytest.mark.parametrize(
    "fault",
    [
        lambda circuit, wires: circuit.z(wires.address[-1]),
        lambda circuit, wires: circuit.x(wires.address[-1]),
        lambda circuit, wires: setattr(circuit, "global_phase", 0.1),
        lambda circuit, wires: circuit.cx(wires.address[0], wires.work[-1]),
    ],
)
def test_a_query_that_leaves_a_phase_or_a_work_qubit_is_not_folded(break_queries, fault):
    break_queries(fault)
    with pytest.raises(RuntimeError, match="clean look-up"):
        qram.read_words(BucketBrigadeQRAM(range(16), 4))


@pytest.mark.parametrize(
    ("count", "options"),
    [(12, {}), (5, {"loader": QRAM(5)}), (4, {"kernel": "poly", "degree": 2})],
)
def test_aer_and_the_subspace_engine_agree_on_iris(count, options):
    X, y, new, _ = two_classes("iris", count, seed=1)
    on_aer, fast = (
        QSVMClassifier(backend=backend, **{"loader": "qram", **options}).fit(X, y)
        for backend in ("aer", "subspace")
    )
    values = on_aer.decision_function(new[:10])
    assert on_aer.report_.engine == "aer-folded"
    np.testing.assert_allclose(values, fast.decision_function(new[:10]), atol=1e-9)
    if not options:
        assert relative_error(values, ls_svm(X, y, new[:10])[0]) <= on_aer.tol


def test_a_qram_too_slow_for_aer_is_refused_before_any_gate_is_built(break_queries):
    break_queries(lambda circuit, wires: pytest.fail("A query was built."))
    X, y = load_breast_cancer(return_X_y=True)
    with pytest.raises(LimitError, match='backend="subspace"'):
        QSVMClassifier(loader="qram", backend="aer").fit(X, y)
    assert QSVMClassifier(loader="qram").fit(X[:100], y[:100]).report_.engine == "subspace"
    with pytest.raises(LimitError, match="QRAM of 100,000 cells"):
        qram.read_words(BucketBrigadeQRAM(range(100_000), 17))
