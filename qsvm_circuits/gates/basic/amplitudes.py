"""Vectors as amplitudes."""

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.rotation_tree import append_tree
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.problem.features import qubits_for


def as_amplitudes(name: str, values: ArrayLike, dimensions: int) -> Array:
    """Return finite numbers as floats, or as complex numbers if any has an imaginary part."""
    array = np.asarray(values)
    if array.ndim != dimensions or array.size == 0 or array.dtype.kind not in "biufc":
        raise ValueError(
            f"{name} must be a non-empty {dimensions}-D array of numbers, got shape {array.shape} "
            f"and type {array.dtype}."
        )
    # Counting passes one value broadcast to billions, of which one look is enough.
    if not np.isfinite(array[tuple(slice(None if step else 1) for step in array.strides)]).all():
        raise ValueError(f"{name} must not hold NaN or infinity.")
    if np.iscomplexobj(array) and array.imag.any():
        return array.astype(complex, copy=False)
    return array.real.astype(float, copy=False)


class AmplitudeGate(Block):
    """|0⟩ → Σᵢ vᵢ |row_offset + i⟩ / |v|, signs and phases included. A zero v leaves |0⟩.

    Qubits: control, state. With n state qubits a real v costs 2ⁿ − 2 CX, a complex one twice that.
    """

    def __init__(
        self, vector: ArrayLike, *, row_offset: int = 0, controls: int = 0, label: str = "|v⟩"
    ) -> None:
        self.vector, self.row_offset = as_amplitudes("vector", vector, 1), row_offset
        state = qubits_for(row_offset + len(self.vector))
        super().__init__("amplitudes", label, control=controls, state=state)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        row = np.pad(self.vector, (self.row_offset, 0))[None]
        append_tree(circuit, row, wires.control, [], wires.state)
