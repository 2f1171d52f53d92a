"""Whatever the data, a default fit is within tol of the exact LS-SVM or says why it cannot be."""

from collections import Counter

import numpy as np
import pytest
from sklearn.datasets import load_iris

from qsvm_circuits import LimitError, PrecisionError, QSVMClassifier
from tests.awkward_data import verdict
from tests.reference import ls_svm, relative_error, two_classes

IRIS, SPECIES = (each[50:] for each in load_iris(return_X_y=True))


def assert_within_tol_and_as_reported(X, y, new, solver, **options):
    model = QSVMClassifier(solver, backend="subspace", **options).fit(X, y)
    error = relative_error(model.decision_function(new), ls_svm(X, y, new, **options)[0])
    assert error <= min(0.01, 2 * model.report_.error + 1e-6)


@pytest.mark.parametrize(
    ("options", "cases"),
    [
        ({}, 30),
        ({"weighted": True}, 20),
        ({"loader": "qram"}, 10),
        ({"solver": "qsvt"}, 20),
        ({"solver": "primal"}, 40),
        ({"solver": "primal", "loader": "qram"}, 20),
        ({"solver": "kernel"}, 20),
        ({"solver": "compiled"}, 15),
    ],
)
def test_no_default_fit_is_silently_wrong(options, cases):
    verdicts = Counter(verdict(seed, **options)[0] for seed in range(cases))
    assert verdicts["wrong"] == 0
    assert verdicts["refused"] <= cases // 5


@pytest.mark.parametrize(
    ("solver", "seed", "expected"),
    [
        pytest.param("hhl", 1696, "right", id="correlations that are chance"),
        pytest.param("hhl", 2066, "refused", id="rounding in the loaded kernel"),
        pytest.param("qsvt", 2066, "refused", id="rounding in the encoded kernel"),
        pytest.param("qsvt", 127, "right", id="five rows that hide a heavy tail"),
        pytest.param("qsvt", 623, "right", id="four rows far closer than new ones"),
        pytest.param("hhl", 3589, "right", id="six rows that hide one column's spread"),
        pytest.param("hhl", 4045, "refused", id="a kernel that is constant to rounding"),
        pytest.param("primal", 1902, "right", id="a long new row under a power"),
        pytest.param("primal", 2124, "right", id="far more features than rows"),
    ],
)
def test_the_hardest_awkward_cases(solver, seed, expected):
    assert verdict(seed, solver=solver)[0] == expected


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "primal", "kernel", "compiled"])
@pytest.mark.parametrize("outlier", [-999, 9999])
@pytest.mark.parametrize("label", [1, 2])
def test_an_outlier_does_not_hide_the_error_on_the_other_rows(solver, outlier, label):
    X, y = np.vstack([IRIS[::2], [outlier] * 4]), np.append(SPECIES[::2], label)
    assert_within_tol_and_as_reported(X, y, IRIS[1::2], solver)


@pytest.mark.parametrize("solver", ["hhl", "qsvt"])
def test_tiny_rows_are_judged_by_their_tiny_values(solver):
    rows = 1e-7 * IRIS
    assert_within_tol_and_as_reported(
        rows[::2], SPECIES[::2], rows[1::2], solver, standardize=False
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_polynomial_kernel_on_log_normal_columns(seed):
    rows = np.random.default_rng(seed).lognormal(sigma=1.5, size=(200, 4))
    y = rows[:100, 0] > rows[:100, 1]
    assert_within_tol_and_as_reported(
        rows[:100], y, rows[100:], "hhl", kernel="poly", gamma=0.25, coef0=0
    )


def test_labels_that_cancel_give_zero_and_are_not_refused():
    corners = np.array([[1, 1], [-1, -1], [1, -1], [-1, 1]])
    model = QSVMClassifier(backend="subspace").fit(corners, [0, 0, 1, 1])
    np.testing.assert_allclose(model.decision_function(corners), 0, atol=1e-9)


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "primal", "kernel", "compiled"])
@pytest.mark.parametrize(("data", "rows"), [("iris", 12), ("iris", 70), ("wine", 90)])
def test_every_c_is_answered_on_standardised_rows(solver, data, rows):
    X, y, new, _ = two_classes(data, rows)
    for C in (1e-5, 1e-4, 1e-2, 1e3):
        assert_within_tol_and_as_reported(X, y, new, solver, C=C)


@pytest.mark.parametrize(
    ("solver", "scale", "options"),
    [
        ("hhl", [1e6, 1, 1, 1], {"standardize": False}),
        ("qsvt", [1e3, 1, 1, 1], {"standardize": False, "C": 1e-2}),
        ("compiled", 1e8, {"standardize": False}),
        ("hhl", 1, {"C": 1e12}),
        ("primal", 1, {"C": 1e12}),
        ("hhl", 1, {"kernel": "rbf", "gamma": 1e3}),
    ],
)
def test_all_the_advice_of_a_refusal_works(solver, scale, options):
    X, y, new = IRIS[::4] * scale, SPECIES[::4], IRIS[1::2] * scale
    with pytest.raises((PrecisionError, LimitError), match="It works with") as refusal:
        QSVMClassifier(solver, backend="subspace", **options).fit(X, y)
    for remedy in refusal.value.remedies:
        assert all(f"{name}=" in str(refusal.value) for name in remedy)
        model = QSVMClassifier(solver, backend="subspace", **options).set_params(**remedy).fit(X, y)
        assert relative_error(model.decision_function(new), model.exact_decision(new)) < model.tol


@pytest.mark.parametrize("solver", ["hhl", "qsvt"])
def test_a_refusal_names_primal_where_that_answers(solver):
    X, y, _, _ = two_classes("breast_cancer", 100)
    with pytest.raises((PrecisionError, LimitError), match='It works with solver="primal"'):
        QSVMClassifier(solver, standardize=False, backend="subspace").fit(X, y)
