"""The swap test: two Hadamards around Fredkin gates."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.block import Block, Wires


class SwapTestGate(Block):
    """Flip the test qubit on the antisymmetric part of two registers.

    From |0⟩, with the registers in the states ρ and σ, the test qubit reads 0 with probability
    (1 + tr ρσ)/2 (Buhrman et al., quant-ph/0102001). Qubits: test, a, b. It costs 2 H and
    ``width`` Fredkin gates.
    """

    def __init__(self, width: int = 1) -> None:
        check_integer("width", width, 1)
        super().__init__("swap_test", "swap test", test=1, a=width, b=width)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.h(wires.test)
        for a, b in zip(wires.a, wires.b, strict=True):
            circuit.cswap(wires.test[0], a, b)
        circuit.h(wires.test)
