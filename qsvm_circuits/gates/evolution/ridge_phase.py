"""The evolution under the regulariser I/C."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.gates.basic.zero_test import all_zero
from qsvm_circuits.gates.block import Angle, Bindable, Block, Wires


class RidgePhaseGate(Block):
    """exp(−iφP): the phase e^(−iφ) on every index but the intercept's, which is 0.

    Without an intercept it is a global phase, which the control makes observable.
    Qubits: control (none or one), index, work (one fewer than index).
    """

    angle = Bindable()

    def __init__(
        self, width: int, angle: Angle, *, intercept: bool = True, controlled: bool = False
    ) -> None:
        super().__init__(
            "ridge_phase", "exp(−iPt/C)", control=int(controlled), index=width, work=width - 1
        )
        self.angle, self.intercept = angle, intercept

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        if wires.control:
            circuit.p(-self.angle, wires.control[0])
        else:
            circuit.global_phase -= self.angle
        if self.intercept:
            with all_zero(circuit, wires.index, wires.work) as zero:
                if wires.control:
                    circuit.cp(self.angle, wires.control[0], zero)
                else:
                    circuit.p(self.angle, zero)
