"""The uniform state on the rows, whose number need not be a power of two."""

import math
from itertools import pairwise

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.problem.features import qubits_for

_DENSE_QUBITS = 4  # up to here, a whole tree of rotations has fewer CX


class UniformRowsGate(Block):
    """|0⟩ → |u⟩ = Σᵢ |i⟩/√M over i = 1…M when the control is 1, in O(log M) gates.

    The range 0…M − 1 falls into one aligned piece of 2ᵏ indices for each bit k of M. The gate
    chooses a piece, fills it evenly, and then moves index 0 to M.

    Qubits: control, index, work (one).
    """

    def __init__(self, rows: int) -> None:
        check_integer("rows", rows, 1)
        self.rows = rows
        super().__init__("uniform_rows", "|u⟩", control=1, index=qubits_for(rows + 1), work=1)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        control, index = wires.control, wires.index
        if len(index) <= _DENSE_QUBITS:
            circuit.append(
                AmplitudeGate(np.ones(self.rows), row_offset=1, controls=1), control + index
            )
            return

        def turn(bit: int, angles: list[float], *select: int) -> None:
            qubits = [index[k] for k in (*select, bit)]
            circuit.append(MultiplexedRYGate(angles, controls=1), control + qubits)

        def onward(bit: int) -> float:
            return 2 * math.atan(math.sqrt(self.rows % 2**bit / 2**bit))

        ones = [bit for bit in range(len(index)) if self.rows >> bit & 1]
        turn(ones[-1], [onward(ones[-1])])  # 1 at a bit of M means one of the smaller pieces
        for above, bit in pairwise(ones[:0:-1]):
            turn(bit, [0, onward(bit)], above)
        for bit in range(ones[0]):
            turn(bit, [math.pi / 2])
        for below, above in pairwise(ones):
            for bit in range(below, above):
                turn(bit, [math.pi / 2, 0], above)

        relabel = circuit.copy_empty_like()  # after it, 0 and M differ in the top qubit alone
        for bit in ones[:-1]:
            relabel.cx(index[-1], index[bit])
        circuit.compose(relabel, inplace=True)
        circuit.append(ZeroFlipGate(len(index) - 1, controls=1), circuit.qubits)
        circuit.compose(relabel, inplace=True)


def border_gate(rows: int, border: Array | float) -> Block:
    """Return the gate of F's border as a state. Qubits: control, index, any work qubit.

    The border is one positive number for all the rows, or one for each, which costs O(M) gates.
    """
    if np.shape(border) not in ((), (rows,)) or not np.all(
        np.isfinite(border) & (np.asarray(border) > 0)
    ):
        raise ValueError(f"border must be a positive number, or one for each of the {rows} rows.")
    if np.ndim(border):
        return AmplitudeGate(border, row_offset=1, controls=1, label="|u⟩")
    return UniformRowsGate(rows)
