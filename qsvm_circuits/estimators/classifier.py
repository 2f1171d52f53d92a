"""The scikit-learn classifier."""

import copy
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.utils.class_weight import compute_sample_weight
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_CLASSES, LimitError
from qsvm_circuits.estimators.class_pairs import Targets, vote
from qsvm_circuits.estimators.configuration import checked_weights
from qsvm_circuits.estimators.estimator import QSVMEstimator


@dataclass(eq=False, repr=False)
class QSVMClassifier(ClassifierMixin, QSVMEstimator):
    """The least-squares SVM, trained and evaluated by quantum circuits.

    Args:
        solver: ``"hhl"``, ``"primal"``, ``"walk"``, ``"qsvt"``, ``"kernel"``, ``"compiled"``, or
            an object such as ``HHL(clock_qubits=3, steps=4)``.
        C, kernel, degree, gamma, coef0: As in ``sklearn.svm.SVC``. The kernel may also be a
            Qiskit feature map.
        fit_intercept: Whether f has the offset b.
        standardize: Scale the columns to unit variance, and centre them given an intercept.
            ``"auto"`` does so unless the kernel is your own.
        loader: ``"rotations"``, ``"qram"``, ``"qrom"``, or an object such as ``QRAM(bits=12)``.
        tol: The relative 2-norm error allowed against the exact LS-SVM.
        target: What ``tol`` bounds: ``"decision"`` values, or the ``"coefficients"`` too.
        prune_to: Keep only so many training rows for each pair of classes.
        backend: ``"auto"``, ``"aer"``, ``"aer-literal"``, ``"aer-folded"``, ``"aer-batched"``,
            ``"subspace"``, a device's or fake device's name, or a ``BackendV2``.
        shots: Shots a circuit; ``None`` gives exact probabilities on a simulator.
        max_qpu_seconds: A real device is used only within this budget.
        random_state: Fixes the sampling.
        n_jobs: joblib's number of workers for the measured kernel.
        class_weight: ``"balanced"``, or a weight for each label, as in ``RidgeClassifier``.

    Attributes:
        classes_: The labels; with two, a positive decision value means ``classes_[1]``.
        intercept_: b for each pair of classes.
        dual_coef_: α in ``SVC``'s layout, with a column for each row of ``support_``.
        support_: The positions of the training rows that the model holds.
        report_: The engine, qubits, copies, error and classical help.
    """

    class_weight: dict[Any, float] | str | None = field(default=None, kw_only=True)

    def decision_function(self, X: Any) -> Array:
        """Return f(x) or, for several classes, ``SVC``'s score for each class.

        Raises:
            UnresolvedError: Shot noise would decide most of the signs.
        """
        return self._scores(self._resolved(X))

    def predict(self, X: Any) -> Array:
        """Return the label of each row, or raise as ``decision_function`` does."""
        return self.labels_of(self._resolved(X))

    def labels_of(self, values: Array) -> Array:
        """Return the labels that the values of ``decide`` or ``exact_decision`` stand for."""
        scores = self._scores(values)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(1)]

    @property
    def estimators_(self) -> list[Self]:
        """The two-class model of each pair of classes, in ``SVC``'s order. They take raw rows."""
        check_is_fitted(self, "models_")
        if len(self.models_) == 1:
            return [self]
        estimators = []
        for pair, model in self._each():
            single = copy.copy(self)
            single.classes_ = self.classes_[list(pair.classes)]
            single.pairs_, single.models_ = [pair], [model]
            estimators.append(single.gather() if hasattr(self, "report_") else single)
        return estimators

    def _scores(self, values: Array) -> Array:
        return values if values.ndim == 1 else vote(values, len(self.classes_))

    def _targets(self, y: Array, weights: Array | None) -> Targets:
        check_classification_targets(y)
        if self.class_weight is not None:
            by_class = compute_sample_weight(self.class_weight, y)
            checked_weights("class_weight", by_class, len(y))
            weights = by_class if weights is None else weights * by_class
        self.classes_ = np.unique(y if weights is None else y[weights > 0])
        if (count := len(self.classes_)) < 2:
            found = f"only one class: {self.classes_[0]}" if count else "no class"
            among = "y holds" if weights is None else "the rows of positive weight hold"
            raise ValueError(f"Training needs two classes, but {among} {found}.")
        if count > MAX_CLASSES:
            raise LimitError(
                f"y holds {count:,} classes; the limit is {MAX_CLASSES}. "
                "Is it a label, and not a measurement or an identifier?"
            )
        return Targets(np.searchsorted(self.classes_, y).clip(max=count - 1), weights)
