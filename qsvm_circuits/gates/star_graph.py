"""The exact evolution under the star graph J that carries the intercept."""

import math

from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import RYGate

from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.zero_test import all_zero
from qsvm_circuits.problem.features import qubits_for

_DENSE_LEVELS = 6  # below this a whole multiplexer has fewer CX than two corrections


class UniformRowsGate(Block):
    """|0⟩ → |u⟩ = Σᵢ |i⟩/√M over i = 1…M when the control is 1, in O(log² M) gates.

    In the tree of rotations every node splits evenly, except on the paths to 0 and to M.
    Qubits: control, index.
    """

    def __init__(self, rows: int) -> None:
        self.rows = rows
        super().__init__("uniform_rows", "|u⟩", control=1, index=qubits_for(rows + 1))

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        for level, bit in enumerate(reversed(range(len(wires.index)))):
            qubits = wires.control + wires.index[bit + 1 :] + [wires.index[bit]]
            if level < _DENSE_LEVELS:
                angles = [self._angle(node, bit) for node in range(2**level)]
                circuit.append(MultiplexedRYGate(angles, controls=1), qubits)
                continue
            circuit.cry(math.pi / 2, qubits[0], qubits[-1])
            for node in (0, self.rows >> (bit + 1)):
                correction = RYGate(self._angle(node, bit) - math.pi / 2)
                state = 2 * node + 1
                circuit.append(correction.control(level + 1, None, state, annotated=False), qubits)

    def _angle(self, node: int, bit: int) -> float:
        starts = (2 * node << bit, (2 * node + 1) << bit)
        left, right = (max(0, min(s + 2**bit, self.rows + 1) - max(s, 1)) for s in starts)
        return 2 * math.atan2(math.sqrt(right), math.sqrt(left))


class StarGraphGate(Block):
    """exp(−iJt) for J = Σᵢ |0⟩⟨i| + |i⟩⟨0| over i = 1…M, exactly.

    J = √M (|0⟩⟨u| + |u⟩⟨0|), so this is a rotation in one plane. A work qubit tells |0⟩ from
    |u⟩ while both are brought to index 0, and is rotated there.

    Qubits: control (none or one), index, work (as many as index).
    """

    def __init__(self, rows: int, time: float, *, controlled: bool = False) -> None:
        if rows < 1:
            raise ValueError(f"rows must be at least 1, got {rows}.")
        self.rows, self.time = rows, time
        self.angle = math.sqrt(rows) * time
        width = qubits_for(rows + 1)
        super().__init__(
            "star_graph", "exp(−iJt)", control=int(controlled), index=width, work=width
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        is_row, *ladder = wires.work
        gather = circuit.copy_empty_like()
        gather.x(is_row)
        with all_zero(gather, wires.index, ladder) as zero:
            gather.cx(zero, is_row)
        gather.append(UniformRowsGate(self.rows).inverse(), [is_row, *wires.index])
        gather.s(is_row)  # makes the Y rotation below an X rotation

        circuit.compose(gather, inplace=True)
        with all_zero(circuit, wires.index, ladder) as zero:
            turn = MultiplexedRYGate([2 * self.angle], controls=len(wires.control) + 1)
            circuit.append(turn, [*wires.control, zero, is_row])
        circuit.compose(gather.inverse(), inplace=True)
