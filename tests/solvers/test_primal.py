import pickle

import numpy as np
import pytest
from scipy import linalg, sparse
from sklearn.datasets import load_digits
from sklearn.linear_model import Ridge

from qsvm_circuits import QRAM, LimitError, PrecisionError, Primal, QSVMClassifier, load_model, run
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.grover_schedule import GroverSchedule
from tests.awkward_data import awkward_case
from tests.reference import TWO_CLASSES, ls_svm, relative_error, two_classes
from tests.stock_aer import final_state

TRAINING_ROWS = {"iris": 70, "wine": 91, "breast_cancer": 398, "digits": 249}
RNG = np.random.default_rng(0)
X, NEW = RNG.normal(size=(5, 3)) + 0.7, RNG.normal(size=(2, 3))
Y = np.array([0, 1, 1, 0, 1])
HOLES = X * (RNG.random(X.shape) < 0.5) * (np.arange(5) != 2)[:, None]
SMALL = {
    "centred classically": (X, {"standardize": False}),
    "no intercept": (X, {"fit_intercept": False}),
    "one feature": (X[:, :1], {}),
    "sparse, a zero row": (sparse.csr_array(HOLES), {"standardize": False}),
    "poly": (X[:, :1], {"kernel": "poly", "degree": 2, "coef0": 1}),
    "rbf": (X[:, :1], {"kernel": "rbf", "gamma": 0.1}),
    "qram": (X[:2, :2], {"loader": QRAM(bits=3), "standardize": False}),
}


def fitted(name, solver="primal", **options):
    rows, labels, new, _ = two_classes(name, TRAINING_ROWS[name])
    model = QSVMClassifier(solver, backend="subspace", **options).fit(rows, labels)
    return model, new, ls_svm(rows, labels, new)[0]


def stock_chances(circuit):
    """Return the outcomes' distribution by a stock Aer on the lowered gates."""
    chances = np.abs(final_state(circuit)) ** 2
    states, outcomes = np.arange(len(chances)), 0
    for item in circuit.get_instructions("measure"):
        qubit, bit = (circuit.find_bit(each[0]).index for each in (item.qubits, item.clbits))
        outcomes = outcomes + ((states >> qubit & 1) << bit)
    return np.bincount(outcomes, chances)


@pytest.mark.parametrize("name", TWO_CLASSES)
def test_held_out_rows_are_within_tol(name):
    model, new, exact = fitted(name)
    assert 1e-5 < relative_error(model.decision_function(new), exact) < 0.005
    assert model.report_.error < 0.005


@pytest.mark.parametrize("case", SMALL)
def test_every_readout_on_the_subspace_engine_equals_stock_aer_at_too_low_a_degree(case):
    rows, options = SMALL[case]
    row = NEW[:1, : rows.shape[1]]
    model = QSVMClassifier(Primal(degree=3), C=30, backend="subspace", **options)
    binary = model.fit(rows, Y[: rows.shape[0]]).binary_model()
    assert model.report_.error > 0.03

    circuit, query = model.classification_circuit(row), binary.primal.queries(model.scaled_row(row))
    chances, reading = stock_chances(circuit), circuit.metadata
    value = reading["offset"] + reading["scale"] * (1 - 2 * chances[1])
    assert model.decision_function(row)[0] == pytest.approx(value, abs=1e-9)
    for other in (
        binary.circuits.weights_circuit(),
        binary.circuits.estimation_circuit(query, 1, 0.2),
    ):
        followed = run(other, "subspace").probabilities
        np.testing.assert_allclose(followed, stock_chances(other), rtol=0, atol=1e-9)


@pytest.mark.parametrize("case", ["centred classically", "sparse, a zero row", "poly"])
def test_every_engine_and_readout_gives_the_same_model(case):
    rows, options = SMALL[case]
    new = NEW[:, : rows.shape[1]]
    first, *others = (
        QSVMClassifier(Primal(readout=readout), backend=backend, **options).fit(rows, Y)
        for backend in ("subspace", "aer-folded")
        for readout in ("row", "weights")
    )
    assert relative_error(first.decision_function(new), first.exact_decision(new)) < 0.01
    assert others[-1].report_.engine == "aer-folded"
    for other in others:
        np.testing.assert_allclose(other.decision_function(new), first.decision_function(new), 1e-8)
        np.testing.assert_allclose(other.intercept_, first.intercept_, atol=1e-8)
        assert relative_error(other.dual_coef_, first.dual_coef_) < 0.01


def test_the_training_circuit_prepares_the_weights():
    model = QSVMClassifier("primal", backend="subspace").fit(X, Y)
    circuit = model.training_circuit()
    w = circuit.metadata["scale"] * final_state(circuit)[1::32][:3]
    np.testing.assert_allclose(w, model.coef_[0], atol=1e-9)
    np.testing.assert_allclose(model.trained_state().data[:3, :3], np.outer(w, w) / (w @ w))
    assert 1 - 1e-5 < model.trained_fidelity() < 1 - 1e-12


@pytest.mark.parametrize("options", [{}, {"kernel": "rbf"}, {"loader": "qram"}], ids=str)
def test_building_the_circuits_solves_and_diagonalises_nothing(options, monkeypatch):
    for module in (linalg, np.linalg):
        for name in ("eig", "eigh", "eigvalsh", "svd", "solve", "lstsq", "inv", "pinv"):
            monkeypatch.delattr(module, name)
    model = QSVMClassifier("primal", **options).plan(X, Y)
    assert model.classification_circuit(NEW[0]).count_ops()["ridge"] == 1


def test_data_of_one_shape_get_one_degree():
    nearly_singular = np.outer(X[:, 0], [1, 2, 3]) + 1e-6 * X
    first, second = (QSVMClassifier("primal").plan(rows, Y) for rows in (X, nearly_singular))
    assert first.binary_model().solver == second.binary_model().solver == Primal(degree=33)


def test_a_target_of_coefficients_bounds_the_intercept_of_rows_far_from_the_origin():
    rows = X + 300 * linalg.null_space(ls_svm(X, Y, X, standardize=False)[1][None, 1:] @ X)[:, 0]
    model = QSVMClassifier("primal", standardize=False, target="coefficients").fit(rows, Y)
    exact = ls_svm(rows, Y, rows, standardize=False)[1]
    assert relative_error(np.append(model.intercept_, model.dual_coef_), exact) < 0.01


def test_a_million_shots_give_all_of_breast_cancer_with_honest_errors():
    errors, covered = [], []
    for seed in range(12):
        model, new, exact = fitted("breast_cancer", shots=10**6, random_state=seed)
        found = model.decide(new)
        errors.append(relative_error(found.values, exact))
        covered.append(np.abs(found.values - exact) < 2 * found.standard_errors)
    assert model.report_.settings["readout"] == "weights"
    assert 0.02 < np.mean(errors) < 0.05
    assert 0.93 < np.mean(covered) < 0.98


def test_measured_weights_classify_without_a_circuit_and_survive_saving(tmp_path, monkeypatch):
    options = {"kernel": "poly", "degree": 2, "coef0": 1, "shots": 10**4, "backend": "subspace"}
    model = QSVMClassifier("primal", **options).fit(X, Y)
    model.save(tmp_path / "model.qsvm")
    monkeypatch.delattr("qsvm_circuits.engines.execution.Execution.settled")
    found = model.decide(NEW)
    for copy in load_model(tmp_path / "model.qsvm"), pickle.loads(pickle.dumps(model)):
        np.testing.assert_array_equal(copy.decide(NEW).values, found.values)
        np.testing.assert_array_equal(copy.decide(NEW).standard_errors, found.standard_errors)


@pytest.mark.parametrize(
    "solver",
    [Primal(readout="row"), Primal(readout="weights"), Primal(amplitude_estimation="auto")],
    ids=["row", "weights", "amplitude estimation"],
)
def test_the_counted_shots_give_the_promised_error(solver):
    model, new, _ = fitted("wine", solver)
    exact, scores = model.decision_function(new), []
    shots = model.binary_model().runs(np.ones((1, new.shape[1])), 0.1)[0].shots
    for seed in range(8):
        model, _, _ = fitted("wine", solver, shots=shots, random_state=seed)
        found = model.decide(new)
        scores.append((found.values - exact) / found.standard_errors)
    assert 0.07 < np.median(found.standard_errors) < 0.13
    assert 0.75 < np.std(scores) < 1.25


@pytest.mark.parametrize(("reach", "shots"), [(0.001, 3), (0.05, 3), (1, 3), (0.05, 10**9)])
def test_amplitude_estimation_covers_the_truth_19_times_in_20(reach, shots):
    rng, schedule = np.random.default_rng(0), GroverSchedule(40)
    overlaps, each = rng.uniform(-reach, reach, 500), shots * schedule.repeats
    seen = rng.binomial(each, schedule.chances(overlaps)) / each
    found, errors = schedule.estimate(seen, shots)
    assert 0.93 < np.mean(np.abs(found - overlaps) < 2 * errors) < 0.99
    assert np.std(found - overlaps) < 5 / np.sqrt(3 * shots) / (schedule.calls @ schedule.repeats)


@pytest.mark.parametrize(
    ("name", "solver", "most"),
    [
        ("iris", "primal", 6e8),
        ("wine", "primal", 2e10),
        ("digits", "primal", 6e12),
        ("breast_cancer", "primal", 4.5e12),
        ("breast_cancer", Primal(amplitude_estimation="auto"), 3e10),
    ],
)
def test_the_cx_of_all_shots(name, solver, most):
    assert most / 4 < fitted(name, solver)[0].resources().total_cx < most


def test_a_large_problem_is_not_solved_classically(monkeypatch):
    rows = RNG.normal(size=(2100, 2))
    labels = rows.prod(axis=1) > 0
    monkeypatch.delattr("qsvm_circuits.problem.problem.Problem.solution")
    model = QSVMClassifier("primal", kernel="rbf", gamma=0.5).fit(rows, labels)
    exact = ls_svm(rows, labels, NEW[:, :2], kernel="rbf", gamma=0.5, standardize=False)[0]
    assert relative_error(model.decision_function(NEW[:, :2]), exact) < 0.01
    assert "proved bound" in model.report_.classical_help[-1]


def test_the_engine_keeps_its_digits_beside_a_row_far_longer_than_the_rest():
    rows = np.vstack([RNG.normal(size=(40, 6)), np.full(6, 1e5)])
    features = FeatureRows(rows)
    labels = RNG.choice([-1.0, 1.0], 41)
    alpha = features.apply(lambda values: 1 / (values + 1), labels)
    exact = Ridge(fit_intercept=False, solver="svd").fit(rows, labels).predict(rows)
    assert relative_error(features.multiply(alpha), exact) < 1e-3


@pytest.mark.parametrize("solver", ["primal", "walk"])
def test_an_f_that_cancels_beside_an_outlier_is_refused_with_advice_that_works(solver):
    rows, labels, new, options = awkward_case(1818)
    model = QSVMClassifier(solver, backend="subspace", **options)
    with pytest.raises(PrecisionError, match="so small beside its terms") as refusal:
        model.fit(rows, labels)
    model.set_params(**refusal.value.remedies[0]).fit(rows, labels)
    assert relative_error(model.decision_function(new), model.exact_decision(new)) < 0.01


@pytest.mark.parametrize("backend", ["subspace", "aer"])
def test_rows_that_are_all_alike_give_the_mean_label(backend):
    model = QSVMClassifier("primal", backend=backend).fit(np.ones((5, 3)), Y)
    np.testing.assert_allclose(model.decision_function(NEW), 0.2)


@pytest.mark.parametrize(
    ("solver", "options", "error", "message"),
    [
        (Primal(degree=4), {}, ValueError, "must be odd"),
        (Primal(degree=10**7 + 1), {}, ValueError, "1,?999,?999"),
        (Primal(readout="all"), {}, ValueError, "weights"),
        (Primal(amplitude_estimation="yes"), {}, ValueError, "auto"),
        (Primal(readout="weights", amplitude_estimation=2), {}, ValueError, 'readout="row"'),
        (Primal(readout="weights"), {"kernel": "rbf"}, LimitError, 'qubits.*readout="row"'),
        (Primal(), {"C": 1e11}, LimitError, "limit is 1,999,999. It works with .* C=1"),
    ],
)
def test_bad_input_is_told_what_would_work(solver, options, error, message):
    with pytest.raises(error, match=message):
        QSVMClassifier(solver, **options).fit(X, Y)


def test_a_pair_of_classes_leaves_room_for_the_rows_of_all_the_others():
    rows, digits = load_digits(return_X_y=True)
    model = QSVMClassifier("primal", backend="subspace").fit(rows, digits)
    assert relative_error(model.decide(rows).values, model.exact_decision(rows)) < 0.01
