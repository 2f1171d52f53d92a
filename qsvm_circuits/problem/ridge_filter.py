"""The odd polynomial that takes the labels to the LS-SVM's weights, through X's singular values."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import fft

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.reciprocal import ReciprocalPolynomial


@dataclass(frozen=True)
class RidgeFilter:
    """h(σ) = (1 − r(σ)) σ / (1 + κσ²), where κ = C · tr K is the ``condition``.

    With A = X/√tr K and r = 0, the weights are w = (XᵀX + I/C)⁻¹ Xᵀy = C √tr K · h(Aᵀ) y. Here

        r(σ) = cos(2n arcsin σ) / cosh(2n arsinh κ^−½),   degree = 2n − 1.

    r is an even polynomial of degree 2n that equals 1 where 1 + κσ² = 0, so h is a polynomial. On
    [−1, 1] the cosine is at most 1 in size, which bounds the relative error at every singular
    value, and hence that of w and of Xw, whatever the spectrum is.
    """

    degree: int
    condition: float

    @classmethod
    def within(cls, condition: float, error: float) -> RidgeFilter:
        """Return the filter of the lowest degree that keeps to this relative error."""
        steps = math.acosh(1 / error) / cls(1, condition)._growth
        return cls(2 * max(1, math.ceil(steps)) - 1, condition)

    def __call__(self, sigma: Array) -> Array:
        # This is 1 − r, as two positive terms that cannot cancel.
        ripple = 2 * self.error * np.sin((self.degree + 1) / 2 * np.arcsin(sigma)) ** 2
        kept = math.tanh(self._growth / 2) * math.tanh(self._growth) + ripple
        return kept * sigma / (1 + self.condition * sigma**2)

    @property
    def error(self) -> float:
        """The bound on the relative error, 1 / cosh(2n arsinh κ^−½)."""
        return 2 * math.exp(-self._growth) / (1 + math.exp(-2 * self._growth))

    @cached_property
    def peak(self) -> float:
        """The largest |h| on [−1, 1], to four digits. It is near 1 / 2√κ."""
        return float(self(np.geomspace(0.1 / self.degree, 1, 2000)).max())

    @property
    def chebyshev(self) -> Array:
        """The cₖ of h = Σₖ cₖ T₂ₖ₊₁."""
        terms = (self.degree + 1) // 2
        nodes = np.cos(np.pi * (np.arange(terms) + 0.5) / (2 * terms))
        return fft.dct(self(nodes), type=4) / terms

    @property
    def _growth(self) -> float:
        return (self.degree + 1) * math.asinh(self.condition**-0.5 if self.condition else math.inf)


class InverseFilter(RidgeFilter):
    """h(σ) ≈ 1/κσ wherever σ ≥ κ^−½: the filter without its ridge, for X of full rank.

    The ridge filter would need a κ that is 1/``error`` times as large to come as close to 1/σ.
    """

    def __call__(self, sigma: Array) -> Array:
        return ReciprocalPolynomial(self.degree, self._reach)(sigma) / self.condition

    @property
    def _reach(self) -> float:
        return 1.01 * math.sqrt(max(1, self.condition))  # above 1 even for a single column

    @property
    def _growth(self) -> float:
        return (self.degree + 1) * math.atanh(1 / self._reach)
