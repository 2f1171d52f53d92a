"""Amplitude estimation of a signed overlap a: which circuits to run, and what their shots say.

A circuit with the shift s holds the amplitude s + (1 − s) a, and after k Grover iterations it
reads 1 with the chance sin²(c · arcsin(s + (1 − s) a)), where c = 2k + 1 counts its calls. Each
depth runs with s = 0 and with s = π/4c. The two see a quarter period apart, like a cosine and a
sine, which tells a from −a (after Kimmel, Low and Yoder, arXiv:1502.02677). Shallower circuits
say in which period a lies. A mistake there is dear and a shot is cheap, so they get more shots.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import chunks

FEWEST_SHOTS = 3  # of the deepest circuits: the fewest that are reliable make the fewest calls
_EXCESS = 1.15  # of the real error over the Cramér–Rao bound, at so few shots
_CELLS = 48  # the likeliest intervals that are kept while they are halved
_PHASE_STEP = 0.25  # a circuit is consulted once its phase changes less across one interval


@dataclass(frozen=True)
class GroverSchedule:
    """Pairs of circuits, from ``deepest`` iterations down to none, the depth halved each time."""

    deepest: int

    @staticmethod
    def reaching(error: float, most: int) -> GroverSchedule:
        """Return the shallowest schedule that has this standard error at ``FEWEST_SHOTS``."""
        return GroverSchedule(
            bisect_left(
                range(most), True, key=lambda k: GroverSchedule(k).shots(error) == FEWEST_SHOTS
            )
        )

    @cached_property
    def iterations(self) -> Array:
        """Each circuit's Grover iterations, the deepest first."""
        return np.repeat(self.deepest >> np.arange(self.deepest.bit_length() + 1), 2)

    @property
    def calls(self) -> Array:
        """How often each circuit runs the training or undoes it."""
        return 2 * self.iterations + 1

    @property
    def shifts(self) -> Array:
        """Each circuit's s."""
        return np.minimum(np.arange(len(self.calls)) % 2 * np.pi / (4 * self.calls), 0.5)

    @property
    def repeats(self) -> Array:
        """Each circuit's shots, over those of the deepest."""
        return 1 + np.arange(len(self.calls)) // 2

    def shots(self, error: float) -> int:
        """Return the deepest circuits' shots that give a small overlap this standard error."""
        return max(FEWEST_SHOTS, math.ceil((_EXCESS / error) ** 2 / self._information))

    def chances(self, overlaps: Array) -> Array:
        """Return each circuit's chance of reading 1, along a new last axis."""
        amplitudes = self.shifts + (1 - self.shifts) * overlaps[..., None]
        return np.sin(self.calls * np.arcsin(amplitudes)) ** 2

    def estimate(self, frequencies: Array, shots: int) -> tuple[Array, Array]:
        """Return the mean and standard deviation of each overlap, given all its outcomes.

        They are those of the posterior under a flat prior on arcsin a. So a period that the shots
        leave in doubt widens the error, as it should.

        Args:
            frequencies: The share of shots that read 1: a row an overlap, a column a circuit.
            shots: Those of the deepest circuits.
        """
        parts = chunks(len(frequencies), 8 * _CELLS * len(self.calls))
        mean, error = np.hstack([self._posterior(frequencies[part], shots) for part in parts])
        return mean, error

    @property
    def _information(self) -> float:
        """The Fisher information on a near 0, for one shot of the deepest circuits."""
        slopes = (1 - self.shifts) / (1 + self.shifts)
        return float(4 * self.repeats * slopes @ self.calls.astype(float) ** 2)

    def _posterior(self, frequencies: Array, shots: int) -> Array:
        width = np.pi / (2 * _CELLS)
        angles = np.tile(width * (np.arange(-_CELLS, _CELLS) + 0.5), (len(frequencies), 1))
        seen, finest = frequencies[:, None], 0.5 / math.sqrt(shots * self._information)
        while True:
            chances = np.clip(self.chances(np.sin(angles)), 1e-300, 1 - 1e-16)
            # This is the log-likelihood less its maximum, which keeps its digits at any shots.
            misfits = special.kl_div(seen, chances) + special.kl_div(1 - seen, 1 - chances)
            consulted = self.calls * width <= _PHASE_STEP
            misfit = misfits @ (float(shots) * self.repeats * consulted)
            if consulted.all() and width <= finest:
                break
            kept = np.take_along_axis(angles, np.argsort(misfit)[:, :_CELLS], axis=1)
            width /= 2
            angles = np.hstack([kept - width / 2, kept + width / 2])
        weights, overlaps = special.softmax(-misfit, axis=1), np.sin(angles)
        mean = np.vecdot(weights, overlaps)
        return np.stack([mean, np.sqrt(np.vecdot(weights, (overlaps - mean[:, None]) ** 2))])
