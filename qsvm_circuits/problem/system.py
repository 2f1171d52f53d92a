"""F inside the small subspace that holds all of the problem."""

import math
from functools import cached_property

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.krylov import Function


class Span:
    """An orthonormal basis of span{|0⟩, range K, F's border, y} in which K is diagonal.

    J, K and P map this space into itself, and it has at most rank K + 3 dimensions. With an
    intercept, coordinate 0 is the index state |0⟩ and the rows sit at indices 1…M.

    Where K's rank is high, the Krylov space of the border and y replaces its range. That is made
    large enough to hold ``function``(K) applied to either, to rounding, and with it every function
    that varies more slowly, such as exp(−iKt) at any earlier time t.

    Attributes:
        kernel: K's diagonal.
        on_rows: P's diagonal: 0 for the intercept, else 1.
        border: F's border, normalised. Without row weights it is the uniform state.
        labels: The vector (0, y).
    """

    def __init__(
        self,
        features: FeatureRows,
        labels: Array,
        row_offset: int,
        function: Function | None = None,
        border: Array | float = 1.0,
    ) -> None:
        self.row_offset, edges = row_offset, border * np.ones(len(labels))
        starts = (edges, labels) if row_offset else (labels,)
        values, self._range = (
            features.eigenbasis_for(function, starts) if function else features.eigenbasis
        )
        self._rest = np.zeros((len(labels), 0))
        for vector in starts:
            self._extend(vector)
        vectors = np.zeros((4, row_offset + len(values) + self._rest.shape[1]))
        self.kernel, self.on_rows, self.border, self.labels = vectors
        self.kernel[row_offset : row_offset + len(values)] = values
        self.on_rows[row_offset:] = 1
        self.border[row_offset:] = self._project(edges) / linalg.norm(edges)
        self.labels[row_offset:] = self._project(labels)

    def vector(self, coordinates: Array) -> Array:
        """Return the entries, index by index, of the vector (or columns) with these coordinates."""
        if np.iscomplexobj(coordinates):  # keeps NumPy from making a complex copy of the basis
            return self.vector(coordinates.real) + 1j * self.vector(coordinates.imag)
        offset = self.row_offset
        return np.concatenate([coordinates[:offset], self._expand(coordinates[offset:])])

    def overlaps(self, features: FeatureRows, queries: FeatureRows) -> Array:
        """Return Σᵢ vᵢ ⟨φᵢ, q⟩, with a row for each query q and a column for each v but |0⟩."""
        return features.overlaps(np.hstack([self._range, self._rest]), queries)

    def _project(self, rows: Array) -> Array:
        return np.concatenate([rows @ self._range, rows @ self._rest])

    def _expand(self, coordinates: Array) -> Array:
        rank = self._range.shape[1]
        return self._range @ coordinates[:rank] + self._rest @ coordinates[rank:]

    def _extend(self, vector: Array) -> None:
        residual = vector / linalg.norm(vector)
        for _ in range(2):  # the second pass removes the rounding of the first
            residual = residual - self._expand(self._project(residual))
        if (length := linalg.norm(residual)) > 1e-13:
            self._rest = np.column_stack([self._rest, residual / length])


class System:
    """F = J + K + P/C as circuits see it, in the coordinates of its ``span``.

    Row i and its label are multiplied by ``roots``[i], the root of the row's weight, and J's edges
    are β · ``roots``. The solution then holds b/β and αᵢ/``roots``[i].

    Attributes:
        border_weight: β. It is 1 unless ``balanced``.
        border: J's edges: one number for all of them, or one a row.
    """

    def __init__(
        self,
        features: FeatureRows,
        labels: Array,
        C: float,
        row_offset: int,
        roots: Array | float = 1.0,
        *,
        balanced: bool = False,
    ) -> None:
        self.features, self.labels, self.C, self.roots = features, roots * labels, C, roots
        span = Span(features, self.labels, row_offset, lambda values: 1 / (values + 1 / C), roots)
        self.span, self.trace = span, features.trace + len(labels) / C
        self._length = border_length(len(labels), roots)
        sizes = span.kernel @ span.border**2, features.trace
        self.border_weight = balance(self._length, *sizes, C) if balanced and row_offset else 1.0
        self.border = self.border_weight * roots

    @property
    def matrix(self) -> Array:
        """F."""
        span = self.span
        star = self.border_weight * self._length * np.outer(1 - span.on_rows, span.border)
        return star + star.T + np.diag(span.kernel + span.on_rows / self.C)

    @cached_property
    def spectrum(self) -> tuple[Array, Array]:
        """F's eigenvalues, ascending, and its eigenvectors as columns."""
        return linalg.eigh(self.matrix, driver="evd")

    @cached_property
    def solution(self) -> Array:
        """The exact (b, α), by eliminating α = (K + I/C)⁻¹ (y − b·1) and asking Σα = 0."""
        span, border = self.span, self._length * self.span.border
        inverse = span.on_rows / (span.kernel + 1 / self.C)
        b = span.row_offset and (border * inverse) @ span.labels / ((border * inverse) @ border)
        intercept = b / self.border_weight * (1 - span.on_rows)
        return self.units * span.vector(inverse * (span.labels - b * border) + intercept)

    @property
    def units(self) -> Array:
        """What takes a solution, index by index, to (b, α)."""
        on_rows = np.broadcast_to(self.roots, len(self.labels))
        return np.append([self.border_weight] * self.span.row_offset, on_rows)

    def decision_matrix(self, queries: FeatureRows) -> Array:
        """Return the matrix that takes a solution's coordinates to f at each query."""
        intercept = np.full((len(queries), self.span.row_offset), self.border_weight)
        return np.hstack([intercept, self.span.overlaps(self.features, queries)])


def border_length(rows: int, border: Array | float) -> float:
    """Return the length of F's border, given one number for all the rows or one for each."""
    return float(linalg.norm(border) if np.ndim(border) else border * math.sqrt(rows))


def balance(length: float, along: float, trace: float, C: float) -> float:
    """Return the power of two, 1 if that will do, to multiply a border of this length by.

    Any weight only rescales b. A border of length g gives F an eigenvalue of about −g²/(k + 1/C),
    where k is K's mean ``along`` it, or of ±g if that is smaller. It should be no nearer to 0 than
    1/C and no larger than the others.
    """
    shortest, longest = math.sqrt(2 / C) * math.sqrt(along + 1 / C), math.sqrt(2) * (trace + 1 / C)
    doublings = math.log2(min(max(length, shortest), longest) / length)
    return 2.0 ** math.trunc(0.99 * doublings)  # a whole number must not round either way
