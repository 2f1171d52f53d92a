import pickle
import tracemalloc
from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_digits, load_iris
from sklearn.metrics import pairwise_kernels
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from qsvm_circuits import HHL, QRAM, QSVMClassifier, QSVMRegressor
from tests.reference import ls_svm, relative_error, two_classes

X, Y, NEW, NEW_Y = two_classes("iris", 70)


def fit(rows=X, labels=Y, **options):
    return QSVMClassifier(**{"backend": "subspace", **options}).fit(rows, labels)


def inexact_checks(estimator):
    """These two ask for seven digits, which only the solver "kernel" has at the default tol."""
    names = [f"check_sample_weight_equivalence_on_{form}_data" for form in ("dense", "sparse")]
    return dict.fromkeys(names, "exact only to tol") if estimator.solver != "kernel" else {}


@parametrize_with_checks(
    [QSVMClassifier(backend="subspace"), QSVMRegressor("kernel", backend="subspace")],
    expected_failed_checks=inexact_checks,
)
def test_scikit_learn_contract(estimator, check):
    check(estimator)


def test_auto_takes_aer_for_small_work_and_names_each_engine():
    small = fit(X[:6], Y[:6], backend="auto")
    assert small.report_.engine == small.decide(NEW).engine == "aer-folded"
    assert small.decide(np.tile(NEW, (1000, 1))).engine == "subspace"
    assert fit(*two_classes("breast_cancer", 398)[:2], backend="auto").report_.engine == "subspace"


def test_swapped_labels_flip_every_sign():
    np.testing.assert_allclose(fit(X, -Y).decision_function(NEW), -fit().decision_function(NEW))


@pytest.mark.parametrize("factor", [1e-3, 1e3])
def test_the_scale_of_the_data_does_not_matter(factor):
    scaled = fit(X * factor).decision_function(NEW * factor)
    np.testing.assert_allclose(scaled, fit().decision_function(NEW), atol=1e-6)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("backend", ["aer", "subspace"])
def test_zero_rows_and_duplicates(standardize, backend):
    rows, labels = np.repeat([[0.0] * 3, [1.0] * 3], 10, axis=0), np.repeat(["off", "on"], 10)
    model = fit(rows, labels, standardize=standardize, backend=backend)
    assert list(model.predict(rows)) == list(labels)


@pytest.mark.parametrize("backend", ["aer", "subspace"])
def test_rows_that_are_all_alike_give_the_intercept_alone(backend):
    model = fit(np.ones((4, 2)), [0, 1, 1, 1], backend=backend)
    np.testing.assert_allclose(model.decision_function([[1, 1], [5, 0]]), 0.5, rtol=0.01)


def test_several_classes_are_one_against_one():
    rows, codes = load_iris(return_X_y=True)
    labels = np.array(["setosa", "versicolor", "virginica"])[codes]
    model, scaled = fit(rows, labels), StandardScaler().fit_transform(rows)
    values = model.decide(rows).values
    assert model.decision_function(rows).shape == (150, 3)
    assert model.score(rows, labels) > 0.97
    for column, single in enumerate(model.estimators_):
        kept = np.isin(labels, single.classes_)
        exact = ls_svm(scaled[kept], labels[kept], scaled, standardize=False)[0]
        assert relative_error(values[:, column], exact) < 0.01
        np.testing.assert_allclose(single.decision_function(rows), values[:, column])
        by_hand = single.intercept_ + scaled @ (single.dual_coef_[0] @ scaled[single.support_])
        np.testing.assert_allclose(by_hand, values[:, column], atol=1e-7)
        assert single.classification_circuit(rows[0]).num_qubits == single.report_.qubits
    # As in SVC, pair (0, 2) is row 1 for class 0 and row 0 for class 2.
    alpha = np.r_[model.dual_coef_[1, :50], model.dual_coef_[0, 100:]]
    np.testing.assert_array_equal(alpha, model.estimators_[1].dual_coef_[0])
    with pytest.raises(ValueError, match="estimators_"):
        model.training_circuit()


def test_all_ten_digits():
    rows, labels = load_digits(return_X_y=True)
    model = fit(rows[:300], labels[:300])
    assert relative_error(model.decide(rows[300:]).values, model.exact_decision(rows[300:])) < 0.01


def test_grid_search_in_a_pipeline_with_text_labels():
    pipeline = make_pipeline(StandardScaler(), QSVMClassifier(HHL(), backend="subspace"))
    search = GridSearchCV(pipeline, {"qsvmclassifier__C": [0.1, 1]}, scoring="roc_auc", cv=3)
    assert search.fit(X, np.where(Y == 1, "a", "b")).best_score_ > 0.95


def test_a_data_frame_row_makes_a_circuit():
    frame = pd.DataFrame(X, columns=list("abcd"))
    circuit = fit(frame).classification_circuit(frame.iloc[0])
    assert circuit.metadata["scale"] == pytest.approx(
        fit().classification_circuit(X[0]).metadata["scale"]
    )


def test_shots_scatter_by_their_standard_error():
    exact = fit().decide(NEW)
    assert not exact.standard_errors.any() and exact.unresolved == 0
    runs = [fit(shots=10**4, random_state=seed).decide(NEW) for seed in range(20)]
    z = np.array([(run.values - exact.values) / run.standard_errors for run in runs])
    assert abs(z.mean()) < 0.15 and z.std() == pytest.approx(1, abs=0.1)
    assert abs(np.corrcoef(z[:-1].ravel(), z[1:].ravel())[0, 1]) < 0.15
    assert runs[0].unresolved > fit(shots=10**8, random_state=0).decide(NEW).unresolved
    np.testing.assert_array_equal(
        runs[0].values, fit(shots=10**4, random_state=0).decide(NEW).values
    )


def test_rows_classified_one_by_one_get_independent_noise():
    model, exact = fit(shots=10**4, random_state=0), fit().decision_function(NEW)
    each = [model.decide(row[None]) for row in NEW]
    z = [(d.values[0] - f) / d.standard_errors[0] for d, f in zip(each, exact, strict=True)]
    assert 0.6 < np.std(z) < 1.4


def test_memory_stays_flat_in_predict():
    model = fit(kernel="rbf")

    def peak(rows):
        tracemalloc.start()
        model.predict(rows)
        return tracemalloc.get_traced_memory()[1], tracemalloc.stop()

    few, many = (peak(np.tile(NEW, (n, 1)))[0] for n in (200, 2000))
    assert many < 2 * few


def test_settings_of_solver_and_loader_can_be_set_and_searched():
    given = HHL(steps=10**6)
    model = QSVMClassifier(given, backend="subspace")
    model.set_params(solver__clock_qubits=5, loader="qram", loader__bits=12)
    assert (model.solver, model.loader) == (HHL(5, steps=10**6), QRAM(12))
    assert model.get_params()["solver__clock_qubits"] == 5 and given.clock_qubits is None
    search = GridSearchCV(
        QSVMClassifier(backend="subspace"), {"solver__clock_qubits": [2, 9]}, cv=2
    )
    assert search.fit(X, Y).best_estimator_.report_.clock_qubits == 9
    with pytest.raises(ValueError, match=r'solver="hhl".*clock_qubits.*degree'):
        model.set_params(solver__degree=3)


def test_a_fitted_model_pickles():
    model = fit()
    np.testing.assert_array_equal(
        pickle.loads(pickle.dumps(model)).predict(NEW), model.predict(NEW)
    )


def spoiled(value):
    rows = X.copy()
    rows[3, 1] = value
    return rows


@pytest.mark.parametrize(
    ("rows", "labels", "options", "message"),
    [
        (spoiled(np.nan), Y, {}, "NaN"),
        (spoiled(np.inf), Y, {}, "infinity"),
        (spoiled(1e200), Y, {}, "Column 1 .* too large"),
        (spoiled(1e200), Y, {"standardize": False}, "tr K is inf.* Rescale"),
        (X, np.ones(70), {}, "one class"),
        (X[:0], Y[:0], {}, "0 sample"),
        (np.zeros((500, 1)), np.arange(500) // 2, {}, "250 classes"),
        (np.broadcast_to(0.0, (10**8, 2)), Y, {}, "100,000,000 rows"),
        (X, Y, {"C": 0}, "C must be a positive"),
        (X * 1e-200, Y, {}, "Column 0 holds values too small"),
        (X, Y, {"tol": 2}, "tol must be"),
        (X, Y, {"shots": 0}, "shots must be"),
        (X, Y, {"solver": "hll"}, "solver must be one of 'hhl'"),
        (X, Y, {"solver": HHL(clock_qubits=99)}, "clock_qubits must be .* 1 to 24"),
        (X, Y, {"backend": "are"}, "are"),
        (X, Y, {"kernel": "precomputed"}, "square"),
        (X, Y, {"prune_to": 1}, "prune_to must be"),
    ],
)
def test_bad_input_names_its_cause_and_keeps_the_trained_model(rows, labels, options, message):
    model = fit()
    defaults, before = model.get_params(), model.decision_function(NEW)
    with pytest.raises(ValueError, match=message):
        model.set_params(**options).fit(rows, labels)
    np.testing.assert_array_equal(model.set_params(**defaults).decision_function(NEW), before)


def test_a_wrong_feature_count_is_named():
    with pytest.raises(ValueError, match=r"3 features.* 4 features"):
        fit().predict(NEW[:, :3])


def test_a_pair_of_classes_is_its_own_estimator():
    pair = QSVMClassifier(backend="subspace").fit(X, np.arange(len(X)) % 3).estimators_[2]
    assert pair.estimators_ == [pair]


def test_a_circuit_too_wide_to_build_is_refused():
    rows = np.random.default_rng(0).normal(size=(12_000, 33))
    with pytest.raises(ValueError, match="qubits; the limit for building one is 500,000"):
        QSVMClassifier(loader="qram").fit(rows, rows[:, 0] > 0)


def test_a_new_row_that_overflows_is_named():
    with pytest.raises(ValueError, match="Row 1 holds values too large"):
        fit().predict([NEW[0], NEW[1] * 1e200])


def test_a_failed_plan_leaves_the_trained_model_whole():
    model = fit()
    before = model.decision_function(NEW)
    with pytest.raises(ValueError, match="one class"):
        model.plan(X[:, :2], np.ones(70))
    np.testing.assert_array_equal(model.decision_function(NEW), before)
    assert not hasattr(model.plan(X, Y), "report_")


def test_a_kernel_function_sees_the_rows_as_given_unless_scaling_is_asked_for():
    def periodic(a, b):
        return np.cos(a - b).prod() ** 2

    X, NEW = np.random.default_rng(0).uniform(0, 2 * np.pi, (2, 30, 2))
    y, function = np.cos(2 * X[:, 0]) > 0, partial(pairwise_kernels, metric=periodic)
    for options in ({}, {"standardize": True}):
        values = fit(X, y, solver="compiled", kernel=function, **options).decision_function(NEW)
        exact = ls_svm(X, y, NEW, kernel=periodic, standardize=bool(options))[0]
        assert relative_error(values, exact) < 0.01
