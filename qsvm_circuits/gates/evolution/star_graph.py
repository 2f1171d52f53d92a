"""The exact evolution under the star graph J that carries the intercept."""

from functools import partial

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.tiny_rotation import append_tiny
from qsvm_circuits.gates.basic.uniform_rows import border_gate
from qsvm_circuits.gates.basic.zero_test import all_zero
from qsvm_circuits.gates.block import Angle, Bindable, Block, Wires, append_with_work
from qsvm_circuits.problem.features import qubits_for
from qsvm_circuits.problem.system import border_length


class StarGraphGate(Block):
    """exp(−iJt) for J = Σᵢ gᵢ (|0⟩⟨i| + |i⟩⟨0|) over i = 1…M, exactly; g is the ``border``.

    With u = g/|g|, J = |g| (|0⟩⟨u| + |u⟩⟨0|), so this is a rotation in one plane. A work qubit
    tells |0⟩ from |u⟩ while both are brought to index 0, and is rotated there.

    Qubits: control (none or one), index, work (as many as index, and at least two).
    """

    time = Bindable()

    def __init__(
        self, rows: int, time: Angle, *, border: Array | float = 1.0, controlled: bool = False
    ) -> None:
        if rows < 1:
            raise ValueError(f"rows must be at least 1, got {rows}.")
        width = qubits_for(rows + 1)
        super().__init__(
            "star_graph", "exp(−iJt)", control=int(controlled), index=width, work=max(2, width)
        )
        self.rows, self.time, self.border = rows, time, border

    @property
    def angle(self) -> Angle:
        """|g| t, the rotation in the plane of |0⟩ and |u⟩."""
        return border_length(self.rows, self.border) * self.time

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        is_row, *ladder = wires.work
        gather = circuit.copy_empty_like()
        gather.x(is_row)
        with all_zero(gather, wires.index, ladder) as zero:
            gather.cx(zero, is_row)
        unload = border_gate(self.rows, self.border).inverse()
        append_with_work(gather, unload, [is_row, *wires.index], ladder)
        gather.s(is_row)  # makes the Y rotation below an X rotation

        circuit.compose(gather, inplace=True)
        with all_zero(circuit, wires.index, ladder) as zero:
            turn = partial(MultiplexedRYGate, controls=len(wires.control) + 1)
            append_tiny(circuit, turn, 2 * self.angle, [*wires.control, zero, is_row])
        circuit.compose(gather.inverse(), inplace=True)
