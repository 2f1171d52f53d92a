"""The loader whose gates grow with the non-zeros."""

import math
from collections.abc import Iterator

import numpy as np
from qiskit.circuit import QuantumCircuit, Qubit
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import as_table, check_real
from qsvm_circuits.problem.features import qubits_for


class SparseLoaderGate(Block):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|xᵢ/|xᵢ|⟩ in O(log N) gates for each non-zero.

    It walks the binary tree of row indices and then each row's tree of non-zero columns, with a
    work qubit at every level that says "this node" (unary iteration: Babbush et al.,
    arXiv:1805.03662). Only where the columns branch is there a rotation.

    Qubits: control (none or one), index, feature, work.
    """

    def __init__(self, rows: Rows, *, row_offset: int = 0, controls: int = 0) -> None:
        if controls > 1:
            raise ValueError(f"The sparse loader takes at most one control, got {controls}.")
        rows = as_table(rows)
        check_real(rows)
        self.rows, self.row_offset = sparse.csr_array(rows), row_offset
        index, feature = qubits_for(row_offset + rows.shape[0]), qubits_for(rows.shape[1])
        forks = min(feature, max(0, int(np.diff(self.rows.indptr).max()) - 1))
        super().__init__(
            "sparse_loader",
            "load sparse x̂ᵢ",
            control=controls,
            index=index,
            feature=feature,
            work=1 - controls + index + forks,
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        rows = self.rows.astype(float)
        rows.sum_duplicates()  # which also sorts the columns
        rows.eliminate_zeros()

        def visit_rows(indices: Array, bit: int, here: Qubit, work: list) -> None:
            if len(indices) and bit < 0:
                start, stop = rows.indptr[indices[0] - self.row_offset :][:2]
                values = rows.data[start:stop]
                if len(values) == 1 and values[0] < 0:
                    circuit.z(here)
                visit_columns(rows.indices[start:stop], values, len(wires.feature) - 1, here, work)
            elif len(indices):
                for side in _sides(circuit, here, wires.index[bit], work[0]):
                    visit_rows(indices[indices >> bit & 1 == side], bit - 1, work[0], work[1:])

        def visit_columns(columns: Array, values: Array, bit: int, here: Qubit, work: list) -> None:
            fork = int(columns[0] ^ columns[-1]).bit_length() - 1
            for shared in range(fork + 1, bit + 1):
                if columns[0] >> shared & 1:
                    circuit.cx(here, wires.feature[shared])
            if fork < 0:
                return
            parts = [columns >> fork & 1 == side for side in (0, 1)]
            left, right = (_signed_length(values[part]) for part in parts)
            circuit.cry(2 * math.atan2(right, left), here, wires.feature[fork])
            for side in _sides(circuit, here, wires.feature[fork], work[0]):
                visit_columns(
                    columns[parts[side]], values[parts[side]], fork - 1, work[0], work[1:]
                )

        root, *work = wires.control + wires.work
        if not wires.control:
            circuit.x(root)
        filled = np.flatnonzero(np.diff(rows.indptr)) + self.row_offset
        visit_rows(filled, len(wires.index) - 1, root, work)
        if not wires.control:
            circuit.x(root)


def _sides(circuit: QuantumCircuit, parent: Qubit, bit: Qubit, child: Qubit) -> Iterator[int]:
    """Yield 1 and then 0, while ``child`` holds "parent, and the bit has this value"."""
    circuit.rccx(parent, bit, child)
    yield 1
    circuit.cx(parent, child)
    yield 0
    circuit.cx(parent, child)
    circuit.rccx(parent, bit, child)


def _signed_length(values: Array) -> float:
    return values[0] if len(values) == 1 else math.hypot(*values)
