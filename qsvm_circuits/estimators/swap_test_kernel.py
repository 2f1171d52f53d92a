"""The swap-test kernel as a function of two sets of rows."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils import check_array

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice
from qsvm_circuits.common.limits import check_matrix_size
from qsvm_circuits.estimators.configuration import (
    check_loader,
    execution_of,
    kernel_of,
    loading_of,
    own_kernel,
)
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.loading.rounded_loader import RoundedLoading
from qsvm_circuits.gates.overlap.pair_loader import check_equal_lengths
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.overlaps import Overlaps
from qsvm_circuits.solvers.measured_kernel import MeasuredKernel
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits
from qsvm_circuits.solvers.overlap_tiles import measure

_DEFAULT_BITS = 16  # directions good to about 10⁻⁴, the noise of 10⁸ shots


@dataclass(eq=False, repr=False)
class SwapTestKernel(BaseEstimator):
    """Kernel entries measured by circuits: one for each row's length, and one for each pair.

    Call it for the matrix, or hand it to ``sklearn.svm.SVC(kernel=...)``. Rows are taken as they
    are, unscaled, and entries are returned as they were measured.

    Args:
        kernel: ``"linear"``, ``"poly"``, ``"rbf"``, or a feature map, which needs no lengths.
        degree, gamma, coef0: As in ``SVC``; ``gamma="scale"`` is taken from Y.
        loader: ``"rotations"``, ``"qram"`` or ``"qrom"`` with 16 bits, or ``QRAM(bits=...)``.
        amplitude_estimation: Its rounds. Each doubles the depth and halves the error.
        backend, shots, max_qpu_seconds, random_state, n_jobs: As in ``QSVMClassifier``.
    """

    kernel: str | QuantumCircuit = "linear"
    _: KW_ONLY
    degree: int = 3
    gamma: str | float = "scale"
    coef0: float = 0.0
    loader: str | Loading = "rotations"
    amplitude_estimation: int = 0
    backend: Any = "auto"
    shots: int | None = None
    max_qpu_seconds: float | None = None
    random_state: Any = None
    n_jobs: int | None = None

    def __call__(self, X: Any, Y: Any = None) -> Array:
        """Return k(X[a], Y[b]) at [a, b]. If Y is X or left out, each pair is measured once."""
        X, Y = _checked(X, Y)
        return self._against(Y).matrix(execution_of(self), None if X is Y else X).values

    def measure(self, X: Any, Y: Any = None) -> Overlaps:
        """Return norms, Z, distances and dot products, each with its standard error."""
        X, Y = _checked(X, Y)
        strips = measure(self._circuits(), execution_of(self), X, None if X is Y else Y)
        return Overlaps.joined(list(strips))

    def circuit(self, x: Any, y: Any = None) -> QuantumCircuit:
        """Return the distance circuit of two rows, or the norm circuit of one, as it is run.

        With amplitude estimation it is the deepest of its rounds.
        """
        rows = [_rows(np.atleast_2d(v) if np.ndim(v) < 2 else v) for v in (x, y) if v is not None]
        if (counts := [row.shape[0] for row in rows]) not in ([1], [1, 1]):
            raise ValueError(f"A circuit takes one row on each side, got {counts}.")
        circuits = self._circuits() if y is None else self._against(rows[1]).circuits
        return circuits.circuit(rows[0], None if y is None else rows[1], circuits.iterations[-1])

    def _circuits(self) -> OverlapCircuits:
        loading = loading_of(self)
        if isinstance(loading, RoundedLoading) and loading.bits is None:
            loading = type(loading)(_DEFAULT_BITS)
        return OverlapCircuits(loading, self.amplitude_estimation)

    def _against(self, rows: Rows) -> MeasuredKernel:
        if isinstance(own := own_kernel(self.kernel), FeatureMap):
            check_loader(self, own)
            return MeasuredKernel(self._circuits(), own, rows)
        check_choice("kernel", self.kernel, ("linear", "poly", "rbf"))
        return MeasuredKernel(self._circuits(), kernel_of(self, rows), rows)


def _checked(X: Any, Y: Any) -> tuple[Rows, Rows]:
    """Return both as tables of rows: one and the same object if they were."""
    first = _rows(X)
    second = first if Y is None or Y is X else _rows(Y)
    check_equal_lengths(first, second)
    check_matrix_size(first.shape[0], second.shape[0])
    return first, second


def _rows(X: Any) -> Rows:
    rows = check_array(X, accept_sparse="csr", dtype=np.float64)
    if sparse.issparse(rows):
        rows = sparse.csr_array(rows, copy=True)
        rows.sum_duplicates()  # a length is taken from the stored values
    return rows
