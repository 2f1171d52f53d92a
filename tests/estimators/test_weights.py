"""Class and sample weights, in the circuits of every solver."""

import numpy as np
import pytest
from qiskit.circuit.library import zz_feature_map
from scipy import sparse
from sklearn.datasets import make_classification
from sklearn.linear_model import RidgeClassifier
from sklearn.preprocessing import StandardScaler

from qsvm_circuits import HHL, QSVT, Primal, QSVMClassifier, load_model, registry
from tests.reference import relative_error

X, Y = make_classification(160, 4, weights=[0.85], class_sep=0.6, random_state=1)
X, NEW, Y = X[:40] + 3, X[40:] + 3, Y[:40]
WEIGHTS = np.random.default_rng(0).lognormal(size=40)
REPEATS = np.random.default_rng(0).integers(4, size=40)


def fit(solver, *data, **options):
    return QSVMClassifier(solver, **{"backend": "subspace"} | options).fit(*data)


@pytest.mark.parametrize("solver", registry.KINDS["solver"])
@pytest.mark.parametrize(
    ("class_weight", "weights", "form"),
    [
        ("balanced", None, np.asarray),
        (None, WEIGHTS, np.asarray),
        ({1: 5}, WEIGHTS, sparse.csr_array),
    ],
)
def test_every_solver_matches_ridge_classifier(solver, class_weight, weights, form):
    rows, new = (np.where(each > 3.2, each - 3, 0) for each in (X, NEW))
    scaler = StandardScaler().fit(rows, sample_weight=weights)
    ridge = RidgeClassifier(class_weight=class_weight).fit(scaler.transform(rows), Y, weights)
    wanted = ridge.decision_function(scaler.transform(new))
    model = fit(solver, form(rows), Y, weights, class_weight=class_weight)
    assert relative_error(model.decision_function(new), wanted) < model.tol
    np.testing.assert_allclose(model.exact_decision(new), wanted, atol=1e-9)
    assert relative_error(model.coef_.ravel(), ridge.coef_.ravel()) < 2 * model.tol
    by_hand = model.scaling_(new) @ model.coef_[0] + model.intercept_
    np.testing.assert_allclose(by_hand, model.decision_function(new), atol=1e-6)


@pytest.mark.parametrize("solver", ["hhl", "primal"])
@pytest.mark.parametrize(
    "options",
    [
        {"kernel": "rbf"},
        {"kernel": "poly", "degree": 2, "loader": "qram"},
        {"kernel": zz_feature_map(2)},
        {"fit_intercept": False},
        {"target": "coefficients"},
    ],
)
def test_a_weight_counts_as_so_many_repeats(solver, options):
    rows, new = X[:, :2], NEW[:, :2]
    repeated = QSVMClassifier(**options).plan(rows.repeat(REPEATS, axis=0), Y.repeat(REPEATS))
    model = fit(solver, rows, Y, REPEATS, **options)
    assert relative_error(model.decision_function(new), repeated.exact_decision(new)) < model.tol
    assert model.report_.error < model.tol
    np.testing.assert_array_equal(model.support_, np.flatnonzero(REPEATS))


@pytest.mark.parametrize(
    ("solver", "options"),
    [
        (HHL(clock_qubits=1, evolution_time=2.0, steps=1, cutoff=1e-3), {"C": 0.01}),
        (QSVT(5, 4), {"C": 0.01}),
        (Primal(5), {"kernel": "poly", "degree": 1}),
    ],
)
def test_the_weights_are_in_the_gates(solver, options):
    data = [[1, 0.2], [-0.4, 1], [0.5, -2]], [0, 1, 1]
    model = fit(solver, *data, [3, 0.5, 1], **options)
    values = model.decide([[0.3, 1]]).values
    literal = model.set_params(backend="aer-literal").decide([[0.3, 1]]).values
    np.testing.assert_allclose(literal, values, atol=1e-9)
    assert abs(values - fit(solver, *data, **options).decide([[0.3, 1]]).values) > 1e-3


def test_folded_loops_read_the_weighted_border_from_its_gates():
    models = [
        fit("hhl", X[:15], Y[:15], WEIGHTS[:15], backend=b) for b in ("aer-folded", "subspace")
    ]
    np.testing.assert_allclose(*(model.decide(NEW[:3]).values for model in models), atol=1e-6)


def test_the_trained_state_is_the_weighted_solution():
    model = fit("qsvt", X[:15], Y[:15], WEIGHTS[:15], target="coefficients")
    assert model.trained_fidelity() > 0.999
    units = model.training_circuit().metadata["units"]
    np.testing.assert_allclose(units[1:], np.sqrt(WEIGHTS[:15]))


def test_a_class_without_weight_is_left_out():
    labels = np.arange(40) % 3
    model = fit("hhl", X, labels, labels != 1)
    without = fit("hhl", X[labels != 1], labels[labels != 1])
    assert model.classes_.tolist() == [0, 2]
    np.testing.assert_allclose(model.exact_decision(NEW), without.exact_decision(NEW))


def test_pruning_keeps_the_weighted_f():
    rare = X[:, 0] > 4
    full, pruned = (fit("hhl", X, rare, class_weight="balanced", prune_to=n) for n in (None, 24))
    assert relative_error(*(model.decision_function(NEW) for model in (pruned, full))) < 0.05
    assert np.mean(pruned.predict(NEW) == full.predict(NEW)) > 0.95


@pytest.mark.parametrize("solver", ["hhl", "primal", "kernel", "compiled"])
def test_a_saved_model_keeps_its_weights(solver, tmp_path):
    model = fit(solver, X, Y, REPEATS, class_weight={np.int64(1): 4}, C=1e-3)
    model.save(tmp_path / "m.qsvm")
    loaded = load_model(tmp_path / "m.qsvm")
    assert loaded.class_weight == {1: 4}
    np.testing.assert_allclose(loaded.decision_function(NEW), model.decision_function(NEW))
    np.testing.assert_allclose(loaded.coef_, model.coef_)


@pytest.mark.parametrize(
    ("weights", "class_weight", "message"),
    [
        (
            np.where(np.arange(40) == 7, -1, 1),
            None,
            "sample_weight must not be negative, but row 7",
        ),
        (None, {0: -2}, "class_weight must not be negative"),
        (None, {0: np.nan}, "class_weight contains NaN"),
        (None, "even", "class_weight"),
        (None, {"rare": 2}, "not in class_weight"),
        (WEIGHTS[:5], None, "one entry for each of 40 rows"),
        (np.full(40, np.inf), None, "sample_weight contains infinity"),
        (np.zeros(40), None, "every weight is zero"),
        (Y, None, "rows of positive weight hold only one class"),
    ],
)
def test_bad_weights_are_refused_by_name(weights, class_weight, message):
    with pytest.raises(ValueError, match=message):
        fit("hhl", X, Y, weights, class_weight=class_weight)
