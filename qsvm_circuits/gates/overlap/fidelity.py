"""The swap test between the states that a feature map makes of two rows."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Rows
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.map_loader import MapStateGate, map_and_rows
from qsvm_circuits.gates.overlap.swap_test import SwapTestGate
from qsvm_circuits.problem.feature_map import FeatureMap


class FidelityGate(Block):
    """Prepares φ(xᵢ) and φ(xⱼ), and makes the test qubit 1 with probability (1 − k(xᵢ, xⱼ))/2.

    Qubits: first (i), second (j), test, a, b. Two single rows need no address registers, and cost
    the map twice and a Fredkin gate for each of its qubits.

    Args:
        feature_map: A circuit with a parameter for each column.
        first, second: xᵢ and xⱼ, or a table of rows for each address register.
    """

    def __init__(self, feature_map: QuantumCircuit | FeatureMap, first: Rows, second: Rows) -> None:
        self.feature_map, self.first = map_and_rows(feature_map, first)
        self.second = map_and_rows(self.feature_map, second)[1]
        super().__init__(
            "fidelity",
            "|⟨φ|φ′⟩|²",
            first=(self.first.shape[0] - 1).bit_length(),
            second=(self.second.shape[0] - 1).bit_length(),
            test=1,
            a=self.feature_map.qubits,
            b=self.feature_map.qubits,
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        sides = (self.first, wires.first, wires.a), (self.second, wires.second, wires.b)
        for rows, address, state in sides:
            circuit.append(
                MapStateGate(self.feature_map, rows, index=len(address)), address + state
            )
        circuit.append(SwapTestGate(len(wires.a)), wires.test + wires.a + wires.b)
