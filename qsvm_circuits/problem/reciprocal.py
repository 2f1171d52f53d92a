"""The odd polynomial of a given degree that is closest to 1/x, in relative error."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array


@dataclass(frozen=True)
class ReciprocalPolynomial:
    """p(x) = (1 − r(x))/x, whose relative error r is as small as can be on 1/κ ≤ |x| ≤ 1.

    r(x) = Tₙ(y(x))/Tₙ(y(0)), where degree = 2n − 1 and y takes x² from [1/κ², 1] to [1, −1].
    Inside ±1/κ, p falls smoothly to 0. A column of κ stands for several polynomials.
    """

    degree: int
    kappa: Any

    @staticmethod
    def with_ripple(degree: int, ripple: Array | float) -> ReciprocalPolynomial:
        """Return the polynomial of the widest interval on which |r| stays within ``ripple``."""
        return ReciprocalPolynomial(degree, 1 / np.tanh(np.arccosh(1 / ripple) / (degree + 1)))

    def __call__(self, x: Array) -> Array:
        return (1 - self.residual(x)) / np.where(x, x, np.inf)

    def residual(self, x: Array) -> Array:
        """Return r(x)."""
        inside = np.sqrt(np.maximum(x**2 - self.kappa**-2, 0))
        angle = np.arctan2(inside, np.sqrt(np.maximum(1 - x**2, 0)))
        return self.envelope(x) * np.cos((self.degree + 1) * angle)

    def envelope(self, x: Array) -> Array:
        """Return the bound on |r(x)|: 1 at x = 0, and the constant ripple on the interval."""
        edge = self.kappa**-2

        def growth(square: Array | float) -> Array:
            gap = np.maximum(edge - square, 0) / (1 - edge)
            return (self.degree + 1) * np.arcsinh(np.sqrt(gap))

        here, top = growth(x**2), growth(0.0)  # the ratio of their cosh, which could overflow
        return np.exp(here - top) * (1 + np.exp(-2 * here)) / (1 + np.exp(-2 * top))

    @cached_property
    def peak(self) -> float:
        """The largest |p| on [−1, 1], to four digits."""
        return float(self(np.geomspace(0.5 / self.degree, 1, 2000)).max())
