"""One-vs-one: a two-class problem for each pair of classes, and the vote among them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.features import lengths
from qsvm_circuits.problem.given_kernel import Precomputed
from qsvm_circuits.problem.kernels import Kernel, Linear
from qsvm_circuits.problem.problem import Problem

_OTHERS = 256  # the most rows of further classes on which a pair's error is checked


@dataclass(frozen=True)
class Pair:
    """The training rows of two classes, and how their problem sees a scaled row.

    Attributes:
        classes: The two positions in ``classes_``; f is positive for the second.
        support: The positions of the training rows.
        precomputed: Whether rows hold kernel values, of which only ``support`` counts.
        centre: What is taken off each row, if anything.
    """

    classes: tuple[int, int]
    support: Array
    precomputed: bool = False
    centre: Array | None = None

    def view(self, rows: Rows) -> Rows:
        """Return scaled rows as this pair's problem sees them."""
        if self.precomputed:
            return rows[:, self.support]
        return rows if self.centre is None else rows - self.centre


@dataclass(frozen=True)
class Targets:
    """What each row is trained to give.

    Attributes:
        codes: Its position in ``classes_``. A regression is one pair of classes, with every code 0.
        weights: Its weight, if there are any.
        values: Its label in a regression.
    """

    codes: Array
    weights: Array | None = None
    values: Array | None = None

    def supports(self) -> list[tuple[tuple[int, int], Array]]:
        """List the pairs of classes in ``SVC``'s order, each with the positions of its rows."""
        pairs = combinations(range(max(2, self.codes.max() + 1)), 2)
        return [(pair, self.rows_where(self.among(pair))) for pair in pairs]

    def among(self, classes: tuple[int, int]) -> Array:
        """Mark the rows of these two classes."""
        return (self.codes == classes[0]) | (self.codes == classes[1])

    def rows_where(self, chosen: Array) -> Array:
        """Return the positions of the chosen rows, less those of weight 0."""
        return np.flatnonzero(chosen if self.weights is None else chosen & (self.weights > 0))


@dataclass(frozen=True)
class TrainingSet:
    """The scaled rows with their targets, and the problem to solve on them."""

    rows: Rows
    targets: Targets
    kernel: Kernel
    C: float
    fit_intercept: bool
    centred: bool
    balanced: bool = True

    def problem(
        self, classes: tuple[int, int], support: Array, kernel: Kernel | None = None
    ) -> tuple[Pair, Problem]:
        """Return the pair of these rows, and its problem; ``kernel`` is one already truncated."""
        rows, centre, targets = self.rows, None, self.targets
        weights = None if targets.weights is None else targets.weights[support]
        if len(support) < len(targets.codes) or weights is not None:
            rows = rows[support]
            # A shift changes only b, and centred rows keep F's eigenvalues away from 0.
            if self.centred and isinstance(self.kernel, Linear) and not sparse.issparse(rows):
                centre = np.average(rows, axis=0, weights=weights)
        pair = Pair(classes, support, isinstance(self.kernel, Precomputed), centre)
        signs = np.where(targets.codes[support] == classes[1], 1.0, -1.0)
        return pair, Problem(
            pair.view(rows),
            signs if targets.values is None else targets.values[support],
            kernel or self.kernel,
            C=self.C,
            fit_intercept=self.fit_intercept,
            weights=weights,
            balanced=self.balanced,
            others=[pair.view(self.rows[each]) for each in self._others(classes)],
        )

    def _others(self, classes: tuple[int, int]) -> list[Array]:
        """Return a sample of the further classes' rows, and their longest ones."""
        others = self.targets.rows_where(~self.targets.among(classes))
        if not len(others):
            return []
        if len(others) < _OTHERS // 4:  # so the longest would be all of them again
            return [others]
        longest = self._by_length[np.isin(self._by_length, others, kind="table")][-_OTHERS // 4 :]
        return [others[:: 1 + len(others) // _OTHERS], longest]

    @cached_property
    def _by_length(self) -> Array:
        return np.argsort(lengths(self.rows))


def vote(values: Array, classes: int) -> Array:
    """Turn a column for each pair into a score for each class: its votes, ties broken by Σf."""
    scores, margins = np.zeros((2, len(values), classes))
    for (first, second), f in zip(combinations(range(classes), 2), values.T, strict=True):
        scores[:, first] += f <= 0
        scores[:, second] += f > 0
        margins[:, first] -= f
        margins[:, second] += f
    return scores + margins / (3 * (np.abs(margins) + 1))
