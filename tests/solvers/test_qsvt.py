import numpy as np
import pytest
from scipy import sparse
from sklearn import datasets

from benchmarks._small_systems import peer_system, solve_peer_system
from qsvm_circuits import QSVT, LimitError, QSVMClassifier
from qsvm_circuits.gates.loading.qram_loader import QRAM
from tests.reference import ls_svm, relative_error, two_classes
from tests.stock_aer import outcome_chances, prepared_coefficients
from tests.wide_states import evolve_wide

X, Y, NEW, _ = two_classes("iris", 7)


def fit(rows=X, labels=Y, solver="qsvt", **options):
    return QSVMClassifier(solver, **{"backend": "subspace", **options}).fit(rows, labels)


def coefficients(model):
    return model.binary_model().coefficients


@pytest.mark.parametrize(
    "options",
    [{}, {"fit_intercept": False}, {"kernel": "poly", "degree": 2, "coef0": 1}, {"kernel": "rbf"}],
    ids=["linear", "no intercept", "poly", "rbf"],
)
def test_both_engines_reproduce_the_gates_errors_included(options):
    rows, x = X[:5, :2], NEW[:1, :2]
    model = fit(rows, Y[:5], QSVT(degree=5), gamma=0.1, **options)
    assert model.report_.error > 0.05
    prepared = prepared_coefficients(model.training_circuit(), len(coefficients(model)))
    circuit = model.classification_circuit(x)
    f = circuit.metadata["scale"] * (1 - 2 * outcome_chances(circuit)[1])
    for each in (model, fit(rows, Y[:5], QSVT(degree=5), gamma=0.1, backend="aer", **options)):
        np.testing.assert_allclose(coefficients(each), prepared, atol=1e-9)
        np.testing.assert_allclose(each.decision_function(x), f, atol=1e-9)


def test_aer_runs_seventy_iris_rows_within_tol():
    rows, labels, new, _ = two_classes("iris", 70)
    model = fit(rows, labels, backend="aer")
    decisions = model.decide(new)
    assert (model.report_.engine, decisions.engine) == ("aer-folded", "aer-folded")
    assert model.report_.copies == 0
    assert relative_error(decisions.values, ls_svm(rows, labels, new)[0]) < 0.01
    np.testing.assert_allclose(decisions.values, fit(rows, labels).decide(new).values, atol=1e-8)


@pytest.mark.parametrize(("count", "most_cx"), [(3, 10_500), (7, 40_000), (15, 120_000)])
def test_the_peers_systems_take_few_gates(count, most_cx):
    model, circuit = solve_peer_system("qsvt", count)
    assert circuit.count_ops()["cx"] <= most_cx
    state = prepared_coefficients(model.training_circuit(), count + 1)
    rows, labels = peer_system(count)
    exact = ls_svm(rows, labels, rows, standardize=False)[1]
    assert abs(state @ exact) ** 2 >= 0.99999 * (exact @ exact) * np.vdot(state, state).real


def test_iris_takes_a_thousandth_of_the_two_qubit_gates_of_hhl():
    rows, labels, _, _ = two_classes("iris", 70)
    qsvt, hhl = (QSVMClassifier(s).plan(rows, labels).resources() for s in ("qsvt", "hhl"))
    assert 1000 * qsvt.cx <= hhl.cx


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize(("name", "count"), [("wine", 91), ("breast_cancer", 398), ("digits", 249)])
def test_real_data_is_within_tol(name, count, kernel):
    rows, labels, new, _ = two_classes(name, count)
    settings = {"linear": {}, "poly": {"gamma": 0.03, "coef0": 0}, "rbf": {"gamma": 0.03}}[kernel]
    exact = ls_svm(rows, labels, new, kernel=kernel, **settings)[0]
    f = fit(rows, labels, kernel=kernel, **settings).decision_function(new)
    assert relative_error(f, exact) < 0.01


@pytest.mark.parametrize("settings", [{"kernel": "poly", "coef0": 1}, {"kernel": "rbf"}])
@pytest.mark.parametrize("shape", ["moons", "circles", "iris"])
def test_nonlinear_kernels_are_within_tol(shape, settings):
    if shape == "iris":
        rows, labels, new, _ = two_classes("iris", 70)
    else:
        both, labels = getattr(datasets, f"make_{shape}")(700, noise=0.1, random_state=0)
        rows, labels, new = both[:500], labels[:500], both[500:]
    f = fit(rows, labels, gamma=0.5, **settings).decision_function(new)
    assert relative_error(f, ls_svm(rows, labels, new, gamma=0.5, **settings)[0]) < 0.01


def test_the_degree_follows_tol():
    degrees = []
    for tol in (0.1, 1e-4, 1e-8):
        model = fit(tol=tol, target="coefficients")
        assert relative_error(coefficients(model), ls_svm(X, Y, X)[1]) < tol
        degrees.append(model.report_.settings["degree"])
    assert degrees[0] < degrees[1] < degrees[2] < 10 * degrees[0]


@pytest.mark.parametrize("solver", [QSVT(degree=9), QSVT(kappa=40.0), QSVT(9, 3.0)])
def test_given_settings_are_obeyed(solver):
    settings = fit(solver=solver).report_.settings
    assert all(settings[name] == value for name, value in vars(solver).items() if value)


def test_the_qram_loader_runs_on_aer_and_is_within_tol():
    model = fit(loader="qram", backend="aer")
    f = model.decision_function(NEW)
    assert (model.report_.engine, model.report_.loader) == ("aer-folded", "qram")
    assert relative_error(f, ls_svm(X, Y, NEW)[0]) < 0.01
    np.testing.assert_allclose(f, fit(loader="qram").decision_function(NEW), atol=1e-8)


def test_folded_queries_equal_every_gate_of_a_coarse_qram():
    options = {"solver": QSVT(3, 3.0), "loader": QRAM(bits=4)}
    rows, labels = [[1.0, 0.4], [-0.3, 1.2], [0.6, -0.9]], [0, 1, 1]
    model = fit(rows, labels, backend="aer-folded", **options)
    circuit = model.training_circuit()
    below = sum(register.size for register in circuit.qregs[:3])  # flag, real, select
    state = circuit.metadata["scale"] * evolve_wide(circuit, below + 2)
    np.testing.assert_allclose(coefficients(model), state[1 :: 2**below], atol=1e-8)
    np.testing.assert_allclose(coefficients(fit(rows, labels, **options)), coefficients(model))
    assert relative_error(coefficients(fit(rows, labels, QSVT(3, 3.0))), coefficients(model)) > 1e-3


def test_sparse_rows_run_through_the_sparse_loader_on_aer():
    rows = sparse.random_array((3, 64), density=0.03, rng=1, format="csr")
    options = {"solver": QSVT(degree=5), "standardize": False}
    model = fit(rows, [0, 1, 1], backend="aer", **options)
    assert model.binary_model().circuits.loader.work_qubits
    expected = fit(rows.toarray(), [0, 1, 1], **options).decision_function(rows.toarray())
    np.testing.assert_allclose(model.decision_function(rows), expected, atol=1e-8)


def test_wide_sparse_rows_are_within_tol():
    rows = sparse.random_array((64, 4096), density=8 / 4096, rng=0, format="csr")
    labels, full = np.arange(64) % 3 == 0, rows.toarray()
    f = fit(rows, labels, standardize=False).decision_function(rows)
    assert relative_error(f, ls_svm(full, labels, full, standardize=False)[0]) < 0.01


def test_pruning_keeps_the_accuracy_and_shrinks_the_circuit():
    rows, labels, new, truth = two_classes("breast_cancer", 200)
    full, pruned = fit(rows, labels), fit(rows, labels, prune_to=50)
    assert pruned.score(new, truth) >= full.score(new, truth) - 0.02
    assert pruned.report_.qubits == full.report_.qubits - 2


def test_shot_noise_is_as_large_as_reported():
    noisy = fit(shots=10**6, random_state=0).decide(NEW)
    scores = (noisy.values - fit().decision_function(NEW)) / noisy.standard_errors
    assert 0.75 < np.sqrt(np.mean(scores**2)) < 1.25


@pytest.mark.parametrize("solver", ["qsvt", "compiled"])
@pytest.mark.parametrize("fit_intercept", [True, False])
def test_rows_of_zeros_leave_the_intercept(solver, fit_intercept):
    model = fit(np.zeros((4, 2)), [0, 1, 1, 1], solver, fit_intercept=fit_intercept, backend="aer")
    np.testing.assert_allclose(model.decision_function([[0, 0]]), fit_intercept / 2, atol=0.005)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"solver": QSVT(degree=4)}, ValueError, "must be odd"),
        ({"solver": QSVT(degree=10**9 + 1)}, ValueError, "999,?999"),
        ({"solver": QSVT(kappa=1.0)}, ValueError, "kappa must be above 1"),
        ({"C": 1e8, "target": "coefficients"}, LimitError, "above the limit of 999,999"),
        ({"kernel": "rbf", "gamma": 1e5}, LimitError, "too narrow"),
        ({"kernel": "poly", "coef0": -1}, ValueError, "negative"),
        ({"kernel": np.inner}, ValueError, '"compiled"'),
        ({"backend": "aer-literal", "loader": "qram"}, LimitError, "subspace"),
        ({"backend": "aer", "kernel": "poly", "degree": 12}, LimitError, "qubits"),
    ],
)
def test_what_cannot_be_built_or_run_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        fit(**options)


def test_a_full_rank_kernel_of_too_many_rows_is_refused():
    rows = np.random.default_rng(0).normal(size=(50_000, 2))
    with pytest.raises(LimitError, match="8,000 rows"):
        fit(rows, rows[:, 0] > 0, kernel="rbf")
