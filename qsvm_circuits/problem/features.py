"""Data rows as vectors in a kernel's feature space."""

import math
from collections.abc import Iterator
from functools import cached_property, reduce

import numpy as np
from scipy import linalg, sparse
from sklearn.utils.extmath import row_norms, safe_sparse_dot

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import MAX_ENTRIES, check_full_rank_rows

_CHUNK_ENTRIES = 2**18


def qubits_for(size: int) -> int:
    """Return the qubits that number ``size`` states; at least one, which carries a sign."""
    return max(1, (int(size) - 1).bit_length())


def chunks(count: int, entries_each: int) -> Iterator[slice]:
    """Cut ``count`` items into slices of a few megabytes, so that memory stays flat."""
    size = max(1, _CHUNK_ENTRIES // max(1, entries_each))
    return (slice(start, start + size) for start in range(0, count, size))


def dense(rows: Rows) -> Array:
    """Return the rows as a NumPy array."""
    return rows.toarray() if sparse.issparse(rows) else rows


class FeatureRows:
    """M vectors φᵢ = factors[0][i] ⊗ factors[1][i] ⊗ …, held without forming the product.

    A circuit loads each factor into qubits of its own, the first factor into the lowest.
    The linear kernel has one factor, the data itself.
    """

    def __init__(self, *factors: Rows) -> None:
        self.factors = factors

    def __len__(self) -> int:
        return self.factors[0].shape[0]

    def __getitem__(self, rows: slice | Array) -> FeatureRows:
        return FeatureRows(*(factor[rows] for factor in self.factors))

    @property
    def qubits(self) -> list[int]:
        """The qubits that each factor takes."""
        return [qubits_for(factor.shape[1]) for factor in self.factors]

    @property
    def width(self) -> int:
        """The length of the whole product."""
        return math.prod(factor.shape[1] for factor in self.factors)

    @cached_property
    def norms(self) -> Array:
        """The lengths |φᵢ|."""
        return reduce(
            np.multiply, (row_norms(abs(f) if np.iscomplexobj(f) else f) for f in self.factors)
        )

    @cached_property
    def trace(self) -> float:
        """tr K = Σ |φᵢ|²."""
        with np.errstate(over="ignore"):  # the problem refuses an infinite trace by name
            return float(self.norms @ self.norms)

    def gram(self, other: FeatureRows) -> Array:
        """Return the inner products, these rows down and the other's across."""
        pairs = zip(self.factors, other.factors, strict=True)
        return reduce(np.multiply, (safe_sparse_dot(a, b.T, dense_output=True) for a, b in pairs))

    def overlaps(self, weights: Array, queries: FeatureRows) -> Array:
        """Return Σᵢ weights[i] ⟨φᵢ, q⟩ for each query q; weights may have several columns."""
        few_weights = self.width * (weights.size // len(self)) <= _CHUNK_ENTRIES
        if len(self.factors) == 1 and (weights.ndim == 1 or few_weights):
            return queries.factors[0] @ (self.factors[0].T @ weights)
        if few_weights and self.width <= min(len(self), len(queries)):  # linear in both
            parts = chunks(len(self), self.width)
            vectors = reduce(np.add, (self[part]._product().T @ weights[part] for part in parts))
            parts = chunks(len(queries), self.width)
            return np.concatenate([queries[part]._product() @ vectors for part in parts])
        parts = chunks(len(queries), len(self))
        return np.concatenate([queries[part].gram(self) @ weights for part in parts])

    @cached_property
    def eigenbasis(self) -> tuple[Array, Array]:
        """K's non-zero eigenvalues, and its eigenvectors as the columns of an M × rank array."""
        if self.width <= len(self) and self.width * len(self) <= MAX_ENTRIES:
            vectors, singular, _ = linalg.svd(self._product(), full_matrices=False)
            values, noise = singular**2, 1e-26
        else:
            check_full_rank_rows(len(self))
            values, vectors = linalg.eigh(self.gram(self), overwrite_a=True, driver="evd")
            values, vectors, noise = values[::-1], vectors[:, ::-1], 2e-15
        rank = np.count_nonzero(values > noise * values[0])
        return values[:rank], np.asfortranarray(vectors[:, :rank])

    def _product(self) -> Array:
        def tensor(low: Array, high: Array) -> Array:
            return (high[:, :, None] * low[:, None, :]).reshape(len(self), -1)

        return reduce(tensor, map(dense, self.factors))
