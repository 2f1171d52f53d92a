"""A Y rotation whose angle is selected by other qubits."""

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import CircuitInstruction, QuantumCircuit
from qiskit.circuit.library import CXGate, RYGate, SdgGate, SXGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.block import Bindable, Block, Wires

_FROM_RY = {"rx": SdgGate(), "rz": SXGate()}  # V with V · RY(θ) · V† = that rotation


class MultiplexedRYGate(Block):
    """Σₛ |s⟩⟨s| ⊗ RY(angles[s]), and the identity unless every control is 1.

    Qubits: control, select, target. With k control and select qubits it costs 2ᵏ RY and, for
    k ≥ 1, 2ᵏ CX (Möttönen et al., quant-ph/0407010). Unlike Qiskit's ``UCRYGate`` it keeps
    tiny angles and never turns its table into a list of parameters. Angles may be ``Parameter``s.
    """

    angles = Bindable()

    def __init__(self, angles: ArrayLike, *, controls: int = 0) -> None:
        table = np.ravel(angles)
        select = select_qubits(table)
        super().__init__("multiplexed_ry", "RY(θₛ)", control=controls, select=select, target=1)
        self.angles = table

    @property
    def table(self) -> Array:
        """The angle for every value of the select and control qubits, the controls highest."""
        return np.pad(self.angles, (2 ** (self.num_qubits - 1) - self.angles.size, 0))

    def inverse(self, annotated: bool = False) -> Block:
        if self.redefined:
            return super().inverse()
        return MultiplexedRYGate(-self.angles, controls=self.registers["control"])

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        selectors, target = wires.select + wires.control, wires.target[0]
        flips = [CircuitInstruction(CXGate(), (qubit, target)) for qubit in selectors]
        # _append is Qiskit's documented unchecked path; tables reach millions of entries.
        for step, angle in enumerate(gray_code_angles(self.table).tolist(), start=1):
            circuit._append(CircuitInstruction(RYGate(angle), (target,)))
            if flips:
                changed_bit = (step & -step).bit_length() - 1
                circuit._append(flips[min(changed_bit, len(flips) - 1)])


def append_rotation(
    circuit: QuantumCircuit, name: str, angles: ArrayLike, control: list, qubits: list
) -> None:
    """Append a multiplexed "rx", "ry" or "rz". ``qubits`` are the select qubits and the target."""
    if len(control + qubits) == 1:
        getattr(circuit, name)(np.ravel(angles)[0], qubits[0])
        return
    frame = _FROM_RY.get(name)
    if frame:
        circuit.append(frame.inverse(), qubits[-1:])
    circuit.append(MultiplexedRYGate(angles, controls=len(control)), control + qubits)
    if frame:
        circuit.append(frame, qubits[-1:])


def select_qubits(table: Array) -> int:
    """Return the qubits that select an entry of this table."""
    if table.size.bit_count() != 1:
        raise ValueError(f"Expected a power of two of angles, got {table.size}.")
    return table.size.bit_length() - 1


def gray_code_angles(table: Array) -> Array:
    """Return the angles between a multiplexer's CXs: the table's Walsh transform in Gray order."""
    spectrum = table
    for bit in range(table.size.bit_length() - 1):
        low, high = spectrum.reshape(-1, 2, 2**bit).transpose(1, 0, 2)
        spectrum = np.stack([low + high, low - high], axis=1).ravel() / 2
    order = np.arange(table.size)
    return spectrum[order ^ (order >> 1)]
