"""Refusing a classifier whose circuits run well enough, but whose f(x) would drown in the noise.

f(x) can be a small difference of large terms, so a high fidelity alone promises nothing.
"""

import math
from dataclasses import dataclass

from qsvm_circuits.hardware.native import ANYWAY, WHAT_FITS, UnfitError

MAX_NOISE = 1 / 3  # of f(x); about one sign in ten is then wrong, if both are Gaussian


@dataclass(frozen=True)
class Noise:
    """The foreseen error of a model's decision values, as a share of their size.

    Attributes:
        bias: From gate errors; more shots do not lessen it.
        one_shot: The standard error of a single shot.
    """

    bias: float
    one_shot: float

    def check(self, device: str, shots: int) -> None:
        """Raise ``UnfitError`` if these shots leave too much of it."""
        if (share := math.hypot(self.bias, self.one_shot / math.sqrt(shots))) <= MAX_NOISE:
            return
        if self.bias < MAX_NOISE:
            needed = 1.1 * self.one_shot**2 / (MAX_NOISE**2 - self.bias**2)  # to round upwards
            remedy = f"It needs about {float(f'{needed:.2g}'):,.0f} shots (--shots) or more."
        else:
            remedy = "Gate errors alone are too large, so more shots do not help."
        raise UnfitError(
            f"{device} would return mostly noise: at {shots:,} shots the expected error is "
            f"{100 * share:,.0f} % of f(x), and {100 * MAX_NOISE:.0f} % is the most accepted. "
            f"{remedy} {WHAT_FITS} {ANYWAY}"
        )
