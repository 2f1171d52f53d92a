import numpy as np

from qsvm_circuits import QSVMClassifier
from tests.reference import ls_svm, two_classes


def test_breast_cancer_keeps_its_accuracy_on_a_quarter_of_its_rows():
    X, y, new, labels = two_classes("breast_cancer", 398)
    full, pruned = (QSVMClassifier(prune_to=keep).fit(X, y) for keep in (None, 99))
    assert pruned.dual_coef_.shape == (1, 99) == (1, len(pruned.support_))
    assert pruned.score(new, labels) >= full.score(new, labels) - 0.02
    index = [model.binary_model().circuits.registers["index"] for model in (full, pruned)]
    assert index == [9, 7]
    assert "rows to keep" in pruned.report_.classical_help[-1]


def test_the_row_of_smallest_unfiltered_alpha_goes_first():
    X, y, _, _ = two_classes("iris", 30)
    model = QSVMClassifier(prune_to=29, backend="subspace").fit(X, y)
    assert set(range(30)) - set(model.support_) == {np.abs(ls_svm(X, y, X)[1][1:]).argmin()}


def test_both_classes_survive():
    X, y, _, _ = two_classes("iris", 12)
    model = QSVMClassifier(prune_to=2, backend="subspace").fit(X, y)
    assert set(y[model.support_]) == {1, 2}
