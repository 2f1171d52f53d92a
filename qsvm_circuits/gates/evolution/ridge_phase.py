"""The evolution under the regulariser I/C."""

from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import CPhaseGate, PhaseGate

from qsvm_circuits.gates.basic.tiny_rotation import append_tiny, is_tiny
from qsvm_circuits.gates.basic.zero_test import all_zero
from qsvm_circuits.gates.block import Angle, Bindable, Block, Wires


class RidgePhaseGate(Block):
    """exp(−iφP): the phase e^(−iφ) on every index but the intercept's, which is 0.

    Without an intercept it is a global phase, which the control makes observable.
    Qubits: control (none or one), index, work (one fewer than index; at least one for a tiny φ
    under control).
    """

    angle = Bindable()

    def __init__(
        self, width: int, angle: Angle, *, intercept: bool = True, controlled: bool = False
    ) -> None:
        work = max(width - 1, int(controlled and is_tiny(angle)))
        super().__init__(
            "ridge_phase", "exp(−iPt/C)", control=int(controlled), index=width, work=work
        )
        self.angle, self.intercept = angle, intercept

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        if not self.intercept and wires.control:
            append_tiny(circuit, PhaseGate, -self.angle, wires.control)
        elif not self.intercept:
            circuit.global_phase -= self.angle
        else:
            with all_zero(circuit, wires.index, wires.work) as zero:
                circuit.x(zero)
                turn = CPhaseGate if wires.control else PhaseGate
                append_tiny(circuit, turn, -self.angle, [*wires.control, zero])
                circuit.x(zero)
