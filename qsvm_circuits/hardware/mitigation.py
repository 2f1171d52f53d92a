"""Undoing gate errors, from how much further the same circuits decay when the noise is amplified.

Take a mean over outcomes, less its value on pure noise. After n expected faults it is about

    m(n) = exp(−rate · n) · (m(0) − drift · n).

The calibration supplies only n, the circuits' relative noise. The rate is fitted to all pairs of
a circuit and its amplified copy. The drift, which is what faulty shots leave behind, follows from
each pair, and is trusted as far as it stands clear of the shot noise. The result is m(0).
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import optimize

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.hardware.readout_errors import Counts, nearest_distribution

_ALL_AMPLIFIED, _ONE_IN = 12, 16
_FASTEST_RATE = 4.0
_MISFIT = 0.05  # of a mean, is the least by which it is taken to stray from the common rate
_DRIFT_LEFT, _READOUT_LEFT = 0.3, 0.6  # of these corrections, is counted as an error of the result
_OWN_RATE = 0.1  # times the rate squared, is how far a circuit's own rate strays from it
_COVERAGE = 1.65  # standard deviations, which cover 9 values in 10


class _Rate(NamedTuple):
    value: float
    error: float


_TYPICAL_RATE = _Rate(0.6, 0.5)  # many faults are harmless, and a calibration may be stale
_SPREAD_OF_RATES = 0.3  # between a whole distribution and one mean over it


def amplified_positions(circuits: int) -> set[int]:
    """Return which of the circuits of one call also run with their noise amplified."""
    count = min(circuits, max(_ALL_AMPLIFIED, circuits // _ONE_IN))
    return set(np.random.default_rng(0).choice(circuits, count, replace=False).tolist())


def mitigated(counts: Sequence[Counts]) -> list[Outcomes]:
    """Return the outcomes of one call's circuits, with readout and any gate errors undone."""
    outcomes: dict[int, Outcomes] = {}
    for bits in {len(each.readout_errors) for each in counts}:
        alike = {k: each for k, each in enumerate(counts) if len(each.readout_errors) == bits}
        decay = _Decay(list(alike.values()))
        for member, (position, each) in enumerate(alike.items()):
            if decay.pairs:
                chances = nearest_distribution(decay.distributions[0][member])
                outcomes[position] = _Mitigated(chances, each.shots, "", decay, member)
            else:
                outcomes[position] = each.mitigated()
    return [outcomes[position] for position in range(len(counts))]


@dataclass(frozen=True)
class _Mitigated(Outcomes):
    """Each mean is corrected by its own decay, and its error covers what that leaves."""

    decay: _Decay = field(default=None, repr=False)  # type: ignore[assignment]
    member: int = 0

    def mean(self, weights: Array) -> tuple[Array, Array]:
        values, errors = self.decay.means(np.asarray(weights, dtype=float))
        return values[self.member], errors[self.member]

    @property
    def noiseless_shots(self) -> float:
        errors = self.decay.distributions[1][self.member]
        spread = self.probabilities @ (1 - self.probabilities) + 1 / self.shots
        return float(min(self.shots, spread / (errors @ errors)))


class _Means(NamedTuple):
    """A row for each circuit and a column for each mean, with readout errors undone."""

    values: Array
    variances: Array
    readout_shifts: Array


class _Decay:
    """The circuits of one call that measure equally many bits."""

    def __init__(self, counts: Sequence[Counts]) -> None:
        self.pairs = [
            k
            for k, each in enumerate(counts)
            if each.amplified and each.amplified.faults > each.faults
        ]
        self._counts = [*counts, *filter(None, (counts[k].amplified for k in self.pairs))]
        self._faults = np.array([[each.faults] for each in self._counts])
        self._copies = slice(len(counts), None)
        self._added = self._faults[self._copies] - self._faults[self.pairs]
        self._known: dict[bytes, tuple[Array, Array]] = {}

    @cached_property
    def distributions(self) -> tuple[Array, Array]:
        """Each outcome's corrected chance in each circuit, and its error."""
        # These errors are the noise that a kernel matrix is cleared of, so they take no margin.
        values, variances, _ = self._extrapolated(self._chances, self._common_rate)
        return values + 1 / values.shape[1], _COVERAGE * np.sqrt(variances)

    def means(self, weights: Array) -> tuple[Array, Array]:
        """Return each circuit's corrected mean of the weights, and its error."""
        if (key := weights.tobytes()) not in self._known:
            table = weights.reshape(len(weights), -1)
            table = np.pad(table, ((0, self._chances.values.shape[1] - len(table)), (0, 0)))
            on_noise = table.mean(axis=0)
            means = _Means(*np.stack([_moments(c, table - on_noise) for c in self._counts], axis=1))
            prior = _Rate(
                self._common_rate.value, math.hypot(self._common_rate.error, _SPREAD_OF_RATES)
            )
            values, variances, margins = self._extrapolated(means, self._rate(means, prior))
            self._known[key] = values + on_noise, _COVERAGE * np.sqrt(variances + margins)
        values, errors = self._known[key]
        return values.reshape(-1, *weights.shape[1:]), errors.reshape(-1, *weights.shape[1:])

    @cached_property
    def _chances(self) -> _Means:
        seen = np.array([each.frequencies for each in self._counts])
        true = np.array([each.unflipped(row) for each, row in zip(self._counts, seen, strict=True)])
        shots = np.array([[each.shots] for each in self._counts])
        return _Means(
            true - 1 / seen.shape[1], (seen * (1 - seen) + 1 / shots) / shots, true - seen
        )

    @cached_property
    def _common_rate(self) -> _Rate:
        return self._rate(self._chances, _TYPICAL_RATE)

    def _rate(self, means: _Means, prior: _Rate) -> _Rate:
        """Fit the rate by least squares, and weigh it against the prior by how well it fits."""
        plain, amplified = means.values[self.pairs], means.values[self._copies]
        fit = optimize.minimize_scalar(
            lambda rate: np.sum((amplified - np.exp(-rate * self._added) * plain) ** 2),
            bounds=(0, _FASTEST_RATE),
        )
        slopes = self._added * np.exp(-fit.x * self._added) * plain
        noise = means.variances[self.pairs] + means.variances[self._copies] + (_MISFIT * plain) ** 2
        scatter = np.maximum(noise, fit.fun / max(plain.size - 1, 1))
        precision = np.sum(slopes**2) ** 2 / (np.sum(slopes**2 * scatter) or 1)
        total = precision + prior.error**-2
        return _Rate((precision * fit.x + prior.value / prior.error**2) / total, total**-0.5)

    def _extrapolated(self, means: _Means, rate: _Rate) -> Array:
        """Return m(0) of each circuit, its variance, and a margin to add to that variance.

        The variance is that of the shots, and of what the corrections leave.
        """
        gains, pairs, copies = np.exp(rate.value * self._faults), self.pairs, self._copies
        values, variances = gains * means.values, gains**2 * means.variances
        measured = (values[pairs] - values[copies]) / self._added
        noise = (variances[pairs] + variances[copies]) / self._added**2

        # The drifts are taken to share one part, and to scatter about it.
        trust = 1 / noise / np.sum(1 / noise, axis=0)
        shared = np.sum(trust * measured, axis=0)
        scatter = max(np.sum(trust * ((measured - shared) ** 2 - noise * (1 - trust))), 0)
        scatter /= np.sum(trust * (1 - trust)) or 1
        doubt = np.sum(trust**2 * (noise + scatter), axis=0)
        believed = max(1 - np.sum(doubt) / (np.sum(shared**2) or 1), 0)
        own = np.zeros_like(values)
        own[pairs] = scatter / (scatter + noise)
        drifts = (1 - own) * believed * shared
        drifts[pairs] += own[pairs] * measured

        faults = self._faults
        variances[pairs] *= 1 + 2 * own[pairs] * faults[pairs] / self._added
        variances += faults**2 * (1 - own) * (scatter + (1 - own) * believed * doubt)
        variances += (faults * (1 - own) * rate.error * values) ** 2
        variances += (_DRIFT_LEFT * faults * drifts) ** 2
        # Faster than calibrated, the device has changed, and not alike for every circuit.
        uneven = faults * _OWN_RATE * rate.value**2 * values
        misread = _READOUT_LEFT * gains * means.readout_shifts
        variances += uneven**2 + misread**2

        # Such a device does both at once, so the two add up as they are and not in quadrature.
        margins = 2 * np.abs(uneven * misread)
        # A few noisy pairs often show no scatter where there is some, so its own error counts too.
        unseen = math.sqrt(2) * np.linalg.norm(trust * noise) / trust.shape[1]
        margins += faults**2 * (1 - own) * unseen
        return np.array([values + faults * drifts, variances, margins])[:, : copies.start]


def _moments(counts: Counts, weights: Array) -> Array:
    """Return a row of each of ``_Means``."""
    seen, undone = counts.frequencies, counts.unflipped(weights)
    mean = seen @ undone
    variance = np.maximum(seen @ undone**2 - mean**2, 0) + 1 / counts.shots
    return np.array([mean, variance / counts.shots, mean - seen @ weights])
