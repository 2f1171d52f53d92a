"""The RBF kernel: products of truncated coherent states."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import special
from sklearn.metrics.pairwise import rbf_kernel

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import MAX_ENTRIES, ConditionError, LimitError
from qsvm_circuits.problem.features import FeatureRows, dense
from qsvm_circuits.problem.kernels import Kernel

MAX_QUBITS_PER_FEATURE = 10


@dataclass(frozen=True)
class RBF(Kernel):
    """k(x, x′) = exp(−γ|x − x′|²), the overlap of ⊗ⱼ |zⱼ⟩ with zⱼ = √(2γ) (xⱼ − centreⱼ).

    The coherent state |z⟩ = e^(−z²/2) Σₙ zⁿ/√n! |n⟩ of feature j is cut off at ``qubits[j]``
    qubits. What is cut off shortens the row's length; it is not renormalised away.
    """

    name = "rbf"
    ignores_shifts = True

    gamma: float
    centre: tuple[float, ...] = ()
    qubits: tuple[int, ...] = ()

    def gram(self, rows: Rows, training: Rows) -> Array:
        if isinstance(rows, np.ndarray):  # far from the origin, |x|² − 2x·x′ + |x′|² cancels
            rows, training = rows - training[0], training - training[0]
        return rbf_kernel(rows, training, gamma=self.gamma)

    def features(self, rows: Rows) -> FeatureRows:
        factors = []
        for z, qubits in zip(self._amplitudes(rows).T[:, :, None], self.qubits, strict=True):
            ratios = np.hstack([np.exp(-(z**2) / 2), z / np.sqrt(np.arange(1, 2**qubits))])
            factors.append(ratios.cumprod(axis=1))
        return FeatureRows(*factors)

    def truncated(self, training: Rows, allowed: float) -> Self:
        if self.qubits:
            return self
        count, width = training.shape
        self._check_entries(2 * count * width)
        columns = dense(training)
        centre = (columns.min(axis=0) + columns.max(axis=0)) / 2
        centred = replace(self, centre=tuple(centre.tolist()))
        photons = centred._amplitudes(columns) ** 2
        # The weight beyond level L is a Poisson tail.
        widths = range(1, MAX_QUBITS_PER_FEATURE + 1)
        lost = np.array([special.gammainc(2**qubits, photons).sum(axis=0) for qubits in widths])
        enough = lost <= min(allowed**2, 1e-6) / width
        if not enough[-1].all():
            raise ConditionError(
                f"gamma={self.gamma:g} is too narrow a kernel to load: feature "
                f"{np.argmin(enough[-1])} would need more than the limit of "
                f"{MAX_QUBITS_PER_FEATURE} qubits."
            )
        qubits = enough.argmax(axis=0) + 1
        self._check_entries(count * int((2**qubits).sum()))
        return replace(centred, qubits=tuple(qubits.tolist()))

    def _amplitudes(self, rows: Rows) -> Array:
        return math.sqrt(2 * self.gamma) * (dense(rows) - np.array(self.centre))

    def _check_entries(self, entries: int) -> None:
        if entries > MAX_ENTRIES // 8:
            raise LimitError(
                f"The coherent states would hold {entries:,} amplitudes; the limit is "
                f"{MAX_ENTRIES // 8:,}. Use fewer rows or features, or a lower gamma."
            )
