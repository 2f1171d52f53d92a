import numpy as np
import pytest
from sklearn.datasets import make_classification

from qsvm_circuits import QSVMClassifier
from tests.reference import ls_svm, relative_error, two_classes


def fit(X, y, **options):
    return QSVMClassifier(backend="subspace", **options).fit(X, y)


def test_breast_cancer_keeps_its_accuracy_on_a_quarter_of_its_rows():
    X, y, new, labels = two_classes("breast_cancer", 398)
    full, pruned = (QSVMClassifier(prune_to=keep).fit(X, y) for keep in (None, 99))
    assert pruned.dual_coef_.shape == (1, 99) == (1, len(pruned.support_))
    assert pruned.score(new, labels) >= full.score(new, labels) - 0.02
    index = [model.binary_model().circuits.registers["index"] for model in (full, pruned)]
    assert index == [9, 7]
    assert "rows to keep" in pruned.report_.classical_help[-1]


def test_noisy_labels_keep_their_accuracy_on_24_rows():
    X, y = make_classification(400, 6, flip_y=0.2, random_state=0)
    full, pruned = (fit(X[:200], y[:200], prune_to=keep) for keep in (None, 24))
    assert pruned.score(X[200:], y[200:]) >= full.score(X[200:], y[200:]) - 0.03
    assert relative_error(*(m.decision_function(X[200:]) for m in (pruned, full))) < 0.1


def test_four_rows_of_iris_are_enough():
    X, y, new, labels = two_classes("iris", 50)
    assert fit(X, y, prune_to=4).score(new, labels) >= 0.9


@pytest.mark.parametrize("fit_intercept", [True, False])
def test_the_row_that_goes_first_is_the_one_that_f_misses_least(fit_intercept):
    X, y, _, _ = two_classes("iris", 20)
    X, options = (X - X.mean(axis=0)), {"standardize": False, "fit_intercept": fit_intercept}
    full = ls_svm(X, y, X, **options)[0]
    without = [ls_svm(np.delete(X, k, 0), np.delete(y, k), X, **options)[0] for k in range(20)]
    dropped = set(range(20)) - set(fit(X, y, prune_to=19, **options).support_)
    assert dropped == {np.linalg.norm(without - full, axis=1).argmin()}


def test_a_precomputed_kernel_keeps_the_same_rows():
    X, y, _, _ = two_classes("wine", 40)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    given = fit(X @ X.T, y, prune_to=6, kernel="precomputed", solver="compiled")
    np.testing.assert_array_equal(given.support_, fit(X, y, prune_to=6).support_)


def test_both_classes_survive():
    X, y, _, _ = two_classes("iris", 12)
    model = QSVMClassifier(prune_to=2, backend="subspace").fit(X, y)
    assert set(y[model.support_]) == {1, 2}
