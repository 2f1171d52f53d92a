"""The solver "walk" without noise. ``tests/hardware/test_walk_on_devices.py`` has it with noise."""

import numpy as np
import pytest
from qiskit.circuit.library import zz_feature_map
from scipy import linalg, sparse

from qsvm_circuits import QROM, LimitError, QSVMClassifier, Walk, load_model, run
from qsvm_circuits.analysis import Sizes, circuit_resources
from tests.engines.small_circuits import stock_probabilities
from tests.reference import ls_svm, relative_error, two_classes

IRIS = two_classes("iris", 12)[:3]
SMALL = np.array([[1.0, 0.2, 0], [0, 0, 0], [-0.7, 0.9, 2], [0.3, -1.0, 0]]), [1, 0, 0, 1]


@pytest.mark.parametrize(
    ("name", "rows", "options"),
    [
        ("iris", 70, {"tol": 1e-4}),
        ("wine", 9, {"C": 5, "fit_intercept": False}),
        ("breast_cancer", 100, {"C": 0.1}),
        ("iris", 20, {"kernel": "poly", "degree": 2, "gamma": 0.25, "coef0": 1}),
    ],
)
def test_enough_walks_are_taken_to_meet_tol(name, rows, options):
    X, y, new, _ = two_classes(name, rows)
    model = QSVMClassifier("walk", **options).fit(X, y)
    exact = ls_svm(X, y, new, **{key: each for key, each in options.items() if key != "tol"})[0]
    assert relative_error(model.decision_function(new), exact) < model.tol
    assert model.report_.error < model.tol > model.report_.settings["truncation_error"]


def test_w_is_the_weighted_sum_of_what_stock_aer_measures():
    model, w = QSVMClassifier(Walk(4), backend="subspace").fit(*SMALL), 0
    for circuit in model.training_circuits():
        zero, one = stock_probabilities(circuit)[:8].reshape(4, 2).T
        w += circuit.metadata["weight"] * linalg.hadamard(4) @ (zero - one)
    np.testing.assert_allclose(w, [*model.binary_model().feature_weights(), 0], atol=1e-10)


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (SMALL[0], {"standardize": False, "fit_intercept": False}),
        (sparse.csr_array(np.eye(4, 3) * [1, -2, 3]), {"standardize": False}),
        (SMALL[0][:, :2], {"kernel": "poly", "degree": 2}),
        (SMALL[0][:, :2], {"kernel": zz_feature_map(2)}),
        (SMALL[0][:, :2], {"loader": QROM(3)}),
        (SMALL[0][:, :1], {}),
        (np.ones((4, 2)), {}),
    ],
    ids=["zero row", "sparse", "poly", "feature map", "qrom", "rank one", "constant"],
)
def test_the_subspace_engine_equals_the_gates(rows, options):
    circuit = QSVMClassifier(Walk(4), **options).plan(rows, SMALL[1]).training_circuit()
    fast, gates = (run(circuit, backend).probabilities for backend in ("subspace", "aer"))
    np.testing.assert_allclose(fast, gates, atol=1e-9)


def test_the_weights_do_not_follow_the_spectrum():
    def weights(X):
        circuits = QSVMClassifier(Walk(5)).plan(X, IRIS[1]).training_circuits()
        return [circuit.metadata["weight"] for circuit in circuits]

    np.testing.assert_allclose(weights(IRIS[0]), weights(np.random.default_rng(0).random((12, 4))))


def test_few_terms_are_obeyed_and_the_report_says_what_they_cost():
    X, y, new = IRIS
    models = [QSVMClassifier(Walk(terms)).fit(X, y) for terms in (1, 3, 8)]
    errors = [relative_error(m.decision_function(new), m.exact_decision(new)) for m in models]
    typical = [model.report_.settings["truncation_error"] for model in models]
    assert errors[0] > errors[1] > 0.1 > errors[2]
    np.testing.assert_allclose(np.log([typical, errors]).T @ [1, -1], 0, atol=1)


def test_standard_errors_match_the_spread_and_resources_gives_the_shots():
    X, y, new = IRIS
    model = QSVMClassifier(Walk(4), backend="subspace", shots=500)
    found = [model.set_params(random_state=seed).fit(X, y).decide(new[:3]) for seed in range(60)]
    spread = np.std([each.values for each in found], axis=0)
    np.testing.assert_allclose(found[0].standard_errors, spread, rtol=0.3)
    errors = model.set_params(shots=model.resources().shots).fit(X, y).decide(X).standard_errors
    assert np.median(errors) == pytest.approx(0.1, rel=0.25)


@pytest.mark.parametrize("terms", [1, 2, 5, 6])
def test_resources_total_every_walk(terms):
    model = QSVMClassifier(Walk(terms)).plan(*SMALL)
    cost, each = model.resources(), [circuit_resources(c).cx for c in model.training_circuits()]
    assert (cost.circuits, cost.cx, cost.total_cx) == (terms, each[-1], cost.shots * sum(each))


def test_any_size_is_counted():
    assert Sizes(10**9, 1000).resources("walk", "qram").circuits > 10


def test_a_saved_model_keeps_its_weights_and_circuits(tmp_path):
    X, y, new = IRIS
    model = QSVMClassifier(Walk(chebyshev=(0.03, -0.02)), shots=1000).fit(X, y)
    model.save(tmp_path / "walk.qsvm")
    loaded = load_model(tmp_path / "walk.qsvm")
    assert loaded.report_ == model.report_
    np.testing.assert_array_equal(loaded.decide(new).values, model.decide(new).values)
    assert loaded.training_circuit().metadata == model.training_circuit().metadata


def test_what_it_cannot_do_is_refused():
    for solver in (Walk(0), Walk(2, (1.0,)), Walk(chebyshev=()), Walk(chebyshev=("a",))):
        with pytest.raises(ValueError, match="Walk's"):
            QSVMClassifier(solver).plan(*SMALL)
    with pytest.raises(LimitError, match=r'walks, each a circuit.*solver="primal"'):
        QSVMClassifier("walk", C=1e7).fit(*SMALL)
    with pytest.raises(LimitError, match="up to 10"):
        QSVMClassifier("walk").plan(np.eye(4, 2000), SMALL[1])
    with pytest.raises(ValueError, match="take training_circuit"):
        QSVMClassifier("qsvt").plan(*SMALL).training_circuits()
