"""A kernel whose entries against a set of rows are measured."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.overlaps import Lengths, Overlaps
from qsvm_circuits.problem.rbf import RBF
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits
from qsvm_circuits.solvers.overlap_tiles import measure
from qsvm_circuits.solvers.runs import BlankData, Runs, ones


@dataclass(frozen=True)
class Matrix:
    """Measured kernel entries, their variances, the lengths of the rows across, and the engine."""

    values: Array
    variances: Array
    lengths: Lengths
    engine: str


class MeasuredKernel:
    """k(x, ``rows``), from a norm circuit for each row and a distance circuit for each pair.

    An RBF kernel sees only distances, whose noise grows with the rows' lengths, so dense rows
    are measured from their centre. A feature map needs only a swap test for each pair.
    """

    def __init__(self, circuits: OverlapCircuits, kernel: Kernel, rows: Rows) -> None:
        feature_map = kernel if isinstance(kernel, FeatureMap) else None
        self.circuits, self.kernel = replace(circuits, feature_map=feature_map), kernel
        movable = isinstance(kernel, RBF) and not sparse.issparse(rows)
        self._centre = rows.mean(axis=0) if movable else None
        self.rows = self._moved(rows)

    def strips(
        self, execution: Execution, queries: Rows | None = None, known: Lengths | None = None
    ) -> Iterator[Overlaps]:
        """Yield the overlaps of a few queries at a time; by default the queries are the rows."""
        if queries is None:
            return measure(self.circuits, execution, self.rows)
        return measure(self.circuits, execution, self._moved(queries), self.rows, known)

    def matrix(self, execution: Execution, queries: Rows | None = None) -> Matrix:
        """Return all the entries, the queries down and the rows across."""
        shape = ((self.rows if queries is None else queries).shape[0], self.rows.shape[0])
        values, variances, done = np.empty(shape), np.zeros(shape), 0
        for strip in self.strips(execution, queries):
            entries, part = strip.entries(self.kernel), slice(done, done + len(strip.angles))
            values[part], done = entries.value, part.stop
            if strip.error:  # untouched zeros take no memory
                variances[part] = entries.standard_error**2
        return Matrix(values, variances, strip.second, strip.engine)

    def circuit(self, query: Rows, row: int) -> QuantumCircuit:
        """Return the deepest distance circuit of one query and the row at this position."""
        deepest = self.circuits.iterations[-1]
        return self.circuits.circuit(self._moved(query), self.rows[[row]], deepest)

    def runs(self, tol: float, new_rows: int, blank: BlankData | None = None) -> list[Runs]:
        """Return the circuits of each pair and each row, for an error of ``tol`` · |x||x′|.

        One shot of a swap test gives the cosine of two orthogonal rows with a variance of 3, and
        a feature map's entry with one of at most 1.
        """
        circuits, count, row = self.circuits, self.rows.shape[0], self.rows[:1]
        if blank:
            circuits, count = replace(circuits, loading=blank.loading), len(blank.features)
            row = ones(1, blank.features.width)
        count, variance = count + new_rows, 1 if circuits.feature_map else 3
        shots = math.ceil(variance / (tol**2 * (circuits.calls**2).sum()))
        return [
            Runs(circuits.circuit(row, other, iterations), shots, number)
            for iterations in circuits.iterations[::-1]
            for other, number in ((row, math.comb(count, 2)), (None, count))
            if other is row or not circuits.feature_map
        ]

    def _moved(self, rows: Rows) -> Rows:
        return rows if self._centre is None else rows - self._centre
