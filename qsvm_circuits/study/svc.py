"""scikit-learn's hinge-loss SVM, as the yardstick of a quantum model."""

import warnings
from collections.abc import Callable

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.estimators.classifier import QSVMClassifier

# SVC's time grows with the square of the rows or faster, and would outlast everything else.
_MAX_ROWS = 5_000
_MAX_ITERATIONS = 1_000_000
_SVC_KERNELS = ("linear", "poly", "rbf", "precomputed")


def svc_like(
    model: QSVMClassifier, X: Rows, y: Array, weights: Array | None = None
) -> Callable[[Rows], Array] | None:
    """Return the ``predict`` of an SVC with the model's scaling and options, if that is quick."""
    if len(y) > _MAX_ROWS:
        return None
    shared = {
        name: getattr(model, name) for name in ("C", "kernel", "degree", "coef0", "class_weight")
    }
    shared["gamma"] = getattr(model.training_set_.kernel, "gamma", "scale")
    if model.kernel not in _SVC_KERNELS:
        shared["kernel"] = model.training_set_.kernel.gram
    svc = SVC(**shared, max_iter=_MAX_ITERATIONS, break_ties=True)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        svc.fit(_narrow(model.scaling_(X)), y, weights)
    return None if svc.fit_status_ else lambda rows: svc.predict(_narrow(model.scaling_(rows)))


def _narrow(rows: Rows) -> Rows:
    """Return rows as SVC takes them: sparse ones with 32-bit indices."""
    if not isinstance(rows, np.ndarray):
        rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    return rows
