"""One entry of the catalog, and the inputs that many entries start from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import zz_feature_map

from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.common.arrays import Rows
from qsvm_circuits.gates.block import Lazy, Wires
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.features import dense

type Start = Callable[[CircuitParts, QuantumCircuit, Wires], None]


@dataclass(frozen=True)
class Entry:
    """One named circuit.

    Attributes:
        description: What it does, in one line.
        build: Makes the block, or the whole circuit.
        start: Appends the preparation of an input on which it does something worth seeing.
        observed: The registers that then show the result.
    """

    description: str
    build: Callable[[CircuitParts], Lazy | QuantumCircuit]
    start: Start = lambda *_: None
    observed: tuple[str, ...] = ()


def first_row(parts: CircuitParts, circuit: QuantumCircuit, wires: Wires) -> None:
    """Put the index on the first training row."""
    if parts.problem.row_offset:
        circuit.x(wires.index[0])


def uniform(register: str) -> Start:
    """Return the start that puts a register in all its states at once."""
    return lambda parts, circuit, wires: circuit.h(getattr(wires, register))


def mapped(parts: CircuitParts, rows: Rows) -> tuple[Any, Rows]:
    """Return the model's own feature map, or else the ZZ map of the first two columns."""
    if isinstance(kernel := parts.problem.kernel, FeatureMap):
        return kernel, rows
    return zz_feature_map(2, reps=1), dense(rows[:, [0, min(1, rows.shape[1] - 1)]])
