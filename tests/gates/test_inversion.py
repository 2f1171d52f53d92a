import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Operator, Statevector

from qsvm_circuits.gates.inversion.phase_estimation import (
    ReciprocalGate,
    append_estimation,
    append_undoing,
)
from qsvm_circuits.problem.clock_response import signed
from qsvm_circuits.solvers.clock import Clock, responses


def estimation(qubits, phase):
    """Return a circuit with the estimation of exp(−i·phase), and what appends an evolution."""
    circuit = QuantumCircuit(qubits + 1)
    clock = circuit.qubits[:qubits]

    def evolve(sign):
        for bit, qubit in enumerate(clock):
            circuit.p(-sign * phase * 2**bit, qubit)

    append_estimation(circuit, clock, lambda: evolve(1), [])
    return circuit, clock, evolve


@pytest.mark.parametrize("reading", [-11, -3, 2, 9])
def test_estimation_reads_signed_eigenvalues(reading):
    circuit, _, _ = estimation(5, 2 * np.pi * reading / 32)
    chances = Statevector(circuit).probabilities(range(5))
    assert signed(chances.argmax(), 5) == reading
    assert chances.max() > 0.8


def test_undoing_undoes_the_estimation():
    circuit, clock, evolve = estimation(3, 0.37)
    append_undoing(circuit, clock, lambda: evolve(-1), [])
    np.testing.assert_allclose(Operator(circuit).data, np.eye(16), atol=1e-13)


def test_reciprocal_is_signed_and_filtered():
    flag_one = Operator(ReciprocalGate(3, cutoff=2)).data[8:, :8]
    expected = [0, 0, 1, 2 / 3, -2 / 4, -2 / 3, -1, 0]
    np.testing.assert_allclose(flag_one, np.diag(expected), atol=1e-13)


@pytest.mark.parametrize("reading", [-5.5, -0.3, 0.0, 0.5, 2.0, 6.7])
def test_the_planner_predicts_what_the_gates_give(reading):
    circuit, clock, evolve = estimation(4, 2 * np.pi * reading / 16)
    circuit.append(ReciprocalGate(4, cutoff=2), circuit.qubits)
    append_undoing(circuit, clock, lambda: evolve(-1), [])
    predicted = responses(Clock(4, 2 * np.pi / 16), np.array([reading]), 1.0, np.array([2]), 8)
    assert Statevector(circuit).data[16] == pytest.approx(2 * predicted.item(), abs=1e-9)
