"""The scikit-learn regressor."""

from typing import Any

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.utils import check_array

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.estimators.class_pairs import Targets
from qsvm_circuits.estimators.estimator import QSVMEstimator


class QSVMRegressor(RegressorMixin, QSVMEstimator):
    """Least-squares SVM regression: the classifier's circuits, with real numbers as labels.

    It takes the options of ``QSVMClassifier`` but ``class_weight``. With the linear kernel it is
    ``Ridge(alpha=1 / C)`` on the scaled rows. ``tol`` is relative to f less the mean of y, so an
    offset in y hides no error.

    Attributes:
        y_offset_, y_scale_: The circuits are trained on (y − ``y_offset_``) / ``y_scale_``.
        intercept_, dual_coef_, support_: As in ``sklearn.svm.SVR``.
        report_: The engine, qubits, copies, error and classical help.
    """

    _unresolved = "the mean of y, so they are unresolved"

    def predict(self, X: Any) -> Array:
        """Return f(x) for each row.

        Raises:
            UnresolvedError: Shot noise would hide how most values differ from the mean of y.
        """
        return self._resolved(X)

    @property
    def _y_units(self) -> tuple[float, float]:
        return self.y_offset_, self.y_scale_

    def _targets(self, y: Array, weights: Array | None) -> Targets:
        y = check_array(y, ensure_2d=False, dtype=np.float64, input_name="y")
        counted = y if weights is None else y[weights > 0]
        if len(counted) < 2:
            raise ValueError("Training needs two rows of positive weight, got 1 sample.")
        mean = np.average(y, weights=weights).clip(counted.min(), counted.max())
        self.y_offset_ = float(mean) if self.fit_intercept else 0.0
        y, largest = y - self.y_offset_, np.abs(counted - self.y_offset_).max()
        if not np.isfinite(largest):
            raise ValueError("y holds values too large to add up; rescale it.")
        # A constant y has the scale 0, and then any labels will do.
        labels = y / largest if largest else np.linspace(-1, 1, len(y))
        size = np.sqrt(np.average(labels**2, weights=weights))
        self.y_scale_ = float(largest * size)
        return Targets(np.zeros(len(y), int), weights, labels / size)
