"""Refusing labels that shot noise would decide."""

import math

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.solvers.report import Decisions

_CLEAR = 5  # standard errors from 0, so that a value drawn again is still two away
_SHARE = 0.8  # of the values
_DEVICE_SHOTS = 8192  # no solver takes more by default


class UnresolvedError(ValueError):
    """Most signs lie within the shot noise.

    Attributes:
        decisions: What was measured, so that a run on a device is not lost.
        shots: The shots that would resolve them, or ``None`` if no number would.
    """

    decisions: Decisions
    shots: int | None


def unresolved_error(
    decisions: Decisions, shots: int | None, noiseless: Array, of: str
) -> UnresolvedError:
    """Return the refusal of values that took these shots, and would be ``noiseless`` without."""
    shots = shots or _DEVICE_SHOTS
    with np.errstate(divide="ignore", over="ignore", invalid="ignore"):
        each = shots * (_CLEAR * decisions.standard_errors / noiseless) ** 2
    needed = max(float(np.quantile(np.nan_to_num(each), _SHARE, method="higher")), 2 * shots)
    enough, advice = None, "They are too close for any number of shots; use shots=None."
    if needed < 2**61:
        digit = 10 ** int(math.log10(needed))
        enough = math.ceil(needed / digit) * digit
        advice = f"Fit with shots={enough:_}, or with shots=None on a simulator."
    error = UnresolvedError(
        f"{decisions.unresolved:,} of {decisions.values.size:,} decision "
        f"values lie within two standard errors of {of}. {advice} "
        "decide() returns the values with their errors at any number of shots."
    )
    error.shots = enough
    return error
