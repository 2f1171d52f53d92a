from collections import Counter

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit.random import random_circuit
from scipy import sparse

from circuits.generate import LOADERS, ROW, SOLVERS, X, Y
from qsvm_circuits import HHL, QRAM, QSVT, KernelSolver, QSVMClassifier, lower
from qsvm_circuits.analysis import CATALOG, build_circuit, circuit_resources
from qsvm_circuits.analysis.comparison import CHOICES
from qsvm_circuits.analysis.counting import counter, formulas
from qsvm_circuits.gates import BucketBrigadeQRAM, SparseLoaderGate, with_measurements
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten, repeat

FEW_COPIES = HHL(clock_qubits=2, evolution_time=2.0, steps=3, cutoff=1e-3)
WIDE = np.random.default_rng(0).normal(size=(21, 7))


def every_branch_taken(circuit):
    if "if_else" not in circuit.count_ops():
        return circuit
    taken = circuit.copy_empty_like()
    for item in circuit.data:
        if item.name == "if_else":
            taken.compose(item.operation.blocks[0], item.qubits, item.clbits, inplace=True)
        else:
            taken.append(item)
    return taken


def assert_counts_are_those_of_the_unrolled(circuit):
    cost, flat = circuit_resources(circuit), every_branch_taken(with_measurements(circuit))
    widths = Counter(len(i.qubits) for i in flat.data if i.name not in ("reset", "measure"))
    blocks = flatten(circuit, keep=STANDARD_GATES | {"qram"}).count_ops()
    assert cost.operations == dict(flat.count_ops())
    assert cost.qubits == flat.num_qubits
    assert "logical_and" in cost.blocks or cost.depth == flat.depth()  # no if is left to wait
    assert (cost.one_qubit, cost.two_qubit, cost.toffolis) == (widths[1], widths[2], widths[3])
    assert cost.cx == lower(flat).count_ops().get("cx", 0)
    assert cost.qram_queries == blocks.get("qram", 0)
    assert cost.estimated == {"t_gates"}
    return cost


@pytest.fixture(scope="module")
def model():
    return QSVMClassifier(FEW_COPIES, tol=0.2).plan(WIDE[:5, :3], [0, 1, 1, 0, 1])


@pytest.mark.parametrize("name", CATALOG)
def test_each_catalogued_circuit(name, model):
    assert_counts_are_those_of_the_unrolled(build_circuit(name, model))


@pytest.mark.parametrize("name", ["training", "classification"])
@pytest.mark.parametrize(("solver", "loader"), CHOICES)
def test_each_solver_with_each_loader(name, solver, loader):
    settings = FEW_COPIES if solver == "hhl" else SOLVERS[solver]
    model = QSVMClassifier(settings, loader=LOADERS[loader]).plan(X, Y)
    cost = assert_counts_are_those_of_the_unrolled(build_circuit(name, model, ROW))
    assert cost.copies == (2 * 3 * (2**2 - 1) if solver == "hhl" else 0)


@pytest.mark.parametrize(
    "options",
    [
        {"solver": FEW_COPIES, "fit_intercept": False, "kernel": "poly", "degree": 2},
        {"solver": QSVT(1, 2.0), "kernel": "rbf", "tol": 0.5, "gamma": 0.01},
        {"solver": QSVT(3, 2.0), "loader": QRAM(3)},
        {"solver": KernelSolver(amplitude_estimation=2)},
    ],
    ids=["poly", "rbf", "wide", "amplitude estimation"],
)
def test_other_settings(options):
    model = QSVMClassifier(**options).plan(WIDE, np.arange(21) % 2)
    assert_counts_are_those_of_the_unrolled(model.classification_circuit(WIDE[0]))


@pytest.mark.parametrize("seed", range(12))
def test_depth_through_nested_loops_of_random_gates(seed):
    rng, circuit = np.random.default_rng(seed), QuantumCircuit(7)
    for times in (5, 0, 1, 23, 40):
        inner = random_circuit(4, 1 + seed % 3, max_operands=3, seed=rng)
        repeat(inner, random_circuit(2, 2, seed=rng).to_gate(), 3, inner.qubits[1:3])
        qubits = [circuit.qubits[k] for k in rng.permutation(7)[:4]]
        circuit.for_loop(range(times), None, inner, qubits, [])
    assert_counts_are_those_of_the_unrolled(circuit)


def test_depth_where_the_slower_of_two_coupled_wires_starts_far_ahead():
    body, circuit = QuantumCircuit(5), QuantumCircuit(5)
    for _ in range(7):
        body.x([0, 1])
    body.x([1, 4])  # qubit 4 meets no other
    for pair in ((0, 2), (1, 3), (2, 3)):
        body.cx(*pair)
    for _ in range(60):
        circuit.x(0)
    circuit.for_loop(range(101), None, body, circuit.qubits, [])
    assert_counts_are_those_of_the_unrolled(circuit)


def test_billions_of_repetitions_are_counted_exactly():
    def cost(steps):
        solver = HHL(clock_qubits=2, evolution_time=2.0, steps=steps, cutoff=1e-3)
        return circuit_resources(QSVMClassifier(solver).plan(X, Y).training_circuit())

    first, second, many = cost(10**6), cost(10**6 + 1), cost(10**6 + 10**10)
    for name in ("gates", "cx", "depth", "resets", "copies"):
        slope = getattr(second, name) - getattr(first, name)
        assert getattr(many, name) == getattr(first, name) + 10**10 * slope
    assert many.estimated == {"t_gates"}
    least, next_, most = (cost(10**16 + more).depth for more in (0, 1, 10**16))
    assert most == least + 10**16 * (next_ - least)  # past what a double holds
    assert cost(3**39).copies == 2 * 3**39 * 3  # the longer loops are nested


def test_a_wide_circuits_depth_is_marked_and_close(monkeypatch):
    memory = BucketBrigadeQRAM(np.arange(400) % 16, 4)
    exact = circuit_resources(memory)
    monkeypatch.setattr(counter, "MAX_UNROLLED_GATES", 0)
    rough = circuit_resources(memory)
    assert rough.estimated - exact.estimated == {"depth"}
    assert rough.operations == exact.operations
    assert rough.depth == pytest.approx(exact.depth, rel=0.1)
    assert f"~{rough.depth}" in rough.table()


def test_a_large_sparse_loader_is_marked_and_close(monkeypatch):
    rows = sparse.random_array((200, 64), density=0.06, rng=0)
    exact = assert_counts_are_those_of_the_unrolled(SparseLoaderGate(rows).definition)
    monkeypatch.setattr(formulas, "MAX_OPENED_NON_ZEROS", 200)
    rough = circuit_resources(SparseLoaderGate(rows))
    assert {"cx", "toffolis", "depth"} <= rough.estimated
    assert rough.cx == pytest.approx(exact.cx, rel=0.15)


def test_t_gates_are_seven_a_toffoli_and_three_a_bit_of_each_rotation():
    circuit = QuantumCircuit(3)
    circuit.ccx(0, 1, 2)
    circuit.rccx(0, 1, 2)
    circuit.cry(0.3, 0, 1)
    assert circuit_resources(circuit).t_gates_at(2**-10) == 7 + 4 + 2 * 30
