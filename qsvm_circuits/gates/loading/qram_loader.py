"""The loader that fetches every angle from a bucket-brigade QRAM."""

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.loading.rounded_loader import (
    RoundedLoader,
    RoundedLoading,
    RoundedNormsGate,
    RoundedRowsGate,
    RoundedTreeGate,
)
from qsvm_circuits.gates.memory.bucket_brigade import check_buildable
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate, rotation_work
from qsvm_circuits.gates.memory.routing import RouterTree


class QRAMTreeGate(RoundedTreeGate):
    """A tree of rotations that takes two queries of a QRAM for each layer."""

    memory = "QRAM"

    def layer(self, angles: Array) -> QRAMRotationGate:
        return QRAMRotationGate(angles, self.bits, controls=self.registers["control"])

    def layer_work(self, cells: int, controls: int) -> int:
        return rotation_work(cells, self.bits)

    def _define(self) -> None:
        check_buildable(RouterTree(self.memory_sizes[-1]), self.bits)
        super()._define()


class QRAMRowLoaderGate(QRAMTreeGate, RoundedRowsGate):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|xᵢ/|xᵢ|⟩, with rounded angles from QRAMs.

    Qubits: control, index, feature, work.
    """


class QRAMNormsGate(QRAMTreeGate, RoundedNormsGate):
    """|0⟩ → Σᵢ norms[i] |row_offset + i⟩, normalised, with rounded angles from QRAMs.

    Qubits: control, index, work.
    """


class QRAMLoader(RoundedLoader):
    """Loads the rows and their lengths from QRAMs."""

    rows_type, norms_type = QRAMRowLoaderGate, QRAMNormsGate


class QRAM(RoundedLoading):
    """``loader="qram"``: rounded angles from router trees, at polylogarithmic depth.

    Args:
        bits: The length of an angle's word; by default it follows from ``tol``.
    """

    name, loader_type = "qram", QRAMLoader
