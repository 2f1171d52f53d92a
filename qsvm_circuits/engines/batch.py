"""Circuits that differ only in the data rows that they load."""

import copy
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from qiskit.circuit import CircuitInstruction, QuantumCircuit, Qubit
from qiskit.circuit.library import CXGate

from qsvm_circuits.common.arrays import Array, Rows


@dataclass(frozen=True, eq=False)
class Batch(Sequence[QuantumCircuit]):
    """A circuit for each row of a table, or for each pair of rows of two. None is built unasked.

    Attributes:
        ending: Builds the measured circuit from one row of each table. Given several rows, it
            builds one circuit whose blocks hold them all, which is what a fast engine reads.
        tables: The rows; none for a lone circuit.
        start: The parts that come before every ending, on the same qubits. An engine keeps what
            it has made of each, so that a model trains only once; they must not be edited.
        wanted: Marks the rows or pairs that get a circuit; by default all do.
        row_entries: About how many numbers the blocks hold for a row, so that memory stays flat.
        outcomes: How many each circuit has, for the same reason.
        addressed: Builds a circuit that can be run for several rows, if there is one. Each table's
            rows lie at the addresses of a register, "first" or "second".
        position: Keeps the samples of batches with equal rows independent.
    """

    ending: Callable[..., QuantumCircuit]
    tables: tuple[Rows, ...] = ()
    start: tuple[QuantumCircuit, ...] = ()
    wanted: Array | None = None
    row_entries: int = 1
    outcomes: int = 2
    addressed: Callable[..., QuantumCircuit] | None = None
    position: tuple[int, ...] = ()

    @staticmethod
    def of(circuit: QuantumCircuit | Batch) -> Batch:
        """Return a lone circuit as a batch."""
        return circuit if isinstance(circuit, Batch) else Batch(lambda: circuit)

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of rows in each table."""
        return tuple(table.shape[0] for table in self.tables)

    @cached_property
    def places(self) -> Sequence[int]:
        """Where each circuit stands in an array of that shape, flattened."""
        if self.wanted is None:
            return range(math.prod(self.shape))
        return np.flatnonzero(self.wanted).tolist()

    @cached_property
    def first_ending(self) -> QuantumCircuit:
        """The ending at place 0, from which engines tell the size of all."""
        return self.ending_at(0)

    def ending_at(self, place: int) -> QuantumCircuit:
        """Return the ending of one circuit."""
        rows = zip(self.tables, np.unravel_index(place, self.shape), strict=True)
        # Copies, since a circuit waits for the garbage collector and a view would hold the table.
        return self.ending(*(table[row : row + 1].copy() for table, row in rows))

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, number: Any) -> Any:
        if isinstance(number, slice):
            return [self[each] for each in range(len(self))[number]]
        return joined(*self.start, self.ending_at(self.places[number]))


class Interleaved(Sequence[QuantumCircuit]):
    """The circuits of several groups of batches: row by row in each group, as lazily as those."""

    def __init__(self, groups: Sequence[Sequence[Batch]]) -> None:
        self._groups = groups
        self.starts = np.cumsum([0, *(len(group) * len(group[0]) for group in groups)])

    def __len__(self) -> int:
        return int(self.starts[-1])

    def __getitem__(self, number: Any) -> Any:
        if isinstance(chosen := range(len(self))[number], range):
            return [self[each] for each in chosen]
        group = int(np.searchsorted(self.starts, chosen, side="right")) - 1
        row, batch = divmod(chosen - int(self.starts[group]), len(self._groups[group]))
        return self._groups[group][batch][row]


def joined(*parts: QuantumCircuit) -> QuantumCircuit:
    """Return the whole circuit, with the last part's bits and metadata."""
    circuit = with_instructions(parts[-1], (item for part in parts for item in part.data))
    circuit.global_phase = sum(part.global_phase for part in parts)
    return circuit


def with_instructions(
    circuit: QuantumCircuit, items: Iterable[CircuitInstruction]
) -> QuantumCircuit:
    """Return a circuit like this one that holds these instructions, their blocks not copied."""
    bare = copy.copy(circuit)
    bare.metadata = {}  # it can list a weight for each outcome, and would be copied deeply
    other = bare.copy_empty_like()
    other.metadata = dict(circuit.metadata)
    for item in items:
        other._append(item)
    return other


def measured_last(circuit: QuantumCircuit) -> tuple[list[CircuitInstruction], list[Qubit | None]]:
    """Return the instructions but the measurements, and the qubit that each classical bit reads.

    A qubit that is used again after its measurement is copied to a fresh one, which is read in
    its place. That leaves every outcome's chance as it was.
    """
    items: list[CircuitInstruction] = []
    read: dict[Any, Qubit] = {}
    used, seen = set[Qubit](), 0
    for item in reversed(circuit.data):
        if item.name == "measure":
            used.update(qubit for later in items[seen:] for qubit in later.qubits)
            qubit, kept, seen = item.qubits[0], item.qubits[0], len(items)
            if qubit in used:
                items.append(CircuitInstruction(CXGate(), (qubit, kept := Qubit())))
            read.setdefault(item.clbits[0], kept)
        elif item.name != "barrier":
            items.append(item)
    return items[::-1], [read.get(bit) for bit in circuit.clbits]


def without_measurements(circuit: QuantumCircuit) -> tuple[QuantumCircuit, list[Qubit | None]]:
    """Return ``measured_last``, with the instructions as a circuit."""
    (items, read), body = measured_last(circuit), with_instructions(circuit, ())
    pairs = (item.qubits for item in items if item.name == "cx")
    known = set(body.qubits)
    body.add_bits([target for _, target in pairs if target not in known])
    for item in items:
        body._append(item)
    return body, read
