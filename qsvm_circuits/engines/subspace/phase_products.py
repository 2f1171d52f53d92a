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
    cosines, turns = np.clip(values, -1, 1)[:, None], 1j * np.exp(1j * phases)

    def product(steps: Array) -> tuple[Array, Array]:
        # R is real, so it acts on real and imaginary parts alike, which is quicker.
        x, s = (each.repeat(2 * steps.shape[1], 1) for each in (cosines, np.sqrt(1 - cosines**2)))
        top, bottom = np.zeros((2, *x.shape))  # the first column, at [value, run and part]
        top[:, ::2] = 1
        for turn, back in zip(steps, steps.conj(), strict=True):
            top, bottom = x * top - s * bottom, x * bottom + s * top
            top.view(complex)[:] *= turn
            bottom.view(complex)[:] *= back
        return top.view(complex).T, bottom.view(complex).T.conj()

    a, b = product(turns[whole:, None])
    run_a, run_b = product(turns[:whole].reshape(runs, -1).T.copy())
    for c, d in zip(run_a[::-1], run_b[::-1], strict=True):
        a, b = a * c - b * d.conj(), a * d + b * c.conj()
    return a[0] * (-1j) ** (degree % 4), b[0] * (-1j) ** (degree % 4)
