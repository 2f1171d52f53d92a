"""Data rows as vectors in a kernel's feature space."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce

import numpy as np
from scipy import linalg, sparse
from sklearn.utils.extmath import row_norms

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import (
    MAX_ENTRIES,
    MAX_FULL_RANK_ROWS,
    LimitError,
    check_full_rank_rows,
)
from qsvm_circuits.problem.krylov import Function, Krylov

_CHUNK_ENTRIES = 2**18
_TILE = 192  # rows and columns of K that stay in the cache while its factors are multiplied in
_QUICK_RANK = 512  # up to here, diagonalising everything is quicker than a Krylov space


def qubits_for(size: int) -> int:
    """Return the qubits that number ``size`` states; at least one, which carries a sign."""
    return max(1, (int(size) - 1).bit_length())


def chunks(count: int, entries_each: int) -> Iterator[slice]:
    """Cut ``count`` items into slices of a few megabytes, so that memory stays flat."""
    return _tiles(count, max(1, _CHUNK_ENTRIES // max(1, entries_each)))


def dense(rows: Rows) -> Array:
    """Return the rows as a NumPy array."""
    return rows.toarray() if sparse.issparse(rows) else rows


def lengths(rows: Rows) -> Array:
    """Return the length of each row, real or complex."""
    if sparse.issparse(rows):
        return row_norms(rows)
    with np.errstate(over="ignore"):  # whoever takes an infinite length refuses it by name
        return np.sqrt(np.vecdot(rows, rows).real)


class FeatureRows:
    """M vectors φᵢ = factors[0][i] ⊗ factors[1][i] ⊗ …, held without forming the product.

    A circuit loads each factor into qubits of its own, the first factor into the lowest.
    The linear kernel has one factor, the data itself.

    Attributes:
        roots: The roots of the rows' weights, which the factors already hold; 1 without weights.
    """

    def __init__(self, *factors: Rows, roots: Array | float = 1.0) -> None:
        self.factors, self.roots = factors, roots
        self._spaces: dict[bytes, Krylov] = {}

    def __len__(self) -> int:
        return self.factors[0].shape[0]

    def __getitem__(self, rows: slice | Array) -> FeatureRows:
        return FeatureRows(*(factor[rows] for factor in self.factors))

    def weighted(self, roots: Array) -> FeatureRows:
        """Return each row times the root of its weight."""
        first = sparse.diags_array(roots, format="csr") @ self.factors[0]
        return FeatureRows(first, *self.factors[1:], roots=roots)

    @property
    def widths(self) -> list[int]:
        """The length of each factor."""
        return [factor.shape[1] for factor in self.factors]

    @property
    def qubits(self) -> list[int]:
        """The qubits that each factor takes."""
        return [qubits_for(width) for width in self.widths]

    @property
    def width(self) -> int:
        """The length of the whole product."""
        return math.prod(self.widths)

    @property
    def entries_a_row(self) -> int:
        """About how many numbers the factors hold for each row."""
        return sum(factor.size for factor in self.factors) // len(self)

    @property
    def is_real(self) -> bool:
        """Whether every amplitude is real."""
        return not any(map(np.iscomplexobj, self.factors))

    @cached_property
    def norms(self) -> Array:
        """The lengths |φᵢ|."""
        return reduce(np.multiply, map(lengths, self.factors))

    @cached_property
    def trace(self) -> float:
        """tr K = Σ |φᵢ|²."""
        with np.errstate(over="ignore"):  # the problem refuses an infinite trace by name
            return float(self.norms @ self.norms)

    @cached_property
    def mean(self) -> Array:
        """The weighted mean of the φᵢ/``roots``[i], of length ``width``."""
        return self.sum(self.uniform / self.total_weight)

    @property
    def uniform(self) -> Array:
        """``roots`` for each row: the direction of the index that centring takes out."""
        return np.broadcast_to(self.roots, len(self))

    @cached_property
    def total_weight(self) -> float:
        """The sum of the rows' weights."""
        return float(self.uniform @ self.uniform) if np.ndim(self.roots) else len(self)

    def average(self, vector: Array) -> float:
        """Return the weighted mean of vector[i]/``roots``[i]."""
        return float(np.sum(self.roots * vector)) / self.total_weight

    @property
    def register_positions(self) -> Array:
        """The state of the feature register that stands for each of the ``width`` entries."""
        positions, shift = np.zeros(1, dtype=int), 0
        for width, qubits in zip(self.widths, self.qubits, strict=True):
            positions = np.add.outer(np.arange(width) << shift, positions).ravel()
            shift += qubits
        return positions

    def gram(self, other: FeatureRows) -> Array:
        """Return the inner products, these rows down and the other's across. They must be real."""
        if len(self.factors) == 1 or any(map(sparse.issparse, self.factors + other.factors)):
            return _inner_products(self.factors, other.factors)
        gram = np.empty((len(self), len(other)))
        for down in _tiles(len(self), _TILE):
            for across in _tiles(len(other), _TILE**2 // min(_TILE, len(self))):
                gram[down, across] = _inner_products(self[down].factors, other[across].factors)
        return gram

    def sum(self, weights: Array) -> Array:
        """Return Σᵢ weights[i] φᵢ, of length ``width``; weights may have several columns."""
        return reduce(np.add, (rows.T @ weights[part] for part, rows in self._products()))

    def dot(self, vectors: Array) -> Array:
        """Return φᵢ·v for each row, and for a vector v of length ``width`` or columns of them."""
        return np.concatenate([rows @ vectors for _, rows in self._products()])

    def overlaps(self, weights: Array, queries: FeatureRows) -> Array:
        """Return Σᵢ weights[i] ⟨φᵢ, q⟩ for each query q; weights may have several columns."""
        few_weights = self.width * (weights.size // len(self)) <= _CHUNK_ENTRIES
        if len(self.factors) == 1:
            through_features = weights.ndim == 1 or few_weights
        else:
            through_features = few_weights and self.width <= min(len(self), len(queries))
        if through_features:  # linear in both numbers of rows
            return queries.dot(self.sum(weights))
        parts = _tiles(len(queries), max(1, 8 * _CHUNK_ENTRIES // len(self)))
        return np.concatenate([queries[part].gram(self) @ weights for part in parts])

    def multiply(self, vector: Array) -> Array:
        """Return K · vector, through the rows themselves where they are smaller than K."""
        single = len(self.widths) == 1
        small = len(self) * self.entries_a_row if single else self.width * len(self) * 8
        if 4 * small <= len(self) ** 2 or (len(self) > MAX_FULL_RANK_ROWS and single):
            return self.dot(self.sum(vector))
        return linalg.blas.dsymv(1.0, self._lower_triangle.T, vector)

    def apply(self, function: Function, vector: Array, *, centred: bool = False) -> Array:
        """Return function(K) · vector, where the function acts on an array of eigenvalues.

        If ``centred``, K belongs to the rows less their mean, and the vector's ``average`` is 0.
        """

        def centre(rows: Array) -> Array:
            return rows - self.roots * self.average(rows) if centred else rows

        if self.width <= min(len(self), 2 * _QUICK_RANK):  # XᵀX has K's non-zero eigenvalues
            shift = self.total_weight * np.outer(self.mean, self.mean) if centred else 0
            values, vectors = linalg.eigh(self._moments - shift, driver="evd")
            kept = values > 1e-16 * self.trace
            values, vectors = values[kept], vectors[:, kept]
            at_zero, elsewhere = np.split(function(np.append(0, values)), [1])
            parts = self.sum(vector) @ vectors
            weights = vectors @ ((elsewhere - at_zero) / values * parts)
            result = at_zero * vector + centre(self.dot(weights))
            # Its two terms all but cancel along K's large eigenvalues, so refine it there.
            missing = (elsewhere * parts - self.sum(result) @ vectors) / (
                values + 1e-8 * self.trace
            )
            return result + centre(self.dot(vectors @ missing))
        if not vector.any():
            return vector
        space, most = self._space([vector], centred), MAX_ENTRIES // (4 * len(self))
        found = space.eigenbasis(lambda v: centre(self.multiply(centre(v))), function, most)
        if found is None:
            raise LimitError(
                f"Simulating this takes more than {most:,} vectors of {len(self):,} rows, which "
                "is the limit. Use fewer rows or a lower C."
            )
        values, vectors = found
        return vectors @ (function(values) * (vector @ vectors))

    def eigenbasis_for(self, function: Function, starts: Sequence[Array]) -> tuple[Array, Array]:
        """Return the ``eigenbasis`` or, of a high rank, just enough for function(K) · each start.

        Then K's eigenvalues and eigenvectors are those within the starts' Krylov space.
        """
        quick = 2 * _QUICK_RANK if self._narrow else _QUICK_RANK  # an SVD of X needs no K
        if min(self.width, len(self)) <= quick:
            return self.eigenbasis
        if not self._narrow:
            check_full_rank_rows(len(self))
        most = min(self.width, len(self)) // 3  # beyond which nothing is saved
        return self._space(starts).eigenbasis(self.multiply, function, most) or self.eigenbasis

    @cached_property
    def eigenbasis(self) -> tuple[Array, Array]:
        """K's non-zero eigenvalues, and its eigenvectors as the columns of an M × rank array."""
        if self._narrow:
            vectors, singular, _ = linalg.svd(self._product(), full_matrices=False)
            values, noise = singular**2, 1e-26
        else:
            values, vectors = linalg.eigh(self._lower_triangle, driver="evd")
            values, vectors, noise = values[::-1], vectors[:, ::-1], 2e-15
            del self._lower_triangle
        rank = np.count_nonzero(values > noise * values[0])
        return values[:rank], np.asfortranarray(vectors[:, :rank])

    def __getstate__(self) -> dict:
        return {key: value for key, value in vars(self).items() if key != "_lower_triangle"}

    @property
    def _narrow(self) -> bool:
        return self.width <= len(self) and self.width * len(self) <= MAX_ENTRIES

    @cached_property
    def _moments(self) -> Array:
        """XᵀX."""
        return reduce(np.add, (dense(rows.T @ rows) for _, rows in self._products()))

    @cached_property
    def _lower_triangle(self) -> Array:
        """K on and below its diagonal."""
        check_full_rank_rows(len(self))
        gram = np.zeros((len(self), len(self)))
        for part in _tiles(len(self), _TILE):
            gram[part, : part.stop] = self[part].gram(self[: part.stop])
        return gram

    def _space(self, starts: Sequence[Array], centred: bool = False) -> Krylov:
        """Return the Krylov space of these starts; planning, training and predicting share it."""
        key = (
            bytes([centred]) + np.array([start / linalg.norm(start) for start in starts]).tobytes()
        )
        if key not in self._spaces:
            self._spaces = {key: Krylov(starts)}
        return self._spaces[key]

    def _products(self) -> Iterator[tuple[slice, Rows]]:
        """Yield the rows written out, in parts that are small if they have to be formed."""
        if len(self.factors) == 1 and not np.iscomplexobj(self.factors[0]):
            yield slice(None), self.factors[0]
        else:
            yield from ((part, self[part]._product()) for part in chunks(len(self), self.width))

    def _product(self) -> Array:
        def tensor(low: Array, high: Array) -> Array:
            return (high[:, :, None] * low[:, None, :]).reshape(len(self), -1)

        rows = reduce(tensor, map(dense, self.factors))
        return np.hstack([rows.real, rows.imag]) if np.iscomplexobj(rows) else rows  # the same K


def _tiles(count: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))


def _inner_products(first: Sequence[Rows], second: Sequence[Rows]) -> Array:
    def of(down: Rows, across: Rows) -> Array:
        return dense((down.conj() if np.iscomplexobj(down) else down) @ across.T)

    return reduce(np.multiply, map(of, first, second, strict=True)).real
