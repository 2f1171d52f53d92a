"""What the loaders share that fetch fixed-point angles from a memory."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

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
from qsvm_circuits.gates.memory.fixed_point import MAX_BITS, MIN_BITS, rounded_angles
from qsvm_circuits.problem.feature_map import MappedRows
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


class RoundedTreeGate(Block):
    """A binary tree of Y rotations, one layer a qubit, each layer with a memory of its angles.

    One subclass says what is loaded, and another which kind of memory holds it.

    Attributes:
        memory_sizes: The angles in each layer, the top qubit's first.
    """

    memory: ClassVar[str]

    def __init__(
        self, name: str, label: str, bits: int, memory_sizes: list[int], **registers: int
    ) -> None:
        check_integer("bits", bits, MIN_BITS, MAX_BITS)
        self.bits, self.memory_sizes = int(bits), memory_sizes
        work = max(self.layer_work(cells, registers["control"]) for cells in memory_sizes)
        name, label = f"{self.memory.lower()}_{name}", f"{label} from {self.memory}"
        super().__init__(name, label, **registers, work=work)

    def angles(self) -> list[Array]:
        """Return each layer's table of angles."""
        raise NotImplementedError

    def layer(self, angles: Array) -> Block:
        """Return the rotation by these angles. Qubits: control, select, target, work."""
        raise NotImplementedError

    def layer_work(self, cells: int, controls: int) -> int:
        """Return the work qubits of a layer of so many angles."""
        raise NotImplementedError

    def layers(self) -> Iterator[Block]:
        """Yield each layer's rotation. Nothing is built, so this serves at any size."""
        controls = self.registers["control"]
        for angles in self.angles():
            if angles.size == 1:  # a single angle has no address to look up
                yield MultiplexedRYGate(rounded_angles(angles, self.bits), controls=controls)
            else:
                yield self.layer(angles)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        self.append_layers(circuit, wires, self.layers())

    def append_layers(self, circuit: QuantumCircuit, wires: Wires, layers: Iterable[Block]) -> None:
        """Append one rotation for each layer, on that layer's qubits."""
        rows = "feature" in self.registers
        address, target = (wires.index, wires.feature) if rows else ([], wires.index)
        append_levels(circuit, layers, wires.control, address, target, wires.work)


class RoundedRowsGate(RoundedTreeGate):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|xᵢ/|xᵢ|⟩ with rounded angles, signs included.

    A zero row, and an index without a row, leave |0⟩. Qubits: control, index, feature, work.
    """

    def __init__(self, rows: Rows, bits: int, *, row_offset: int = 0, controls: int = 0) -> None:
        rows = as_table(rows)
        check_real(rows)
        self.rows, self.row_offset = rows, row_offset
        indices = max(2, row_offset + rows.shape[0])  # every index qubit is an address bit
        registers = {"index": qubits_for(indices), "feature": qubits_for(rows.shape[1])}
        sizes = [indices << level for level in range(registers["feature"])]
        super().__init__("row_loader", "load x̂ᵢ", bits, sizes, control=controls, **registers)

    def angles(self) -> list[Array]:
        padding = (self.row_offset, self.memory_sizes[0] - self.row_offset - self.rows.shape[0])
        return [np.pad(angles, (padding, (0, 0))) for angles in tree_angles(dense(self.rows))]


class RoundedNormsGate(RoundedTreeGate):
    """|0⟩ → Σᵢ norms[i] |row_offset + i⟩, normalised, with rounded angles and any signs.

    Qubits: control, index, work.
    """

    def __init__(
        self, norms: Array, bits: int, *, row_offset: int = 0, controls: int = 0, label: str = "|ν⟩"
    ) -> None:
        self.norms, self.row_offset = norms, row_offset
        indices = row_offset + len(norms)
        index = qubits_for(indices)
        sizes = [-(-indices >> below) for below in range(index, 0, -1)]
        super().__init__("norms", label, bits, sizes, control=controls, index=index)

    @property
    def amplitudes(self) -> Array:
        """The state that the rounded angles prepare, from index ``row_offset`` on."""
        return rounded_directions(self._row, self.bits)[0, self.row_offset :]

    def angles(self) -> list[Array]:
        levels = zip(tree_angles(self._row), self.memory_sizes, strict=True)
        return [angles[0, :cells] for angles, cells in levels]

    @property
    def _row(self) -> Array:
        return np.pad(self.norms, (self.row_offset, 0))[None]


class RoundedLoader(Loader):
    """Loads the ``stored`` rows with angles of ``bits`` bits. ``features`` holds them so rounded.

    The lengths are the amplitudes of the rounded |ν⟩ times √tr K, so the trace is kept.
    """

    rows_type: ClassVar[type[RoundedRowsGate]]
    norms_type: ClassVar[type[RoundedNormsGate]]

    def __init__(self, features: FeatureRows | Rows, bits: int, row_offset: int = 0) -> None:
        check_integer("bits", bits, MIN_BITS, MAX_BITS)
        self.stored, self.bits = as_features(features), bits
        if isinstance(features, MappedRows):
            raise ValueError('A feature map is loaded by its own gates; use loader="rotations".')
        check_real(*self.stored.factors)
        _check_densified(self.stored)
        super().__init__(self.stored, row_offset)
        del self.features  # counting needs no rounded rows

    @cached_property
    def features(self) -> FeatureRows:  # type: ignore[override]
        stored = self.stored
        lengths = math.sqrt(stored.trace) * self.norms_gate().amplitudes
        lengths[stored.norms == 0] = 0  # cos(π/2) is not quite 0 in floating point
        distinct = {id(factor): factor for factor in stored.factors}  # a tensor power has one
        directions = {key: rounded_directions(rows, self.bits) for key, rows in distinct.items()}
        first, *others = (directions[id(factor)] for factor in stored.factors)
        return FeatureRows(lengths[:, None] * first, *others, roots=stored.roots)

    @cached_property
    def work_qubits(self) -> int:
        gates = [self.factor_gate(factor, 1) for factor in range(self.factor_count)]
        return max(gate.registers["work"] for gate in [*gates, self.norms_gate(1)])

    def norms_gate(self, controls: int = 0) -> RoundedNormsGate:
        norms = self.stored.norms
        return self.norms_type(norms, self.bits, row_offset=self.row_offset, controls=controls)

    def factor_gate(self, factor: int, controls: int = 0) -> RoundedRowsGate:
        rows = self.stored.factors[factor]
        return self.rows_type(rows, self.bits, row_offset=self.row_offset, controls=controls)


@dataclass(frozen=True)
class RoundedLoading(Loading):
    """The settings of such a loader.

    Args:
        bits: The length of a word. Angles are multiples of 4π / 2^``bits``. Left out, it is the
            smallest even number from 8 whose rounding fits within ``tol``.
    """

    loader_type: ClassVar[type[RoundedLoader]]

    bits: int | None = None

    def __post_init__(self) -> None:
        check_integer("bits", self.bits, MIN_BITS, MAX_BITS, optional=True)

    def candidates(self) -> Iterator[Self]:
        for bits in _CANDIDATE_BITS if self.bits is None else [self.bits]:
            yield replace(self, bits=bits)

    def loader(self, features: FeatureRows, row_offset: int = 0) -> RoundedLoader:
        if self.bits is None:
            kind = type(self).__name__
            raise ValueError(
                f"Nothing here chooses the {kind}'s word length: give {kind}(bits=...)."
            )
        return self.loader_type(features, int(self.bits), row_offset)


def _check_densified(features: FeatureRows) -> None:
    entries = sum(math.prod(factor.shape) for factor in features.factors if sparse.issparse(factor))
    if entries > MAX_DENSIFIED_ENTRIES:
        raise LimitError(
            f"A QRAM or QROM has a cell for every entry, zero or not, and these sparse rows have "
            f"{entries:,}; the limit is {MAX_DENSIFIED_ENTRIES:,}. Use fewer rows or features, or "
            'loader="rotations".'
        )
