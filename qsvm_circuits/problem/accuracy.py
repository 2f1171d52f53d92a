"""Judging a model as its user will: by the relative error of f on ordinary new rows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from sklearn.covariance import ledoit_wolf_shrinkage

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.features import chunks, lengths
from qsvm_circuits.problem.kernels import Kernel, Linear
from qsvm_circuits.problem.polynomial import Polynomial

_SAMPLE, _PROBES, _FARTHEST = 512, 256, 64  # rows
_ORDINARY = 2  # times the median distance from the middle of the rows
_FAR = 3
_FEW = 8  # rows
_ROUNDING = 1e-14


@dataclass(frozen=True)
class Checks:
    """Sets of rows on which a model is compared with the exact f, in one table.

    One far row can hold nearly all of ‖f‖, and hide any error on the others. So a set's error is
    the worst ‖f − exact‖ / ‖exact‖ that remains when any number of its far rows is left out.

    Attributes:
        rows: One set after another, each by the distance from the middle of it.
        exact: The exact f of each row.
        sets: Where each set starts, where its far rows start, and where it ends.
        floor: The size that each exact value is taken to have at least.
    """

    rows: Rows
    exact: Array
    sets: Array
    floor: float

    @staticmethod
    def of(tables: Sequence[Rows], decide: Callable[[Rows], Array], floor: float) -> Checks:
        """Return the checks on these sets of rows; ``decide`` gives the exact f."""
        orders, ordinary = zip(*map(by_distance, tables), strict=True)
        tables = [table[order] for table, order in zip(tables, orders, strict=True)]
        rows = sparse.vstack(tables, "csr") if sparse.issparse(tables[0]) else np.vstack(tables)
        return Checks(rows, decide(rows), _bounds(list(map(len, orders)), ordinary), floor)

    def thinned(self, most: int) -> Checks:
        """Return evenly spaced rows of each set, at most so many."""
        kept = [np.arange(low, high, math.ceil((high - low) / most)) for low, _, high in self.sets]
        ordinary = [np.sum(each < far) for each, far in zip(kept, self.sets[:, 1], strict=True)]
        sets, rows = _bounds(list(map(len, kept)), ordinary), np.concatenate(kept)
        return Checks(self.rows[rows], self.exact[rows], sets, self.floor)

    @property
    def typical(self) -> float:
        """The root mean square of f on the first set's ordinary rows."""
        return max(float(np.sqrt(np.mean(self.exact[: self.sets[0, 1]] ** 2))), self.floor, 1e-300)

    def errors(self, misses: Array) -> Array:
        """Return each set's error along the last axis, given f − exact along it."""
        return np.sqrt((self._sums(misses**2) / self._sizes).max(axis=-1))

    def _sums(self, squares: Array) -> Array:
        """Sum each set's ordinary rows, and then add each of its far rows in turn."""
        starts, places = self._terms
        terms = np.zeros((*squares.shape[:-1], len(starts) + 1))
        np.add.reduceat(squares, starts, axis=-1, out=terms[..., :-1])
        return terms[..., places].cumsum(axis=-1)

    @cached_property
    def _terms(self) -> tuple[Array, Array]:
        """The row at which each term of those sums starts, and each set's terms; −1 adds none."""
        starts = np.concatenate([[low, *range(far, high)] for low, far, high in self.sets.tolist()])
        counts = 1 + self.sets[:, 2:] - self.sets[:, 1:2]
        steps = np.arange(counts.max())
        return starts, np.where(steps < counts, counts.cumsum(axis=0) - counts + steps, -1)

    @cached_property
    def _sizes(self) -> Array:
        sizes = self._sums(np.maximum(self.exact**2, self.floor**2))
        known = sizes > _ROUNDING**2 * sizes[:, -1:]  # 0 has no relative error
        return np.where(known, sizes, np.inf)


def _bounds(counts: Sequence[int], ordinary: Sequence[int]) -> Array:
    ends = np.cumsum(counts)
    return np.column_stack([ends - counts, ends - counts + ordinary, ends])


def by_distance(rows: Rows) -> tuple[Array, int]:
    """Return the rows' positions from the middle outwards, and how many are not far."""
    sample = evenly(rows, _SAMPLE)
    # Outliers drag the mean, but are still farther from it than the rest.
    nearer = np.argsort(_distances(sample, sample.mean(axis=0)))[: (sample.shape[0] + 1) // 2]
    distances = _distances(rows, sample[nearer].mean(axis=0))
    order = np.argsort(distances, kind="stable")
    median = (distances[order[len(order) // 2]] + distances[order[(len(order) - 1) // 2]]) / 2
    return order, max(1, int(np.count_nonzero(distances <= _ORDINARY * median)))


def evenly(rows: Rows, most: int) -> Rows:
    """Return evenly spaced rows, at most so many."""
    count = rows.shape[0]
    return rows if count <= most else rows[np.linspace(0, count - 1, most).astype(int)]


def rows_like_new(rows: Rows, kernel: Kernel, others: int = 0) -> list[Rows]:
    """Return sets of rows that show between them how a model does on new ones.

    The first is of training rows. Those barely see the directions in which they hardly vary, so
    the others are *probes*: training rows whose columns are shuffled independently.
    ``others`` counts the rows of further classes, which are checked too.
    """
    rng, (count, width) = np.random.default_rng(0), rows.shape
    order, ordinary = by_distance(rows)
    sets = [rows[evenly(order, _SAMPLE)]]
    if count > _SAMPLE:
        sets.append(rows[order[-_FARTHEST:]])
    # An outlier would lend a value to most probes of wide rows, so some probes do without.
    for pool in [order[:ordinary], order][: 1 + (ordinary < count)]:
        first, second, third = (rows[rng.choice(pool, _PROBES)] for _ in range(3))
        probes = _shuffled(first, rng)
        if isinstance(kernel, Linear) and count > 2 * width:
            probes = second + _doubt(rows, pool) * (probes - second)
        sets.append(probes)
    if kernel.has_states and not isinstance(kernel, Linear):
        sets.append(first + second - third)  # between and beyond the rows, but near their span
    if isinstance(kernel, Polynomial):
        sets.append(_FAR * probes)  # where the highest power rules
    elif kernel.has_states and count + others < _FEW:
        # So few rows can understate the spread of all columns, or far more so that of one.
        sets.append(second + (steps := _FAR * (probes - third)))
        if isinstance(kernel, Linear) and not sparse.issparse(rows):
            sets.append(second + _FAR * steps * (rng.random(steps.shape) < 1 / width))
    made_up = (kernel.within_domain(each) for each in sets[1:])
    return [sets[0], *(each for each in made_up if each.shape[0])]


def _doubt(rows: Rows, pool: Array) -> float:
    """Return how far, from 0 to 1, new rows may depart from the correlations of these.

    That is less the more rows there are for each weight, unless the correlations are themselves
    mostly chance. Ledoit and Wolf's shrinkage measures that.
    """
    (count, width), sample = rows.shape, rows[evenly(pool, _SAMPLE)]
    if sparse.issparse(rows):
        return 2 * width / count
    centred = sample - sample.mean(axis=0)
    spreads = lengths(centred.T)
    chance = ledoit_wolf_shrinkage(
        centred / np.where(spreads > _ROUNDING, spreads, 1), assume_centered=True
    )
    return max(2 * width / count, chance * len(sample) / count)


def _shuffled(rows: Rows, rng: np.random.Generator) -> Rows:
    """Roll each column by a distance of its own."""
    count, width = rows.shape
    if not sparse.issparse(rows):
        moved = (np.arange(count)[:, None] + rng.integers(count, size=width)) % count
        return np.take_along_axis(rows, moved, axis=0)
    entries = sparse.coo_array(rows)
    columns, position = np.unique(entries.col, return_inverse=True)
    moved = (entries.row + rng.integers(count, size=len(columns))[position]) % count
    return sparse.csr_array((entries.data, (moved, entries.col)), shape=rows.shape)


def _distances(rows: Rows, middle: Array) -> Array:
    if sparse.issparse(rows):
        squares = lengths(rows) ** 2 - 2 * (rows @ middle) + middle @ middle
        return np.sqrt(np.maximum(squares, 0))
    return np.concatenate([lengths(rows[part] - middle) for part in chunks(*rows.shape)])
