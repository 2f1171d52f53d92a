"""What every way of loading the training rows provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.problem.features import FeatureRows, qubits_for


class Loader(ABC):
    """Makes the gates that load M rows, row i at index ``row_offset + i``.

    ``features`` holds the rows as the gates really load them, lengths included, so that fast
    engines reproduce any rounding.
    """

    def __init__(self, features: FeatureRows, row_offset: int = 0) -> None:
        self.features, self.row_offset = features, row_offset
        self.index_qubits = qubits_for(row_offset + len(features))
        self.feature_qubits = sum(features.qubits)

    @property
    @abstractmethod
    def work_qubits(self) -> int:
        """The most work qubits that any of its gates takes."""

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

    def rows_gate(self, controls: int = 0) -> Block:
        """Return U: |i⟩|0⟩ → |i⟩|φᵢ/|φᵢ|⟩. Qubits: control, index, feature, any work qubits.

        A zero row, and an index without a row, leave the feature register at |0⟩.
        """
        gates = [self.factor_gate(k, controls) for k in range(len(self.features.factors))]
        return gates[0] if len(gates) == 1 else ProductLoaderGate(gates)


@dataclass(frozen=True)
class Loading(ABC):
    """The settings of a kind of loader: what the ``loader`` option names."""

    name: ClassVar[str]

    def candidates(self) -> Iterator[Self]:
        """Yield these settings with everything left open filled in, the cheapest first."""
        yield self

    @abstractmethod
    def loader(self, features: FeatureRows, row_offset: int = 0) -> Loader:
        """Return the loader of these rows."""


def append_with_work(circuit: QuantumCircuit, block: Block, qubits: list, work: list) -> None:
    """Append a block on ``qubits``, followed by as many of the work qubits as it takes."""
    circuit.append(block, qubits + work[: block.num_qubits - len(qubits)])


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
