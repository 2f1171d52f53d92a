"""What phase estimation's clock reads for an eigenvector: the one place where that is worked out.

The lowest clock qubit multiplies the eigenvector by exp(exponent): −iλt, less any damping. The
clock starts in a ``"sine"`` or a ``"flat"`` window, and its readings are signed.
"""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from qsvm_circuits.common.arrays import Array

_STRETCH = 2048  # a sine clock's readings further from their peak have a chance of 10⁻¹¹ in all


def signed(states: Array, clock_qubits: int) -> Array:
    """Return the two's-complement value of these clock states."""
    size = 2**clock_qubits
    return ((states + size // 2) & (size - 1)) - size // 2


def reading_below(exponents: Array, clock_qubits: int) -> Array:
    """Return the reading just below each peak."""
    return np.floor(-exponents.imag * 2**clock_qubits / (2 * np.pi)).astype(np.int64)


def reading_amplitudes(
    exponents: Array, clock_qubits: int, first: Array | int, count: int, window: str = "sine"
) -> Array:
    """Return the amplitudes of ``count`` readings from ``first`` on, with a row an exponent.

    A flat window gives one geometric series, and a sine the difference of two, half a reading to
    either side. A phase common to all is left out.
    """
    size, below, sine = 2**clock_qubits, reading_below(exponents, clock_qubits), window == "sine"
    if not sine:  # the series is centred on the nearest reading, where it would be 0/0
        below = reading_below(exponents - 1j * np.pi / size, clock_qubits)
    centred = (exponents + 2j * np.pi * (below + sine / 2) / size)[:, None]
    centred = np.where(centred == 0, 1e-100, centred)
    starts = signed(first - below, clock_qubits)
    low, high = starts.min(), starts.max()
    turns = np.expm1(2j * np.pi / size * signed(np.arange(low - sine, high + count), clock_qubits))
    windows = sliding_window_view(turns, count + sine)
    # expm1(a + b) = expm1(a) + exp(a) expm1(b), so one table of turns serves every exponent.
    series = windows[starts - low]
    series *= np.exp(centred)
    series += np.expm1(centred)
    np.reciprocal(series, out=series)
    if sine:
        series, lower = series[:, 1:] * np.exp(1j * np.pi / size), series[:, :-1]
        series -= lower
    series *= np.expm1(size * centred) / (np.sqrt(1 + sine) * size)
    return series


def stretches(
    exponents: Array, clock_qubits: int, window: str
) -> Iterator[tuple[Array, Array, Array]]:
    """Yield the eigenvectors that peak near a stretch of readings, those, and their amplitudes."""
    length = min(_STRETCH, 2**clock_qubits)
    count = 2**clock_qubits // length
    peaks = reading_below(exponents, clock_qubits) // length
    reach = 1 if window == "sine" else count // 2  # a flat window's tails reach every reading
    for stretch in np.unique((peaks[:, None] + np.arange(-reach, reach + 1)) % count):
        near = np.flatnonzero((peaks - stretch + reach) % count <= 2 * reach)
        first = stretch * length
        amplitudes = reading_amplitudes(exponents[near], clock_qubits, first, length, window)
        yield near, signed(first + np.arange(length), clock_qubits), amplitudes


def reading_chances(exponents: Array, clock_qubits: int, window: str) -> Array:
    """Return the chance of each clock state, along a new last axis."""
    chances = np.zeros((exponents.size, 2**clock_qubits))
    for near, readings, amplitudes in stretches(exponents.ravel(), clock_qubits, window):
        chances[near[:, None], readings] = amplitudes.real**2 + amplitudes.imag**2
    return chances.reshape(*exponents.shape, -1)


def mean_gains(exponents: Array, clock_qubits: int, window: str, gains: Array) -> Array:
    """Return Σₖ P(k | λ) gains[k] for each eigenvector; the gains may have several columns."""
    means = np.zeros((len(exponents), *gains.shape[1:]))
    for near, readings, amplitudes in stretches(exponents, clock_qubits, window):
        means[near] += (amplitudes.real**2 + amplitudes.imag**2) @ gains[readings]
    return means
