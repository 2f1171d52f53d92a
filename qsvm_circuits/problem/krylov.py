"""The Krylov space span{v, Kv, K²v, …}, in which any function of K acts on v.

A circuit that evolves under K for a finite time, or applies a polynomial of it, cannot tell close
eigenvalues apart. So this space holds its state with far fewer dimensions than K has eigenvalues.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array

type Function = Callable[[Array], Array]

_FIRST_SIZE, _GROWTH = 16, 1.2  # the dimensions at which convergence is tested
_LAST = 4  # vectors that must all have gone unused; one alone could be so by chance
_UNUSED = 1e-12
_ROUNDING = 1e-15  # of K's largest eigenvalue


class Krylov:
    """Lanczos's orthonormal basis for some start vectors, extended as far as it is asked for."""

    def __init__(self, starts: Sequence[Array]) -> None:
        self._basis = np.empty((2 * _FIRST_SIZE, len(starts[0])))  # a vector a row; the rest spare
        self._size, self._largest = 0, 0.0
        self._products: list[Array] = []  # K times each vector, in this basis
        for start in starts:
            self._append(start, noise=1e-13 * float(linalg.norm(start)))
        self._starts = self._size

    def eigenbasis(
        self, multiply: Function, function: Function, most: int
    ) -> tuple[Array, Array] | None:
        """Return K's eigenvalues and eigenvectors in a space that holds function(K) · each start.

        The space grows until the result no longer reaches its newest vectors. How far it has
        been extended before makes no difference.

        Args:
            multiply: v → Kv.
            function: Its value for each of an array of eigenvalues.
            most: The dimension at which to give up and return ``None``.
        """
        wanted = _FIRST_SIZE
        while wanted <= most:
            while len(self._products) < min(wanted, self._size):
                product = multiply(self._basis[len(self._products)])
                self._largest = max(self._largest, float(linalg.norm(product)))
                self._products.append(self._append(product, noise=_ROUNDING * self._largest))
            size = min(wanted, self._size)
            values, vectors = self._diagonalised(size)
            if size == self._size or self._holds(function, values, vectors):
                return values, (vectors.T @ self._basis[:size]).T
            wanted = math.ceil(_GROWTH * wanted)
        return None

    def _append(self, vector: Array, noise: float) -> Array:
        """Add the vector's new direction, if it has one, and return its parts along the others."""
        basis = self._basis[: self._size]
        parts = basis @ vector
        rest = vector - parts @ basis
        rest -= (basis @ rest) @ basis  # removes the rounding of the first pass
        if (length := linalg.norm(rest)) > noise and self._size < len(vector):
            if self._size == len(self._basis):
                self._basis = np.concatenate([basis, np.empty_like(basis)])
            self._basis[self._size] = rest / length
            self._size += 1
        return parts

    def _diagonalised(self, size: int) -> tuple[Array, Array]:
        lower = np.zeros((size, size))
        for row, parts in enumerate(self._products[:size]):
            lower[row, : row + 1] = parts[: row + 1]
        values, vectors = linalg.eigh(lower, driver="evd")
        return np.maximum(values, 0), vectors

    def _holds(self, function: Function, values: Array, vectors: Array) -> bool:
        exact, rounded = np.split(function(np.append(values, values + _ROUNDING * values[-1])), 2)
        starts, last = vectors[: self._starts], vectors[-_LAST:]
        # No space does better than the rounding of K's eigenvalues allows.
        noise = linalg.norm(starts * (rounded - exact) * np.abs(last).max(axis=0))
        reached = linalg.norm((starts * exact) @ last.T)
        return bool(reached <= _UNUSED * linalg.norm(starts * exact) + noise)
