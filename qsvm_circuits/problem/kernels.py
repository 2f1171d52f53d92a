"""What a kernel provides, and the linear kernel."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from sklearn.utils.extmath import safe_sparse_dot

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.problem.features import FeatureRows, chunks


@dataclass(frozen=True)
class Kernel(ABC):
    """k(x, x′) and, where it is an overlap of states, those states.

    Fields named ``degree``, ``gamma`` or ``coef0`` are filled from the classifier's options.
    """

    name: ClassVar[str]
    has_states: ClassVar[bool] = True  # whether ``features`` gives anything to load
    scaled_by_default: ClassVar[bool] = True  # what standardize="auto" means
    ignores_shifts: ClassVar[bool] = False  # whether, with an intercept, f needs no centring

    @abstractmethod
    def gram(self, rows: Rows, training: Rows) -> Array:
        """Return the exact k(rows[a], training[i]) at [a, i]."""

    def features(self, rows: Rows) -> FeatureRows:
        """Return the vectors φ(x) that circuits load, with ⟨φ(x), φ(x′)⟩ = k(x, x′)."""
        raise ValueError(f"A {self.name} kernel cannot be loaded as a state.")

    def is_finite(self) -> bool:
        """Say whether ``features`` gives the kernel exactly."""
        return False

    def truncated(self, training: Rows, allowed: float) -> Self:
        """Return the kernel whose ``features`` lose at most ``allowed`` of √Σᵢ |φ(xᵢ)|²."""
        return self

    def within_domain(self, rows: Rows) -> Rows:
        """Return those of the rows for which the kernel is defined."""
        return rows

    def combine(self, rows: Rows, training: Rows, alpha: Array) -> Array:
        """Return the exact Σᵢ αᵢ k(x, xᵢ) for each row x."""
        parts = chunks(rows.shape[0], training.shape[0])
        return np.concatenate([self.gram(rows[part], training) @ alpha for part in parts])


@dataclass(frozen=True)
class Linear(Kernel):
    """k(x, x′) = x·x′."""

    name = "linear"
    ignores_shifts = True

    def gram(self, rows: Rows, training: Rows) -> Array:
        return safe_sparse_dot(rows, training.T, dense_output=True)

    def features(self, rows: Rows) -> FeatureRows:
        return FeatureRows(rows)

    def is_finite(self) -> bool:
        return True

    def combine(self, rows: Rows, training: Rows, alpha: Array) -> Array:
        return rows @ (training.T @ alpha)
