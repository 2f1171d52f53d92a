"""The kernel of a circuit that depends on a row: k(x, x′) = |⟨φ(x)|φ(x′)⟩|²."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.common.limits import (
    MAX_ENTRIES,
    MAX_FULL_RANK_ROWS,
    MAX_MAP_QUBITS,
    LimitError,
    check_full_rank_rows,
)
from qsvm_circuits.problem.angle_formula import evaluate
from qsvm_circuits.problem.features import FeatureRows, chunks, dense
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.map_states import ENTANGLERS, GENERATORS, Angles, MapGate, simulate

_PART_ENTRIES = 2**22  # of the states of new rows that are held at a time


@dataclass(frozen=True, repr=False)
class FeatureMap(Kernel):
    """A feature map as plain values: CX, CZ, and rotations whose angles are formulas of a row.

    Attributes:
        qubits: The map's width.
        columns: The length of a row.
        gates: Each is like ``("cx", control, target)`` or ``("rz", qubit, "2*x[0]")``.
    """

    name = "feature-map"
    scaled_by_default = False

    qubits: int
    columns: int
    gates: tuple[MapGate, ...]

    def __post_init__(self) -> None:
        check_integer("The feature map's qubits", self.qubits, 1, MAX_MAP_QUBITS)
        check_integer("The feature map's columns", self.columns, 1)
        object.__setattr__(self, "gates", tuple(map(tuple, self.gates)))  # a file holds lists
        for name, *qubits in {gate[: 3 if gate[0] in ENTANGLERS else 2] for gate in self.gates}:
            check_choice("A feature map's gate", name, [*ENTANGLERS, *GENERATORS])
            if len(set(qubits).intersection(range(self.qubits))) != len(qubits):
                raise ValueError(f"The feature map has a gate on the qubits {qubits}.")

    def __repr__(self) -> str:
        return f"<feature map of {self.columns} columns on {self.qubits} qubits>"

    def check_columns(self, rows: Rows) -> None:
        """Refuse rows that have another number of columns than the map has parameters."""
        if rows.shape[1] != self.columns:
            raise ValueError(
                f"The feature map has {self.columns} parameters, but the rows have "
                f"{rows.shape[1]} columns. Each takes one column; assign any others first."
            )

    def angles(self, rows: Rows) -> Angles:
        """Return the value of each formula for every row, or a single one where it is constant."""
        angles = self._evaluated(rows)
        for formula, values in angles.items():
            if not (finite := np.isfinite(values)).all():
                row = dense(rows[[finite.argmin()]])[0].tolist()
                raise ValueError(
                    f"The feature map's angle {formula} is undefined for the row {row}."
                )
        return angles

    def within_domain(self, rows: Rows) -> Rows:
        total = sum(self._evaluated(rows).values(), np.zeros(rows.shape[0]))
        return rows[np.flatnonzero(np.isfinite(total))]

    def states(self, rows: Rows) -> Array:
        """Return |φ(x)⟩ for each row, up to a phase of its own, which the kernel does not see."""
        if (entries := (count := rows.shape[0]) << self.qubits) > MAX_ENTRIES // 2:
            raise LimitError(
                f"{count:,} rows on {self.qubits} qubits have {entries:,} amplitudes; "
                f"the limit is {MAX_ENTRIES // 2:,}. Use fewer rows or qubits."
            )
        states = np.empty((count, 2**self.qubits), dtype=complex)
        for part in chunks(count, len(self.gates) // 4):
            simulate(self.gates, self.angles(rows[part]), states[part])
        return states

    def gram(self, rows: Rows, training: Rows) -> Array:
        across = self.features(training)
        return (across if rows is training else self.features(rows)).gram(across)

    def features(self, rows: Rows) -> MappedRows:
        return MappedRows(self, rows)

    def is_finite(self) -> bool:
        return True

    def combine(self, rows: Rows, training: Rows, alpha: Array) -> Array:
        return self.features(training).overlaps(alpha, self.features(rows))

    def _evaluated(self, rows: Rows) -> Angles:
        self.check_columns(rows)
        rows, formulas = dense(rows), dict.fromkeys(g[2] for g in self.gates if g[0] in GENERATORS)
        return {formula: evaluate(str(formula), rows) for formula in formulas}


class MappedRows(FeatureRows):
    """Rows as |φ⟩|φ*⟩, whose inner products are the kernel itself, and not its square root.

    In the Pauli basis that vector is real. Entry z + 2ⁿx is ⟨φ|P|φ⟩/√2ⁿ, where P has X on the
    bits of x, Z on those of z, and Y on both. Its 4ⁿ entries are written out only if asked for.
    """

    def __init__(self, feature_map: FeatureMap, rows: Rows, roots: Array | float = 1.0) -> None:
        feature_map.check_columns(rows)
        self.feature_map, self.rows = feature_map, rows
        self.roots, self.norms, self._spaces = roots, roots * np.ones(len(self)), {}

    def __len__(self) -> int:
        return self.rows.shape[0]

    def __getitem__(self, rows: slice | Array) -> MappedRows:
        chosen = MappedRows(self.feature_map, self.rows[rows], self.norms[rows])
        if "states" in vars(self):
            chosen.states = self.states[rows]
        return chosen

    def weighted(self, roots: Array) -> MappedRows:
        return MappedRows(self.feature_map, self.rows, roots)

    @property
    def widths(self) -> list[int]:
        return [4**self.feature_map.qubits]

    @property
    def entries_a_row(self) -> int:
        return self.feature_map.columns  # states are made a few at a time, when they are needed

    @property
    def is_real(self) -> bool:
        return True

    @cached_property
    def states(self) -> Array:
        """|φ(x)⟩ for each row, times the root of its length."""
        states = self.feature_map.states(self.rows)
        if (self.norms != 1).any():
            states *= np.sqrt(self.norms)[:, None]
        return states

    @cached_property
    def factors(self) -> tuple[Rows, ...]:  # type: ignore[override]
        """The one factor: every row in the Pauli basis."""
        if (entries := len(self) * self.width) > MAX_ENTRIES:
            raise LimitError(
                f"In the Pauli basis these rows have {entries:,} entries; the limit is "
                f"{MAX_ENTRIES:,}. Use fewer qubits, or another solver."
            )
        return (np.vstack([_pauli(self.states[part]) for part in chunks(len(self), self.width)]),)

    def gram(self, other: FeatureRows) -> Array:
        assert isinstance(other, MappedRows)
        if other is self:  # one triangle is half the work
            upper = _squared(linalg.blas.zherk(1.0, self.states.T, trans=2))
            return upper + np.triu(upper, 1).T
        parts = [_squared(states.conj() @ other.states.T) for states in self._states(len(other))]
        return np.vstack(parts)

    def overlaps(self, weights: Array, queries: FeatureRows) -> Array:
        assert isinstance(queries, MappedRows)
        states, parts = self.states, queries._states(len(self))
        if weights.ndim == 1 and states.shape[1] < min(len(self), len(queries)):
            observable = (states.conj().T * weights) @ states  # linear in both numbers of rows
            return np.concatenate([np.vecdot(part, part @ observable).real for part in parts])
        return np.concatenate([_squared(part.conj() @ states.T) @ weights for part in parts])

    def multiply(self, vector: Array) -> Array:
        if len(self) > min(4 * self.width, MAX_FULL_RANK_ROWS):
            return self.dot(self.sum(vector))
        return linalg.blas.dsymv(1.0, self._lower_triangle.T, vector)

    @cached_property
    def _lower_triangle(self) -> Array:
        check_full_rank_rows(len(self))
        return self.gram(self)

    def _states(self, entries_each: int) -> Iterator[Array]:
        """Yield the states a few rows at a time, so that predicting takes little memory."""
        size = max(1, _PART_ENTRIES // max(entries_each, 2**self.feature_map.qubits))
        return (self[start : start + size].states for start in range(0, len(self), size))


def _squared(amplitudes: Array) -> Array:
    return amplitudes.real**2 + amplitudes.imag**2


def _pauli(states: Array) -> Array:
    """Return |φ⟩|φ*⟩ after the CX, H and controlled S that take it to the Pauli basis."""
    z = np.arange(size := states.shape[1])
    pairs = states[:, None, :] * states.conj()[:, z[:, None] ^ z]
    half = 2 ** (size.bit_length() // 2)  # two small Hadamard matrices do for one large one
    turned = pairs.reshape(-1, size // half, half) @ linalg.hadamard(half)
    turned = linalg.hadamard(size // half) @ turned
    phases = 1j ** np.bitwise_count(z[:, None] & z) / np.sqrt(size)
    return (turned.reshape(pairs.shape) * phases).real.reshape(len(states), -1)
