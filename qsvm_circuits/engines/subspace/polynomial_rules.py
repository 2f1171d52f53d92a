"""Applying a QSVT sequence to pure amplitudes, with the phases and angles that its gates hold.

The encoding W and the phases turn each eigenvector of W's corner within a plane of its own, so
the sequence is one product of 2 × 2 matrices for each eigenvalue.
"""

import math

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, loaded_rows
from qsvm_circuits.engines.subspace.phase_products import response
from qsvm_circuits.engines.subspace.rules import Flagged, Loaded, rule
from qsvm_circuits.engines.subspace.step_modes import coupled_coordinates
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.inversion.block_encoding import BlockEncodingGate
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.problem.system import Span


@rule(Loaded, QSVTGate)
def _apply_polynomial(state: Loaded, step: Step, reader: Reader) -> Flagged:
    """The sequence, and the flip of a flag where its real, select and feature qubits are 0."""
    wires, encoding = step.wires, step.block.encoding
    rows = loaded_rows(encoding)
    step.expect(
        (wires.control, wires.index) == (state.readout, state.qubits),
        state.holds_labels_of(encoding.loader),
    )
    success = reader.take(ZeroFlipGate)
    flag = success.wires.target
    success.expect(
        success.wires.control == state.readout,
        success.wires.tested == wires.real + wires.select + wires.feature,
        set(wires.index).isdisjoint(flag + success.wires.work),
    )

    def amplitudes() -> Array:
        span, vector = state.in_span(
            rows, encoding.border, lambda k: response(step.block.phases, _diagonal(encoding, k, 1))
        )
        return span.vector(transform(step.block, span, vector))

    return Flagged(state.readout, state.qubits, flag, (), amplitudes)


def transform(gate: QSVTGate, span: Span, vector: Array) -> Array:
    """Return the amplitudes that end with the qubits real, select and feature at 0."""
    corner, coupled = encoded_matrix(gate.encoding, span), coupled_coordinates(span)
    values, parts = corner.diagonal().copy(), vector.copy()
    values[coupled], vectors = linalg.eigh(corner[np.ix_(coupled, coupled)], driver="evd")
    parts[coupled] = vector[coupled] @ vectors
    parts *= response(gate.phases, values)
    parts[coupled] = vectors @ parts[coupled]
    return parts


def encoded_matrix(encoding: BlockEncodingGate, span: Span) -> Array:
    """Return the encoding's corner in the span's coordinates."""
    corner = np.diag(_diagonal(encoding, span.kernel, span.on_rows))
    if (star := encoding.star) is not None:
        edges = math.sin(encoding.angle / 2) ** 2 * math.cos(star.angle) * span.border
        corner[0] += edges
        corner[:, 0] += edges
    return corner


def _diagonal(encoding: BlockEncodingGate, kernel: Array, on_rows: Array | int) -> Array:
    """Return the corner's diagonal where K and P have these entries."""
    floor, half = math.sin(encoding.kernel.angle), encoding.angle / 2
    entries = floor + (1 - floor) * kernel / (encoding.loader.features.trace or 1)
    ridge = 0 if encoding.star is None else math.sin(encoding.star.angle) * (2 * on_rows - 1)
    return math.cos(half) ** 2 * entries + math.sin(half) ** 2 * ridge
