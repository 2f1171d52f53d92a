"""The phases that make a QSVT sequence apply a given odd polynomial.

They are the inverse nonlinear Fourier transform of the polynomial, which a direct method finds in
O(d log² d) steps: complete the polynomial to a unitary, then peel off one rotation after another.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import fft

from qsvm_circuits.common.arrays import Array

_DIRECT = 256  # rotations that are quicker to peel off one by one than by halving
_OVERSAMPLING, _MAX_OVERSAMPLING = 8, 512
_TAIL = 1e-7


def qsvt_phases(polynomial: Callable[[Array], Array], degree: int) -> Array:
    """Return φ₁…φ_d with Re ⟨0| e^(iφ_d Z) R ⋯ e^(iφ₁Z) R |0⟩ = polynomial(x).

    R = [[x, s], [s, −x]] with s = √(1 − x²). The polynomial must be odd, of the odd degree d at
    most, and below 1 in size on [−1, 1].
    """
    size = fft.next_fast_len(degree + 1, real=True)
    values = polynomial(np.sin(np.pi * np.arange(size - 1, -size, -2) / (2 * size)))
    chebyshev = fft.dct(values)[1 : degree + 1 : 2] / size
    # The polynomial b and the angles are symmetric, so the first half of each is enough.
    angles, _ = _peel(np.stack([_complement(chebyshev), chebyshev[::-1] / 2]))
    # These angles suit the signal e^(iX arccos x) = i e^(−iπZ/4) R e^(−iπZ/4) and the imaginary
    # part; the first and the last of them act on |0⟩ alone and merge.
    inner = np.concatenate([angles[1:], angles[:0:-1]]) - np.pi / 2
    return np.append(inner, 2 * angles[0] + (degree % 4 - 2) * np.pi / 2)


@lru_cache(maxsize=64)  # pairs of classes often share a polynomial
def scaled_phases(polynomial: Any, height: float) -> Array:
    """Return the phases of a polynomial with a ``degree``, its ``peak`` brought to this height."""
    phases = qsvt_phases(lambda x: height / polynomial.peak * polynomial(x), polynomial.degree)
    phases.setflags(write=False)
    return phases


def _complement(chebyshev: Array) -> Array:
    """Return the first half of a: no zeros in the unit disc, and |a|² + |b|² = 1 on its edge.

    There |b| is the polynomial's size, and log a is the analytic half of log(1 − |b|²).
    """
    half = len(chebyshev)
    size = fft.next_fast_len(_OVERSAMPLING * half, real=True)
    while size <= _MAX_OVERSAMPLING * half:
        squares = (fft.dct(chebyshev, type=4, n=size) / 2) ** 2
        if squares.max() >= 1:
            break
        logarithm = fft.dct(np.log1p(-squares), overwrite_x=True) / (2 * size)
        # The grid folds back terms from twice as far out, which are about the square of these.
        if np.abs(logarithm[-half:]).sum() < _TAIL:
            logarithm[0] /= 2
            return _exponential(logarithm[:half])
        size *= 2
    raise ValueError(f"The polynomial must stay clear of ±1, but reaches {squares.max() ** 0.5:g}.")


def _exponential(series: Array) -> Array:
    """Return as many terms of exp(series), taken on a circle so small that none wraps round."""
    powers = np.geomspace(1, 1e-2, len(series) + 1)[:-1]
    size = fft.next_fast_len(8 * len(series), real=True)
    return fft.irfft(np.exp(fft.rfft(series * powers, size)), size)[: len(series)] / powers


def _peel(pair: Array) -> tuple[Array, Array]:
    """Return an angle for each column of (a, b), and the 2 × 2 polynomial that peels them off.

    A step rotates (a, b) so that b starts with 0, and then multiplies a by z.
    """
    count = pair.shape[1]
    if count <= _DIRECT:
        return _peel_directly(pair)
    middle, size = count // 2, fft.next_fast_len(count + 1, real=True)
    early, first = _peel(pair[:, :middle])
    first = fft.rfft(first, size)
    rest = fft.irfft(np.einsum("ijk,jk->ik", first, fft.rfft(pair, size)), size)
    late, second = _peel(rest[:, middle:count])
    both = fft.irfft(np.einsum("ijk,jlk->ilk", fft.rfft(second, size), first), size)
    return np.concatenate([early, late]), both[..., : count + 1]


def _peel_directly(pair: Array) -> tuple[Array, Array]:
    count = pair.shape[1]
    # a + ib, so that a rotation is a product; beside it, the identity gathers the same steps.
    state = np.zeros((count + 1, 3), dtype=complex)
    state[:count, 0], state[0, 1:] = pair[0] + 1j * pair[1], (1, 1j)
    turns, a = np.empty(count, dtype=complex), state.real
    for step in range(count):
        lead = state.item(step, 0)
        turns[step] = lead
        state *= abs(lead) / lead
        a[1:], a[0] = a[:-1], 0
    return np.angle(turns), np.stack([state.real.T[1:], state.imag.T[1:]])
