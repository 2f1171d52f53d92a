"""Every counting formula against its block's own gates, on whatever blocks the package builds."""

from functools import cache

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit import ControlFlowOp

from circuits.generate import LOADERS, SOLVERS
from qsvm_circuits import QROM, QSVMClassifier
from qsvm_circuits.analysis import CATALOG, build_circuit, circuit_resources
from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.comparison import CHOICES
from qsvm_circuits.analysis.counting import formulas
from qsvm_circuits.analysis.counting.counter import GateCounter
from qsvm_circuits.analysis.counting.memories import by_shape
from qsvm_circuits.analysis.counting.parts_list import PartsList
from qsvm_circuits.gates import (
    AmplitudeGate,
    LookupGate,
    QRAMRowLoaderGate,
    QROMNormsGate,
    QROMRowLoaderGate,
    RowLoaderGate,
)
from qsvm_circuits.gates.block import Lazy
from qsvm_circuits.gates.inversion.ridge import RidgeGate
from qsvm_circuits.problem.features import FeatureRows

ROWS = np.random.default_rng(0).normal(size=(6, 3))


@cache
def examples():
    """One block of each type and shape in every solver's circuits and in the catalog."""
    found = {}

    def visit(circuit):
        for operation in (item.operation for item in circuit.data):
            if isinstance(operation, ControlFlowOp):
                visit(operation.blocks[0])
            elif isinstance(operation, Lazy):
                key = type(operation), operation.name, *operation.registers.values()
                if found.setdefault(key, operation) is operation:
                    visit(operation.definition)

    for solver, loader in CHOICES[::-1]:
        model = QSVMClassifier(SOLVERS[solver], loader=LOADERS[loader], tol=0.3)
        visit(model.plan(ROWS, np.arange(6) % 2).classification_circuit(ROWS[0]))
    for name in CATALOG:
        visit(build_circuit(name, model))
    visit(as_circuit(RidgeGate(QROM(3).loader(FeatureRows(ROWS)), np.arange(7), centred=True)))
    return list(found.values())


def counted(block):
    """Count it by formula where there is one, with its wires arriving at different times."""
    circuit = QuantumCircuit(block.num_qubits)
    for qubit in np.random.default_rng(0).integers(block.num_qubits, size=3 * block.num_qubits):
        circuit.x(qubit)
    circuit.append(block, circuit.qubits)
    counts, timing = GateCounter(opened_up_to=0).of_circuit(circuit)
    return counts, timing and timing((0,) * block.num_qubits)


@pytest.mark.parametrize(
    "kind", [kind for kind in formulas.FORMULAS if kind is not PartsList], ids=lambda k: k.__name__
)
def test_a_formula_counts_its_blocks_gates(kind, monkeypatch):
    blocks = [block for block in examples() if type(block) is kind]
    assert blocks, "no solver and no entry of the catalog builds this block"
    by_formula = [counted(block) for block in blocks]
    monkeypatch.setattr(formulas, "FORMULAS", {})
    for block, (counts, layers) in zip(blocks, by_formula, strict=True):
        true, true_layers = counted(block)
        assert (counts.qubits, counts.operations) == (true.qubits, true.operations)
        assert counts.depth_estimated or layers == true_layers


def test_an_estimated_depth_is_close_where_a_block_is_too_large_to_open():
    rng = np.random.default_rng(0)
    lookup, rows = LookupGate(rng.integers(0, 2**10, 1000), 10), rng.normal(size=(60, 8))
    trees = (kind(rows, 10) for kind in (QRAMRowLoaderGate, QROMRowLoaderGate))
    for block in (lookup, lookup.erasure(), *trees):
        rough, true = GateCounter().of_circuit(as_circuit(block)).counts, circuit_resources(block)
        assert (rough.depth_estimated, true.depth_estimated) == (True, False)
        assert rough.depth == pytest.approx(true.depth, rel=0.1)


@pytest.mark.parametrize("loader", ["qram", "qrom"])
@pytest.mark.parametrize("controls", [0, 1])
def test_a_shape_alone_counts_close_to_the_gates(loader, controls):
    rows = FeatureRows(np.random.default_rng(0).normal(size=(50, 7)))
    loading = type(LOADERS[loader])(bits=10)
    real, shape = loading.loader(rows, 1), by_shape(loading).loader(rows, 1)
    for gate in ("rows_gate", "norms_gate"):
        true, rough = (circuit_resources(getattr(each, gate)(controls)) for each in (real, shape))
        assert rough.qubits == true.qubits
        assert rough.toffolis == pytest.approx(true.toffolis, rel=0.3 * (loader == "qram"))
        assert rough.cx == pytest.approx(true.cx, rel=0.3)
        assert "cx" in rough.estimated - true.estimated


def test_a_subclass_or_a_redefined_block_is_counted_from_its_gates():
    class Noisier(RowLoaderGate):
        def build(self, circuit, wires):
            super().build(circuit, wires)
            circuit.cx(0, 1)

    assert circuit_resources(Noisier(ROWS)).cx == circuit_resources(RowLoaderGate(ROWS)).cx + 1
    assert circuit_resources(Noisier(ROWS).inverse()).cx == circuit_resources(Noisier(ROWS)).cx
    gate = AmplitudeGate([1, 2, 3, 4])
    gate.definition = QuantumCircuit(2)
    assert circuit_resources(gate).gates == 0


def test_a_loader_with_other_gates_is_counted_from_them_at_any_size(monkeypatch):
    class OtherLoader(QROM.loader_type):
        def norms_gate(self, controls=0):
            return AmplitudeGate(self.stored.norms, row_offset=self.row_offset, controls=controls)

    class Other(QROM):
        loader_type = OtherLoader

    loading = Other(4)
    assert by_shape(loading) is loading
    gate = loading.loader(FeatureRows(ROWS)).norms_gate()
    assert circuit_resources(gate).toffolis == 0


# Berry et al.'s lookup with clean work qubits, on words of 8 bits.
@pytest.mark.parametrize(("cells", "toffolis", "qubits"), [(256, 86, 45), (1024, 182, 80)])
def test_a_lookups_own_gates_take_the_published_toffolis(cells, toffolis, qubits):
    gate = LookupGate(np.random.default_rng(0).integers(0, 256, cells), 8)
    cost = circuit_resources(gate.definition)
    assert (cost.toffolis, cost.qubits) == (toffolis, qubits)
    assert circuit_resources(gate.erasure()).toffolis < 2 * cells**0.5
    assert circuit_resources(LookupGate(gate.words, 8, lanes=1)).toffolis == cells - 2


# The least of half Qualtran 0.7's count and PennyLane 0.45's when tuned.
@pytest.mark.parametrize(("size", "to_beat"), [(512, 931), (16_384, 4_792)])
def test_a_real_state_to_a_thousandth_takes_fewer_toffolis_than_elsewhere(size, to_beat):
    vector = np.random.default_rng(0).normal(size=size)
    gate = QROMNormsGate(vector, 13)
    assert np.linalg.norm(gate.amplitudes - vector / np.linalg.norm(vector)) < 1e-3
    assert GateCounter().of_circuit(gate.definition).counts.toffolis < 0.65 * to_beat
