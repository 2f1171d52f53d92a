"""Raw counts, and what they say once readout errors are undone."""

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
        faults: The number of faults that the calibration expected in a shot.
        amplified: What the copy with more noise returned, if one ran.
    """

    seen: Mapping[int, float]
    readout_errors: tuple[float, ...]
    faults: float = 0.0
    amplified: Counts | None = None

    @property
    def shots(self) -> int:
        """How often the circuit ran."""
        return round(sum(self.seen.values()))

    @property
    def frequencies(self) -> Array:
        """Each outcome's share of the shots."""
        shares = np.zeros(2 ** len(self.readout_errors))
        shares[list(self.seen)] = np.array(list(self.seen.values())) / self.shots
        return shares

    def mitigated(self) -> Outcomes:
        """Return the distribution with readout errors alone undone."""
        return Outcomes(nearest_distribution(self.unflipped(self.frequencies)), self.shots)

    def unflipped(self, table: Array) -> Array:
        """Invert each bit's chance of flipping, along the first axis of a table of outcomes.

        Twirled measurements misread 0 and 1 equally often, so one figure a bit is enough. The map
        is symmetric: it corrects a distribution, or equally the weights that are summed over one.
        """
        shape = table.shape
        for bit, reported in enumerate(self.readout_errors):
            error = min(reported, _MAX_READOUT_ERROR)
            pairs = table.reshape(-1, 2, 2**bit, *shape[1:])
            table = (((1 - error) * pairs - error * pairs[:, ::-1]) / (1 - 2 * error)).reshape(
                shape
            )
        return table


def nearest_distribution(weights: Array) -> Array:
    """Project weights that sum to 1 on the simplex: lower all alike, and cut off at 0."""
    if weights.min() >= 0:
        return weights
    shifts = (np.cumsum(np.sort(weights)[::-1]) - 1) / np.arange(1, len(weights) + 1)
    return np.maximum(weights - shifts.max(), 0)
