"""The filter on X's singular values, and the three ways to read the state |w⟩ that it leaves.

An odd polynomial p takes y to p(Aᵀ) y = Σᵢ αᵢ φᵢ, with α a function of K applied to y. So the
state is kept as α, and no feature space is ever written out unless all of it is measured.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from qiskit.circuit.library import CXGate, HGate, RYGate, XGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.engines.reader import Reader, Step, loaded_rows
from qsvm_circuits.engines.subspace.phase_products import response, sequence
from qsvm_circuits.engines.subspace.rules import (
    Blank,
    Flagged,
    Loaded,
    Measurable,
    advance,
    follow,
    rule,
)
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.inversion.ridge import RidgeGate
from qsvm_circuits.gates.primal_readout import (
    InterceptGate,
    RowOverlapGate,
    UniformReferenceGate,
    append_training,
)
from qsvm_circuits.gates.readout import QueryGate
from qsvm_circuits.problem.features import FeatureRows


@dataclass(frozen=True)
class Filtered(Flagged):
    """The feature register holds Σᵢ ``expansion``[i] φᵢ, which ``ridge`` made of the ``labels``."""

    ridge: Step
    labels: Array

    @property
    def rows(self) -> FeatureRows:
        """The φᵢ."""
        return self.ridge.block.loader.features

    @cached_property
    def expansion(self) -> Array:
        """α."""
        return self.filtered(lambda a, _: a.real) / math.sqrt(self.rows.trace or 1)

    def filtered(self, part: Callable[[Array, Array], Array]) -> Array:
        """Return the labels times part(a/σ, b/√(1 − σ²)), with ``sequence``'s a and b at each σ."""
        gate, rows = self.ridge.block, self.rows

        def function(values: Array) -> Array:
            sigma = np.sqrt(values / (rows.trace or 1)).clip(1e-30, 1 - 1e-16)
            a, b = sequence(gate.phases, sigma)
            return part(a / sigma, b / np.sqrt(1 - sigma**2))

        return rows.apply(function, self.labels, centred=gate.centred)

    def overlaps(self, queries: FeatureRows, intercept: InterceptGate, length: float) -> Array:
        """Return the overlap with each query, whose own intercept has this ``length``."""
        sums = self.rows.overlaps(self.expansion, queries)
        if intercept.centred:
            sums -= self._on_mean * length / (intercept.length or 1)
        lengths = math.sqrt(1 + intercept.centred) * np.hypot(length, queries.norms)
        return np.divide(sums, lengths, out=np.zeros(len(sums)), where=lengths > 0)

    def failures(self) -> Array:
        """Return the chance of each feature state together with the flag at 0."""
        rows, root = self.rows, math.sqrt(self.rows.trace or 1)
        # What misses index 0 is W|β⟩|0⟩ − |0⟩Aᵀ|β⟩, and unloading ν leaves the features alone.
        parts = self.filtered(lambda _, b: b.real), self.filtered(lambda _, b: -b.imag)
        beta = np.column_stack(parts)
        chances, filled = np.vecdot(beta, beta), rows.norms > 0
        squares = FeatureRows(*(factor * factor for factor in rows.factors))
        found = squares.sum(chances / np.where(filled, rows.norms**2, np.inf))
        found += rows.sum(self.filtered(lambda a, _: a.imag) / root) ** 2
        found -= (rows.sum(beta / root) ** 2).sum(axis=1)
        found[0] += 1 - found.sum() - self.amplitudes @ self.amplitudes  # zero rows load nothing
        return _in_register(rows, found)

    @cached_property
    def _on_mean(self) -> float:
        return self.rows.average(self.rows.multiply(self.expansion))


@dataclass(frozen=True)
class Turned:
    """The ``filtered`` state is laid out like a query on branch 0; branch 1 has only its flag."""

    filtered: Filtered
    intercept: InterceptGate


@rule(Loaded, RidgeGate)
def _filter(state: Loaded, step: Step, reader: Reader) -> Filtered:
    """The sequence, and the flip of a flag where its qubits real and index are 0."""
    gate, wires, rows = step.block, step.wires, loaded_rows(step.block)
    labels = state.vector[gate.loader.row_offset :]
    step.expect(
        (wires.control, wires.index) == (state.readout, state.qubits),
        state.holds_labels_of(gate.loader),
        not gate.centred or abs(rows.average(labels)) < 1e-12 / math.sqrt(rows.total_weight),
        rows.trace or abs(response(gate.phases, np.array([0.6, 1]))).max() < 1e-12,
    )
    success = reader.take(ZeroFlipGate)
    success.expect(
        success.qubits[:-1] == wires.control + wires.real + wires.index,
        success.wires.control == state.readout,
        success.wires.target == wires.work[:1],
    )

    def amplitudes() -> Array:
        qubits = len(wires.feature)
        check_state_size("subspace", qubits, 8 * 2**qubits, "Read one row at a time.")
        return _in_register(rows, rows.sum(filtered.expansion))

    hidden = wires.real + wires.index
    filtered = Filtered(
        state.readout, wires.feature, wires.work[:1], hidden, amplitudes, step, labels
    )
    return filtered


@rule(Filtered, InterceptGate)
def _make_way(state: Filtered, step: Step, reader: Reader) -> Turned:
    wires = state.ridge.wires
    step.expect(
        loaded_rows(step.block) is state.rows,
        step.block.loader.row_offset == state.ridge.block.loader.row_offset,
        step.qubits == state.readout + wires.real + wires.index + wires.feature + wires.work[1:],
    )
    reader.take(XGate, on=state.readout)
    reader.take(CXGate, on=state.readout + state.flags)
    return Turned(state, step.block)


@rule(Turned, QueryGate)
def _read_row(state: Turned, step: Step, reader: Reader) -> Measurable:
    filtered, query = state.filtered, step.block
    step.expect(
        step.qubits == filtered.readout + filtered.ridge.wires.real + filtered.qubits,
        (type(query.query), query.query.widths) == (type(filtered.rows), filtered.rows.widths),
    )
    reader.take(HGate, on=filtered.readout)
    return Measurable.one_bit(
        filtered.readout,
        lambda: filtered.overlaps(query.query, state.intercept, query.intercept_length),
    )


@rule(Blank, RYGate)
def _read_weights(state: Blank, step: Step, reader: Reader) -> Measurable:
    """Branches of unequal weight: training on one, and the uniform reference on the other."""
    step.expect(not state.readout)
    filtered = advance(advance(Blank(step.qubits), reader.take(), reader), reader.take(), reader)
    step.expect(type(filtered) is Filtered)
    measured = step.qubits + filtered.flags + filtered.qubits
    reader.take(UniformReferenceGate, on=measured)
    reader.take(HGate, on=step.qubits)

    def chances() -> Array:
        half, w = float(step.block.params[0]) / 2, filtered.amplitudes
        reference, failed = math.cos(half) / math.sqrt(len(w)), filtered.failures()
        flagged = [(reference + sign * math.sin(half) * w) ** 2 for sign in (1, -1)]
        return np.column_stack([*[math.sin(half) ** 2 * failed] * 2, *flagged]).reshape(1, -1) / 2

    return Measurable(measured, chances)


@rule(Blank, RowOverlapGate)
def _mark_overlap(state: Blank, step: Step, reader: Reader) -> Measurable:
    gate, intercept, shift = step.block, step.block.intercept, step.block.shift
    circuit, wires = named_circuit(gate.registers, gate.name)
    circuit.h(wires.readout)
    append_training(circuit, wires, gate.labels, gate.ridge)
    filtered = follow(circuit.data)
    step.expect(not state.readout, gate.query.widths == filtered.rows.widths)

    def chance() -> Array:
        overlaps = filtered.overlaps(gate.query, intercept, intercept.length)
        return (shift + (1 - shift) * overlaps) ** 2

    return Measurable.marked(step.wires.marked, chance)


def _in_register(rows: FeatureRows, entries: Array) -> Array:
    return np.bincount(rows.register_positions, entries, 2 ** sum(rows.qubits))
