"""Classifying a row with one measured bit, by the overlap of a trained state with the row's."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit, Qubit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.batch import Batch, joined, with_instructions
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.block import Wires, measure_into, named_circuit
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.readout import QueryGate
from qsvm_circuits.problem.features import FeatureRows, chunks
from qsvm_circuits.solvers.report import check_squares

type Queries = Callable[[Rows], FeatureRows]  # takes new rows to what the circuits load

_WIDE = 2**14  # qubits


class SignedReadout(ABC):
    """Circuits that train on one branch of a qubit "readout", load a row, and interfere the two."""

    loader: Loader

    @property
    @abstractmethod
    def registers(self) -> dict[str, int]:
        """The training circuit's registers, among them "flag", "index", "feature" and "work"."""

    @property
    @abstractmethod
    def intercept_length(self) -> float:
        """The length that the intercept has in a query."""

    @abstractmethod
    def spare_qubit(self, wires: Wires) -> Qubit:
        """Return a qubit that training leaves at 0, for the readout's bias."""

    @abstractmethod
    def scales(self, queries: FeatureRows) -> Array:
        """Return f(x), less any offset, over 1 − 2 P(1) for each query."""

    @abstractmethod
    def _start(self) -> tuple[QuantumCircuit, QuantumCircuit]:
        """Build ``start``."""

    @property
    def qubits(self) -> int:
        """The width of a classification circuit."""
        return 1 + sum(self.registers.values())

    @cached_property
    def start(self) -> tuple[QuantumCircuit, QuantumCircuit]:
        """What all classification circuits share: training, and what prepares for the query."""
        return self._start()

    def ending(self, queries: FeatureRows) -> QuantumCircuit:
        """Return the rest: the query, and the measurement of the readout qubit in the X basis."""
        circuit, wires = self._blank()
        query = QueryGate(queries, self.intercept_length)
        circuit.append(query, [*wires.readout, self.spare_qubit(wires), *wires.feature])
        circuit.h(wires.readout)
        measure_into(circuit, sign=wires.readout)
        circuit.metadata = self._reading(queries)
        return circuit

    def classification_circuit(self, query: FeatureRows) -> QuantumCircuit:
        """Return the circuit that measures one bit: f(x) = offset + scale · (1 − 2 P(1))."""
        return joined(*self._start(), self.ending(query))

    def scales_of(self, rows: Rows, queries: Queries) -> Array:
        """Return ``scales`` for any number of rows, refusing one that is too long."""
        parts = chunks(rows.shape[0], self.loader.features.entries_a_row)
        check_squares(scales := np.concatenate([self.scales(queries(rows[p])) for p in parts]))
        return scales

    def overlaps(self, rows: Rows, queries: Queries, execution: Execution) -> tuple[Array, str]:
        """Return 1 − 2 P(1) for each row above its standard error, and the engine's name."""
        # An ending names all of a QRAM's qubits, so a wide one must take more rows to be worth it.
        entries = self.loader.features.entries_a_row // (1 + self.qubits // _WIDE)
        batch = Batch(lambda x: self.ending(queries(x)), (rows,), self.start, row_entries=entries)
        execution = execution.settled(batch)
        return execution.means(batch, np.array([1, -1])), execution.engine

    def _reading(self, queries: FeatureRows) -> dict[str, float]:
        return {"scale": float(self.scales(queries[:1])[0])}

    @cached_property
    def _layout(self) -> tuple[QuantumCircuit, Wires]:
        return named_circuit({"readout": 1, **self.registers}, "classification")

    def _blank(self) -> tuple[QuantumCircuit, Wires]:
        return with_instructions(self._layout[0], ()), self._layout[1]
