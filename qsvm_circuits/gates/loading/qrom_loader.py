"""The loader with the fewest Toffolis: angles from table lookups, turned by a phase gradient."""

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.block import Wires
from qsvm_circuits.gates.loading.rounded_loader import (
    RoundedLoader,
    RoundedLoading,
    RoundedNormsGate,
    RoundedRowsGate,
    RoundedTreeGate,
)
from qsvm_circuits.gates.memory.lookup_rotation import (
    LookupRotationGate,
    PhaseGradientGate,
    lookup_rotation_work,
)


class QROMTreeGate(RoundedTreeGate):
    """A tree of rotations with a lookup for each layer.

    The first ``bits`` work qubits hold the phase gradient that all layers share.
    """

    memory = "QROM"

    def layer(self, angles: Array) -> LookupRotationGate:
        return LookupRotationGate(angles, self.bits, controls=self.registers["control"])

    def layer_work(self, cells: int, controls: int) -> int:
        return self.bits + lookup_rotation_work(cells, self.bits, controls)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        gradient = PhaseGradientGate(self.bits)
        circuit.append(gradient, wires.work[: self.bits])
        super().build(circuit, wires)
        circuit.append(gradient.inverse(), wires.work[: self.bits])


class QROMRowLoaderGate(QROMTreeGate, RoundedRowsGate):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|xᵢ/|xᵢ|⟩, in O(√(MN · bits)) Toffolis.

    Qubits: control (none or one), index, feature, work.
    """


class QROMNormsGate(QROMTreeGate, RoundedNormsGate):
    """|0⟩ → Σᵢ norms[i] |row_offset + i⟩, normalised, in O(√(M · bits)) Toffolis.

    The entries may be negative, so it prepares any real state. Qubits: control (none or one),
    index, work.
    """


class QROMLoader(RoundedLoader):
    """Loads the rows, their lengths and the labels by lookups."""

    rows_type, norms_type = QROMRowLoaderGate, QROMNormsGate

    def labels_gate(self, labels: Array, controls: int = 0) -> QROMNormsGate:
        name = "|0, y⟩" if self.row_offset else "|y⟩"
        return QROMNormsGate(
            labels, self.bits, row_offset=self.row_offset, controls=controls, label=name
        )

    def loaded_labels(self, labels: Array) -> Array:
        return np.linalg.norm(labels) * self.labels_gate(labels).amplitudes


class QROM(RoundedLoading):
    """``loader="qrom"``: rounded angles from table lookups, the cheapest with error correction.

    Args:
        bits: The length of an angle's word; by default it follows from ``tol``.
    """

    name, loader_type = "qrom", QROMLoader
