"""What running a measured circuit gives."""

from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array


@dataclass(frozen=True)
class Outcomes:
    """A measured distribution.

    Attributes:
        probabilities: Entry k is the outcome whose bit j is classical bit j. A batch of circuits
            has leading axes.
        shots: How often each circuit ran; 0 for exact probabilities.
        engine: What ran it.
    """

    probabilities: Array
    shots: int
    engine: str = ""

    @property
    def noiseless_shots(self) -> float:
        """The shots that would make the probabilities as sure, had there been no noise to undo."""
        return self.shots

    def mean(self, weights: Array) -> tuple[Array, Array]:
        """Return the mean of a weight in [−1, 1] for each outcome, and its standard error.

        A column of weights gives a mean each, and outcomes past its end count as 0. From a device,
        this undoes gate errors better than ``probabilities`` can, and the error covers the rest.
        """
        mean = (chances := self.probabilities[..., : len(weights)]) @ weights
        if not self.shots:
            return mean, np.zeros_like(mean)
        # Half a shot at ±1 keeps a few unanimous shots from claiming no error at all.
        share, square = self.shots / (self.shots + 1), chances @ weights**2
        variance = np.maximum(share * square - (share * mean) ** 2, 0) + 1 / (self.shots + 1)
        return mean, np.sqrt(variance / self.shots)
