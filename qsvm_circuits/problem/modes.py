"""F diagonalised classically, for any kernel matrix, symmetric or not."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import ConditionError
from qsvm_circuits.problem.problem import Problem

_ROUNDING = 1e-13


@dataclass(frozen=True)
class Modes:
    """The eigenvectors of F that the right side (0, y) touches, one for each distinct eigenvalue.

    A matrix that is not symmetric is replaced by its Hermitian dilation [[0, F], [Fᵀ, 0]], which
    takes (0, F⁻¹r) to (r, 0). Each singular triple (σ, u, v) of F then gives two neighbouring
    modes, (u, ±v)/√2 with eigenvalues ±σ.

    Attributes:
        eigenvalues: Each mode's λ.
        labels: The right side's amplitude on each mode. It is positive, which fixes the signs.
        basis: Orthonormal columns: the eigenvectors or, if dilated, each pair's v.
        dilated: Whether the modes are the dilation's.
        units: What takes a sum of modes, index by index, to (b, α).
    """

    eigenvalues: Array
    labels: Array
    basis: Array
    dilated: bool
    units: Array

    @staticmethod
    def of(problem: Problem, gram: Array, labels: Array) -> Modes:
        """Return the modes with this K and y, refusing a system without a unique solution."""
        matrix, units = problem.scaled_matrix(gram)
        right_side = units * np.pad(labels, (problem.row_offset, 0))
        if not np.isfinite(matrix).all():
            raise ConditionError("The kernel's values overflow.")
        dilated = bool(np.abs(matrix - matrix.T).max() > _ROUNDING * np.abs(matrix).max())
        if dilated:
            left, values, right = linalg.svd(matrix)
            right = right.T
        else:
            values, left = linalg.eigh(matrix, driver="evd")
            right = left
        smallest, largest = np.abs(values).min(), np.abs(values).max()
        if smallest <= _ROUNDING * largest:
            raise ConditionError(
                f"F is singular to double precision: its eigenvalues range in size from "
                f"{smallest:.1e} to {largest:.1e}."
            )
        weights = right_side @ left
        starts = np.flatnonzero(np.abs(np.diff(values, prepend=np.inf)) > _ROUNDING * largest)
        lengths = np.sqrt(np.add.reduceat(weights**2, starts))
        touched = lengths > 10 * _ROUNDING * linalg.norm(right_side)
        values, lengths = values[starts][touched], lengths[touched]
        basis = np.add.reduceat(right * weights, starts, axis=1)[:, touched] / lengths
        if dilated:
            values, lengths = np.kron(values, [1, -1]), np.repeat(lengths, 2) / np.sqrt(2)
        return Modes(values, lengths, basis, dilated, units)

    def __len__(self) -> int:
        return len(self.eigenvalues)

    @property
    def vectors(self) -> Array:
        """The modes as columns; if dilated, the half of each in which the solution lands."""
        return np.kron(self.basis, [1, -1]) / np.sqrt(2) if self.dilated else self.basis

    @property
    def parts(self) -> Array:
        """Each mode's share of (b, α) as a column, but for its factor 1/λ."""
        return self.units[:, None] * self.vectors * self.labels

    def terms(self, problem: Problem, rows: Rows) -> Array:
        """Return yⱼ kⱼ(x) for each row x and mode j, so that f(x) = Σⱼ yⱼ kⱼ(x) / λⱼ."""
        b, alpha = np.split(self.parts, [problem.row_offset])
        return b.sum(axis=0) + problem.kernel.combine(rows, problem.rows, alpha)
