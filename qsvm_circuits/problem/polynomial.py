"""The polynomial kernel: tensor powers of the row."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.kernels import Kernel, Linear

MAX_DEGREE = 16


@dataclass(frozen=True)
class Polynomial(Kernel):
    """k(x, x′) = (γ x·x′ + coef0)^degree, the overlap of ``degree`` copies of (√γ x, √coef0)."""

    name = "poly"

    degree: int
    gamma: float
    coef0: float

    def __post_init__(self) -> None:
        check_integer("degree", self.degree, 1, MAX_DEGREE)

    def gram(self, rows: Rows, training: Rows) -> Array:
        base = self.gamma * Linear().gram(rows, training) + self.coef0
        return math.prod([base] * self.degree, start=np.ones(1))  # ** is slow on negative numbers

    def features(self, rows: Rows) -> FeatureRows:
        if self.coef0 < 0:
            raise ValueError(
                f"coef0={self.coef0:g} is negative, so the kernel is no overlap of states. "
                'Use coef0 ≥ 0, or solver="kernel".'
            )
        factor = math.sqrt(self.gamma) * rows
        if self.coef0:
            parts = [factor, np.full((rows.shape[0], 1), math.sqrt(self.coef0))]
            factor = sparse.hstack(parts, "csr") if sparse.issparse(rows) else np.hstack(parts)
        return FeatureRows(*[factor] * self.degree)

    def is_finite(self) -> bool:
        return self.coef0 >= 0

    def combine(self, rows: Rows, training: Rows, alpha: Array) -> Array:
        if not self.is_finite():
            return super().combine(rows, training, alpha)
        return self.features(training).overlaps(alpha, self.features(rows))
