"""Raw counts, and the distribution that they give once readout errors are undone."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.outcomes import Outcomes

_MAX_READOUT_ERROR = 0.25  # nearer to 1/2, the inverse would mostly amplify shot noise


@dataclass(frozen=True)
class Counts:
    """What one circuit returned.

    Attributes:
        seen: How often each outcome was read; bit j of an outcome is classical bit j.
        readout_errors: For each classical bit, the chance that it is misread.
    """

    seen: Mapping[int, int]
    readout_errors: tuple[float, ...]

    def mitigated(self) -> Outcomes:
        """Invert each bit's chance of flipping, and return the nearest true distribution.

        Twirled measurements misread 0 and 1 equally often, so one figure a bit is enough.
        """
        shots = sum(self.seen.values())
        weights = np.zeros(2 ** len(self.readout_errors))
        weights[list(self.seen)] = np.array(list(self.seen.values())) / shots
        for bit, reported in enumerate(self.readout_errors):
            error, pairs = min(reported, _MAX_READOUT_ERROR), weights.reshape(-1, 2, 2**bit)
            weights = (((1 - error) * pairs - error * pairs[:, ::-1]) / (1 - 2 * error)).ravel()
        return Outcomes(_nearest_distribution(weights), shots)


def _nearest_distribution(weights: Array) -> Array:
    """Project weights that sum to 1 on the simplex: lower all alike, and cut off at 0."""
    if weights.min() >= 0:
        return weights
    shifts = (np.cumsum(np.sort(weights)[::-1]) - 1) / np.arange(1, len(weights) + 1)
    return np.maximum(weights - shifts.max(), 0)
