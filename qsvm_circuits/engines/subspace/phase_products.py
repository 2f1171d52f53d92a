"""Multiplying out a QSVT sequence within the plane of each eigenvalue or singular value."""

import math

import numpy as np

from qsvm_circuits.common.arrays import Array

_CACHED_ENTRIES = 2**13  # planes that are turned at once


def response(phases: Array, values: Array) -> Array:
    """Return Re ⟨0| e^(iφ_d Z) R ⋯ e^(iφ₁Z) R |0⟩ for each x, with R = [[x, s], [s, −x]]."""
    return sequence(phases, values)[0].real


def sequence(phases: Array, values: Array) -> tuple[Array, Array]:
    """Return the first row of ``response``'s product for each x.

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
    return a[0] * (-1j) ** (degree % 4), b[0] * (-1j) ** (degree % 4)
