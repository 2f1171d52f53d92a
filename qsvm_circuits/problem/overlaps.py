"""Norms, distances, dot products and kernel entries from measured angles, with their errors."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.polynomial import Polynomial
from qsvm_circuits.problem.rbf import RBF

type Shifts = tuple[Array | float, Array | float, Array | float]

_SMALLEST_GAIN = 0.5  # true angles lie within 60°; a few shots must not divide by zero
_READINGS = 8  # carried through amplitude estimation; more hardly make a wrong one rarer


@dataclass(frozen=True)
class Estimate:
    """Measured values, with the shot noise of each circuit carried through to first order.

    Attributes:
        value: The values.
        shifts: Along axis 0, how far each value moves with one standard error of its pair's swap
            test, of its first row's length and of its second row's length.
    """

    value: Array
    shifts: Array

    @property
    def standard_error(self) -> Array:
        """The standard error of each value; zero for exact probabilities."""
        return np.linalg.norm(self.shifts, axis=0)

    def mapped(self, value: Array, slope: Array) -> Estimate:
        """Return the estimate of a function that has this value and slope here."""
        return Estimate(value, slope * self.shifts)

    def combined(self, weights: Array) -> tuple[Array, Array]:
        """Return ``value @ weights`` and its standard error, the second lengths taken as given."""
        own, first, _ = self.shifts
        return self.value @ weights, np.sqrt(own**2 @ weights**2 + (first @ weights) ** 2)


@dataclass(frozen=True)
class Lengths:
    """Measured lengths |x| = exponent × angle.

    Attributes:
        exponents: The power of two that was taken out of each row.
        angles: θ, where norm estimation's flag read 1 with probability sin²θ.
        error: The standard error of each θ.
    """

    exponents: Array
    angles: Array
    error: float

    @property
    def estimate(self) -> Estimate:
        """The lengths."""
        return Estimate(self.exponents * self.angles, self.error * self.exponents[None])

    def __getitem__(self, rows: slice) -> Lengths:
        return Lengths(self.exponents[rows], self.angles[rows], self.error)

    @staticmethod
    def joined(parts: Sequence[Lengths]) -> Lengths:
        """Return the lengths of several sets of rows, one after another."""
        return Lengths(
            np.concatenate([part.exponents for part in parts]),
            np.concatenate([part.angles for part in parts]),
            max(part.error for part in parts),
        )


@dataclass(frozen=True)
class Overlaps:
    """What was measured of the rows x (down) against the rows y (across).

    Attributes:
        first, second: The lengths of the x and of the y.
        angles: φ, where the swap test read 1 with probability sin²φ. It is NaN where a row meets
            itself, since no circuit is run for that.
        error: The standard error of each φ.
        engine: What ran the circuits.
    """

    first: Lengths
    second: Lengths
    angles: Array
    error: float
    engine: str

    @property
    def first_norms(self) -> Estimate:
        """|x|."""
        return self.first.estimate

    @property
    def second_norms(self) -> Estimate:
        """|y|."""
        return self.second.estimate

    @property
    def z(self) -> Estimate:
        """Z = |x|² + |y|²."""
        x, dx, y, dy = self._lengths()
        return self._estimate(x**2 + y**2, lambda: (0.0, 2 * x * dx, 2 * y * dy))

    @property
    def dots(self) -> Estimate:
        """x·y, from sin²φ = (1 + x̂·ŷ cos(θₓ − θᵧ))/4."""
        x, dx, y, dy = self._lengths()
        down, across = (np.exp(1j * side.angles) for side in (self.first, self.second))
        apart, chances = np.outer(down, across.conj()), np.sin(self.angles) ** 2
        gain = np.maximum(apart.real, _SMALLEST_GAIN)
        cosine = np.where(np.isnan(self.angles), 1, (4 * chances - 1) / gain)
        value = x * y * cosine

        def shifts() -> Shifts:
            # The second-order term keeps unanimous shots from claiming no error at all.
            spread = 4 * self.error * np.sqrt(4 * chances * (1 - chances) + 2 * self.error**2)
            tilt = value * apart.imag / gain
            return (
                x * y * spread / gain,
                dx * y * cosine + tilt * self.first.error,
                x * dy * cosine - tilt * self.second.error,
            )

        return self._estimate(value, shifts)

    @property
    def squared_distances(self) -> Estimate:
        """|x − y|² = Z − 2 x·y, or 0 where noise takes that below 0."""
        z, dots = self.z, self.dots
        return Estimate(np.maximum(z.value - 2 * dots.value, 0), z.shifts - 2 * dots.shifts)

    @property
    def distances(self) -> Estimate:
        """|x − y|. Its error is taken along a chord, as the root is infinitely steep at 0."""
        squared = self.squared_distances
        root = np.sqrt(squared.value)
        chord = root + np.sqrt(squared.value + squared.standard_error)
        return squared.mapped(root, 1 / np.where(chord > 0, chord, 1))

    def entries(self, kernel: Kernel) -> Estimate:
        """Return k(x, y) for a linear, polynomial or RBF kernel, or from a map's swap tests."""
        if isinstance(kernel, FeatureMap):  # sin²φ = (1 − k)/2
            value = np.cos(2 * np.nan_to_num(self.angles))
            spread = 2 * self.error * np.sqrt(1 - value**2 + 2 * self.error**2)
            return self._estimate(value, lambda: (spread, 0.0, 0.0))
        if isinstance(kernel, RBF):
            squared = self.squared_distances
            value = np.exp(-kernel.gamma * squared.value)
            return squared.mapped(value, -kernel.gamma * value)
        dots = self.dots
        if isinstance(kernel, Polynomial):
            base, degree = kernel.gamma * dots.value + kernel.coef0, kernel.degree
            lower = math.prod([base] * (degree - 1), start=np.ones(1))  # ** is slow below 0
            return dots.mapped(lower * base, degree * kernel.gamma * lower)
        return dots

    @staticmethod
    def joined(strips: Sequence[Overlaps]) -> Overlaps:
        """Return strips of first rows, against the same second rows, as one."""
        return replace(
            strips[0],
            first=Lengths.joined([strip.first for strip in strips]),
            angles=np.vstack([strip.angles for strip in strips]),
            error=max(strip.error for strip in strips),
        )

    def _lengths(self) -> tuple[Array, Array, Array, Array]:
        x, y = self.first_norms, self.second_norms
        return x.value[:, None], x.shifts.T, y.value[None], y.shifts

    def _estimate(self, value: Array, shifts: Callable[[], Shifts]) -> Estimate:
        if not (self.error or self.first.error or self.second.error):
            return Estimate(value, np.zeros((3, *value.shape)))
        # Where a row meets itself, both lengths are one measurement.
        (own, first, second), same = shifts(), np.isnan(self.angles)
        moved = [np.where(same, 0, own), first + same * second, ~same * second]
        return Estimate(value, np.stack(moved))


def estimate_angles(chances: Array, calls: Array, shots: int | None) -> tuple[Array, float]:
    """Return φ and its standard error, given that ``chances[k]`` sampled sin²(calls[k] φ).

    An arcsine has the same variance, 1/(4 shots), at every φ, so the likeliest φ is a fit by least
    squares. Each round leaves φ open up to reflections and whole periods. Only later rounds tell
    two close reflections apart, so the few best readings are carried along.
    """
    first, *rest = np.arcsin(np.sqrt(np.clip(chances, 0, 1)))
    angles, misfits, weight = first[None], np.zeros((1, *first.shape)), 1.0
    for seen, turns in zip(rest, calls[1:].tolist(), strict=True):
        gaps = np.stack([seen - turns * angles, -seen - turns * angles])
        gaps -= np.pi * np.round(gaps / np.pi)
        before, weight = weight, weight + turns**2
        angles = (angles + gaps * turns / weight).reshape(-1, *first.shape)
        misfits = (misfits + gaps**2 * before / weight).reshape(angles.shape)
        best = np.argsort(misfits, axis=0)[: 1 if shots is None else _READINGS]
        angles, misfits = (np.take_along_axis(each, best, axis=0) for each in (angles, misfits))
    # No round tells φ from −φ or π − φ.
    folded = np.abs(angles[0] - np.pi * np.round(angles[0] / np.pi)) if rest else first
    return folded, 0.0 if shots is None else 0.5 / np.sqrt(shots * weight)
