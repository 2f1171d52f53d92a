"""What every way of loading the training rows provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate, as_amplitudes
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.problem.features import FeatureRows, qubits_for


class Loader(ABC):
    """Makes the gates that load M rows, given as an array, row i at index ``row_offset + i``.

    ``features`` holds the rows as the gates really load them, lengths included, so that fast
    engines reproduce any rounding.
    """

    def __init__(self, features: FeatureRows | Rows, row_offset: int = 0) -> None:
        features = as_features(features)
        self.features, self.row_offset = features, row_offset
        self.index_qubits = qubits_for(row_offset + len(features))
        self.feature_qubits, self.factor_count = sum(features.qubits), len(features.widths)

    @property
    @abstractmethod
    def work_qubits(self) -> int:
        """The most work qubits that any of its gates takes."""

    def registers(self, spare: int = 0) -> dict[str, int]:
        """Return the sizes of index, feature and work, the last with so many ``spare`` qubits."""
        index, feature = self.index_qubits, self.feature_qubits
        return {"index": index, "feature": feature, "work": spare + self.work_qubits}

    @abstractmethod
    def norms_gate(self, controls: int = 0) -> Block:
        """Return |0⟩ → |ν⟩ = Σᵢ |φᵢ| |i⟩ / √tr K. Qubits: control, index, any work qubits."""

    @abstractmethod
    def factor_gate(self, factor: int, controls: int = 0) -> Block:
        """Return the loader of one tensor factor. Qubits: control, index, feature, any work."""

    def labels_gate(self, labels: Array, controls: int = 0) -> Block:
        """Return |0⟩ → Σᵢ yᵢ |i⟩ / |y|. Qubits: control, index, any work qubits."""
        name = "|0, y⟩" if self.row_offset else "|y⟩"
        return AmplitudeGate(labels, row_offset=self.row_offset, controls=controls, label=name)

    def loaded_labels(self, labels: Array) -> Array:
        """Return the labels as ``labels_gate`` really loads them, at the same length."""
        return labels

    def rows_gate(self, controls: int = 0) -> Block:
        """Return U: |i⟩|0⟩ → |i⟩|φᵢ/|φᵢ|⟩. Qubits: control, index, feature, any work qubits.

        A zero row, and an index without a row, leave the feature register at |0⟩.
        """
        gates = [self.factor_gate(k, controls) for k in range(self.factor_count)]
        return gates[0] if len(gates) == 1 else ProductLoaderGate(gates)


@dataclass(frozen=True)
class Loading(ABC):
    """The settings of a kind of loader: what the ``loader`` option names."""

    name: ClassVar[str]

    @property
    def is_fixed(self) -> bool:
        """Whether a setting is given, and so must be obeyed whatever error it makes."""
        return any(vars(self).values())

    def candidates(self) -> Iterator[Self]:
        """Yield these settings with everything left open filled in, the cheapest first."""
        yield self

    @abstractmethod
    def loader(self, features: FeatureRows, row_offset: int = 0) -> Loader:
        """Return the loader of these rows."""


def as_table(rows: Rows) -> Rows:
    """Return one vector, or several, as a table of rows; sparse ones stay sparse."""
    if not sparse.issparse(rows):
        return as_amplitudes("The rows to load", np.atleast_2d(rows), 2)
    table = sparse.csr_array(rows)
    if table.ndim != 2 or 0 in table.shape:
        raise ValueError(f"Expected a vector or a table of vectors, got shape {table.shape}.")
    check_real(table)
    if not np.isfinite(table.data).all():
        raise ValueError("The rows to load must not hold NaN or infinity.")
    return table.astype(float)


def as_features(rows: FeatureRows | Rows) -> FeatureRows:
    """Return a plain table as rows in feature space."""
    return rows if isinstance(rows, FeatureRows) else FeatureRows(as_table(rows))


def check_real(*tables: Rows) -> None:
    """Refuse complex rows, where a gate has no place for phases."""
    if any(map(np.iscomplexobj, tables)):
        raise ValueError(
            "These rows must be real. Complex ones load only as a dense array, by RotationLoader, "
            "RowLoaderGate or AmplitudeGate."
        )


def check_one_row(rows: int) -> None:
    """Refuse to build the gates of a block that stands for a batch of circuits."""
    if rows != 1:
        raise ValueError(f"A circuit classifies one row, got {rows}.")


class ProductLoaderGate(Block):
    """|i⟩|0⟩ → |i⟩|aᵢ⟩|bᵢ⟩…: one loader for each tensor factor, the first on the lowest qubits.

    Qubits: control, index, feature, work.
    """

    def __init__(self, factors: Sequence[Block]) -> None:
        self.factors = factors
        super().__init__(
            "product_loader",
            "load φ(xᵢ)",
            control=factors[0].registers["control"],
            index=factors[0].registers["index"],
            feature=sum(factor.registers["feature"] for factor in factors),
            work=max(factor.registers.get("work", 0) for factor in factors),
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        start = 0
        for factor in self.factors:
            feature = wires.feature[start : start + factor.registers["feature"]]
            append_with_work(circuit, factor, wires.control + wires.index + feature, wires.work)
            start += len(feature)
