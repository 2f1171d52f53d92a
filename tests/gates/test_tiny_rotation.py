"""What plain ``transpile`` makes of the factors of a Trotter step."""

import numpy as np
import pytest
from qiskit import QuantumCircuit, transpile
from qiskit.quantum_info import Operator

from qsvm_circuits import lower
from qsvm_circuits.gates import PartialSwapGate, RidgePhaseGate, StarGraphGate

FACTORS = {
    "swap": lambda angle, **control: PartialSwapGate(2, angle, **control),
    "ridge": lambda angle, **control: RidgePhaseGate(2, angle, **control),
    "star": lambda angle, **control: StarGraphGate(3, angle, **control),
    "phase": lambda angle, **_: RidgePhaseGate(1, angle, intercept=False, controlled=True),
}


def circuit_of(gate):
    circuit = QuantumCircuit(gate.num_qubits)
    circuit.append(gate, circuit.qubits)
    return circuit


@pytest.mark.parametrize("factor", FACTORS)
@pytest.mark.parametrize("controlled", [True, False])
@pytest.mark.parametrize("basis", [None, ["rz", "sx", "x", "cz"]])
def test_a_tiny_angle_survives_every_optimisation_level(factor, controlled, basis):
    for angle in (1e-10, 1e-7, 3e-5, 1.1e-3):
        circuit = circuit_of(FACTORS[factor](angle, controlled=controlled))
        exact = Operator(circuit).data
        assert np.abs(exact - np.eye(len(exact))).max() == pytest.approx(angle, rel=0.8)
        given = circuit if basis else circuit.decompose(reps=3)
        for level in (1, 2, 3):
            result = transpile(given, basis_gates=basis, optimization_level=level)
            assert np.abs(Operator.from_circuit(result).data - exact).max() < angle / 100


@pytest.mark.parametrize("factor", FACTORS)
def test_it_costs_seven_cx_at_most(factor):
    plain, tiny = (circuit_of(FACTORS[factor](angle, controlled=True)) for angle in (0.1, 1e-8))
    assert lower(tiny).count_ops()["cx"] <= lower(plain).count_ops().get("cx", 0) + 7
