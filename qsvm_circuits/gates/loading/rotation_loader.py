"""The loader that writes every angle into a multiplexed rotation."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate, as_amplitudes
from qsvm_circuits.gates.basic.rotation_tree import append_tree
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import Loader, Loading
from qsvm_circuits.gates.loading.map_loader import MapLoaderGate
from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
from qsvm_circuits.problem.feature_map import MappedRows
from qsvm_circuits.problem.features import FeatureRows, dense, qubits_for


class RowLoaderGate(Block):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|xᵢ/|xᵢ|⟩, signs and phases included.

    A zero row, and an index without a row, leave |0⟩. Qubits: control, index, feature.
    With n index and f feature qubits it costs 2ⁿ(2ᶠ − 1) CX, twice that for each control,
    and about twice that if the rows are complex.
    """

    def __init__(self, rows: Array, *, row_offset: int = 0, controls: int = 0) -> None:
        self.rows, self.row_offset = as_amplitudes("rows", rows, 2), row_offset
        super().__init__(
            "row_loader",
            "load x̂ᵢ",
            control=controls,
            index=qubits_for(row_offset + len(self.rows)),
            feature=qubits_for(self.rows.shape[1]),
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        unused = 2 ** len(wires.index) - self.row_offset - len(self.rows)
        table = np.pad(self.rows, ((self.row_offset, unused), (0, 0)))
        append_tree(circuit, table, wires.control, wires.index, wires.feature)


class RotationLoader(Loader):
    """Loads the rows exactly.

    Sparse ones go by ``SparseLoaderGate`` where that takes fewer CX, and those of a feature map
    by the map's own rotations.
    """

    @cached_property
    def work_qubits(self) -> int:
        gates = map(self.factor_gate, range(len(self.features.widths)))
        return max(gate.registers.get("work", 0) for gate in gates)

    def norms_gate(self, controls: int = 0) -> Block:
        norms = self.features.norms
        return AmplitudeGate(norms, row_offset=self.row_offset, controls=controls, label="|ν⟩")

    def factor_gate(self, factor: int, controls: int = 0) -> Block:
        if isinstance(mapped := self.features, MappedRows):
            offset = self.row_offset
            return MapLoaderGate(
                mapped.feature_map, mapped.rows, row_offset=offset, controls=controls
            )
        rows = self.features.factors[factor]
        width = self.features.qubits[factor]
        dense_cx = 2**self.index_qubits * (2**width - 1)
        if sparse.issparse(rows) and (rows.nnz + rows.shape[0]) * (10 + width / 2) < dense_cx:
            return SparseLoaderGate(rows, row_offset=self.row_offset, controls=controls)
        return RowLoaderGate(dense(rows), row_offset=self.row_offset, controls=controls)


def as_loader(rows: Loader | Rows) -> Loader:
    """Return a loader as it is, and a plain table of rows as its ``RotationLoader``."""
    return rows if isinstance(rows, Loader) else RotationLoader(rows)


@dataclass(frozen=True)
class Rotations(Loading):
    """``loader="rotations"``: exact angles and few qubits, at depth O(MN)."""

    name = "rotations"

    def loader(self, features: FeatureRows, row_offset: int = 0) -> Loader:
        return RotationLoader(features, row_offset)
