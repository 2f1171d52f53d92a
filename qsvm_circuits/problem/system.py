"""F inside the small subspace that holds all of the problem."""

from functools import cached_property

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.krylov import Function


class Span:
    """An orthonormal basis of span{|0⟩, range K, 1, y} in which K is diagonal.

    J, K and P map this space into itself, and it has at most rank K + 3 dimensions. With an
    intercept, coordinate 0 is the index state |0⟩ and the rows sit at indices 1…M.

    Where K's rank is high, the Krylov space of 1 and y replaces its range. That is made large
    enough to hold ``function``(K) applied to either, to rounding, and with it every function that
    varies more slowly, such as exp(−iKt) at any earlier time t.

    Attributes:
        kernel: K's diagonal.
        on_rows: P's diagonal: 0 for the intercept, else 1.
        ones: The vector that is 1 on every row.
        labels: The vector (0, y).
    """

    def __init__(
        self,
        features: FeatureRows,
        labels: Array,
        row_offset: int,
        function: Function | None = None,
    ) -> None:
        self.row_offset, ones = row_offset, np.ones(len(labels))
        starts = (ones, labels) if row_offset else (labels,)
        values, self._range = (
            features.eigenbasis_for(function, starts) if function else features.eigenbasis
        )
        self._rest = np.zeros((len(labels), 0))
        for vector in starts:
            self._extend(vector)
        self.kernel = np.pad(values, (row_offset, self._rest.shape[1]))
        self.on_rows = np.pad(np.ones(len(self.kernel) - row_offset), (row_offset, 0))
        self.ones = np.pad(self._project(ones), (row_offset, 0))
        self.labels = np.pad(self._project(labels), (row_offset, 0))

    def vector(self, coordinates: Array) -> Array:
        """Return the entries, index by index, of the vector (or columns) with these coordinates."""
        if np.iscomplexobj(coordinates):  # keeps NumPy from making a complex copy of the basis
            return self.vector(coordinates.real) + 1j * self.vector(coordinates.imag)
        intercept, rows = np.split(coordinates, [self.row_offset])
        return np.concatenate([intercept, self._expand(rows)])

    def decision_matrix(self, features: FeatureRows, queries: FeatureRows) -> Array:
        """Return the matrix that takes the coordinates of (b, α) to f at each query."""
        parts = [features.overlaps(basis, queries) for basis in (self._range, self._rest)]
        return np.hstack([np.ones((len(queries), self.row_offset)), *parts])

    def _project(self, rows: Array) -> Array:
        return np.concatenate([rows @ self._range, rows @ self._rest])

    def _expand(self, coordinates: Array) -> Array:
        inside, outside = np.split(coordinates, [self._range.shape[1]])
        return self._range @ inside + self._rest @ outside

    def _extend(self, vector: Array) -> None:
        residual = vector / linalg.norm(vector)
        for _ in range(2):  # the second pass removes the rounding of the first
            residual = residual - self._expand(self._project(residual))
        if (length := linalg.norm(residual)) > 1e-13:
            self._rest = np.column_stack([self._rest, residual / length])


class System:
    """F (b, α) = (0, y) with F = J + K + P/C, in the coordinates of its ``span``."""

    def __init__(self, features: FeatureRows, labels: Array, C: float, row_offset: int) -> None:
        self.features, self.C = features, C
        self.span = Span(features, labels, row_offset, lambda values: 1 / (values + 1 / C))
        self.trace = features.trace + len(labels) / C

    @property
    def matrix(self) -> Array:
        """F."""
        span = self.span
        star = np.outer(1 - span.on_rows, span.ones)
        return star + star.T + np.diag(span.kernel + span.on_rows / self.C)

    @cached_property
    def spectrum(self) -> tuple[Array, Array]:
        """F's eigenvalues, ascending, and its eigenvectors as columns."""
        return linalg.eigh(self.matrix, driver="evd")

    @cached_property
    def solution(self) -> Array:
        """The exact (b, α), by eliminating α = (K + I/C)⁻¹ (y − b·1) and asking Σα = 0."""
        span = self.span
        inverse = span.on_rows / (span.kernel + 1 / self.C)
        if not span.row_offset:
            return inverse * span.labels
        b = (span.ones * inverse) @ span.labels / ((span.ones * inverse) @ span.ones)
        return inverse * (span.labels - b * span.ones) + b * (1 - span.on_rows)
