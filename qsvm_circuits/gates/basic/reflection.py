"""The reflection about whatever a block prepares."""

import math

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Block, Wires


class ReflectionGate(Block):
    """P (2|0⟩⟨0| − I) P†, where P prepares states and |0⟩ is that of the register it fills.

    Qubits: those of P.
    """

    def __init__(self, preparation: Block, filled: str) -> None:
        self.preparation, self.filled = preparation, filled
        super().__init__("reflection", f"reflect: {preparation.label}", **preparation.registers)

    def inverse(self, annotated: bool = False) -> ReflectionGate:
        return self

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(self.preparation.inverse(), circuit.qubits)
        append_zero_reflection(circuit, getattr(wires, self.filled))
        circuit.append(self.preparation, circuit.qubits)


def append_zero_reflection(circuit: QuantumCircuit, qubits: list) -> None:
    """Append 2|0⟩⟨0| − I, with no work qubit."""
    *others, last = qubits
    if not others:
        circuit.z(last)
        return
    circuit.ry(-math.pi / 2, last)  # takes |0⟩ to |−⟩
    circuit.append(ZeroFlipGate(len(others), work=False), qubits)
    circuit.ry(math.pi / 2, last)
    circuit.global_phase += math.pi
