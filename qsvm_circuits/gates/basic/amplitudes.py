"""Real vectors as amplitudes, through a binary tree of Y rotations."""

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.problem.features import qubits_for


def tree_angles(rows: Array) -> list[Array]:
    """Return the RY angles that turn |0⟩ into each normalised row; a zero row stays |0⟩.

    Level l rotates the l-th qubit from the top and has shape (rows, 2ˡ): one angle for each
    value of the qubits above. The last level spans (−2π, 2π] and so carries the signs.
    """
    nodes = np.zeros((rows.shape[0], 2 ** qubits_for(rows.shape[1])))
    nodes[:, : rows.shape[1]] += rows  # adding turns −0.0, whose angle is 2π, into 0.0
    levels = []
    while nodes.shape[1] > 1:
        left, right = nodes[:, 0::2], nodes[:, 1::2]
        levels.append(2 * np.arctan2(right, left))
        nodes = np.hypot(left, right)
    return levels[::-1]


def append_tree(
    circuit: QuantumCircuit, rows: Array, control: list, address: list, target: list
) -> None:
    """Append |a⟩|0⟩ → |a⟩|rows[a]⟩, normalised. ``rows`` has a row for every address."""
    for level, angles in enumerate(tree_angles(rows), start=1):
        rotated, *above = target[-level:]
        layer = MultiplexedRYGate(angles, controls=len(control))
        circuit.append(layer, [*control, *above, *address, rotated])


class AmplitudeGate(Block):
    """|0⟩ → Σᵢ vᵢ |row_offset + i⟩ / |v| for a real vector v, signs included.

    Qubits: control, state.
    """

    def __init__(
        self, vector: Array, *, row_offset: int = 0, controls: int = 0, label: str = "|v⟩"
    ) -> None:
        self.vector, self.row_offset = np.asarray(vector, dtype=float), row_offset
        state = qubits_for(row_offset + len(self.vector))
        super().__init__("amplitudes", label, control=controls, state=state)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        row = np.pad(self.vector, (self.row_offset, 0))[None]
        append_tree(circuit, row, wires.control, [], wires.state)
