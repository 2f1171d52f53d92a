"""The loader that fetches every angle from a bucket-brigade QRAM."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.rotation_tree import append_levels, tree_angles, tree_rows
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import Loader, Loading, as_features, as_table, check_real
from qsvm_circuits.gates.memory.bucket_brigade import check_buildable
from qsvm_circuits.gates.memory.qram_rotation import (
    MAX_BITS,
    MIN_BITS,
    QRAMRotationGate,
    rotation_work,
    rounded_angles,
)
from qsvm_circuits.gates.memory.routing import RouterTree
from qsvm_circuits.problem.features import FeatureRows, chunks, dense, qubits_for

MAX_DENSIFIED_ENTRIES = 2**26
_CANDIDATE_BITS = range(8, MAX_BITS + 1, 2)


def rounded_directions(rows: Rows, bits: int) -> Array:
    """Return the unit vectors that the rows' rounded angles prepare; a zero row gives |0⟩."""
    count, width = rows.shape
    directions = np.empty((count, width))
    for part in chunks(count, 16 * width):
        levels = (rounded_angles(angles, bits) for angles in tree_angles(dense(rows[part])))
        directions[part] = tree_rows(levels)[:, :width]
    return directions


class QRAMTreeGate(Block):
    """A binary tree of Y rotations, one layer a qubit, each layer with a QRAM of its angles."""

    def __init__(self, name: str, label: str, bits: int, cells: int, **registers: int) -> None:
        self.bits, self.cells = bits, cells
        super().__init__(name, label, **registers, work=rotation_work(cells, bits))

    @property
    def memory_sizes(self) -> list[int]:
        """The cells of each layer's QRAM, the largest first."""
        layers = self.registers.get("feature", self.registers["index"] - 1)
        return [math.ceil(self.cells / 2**layer) for layer in range(layers)]

    def angles(self) -> list[Array]:
        """Return each layer's table of angles, the top qubit's first."""
        raise NotImplementedError

    def layers(self) -> Iterator[Block]:
        """Yield each layer's rotation. Nothing is built, so this serves at any size."""
        controls = self.registers["control"]
        for angles in self.angles():
            if angles.size == 1:  # a single angle has no address to look up
                yield MultiplexedRYGate(rounded_angles(angles, self.bits), controls=controls)
            else:
                yield QRAMRotationGate(angles, self.bits, controls=controls)

    def _define(self) -> None:
        check_buildable(RouterTree(self.cells), self.bits)
        super()._define()


class QRAMRowLoaderGate(QRAMTreeGate):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|xᵢ/|xᵢ|⟩ with rounded angles, signs included.

    It takes two queries for each feature qubit. A zero row, and an index without a row, leave
    |0⟩. Qubits: control, index, feature, work.
    """

    def __init__(self, rows: Rows, bits: int, *, row_offset: int = 0, controls: int = 0) -> None:
        rows = as_table(rows)
        check_real(rows)
        self.rows, self.row_offset = rows, row_offset
        self._indices = max(2, row_offset + rows.shape[0])  # every index qubit is an address bit
        feature = qubits_for(rows.shape[1])
        super().__init__(
            "qram_row_loader",
            "load x̂ᵢ from QRAM",
            bits,
            self._indices << (feature - 1),
            control=controls,
            index=qubits_for(self._indices),
            feature=feature,
        )

    def angles(self) -> list[Array]:
        padding = (self.row_offset, self._indices - self.row_offset - self.rows.shape[0])
        return [np.pad(angles, (padding, (0, 0))) for angles in tree_angles(dense(self.rows))]

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        append_levels(circuit, self.layers(), wires.control, wires.index, wires.feature, wires.work)


class QRAMNormsGate(QRAMTreeGate):
    """|0⟩ → Σᵢ norms[i] |row_offset + i⟩, normalised, with rounded angles.

    It takes two queries for each index qubit but the first. Qubits: control, index, work.
    """

    def __init__(self, norms: Array, bits: int, *, row_offset: int = 0, controls: int = 0) -> None:
        self.norms, self.row_offset = norms, row_offset
        indices = row_offset + len(norms)
        index = qubits_for(indices)
        super().__init__(
            "qram_norms", "|ν⟩ from QRAM", bits, (indices + 1) // 2, control=controls, index=index
        )

    def angles(self) -> list[Array]:
        row = np.pad(self.norms, (self.row_offset, 0))[None]
        tree = RouterTree(row.size)
        return [angles[0, : tree.nodes(level)] for level, angles in enumerate(tree_angles(row))]

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        append_levels(circuit, self.layers(), wires.control, [], wires.index, wires.work)


class QRAMLoader(Loader):
    """Loads the rows with angles of ``bits`` bits. ``features`` holds them so rounded.

    The lengths are the amplitudes of the rounded |ν⟩ times √tr K, so the trace is kept.
    """

    def __init__(self, features: FeatureRows | Rows, bits: int, row_offset: int = 0) -> None:
        check_integer("bits", bits, MIN_BITS, MAX_BITS)
        features = as_features(features)
        check_real(*features.factors)
        _check_densified(features)
        self.stored, self.bits = features, bits
        state = np.pad(features.norms, (row_offset, 0))[None]
        lengths = math.sqrt(features.trace) * rounded_directions(state, bits)[0, row_offset:]
        lengths[features.norms == 0] = 0  # cos(π/2) is not quite 0 in floating point
        distinct = {id(factor): factor for factor in features.factors}  # a tensor power has one
        directions = {key: rounded_directions(factor, bits) for key, factor in distinct.items()}
        first, *others = (directions[id(factor)] for factor in features.factors)
        super().__init__(FeatureRows(lengths[:, None] * first, *others), row_offset)

    @property
    def widest_gate(self) -> QRAMRowLoaderGate:
        """The gate with the largest QRAM. The others use a part of its work qubits."""
        return self.factor_gate(int(np.argmax(self.features.qubits)))

    @property
    def work_qubits(self) -> int:
        return self.widest_gate.registers["work"]

    def norms_gate(self, controls: int = 0) -> QRAMNormsGate:
        norms = self.stored.norms
        return QRAMNormsGate(norms, self.bits, row_offset=self.row_offset, controls=controls)

    def factor_gate(self, factor: int, controls: int = 0) -> QRAMRowLoaderGate:
        rows = self.stored.factors[factor]
        return QRAMRowLoaderGate(rows, self.bits, row_offset=self.row_offset, controls=controls)


@dataclass(frozen=True)
class QRAM(Loading):
    """``loader="qram"``: rounded angles from router trees, at polylogarithmic depth.

    Args:
        bits: The length of a word. Angles are multiples of 4π / 2^``bits``. Left out, it is the
            smallest even number from 8 whose rounding fits within ``tol``.
    """

    name = "qram"

    bits: int | None = None

    def __post_init__(self) -> None:
        check_integer("bits", self.bits, MIN_BITS, MAX_BITS, optional=True)

    def candidates(self) -> Iterator[Self]:
        for bits in _CANDIDATE_BITS if self.bits is None else [self.bits]:
            yield replace(self, bits=bits)

    def loader(self, features: FeatureRows, row_offset: int = 0) -> QRAMLoader:
        if self.bits is None:
            raise ValueError("Nothing here chooses the QRAM's word length: give QRAM(bits=...).")
        return QRAMLoader(features, int(self.bits), row_offset)


def _check_densified(features: FeatureRows) -> None:
    entries = sum(math.prod(factor.shape) for factor in features.factors if sparse.issparse(factor))
    if entries > MAX_DENSIFIED_ENTRIES:
        raise LimitError(
            f"A QRAM has a cell for every entry, zero or not, and these sparse rows have "
            f"{entries:,}; the limit is {MAX_DENSIFIED_ENTRIES:,}. Use fewer rows or features, or "
            "another loader."
        )
