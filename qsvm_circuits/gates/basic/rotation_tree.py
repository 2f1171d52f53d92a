"""The binary tree of Y rotations that turns |0⟩ into a vector, which every loader walks.

Level l rotates the l-th qubit from the top, by an angle that the qubits above it and an address
select. Loaders differ only in where those angles come from.
"""

from collections.abc import Iterable

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.phase_table import PhaseTableGate
from qsvm_circuits.gates.block import Block, append_with_work
from qsvm_circuits.problem.features import qubits_for


def tree_angles(rows: Array) -> list[Array]:
    """Return the RY angles that turn |0⟩ into each real row, normalised; a zero row stays |0⟩.

    Level l has shape (rows, 2ˡ). The last level spans (−2π, 2π] and so carries the signs.
    """
    nodes = _padded(rows)
    levels = []
    while nodes.shape[1] > 1:
        left, right = nodes[:, 0::2], nodes[:, 1::2]
        levels.append(2 * np.arctan2(right, left))
        nodes = np.hypot(left, right)
    return levels[::-1]


def tree_rows(levels: Iterable[Array]) -> Array:
    """Return the unit rows that these angles prepare: the inverse of ``tree_angles``."""
    nodes: Array = np.ones(1)
    for angles in levels:
        children = np.stack([nodes * np.cos(angles / 2), nodes * np.sin(angles / 2)], axis=-1)
        nodes = children.reshape(len(angles), -1)
    return nodes


def append_levels(
    circuit: QuantumCircuit,
    levels: Iterable[Block],
    control: list,
    address: list,
    target: list,
    work: list | None = None,
) -> None:
    """Append a rotation for each level, on: control, the qubits above, address, its own, work."""
    for depth, level in enumerate(levels, start=1):
        rotated, *above = target[-depth:]
        append_with_work(circuit, level, [*control, *above, *address, rotated], work or [])


def append_tree(
    circuit: QuantumCircuit, rows: Array, control: list, address: list, target: list
) -> None:
    """Append |a⟩|0⟩ → |a⟩|rows[a]⟩, normalised. ``rows`` has a row for every address.

    Complex rows take the tree of their moduli and then their phases, which doubles the cost.
    """
    has_phases = np.iscomplexobj(rows)
    angles = tree_angles(np.abs(rows) if has_phases else rows)
    levels = (MultiplexedRYGate(level, controls=len(control)) for level in angles)
    append_levels(circuit, levels, control, address, target)
    if has_phases:
        phases = PhaseTableGate(np.angle(_padded(rows)), controls=len(control))
        circuit.append(phases, control + target + address)


def _padded(rows: Array) -> Array:
    padded = np.zeros((len(rows), 2 ** qubits_for(rows.shape[1])), np.result_type(rows, float))
    padded[:, : rows.shape[1]] += rows  # adding turns −0.0, whose angle is 2π, into 0.0
    return padded
