"""The best that a few noisy Chebyshev terms can do in place of ``RidgeFilter``."""

from typing import NamedTuple

import numpy as np

from qsvm_circuits.common.arrays import Array

MAX_FITTED_TERMS = 64
_SIGMA = (np.arange(1000) + 0.5) / 1000
_DENSITY = np.sqrt(_SIGMA) / np.sqrt(_SIGMA).sum()  # labels lean to the larger singular values


class ShortFilter(NamedTuple):
    """h(σ) = Σₖ ``chebyshev``[k] T₂ₖ₊₁(σ), and the relative ``error`` of f to expect of it."""

    chebyshev: Array
    error: float


def short_filter(condition: float, noise: Array) -> ShortFilter:
    """Return the h nearest to σ / (1 + κσ²), given the standard error of each term.

    So few terms bound nothing for every spectrum, and the data's own is not known. The error of f
    is therefore averaged over a fixed density of singular values, and the noise is added to it.
    """
    basis, wanted = _sampled(condition, len(noise))
    matrix, target = np.vstack([basis, np.diag(noise)]), np.pad(wanted, (0, len(noise)))
    chebyshev = np.linalg.lstsq(matrix, target)[0]
    return ShortFilter(chebyshev, _relative(matrix @ chebyshev, target))


def typical_error(condition: float, chebyshev: Array) -> float:
    """Return that average error of f for any h, without noise."""
    basis, wanted = _sampled(condition, len(chebyshev))
    return _relative(basis @ chebyshev, wanted)


def _sampled(condition: float, terms: int) -> tuple[Array, Array]:
    """Return what each term, and what the exact filter, adds to f at each σ."""
    scale = np.sqrt(_DENSITY) * _SIGMA
    basis = np.cos(np.outer(np.arccos(_SIGMA), 2 * np.arange(terms) + 1))
    return scale[:, None] * basis, scale * _SIGMA / (1 + condition * _SIGMA**2)


def _relative(found: Array, wanted: Array) -> float:
    return float(np.linalg.norm(found - wanted) / np.linalg.norm(wanted))
