"""Applying a QSVT sequence to pure amplitudes, with the phases and angles that its gates hold.

The encoding W and the phases turn each eigenvector of W's corner within a plane of its own, so
the sequence is one product of 2 × 2 matrices for each eigenvalue.
"""

import math

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, loaded_rows
from qsvm_circuits.engines.subspace.rules import Flagged, Loaded, rule
from qsvm_circuits.engines.subspace.step_modes import coupled_coordinates
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.inversion.block_encoding import BlockEncodingGate
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.problem.system import Span

_CACHED_ENTRIES = 2**13  # planes that are turned at once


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
        span, vector = state.in_span(rows, encoding.border)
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
    features, star = encoding.loader.features, encoding.star
    floor = math.sin(encoding.kernel.angle)
    diagonal = floor + (1 - floor) * span.kernel / (features.trace or 1)
    corner = np.diag(math.cos(encoding.angle / 2) ** 2 * diagonal)
    if star is not None:
        share = math.sin(encoding.angle / 2) ** 2
        corner[np.diag_indices_from(corner)] += (
            share * math.sin(star.angle) * (2 * span.on_rows - 1)
        )
        edges = share * math.cos(star.angle) * span.border
        corner[0] += edges
        corner[:, 0] += edges
    return corner


def response(phases: Array, values: Array) -> Array:
    """Return Re ⟨0| e^(iφ_d Z) R ⋯ e^(iφ₁Z) R |0⟩ for each x, with R = [[x, s], [s, −x]].

    The sequence is cut into runs that are multiplied out side by side. Each factor times i is
    [[a, b], [−b̄, ā]], so two numbers hold a run's product.
    """
    degree = len(phases)
    runs = max(1, min(math.isqrt(degree), _CACHED_ENTRIES // len(values)))
    whole = degree - degree % runs
    x = np.clip(values, -1, 1)
    s, turns = np.sqrt(1 - x**2), 1j * np.exp(1j * phases)

    def product(steps: Array) -> tuple[Array, Array]:
        a, b = np.ones((steps.shape[1], 1)), np.zeros((steps.shape[1], 1))
        for turn in steps[:, :, None]:
            a, b = turn * (x * a - s * b.conj()), turn * (x * b + s * a.conj())
        return a, b

    a, b = product(turns[whole:, None])
    run_a, run_b = product(turns[:whole].reshape(runs, -1).T)
    for c, d in zip(run_a[::-1], run_b[::-1], strict=True):
        a, b = a * c - b * d.conj(), a * d + b * c.conj()
    return (a[0] * (-1j) ** (degree % 4)).real
