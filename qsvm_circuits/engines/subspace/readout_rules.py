"""The signed readout: a reference on branch 0, the query on branch 1, and their overlap."""

from dataclasses import dataclass

import numpy as np
from qiskit.circuit.library import HGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, loaded_rows
from qsvm_circuits.engines.subspace.estimation_rules import Inverted
from qsvm_circuits.engines.subspace.rules import Flagged, Measurable, rule
from qsvm_circuits.gates.readout import QueryGate, ReferenceGate


@dataclass(frozen=True)
class Referenced:
    """Branch 1 holds the ``trained`` state, and branch 0 what the ``reference`` prepares."""

    trained: Flagged
    reference: Step


@rule(Inverted, ReferenceGate)
@rule(Flagged, ReferenceGate)
def _reference(state: Flagged, step: Step, reader: Reader) -> Referenced:
    wires = step.wires
    loaded_rows(step.block)
    step.expect(
        (wires.readout, wires.flag, wires.index) == (state.readout, state.flags, state.qubits),
        set(state.entangled).isdisjoint(step.qubits),
    )
    return Referenced(state, step)


@rule(Referenced, QueryGate)
def _query(state: Referenced, step: Step, reader: Reader) -> Measurable:
    reference, wires, query = state.reference.block, state.reference.wires, step.block
    rows = loaded_rows(reference)
    step.expect(
        step.qubits == wires.readout + wires.bias + wires.feature,
        (type(query.query), query.query.widths) == (type(rows), rows.widths),
    )
    reader.take(HGate, on=wires.readout)

    def overlaps() -> Array:
        offset, amplitudes = reference.loader.row_offset, state.trained.amplitudes.real
        amplitudes = np.pad(amplitudes, (0, max(0, offset + len(rows) - len(amplitudes))))
        sums = rows.overlaps(amplitudes[offset : offset + len(rows)], query.query)
        sums = sums + amplitudes[0] * reference.intercept_length * query.intercept_length
        lengths = np.hypot(reference.intercept_length, reference.rows_length) * np.hypot(
            query.intercept_length, query.query.norms
        )
        return np.divide(sums, lengths, out=np.zeros(len(sums)), where=lengths > 0)

    return Measurable.one_bit(wires.readout, overlaps)
