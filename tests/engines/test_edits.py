"""No edit of a circuit is ignored: an engine gives stock Aer's answer, or refuses by name."""

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit import CircuitInstruction
from qiskit.circuit.library import CXGate, HGate, RYGate, XGate, ZGate
from qiskit_aer import AerSimulator

from qsvm_circuits import LimitError, QSVMClassifier, UnknownBlockError, registry, run
from qsvm_circuits.engines.batch import with_instructions
from qsvm_circuits.gates import ReciprocalGate, RowLoaderGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.loading.rotation_loader import RotationLoader, Rotations
from qsvm_circuits.gates.lowering import repeat
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits
from tests.engines.small_circuits import CASES, NEW, X, Y, small_circuit, stock_probabilities

FAST = ["subspace", "aer-folded"]


def edits(circuit, rng):
    """Yield the circuit with an instruction inserted, deleted or rewired at each position."""
    items, qubits = list(circuit.data), circuit.qubits

    def some(count):
        return [qubits[k] for k in rng.permutation(len(qubits))[:count]]

    for position, item in enumerate(items):
        before, after = items[:position], items[position + 1 :]
        gate = [XGate(), ZGate(), HGate(), RYGate(0.7), CXGate()][rng.integers(5)]
        moved = list(item.qubits)
        place, (other,) = rng.integers(len(moved)), some(1)
        if other in moved:
            moved[moved.index(other)] = moved[place]
        moved[place] = other
        for middle in (
            [CircuitInstruction(gate, some(gate.num_qubits)), item],
            [item, item],
            [],
            [item.replace(qubits=moved)],
            [item.replace(qubits=item.qubits[::-1])],
        ):
            yield with_instructions(circuit, before + middle + after)


def test_every_solver_has_a_small_case():
    assert {solver.name for solver, *_ in CASES.values()} == set(registry.KINDS["solver"])


@pytest.mark.parametrize("case", [*CASES, "norm"])
def test_an_edit_is_reproduced_or_refused(case):
    answered = refused = 0
    for edited in edits(small_circuit(case), np.random.default_rng(0)):
        found = []
        for backend in FAST:
            try:
                found.append(run(edited, backend).probabilities)
            except UnknownBlockError as error:
                refused += 1
                assert repr(error.name) in str(error)
        for probabilities in found and [*found, stock_probabilities(edited)]:
            answered += 1
            np.testing.assert_allclose(probabilities, found[0], atol=1e-9)
    assert answered and refused


@pytest.mark.parametrize("case", ["hhl", "qsvt", "compiled"])
def test_auto_takes_aer_for_what_the_fast_engines_refuse(case):
    circuit = small_circuit(case)
    position = [item.name for item in circuit.data].index("measure")
    circuit.data.insert(position, CircuitInstruction(XGate(), [circuit.qubits[0]]))
    result = run(circuit)
    assert result.engine.startswith("aer")
    np.testing.assert_allclose(result.probabilities, stock_probabilities(circuit), atol=1e-9)
    assert abs(result.probabilities - run(small_circuit(case)).probabilities).max() > 1e-4


@pytest.mark.parametrize("backend", FAST)
def test_a_subclass_a_new_definition_and_an_edited_loop_are_refused(backend):
    class Halved(ReciprocalGate):
        def gains_at(self, readings):
            return super().gains_at(readings) / 2

    circuit = small_circuit("hhl")
    names = [item.name for item in circuit.data]
    rotation, loop = names.index("reciprocal"), names.index("for_loop")
    redefined = circuit.data[rotation].operation.copy()
    redefined.definition = QuantumCircuit(redefined.num_qubits)
    body = circuit.data[loop].operation.blocks[0].copy()
    body.z(0)
    for position, block, name in (
        (rotation, Halved(2, controls=1), "reciprocal"),
        (rotation, redefined, "reciprocal"),
        (loop, circuit.data[loop].operation.replace_blocks([body]), "z"),
    ):
        items = list(circuit.data)
        items[position] = items[position].replace(operation=block)
        with pytest.raises(UnknownBlockError, match=f"'{name}'"):
            run(with_instructions(circuit, items), backend)


def test_a_loader_with_other_gates_is_not_trusted():
    class Mirrored(RotationLoader):
        def factor_gate(self, factor, controls=0):
            rows = self.features.factors[factor][::-1]
            return RowLoaderGate(rows, row_offset=self.row_offset, controls=controls)

    class Mirror(Rotations):
        def loader(self, features, row_offset=0):
            return Mirrored(features, row_offset)

    for solver in (CASES["hhl"][0], CASES["qsvt"][0]):
        with pytest.raises(UnknownBlockError):
            QSVMClassifier(solver, loader=Mirror(), backend="subspace").fit(X, Y)


def test_a_model_s_numbers_come_from_its_classification_circuit(monkeypatch):
    ending = ReadoutCircuits.ending

    def flipped(self, queries):
        circuit = ending(self, queries)
        circuit.data.insert(0, CircuitInstruction(ZGate(), [circuit.qubits[0]]))
        return circuit

    model = QSVMClassifier(CASES["qsvt"][0]).fit(X, Y)
    before = model.decide([NEW]).values
    monkeypatch.setattr(ReadoutCircuits, "ending", flipped)
    np.testing.assert_allclose(model.decide([NEW]).values, -before)
    with pytest.raises(UnknownBlockError, match="'z'"):
        model.set_params(backend="subspace").decide([NEW])


@pytest.mark.parametrize("in_loop", [False, True])
def test_a_block_is_not_folded_where_its_work_qubit_is_in_use(in_loop):
    flip, body = ZeroFlipGate(4), QuantumCircuit(6)
    body.append(flip, body.qubits)
    body.h(5)
    circuit = QuantumCircuit(6)
    circuit.h(range(4 if in_loop else 6))
    repeat(circuit, body.to_gate(), 1 + in_loop, circuit.qubits)
    circuit.measure_all()
    with pytest.raises(UnknownBlockError, match="zero_flip"):
        run(circuit, "aer-folded")
    np.testing.assert_allclose(run(circuit).probabilities, stock_probabilities(circuit), atol=1e-12)


def test_a_plain_aer_simulator_is_a_simulator():
    model = QSVMClassifier(backend=AerSimulator()).fit(X, Y)
    assert model.report_.engine == "aer-folded" and model.report_.copies > 1000
    np.testing.assert_allclose(model.decision_function(X), model.exact_decision(X), rtol=0.05)


def test_shots_are_drawn_from_the_exact_distribution():
    circuit = small_circuit("compiled")
    exact, drawn = run(circuit), run(circuit, shots=10**6, random_state=0)
    assert drawn.shots == 10**6 and 0 < abs(drawn.probabilities - exact.probabilities).max() < 3e-3
    assert list(run(circuit, "subspace", 10**6, random_state=0).probabilities) == list(
        drawn.probabilities
    )


def test_what_cannot_be_run_is_named():
    with pytest.raises(ValueError, match="measures nothing"):
        run(QuantumCircuit(1))
    rows = np.random.default_rng(0).normal(size=(5000, 4))
    circuit = QSVMClassifier().plan(rows, rows[:, 0] > 0).classification_circuit(rows[0])
    circuit.data.insert(1, CircuitInstruction(ZGate(), [circuit.qubits[0]]))
    with pytest.raises(LimitError, match=r"'z' in this place, and aer.* bytes"):
        run(circuit)
