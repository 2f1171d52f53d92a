"""A fraction of the swap of two registers."""

from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import CRZGate, RZGate

from qsvm_circuits.gates.basic.tiny_rotation import append_tiny
from qsvm_circuits.gates.block import Angle, Bindable, Block, Wires


class PartialSwapGate(Block):
    """exp(−iθS) = cos θ − i sin θ · S, where S swaps two whole registers.

    In the Bell basis of each qubit pair, S is −1 on an odd number of singlets. That parity is
    collected on the work qubit and rotated, so only one gate needs the control.

    Qubits: control (none or one), a, b, work. Cost: 2n CX, 2n relative-phase Toffolis, one RZ,
    and up to seven more CX if θ is tiny.
    """

    angle = Bindable()

    def __init__(self, width: int, angle: Angle, *, controlled: bool = False) -> None:
        if width < 1:
            raise ValueError(f"width must be at least 1, got {width}.")
        label = "exp(−iθ SWAP)"
        super().__init__("partial_swap", label, control=int(controlled), a=width, b=width, work=1)
        self.angle = angle

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        parity = circuit.copy_empty_like()
        for a, b in zip(wires.a, wires.b, strict=True):
            parity.cx(a, b)
            parity.h(a)
            parity.rccx(a, b, wires.work[0])  # its stray phases cancel in the mirror image
        circuit.compose(parity, inplace=True)
        turn = CRZGate if wires.control else RZGate
        append_tiny(circuit, turn, 2 * self.angle, wires.control + wires.work)
        circuit.compose(parity.inverse(), inplace=True)
