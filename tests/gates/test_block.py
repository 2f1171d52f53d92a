"""A block's gates follow from its attributes."""

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Operator

from qsvm_circuits import LimitError
from qsvm_circuits.gates import AmplitudeGate, RidgePhaseGate, SwapTestGate, lowering


def test_editing_the_definition_changes_nothing():
    gate = RidgePhaseGate(2, 0.3)
    before = Operator(gate)
    gate.definition.x(0)
    gate.definition.global_phase = 1
    del gate.definition.data[0]
    assert Operator(gate) == before
    assert not gate.redefined


def test_the_gates_follow_a_changed_attribute():
    gate = AmplitudeGate([1, 0])
    assert np.allclose(Operator(gate).data[:, 0], [1, 0])
    gate.vector = np.array([0.0, 1.0])
    assert np.allclose(Operator(gate).data[:, 0], [0, 1])


def test_an_assigned_definition_is_used_and_shows():
    gate, flip = AmplitudeGate([1, 0]), QuantumCircuit(1)
    flip.x(0)
    gate.definition = flip
    assert gate.redefined
    assert gate.copy().redefined
    assert Operator(gate) == Operator(flip) == Operator(gate.inverse())


def test_gates_that_are_kept_count_towards_the_limit_of_opening(monkeypatch):
    monkeypatch.setattr(lowering, "MAX_UNROLLED_GATES", 4)
    circuit = QuantumCircuit(3)
    circuit.x([0, 1])
    circuit.append(SwapTestGate(), circuit.qubits)  # three gates
    with pytest.raises(LimitError, match="at least 5 gates"):
        lowering.flatten(circuit)
