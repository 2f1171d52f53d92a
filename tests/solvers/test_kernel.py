"""solver="kernel": exact without shots, usable with them, and the same once saved."""

import json
import pickle
import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.preprocessing import scale

from qsvm_circuits import QRAM, KernelSolver, LimitError, PrecisionError, QSVMClassifier, load_model
from qsvm_circuits.cli.main import main
from qsvm_circuits.hardware.device import IBMDevice
from tests.reference import ls_svm, relative_error, two_classes

KERNELS = {
    "linear": {},
    "poly": {"degree": 2, "gamma": 0.5, "coef0": 1.0},
    "rbf": {"gamma": 0.25},
}


def fit(X, y, solver="kernel", backend="subspace", **options):
    return QSVMClassifier(solver, backend=backend, **options).fit(X, y)


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("kernel", KERNELS)
def test_on_aer_it_is_the_exact_ls_svm(kernel, fit_intercept):
    X, y, new, _ = two_classes("iris", 15)
    options = {"kernel": kernel, "fit_intercept": fit_intercept, "C": 3.0, **KERNELS[kernel]}
    model = fit(X, y, backend="aer", **options)
    f, coefficients = ls_svm(X, y, new, **options)
    np.testing.assert_allclose(model.decision_function(new), f, atol=1e-8)
    np.testing.assert_allclose(np.r_[model.intercept_, *model.dual_coef_], coefficients, atol=1e-8)
    assert (model.report_.engine, model.report_.qubits) == ("aer-batched", 6)


@pytest.mark.parametrize("kernel", KERNELS)
def test_a_single_shot_gives_a_poor_model_and_no_failure(kernel):
    for seed in range(12):
        model = fit([[0.0], [1.0]], [0, 1], kernel=kernel, shots=1, random_state=seed)
        assert np.isfinite(model.decide([[0.0], [3.0]]).values).all()
    assert np.isfinite(fit(np.zeros((3, 2)), [0, 1, 1], kernel=kernel, shots=1).dual_coef_).all()


def test_rounding_past_tol_is_an_error():
    X, y, *_ = two_classes("breast_cancer", 60)
    with pytest.raises(PrecisionError, match=r"Rounding.*standardize=True"):
        fit(X, y, standardize=False, C=1e4, tol=1e-8)


def test_a_hopeless_system_is_refused_before_any_circuit_is_sent():
    X, y, *_ = two_classes("iris", 400)
    with pytest.raises(LimitError, match="double precision"):
        fit(1e8 * X, y, backend="fake_kingston", standardize=False)


@pytest.mark.parametrize("shots", [None, 1024])
@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("kernel", KERNELS)
def test_zero_rows_against_rows_of_ones(kernel, standardize, shots):
    X, y = np.repeat([[0.0] * 3, [1.0] * 3], 10, axis=0), np.repeat(["a", "b"], 10)
    model = fit(X, y, kernel=kernel, standardize=standardize, shots=shots, random_state=0)
    assert model.score(X, y) == 1


@pytest.mark.filterwarnings("ignore:.*unresolved")  # as a plain solve leaves them
@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer"])
def test_at_1024_shots_accuracy_is_within_two_points(name):
    scores = []
    for seed in range(6):
        X, y, new, labels = two_classes(name, {"iris": 70, "wine": 90}.get(name, 398), seed)
        denoised, plain = (
            fit(X, y, KernelSolver(denoise=denoise), shots=1024, random_state=seed)
            for denoise in (True, False)
        )
        exact = np.mean((ls_svm(X, y, new)[0] > 0) == (labels == labels.max()))
        guesses = plain.labels_of(plain.decide(new).values)  # predict would refuse them
        scores.append([exact, denoised.score(new, labels), np.mean(guesses == labels)])
    exact, denoised, plain = np.mean(scores, axis=0)
    assert denoised >= exact - 0.02
    assert plain < 0.8


@pytest.mark.parametrize("target", ["decision", "coefficients"])
@pytest.mark.parametrize("settings", [{}, {"kernel": "rbf"}, {"kernel": "poly", "coef0": -1}])
def test_more_shots_lead_to_the_exact_model(settings, target):
    X, y, *_ = two_classes("iris", 40)
    coarse, fine = (
        fit(X, y, shots=shots, random_state=0, target=target, **settings).report_.error
        for shots in (10**4, 10**12)
    )
    assert fine < min(0.01, coarse / 30)


def test_amplitude_estimation_sharpens_the_model():
    X, y, *_ = two_classes("wine", 40)
    plain, amplified = (
        fit(X, y, KernelSolver(rounds), shots=256, random_state=0) for rounds in (0, 6)
    )
    assert amplified.report_.error < plain.report_.error / 20
    assert amplified.training_circuit().data[0].operation.iterations == 32


def test_the_matrix_stays_as_it_was_measured():
    X, y, *_ = two_classes("iris", 40)
    model = fit(X, y, shots=1024, random_state=0)
    K = model.kernel_matrix_
    np.testing.assert_allclose(K, K.T, rtol=1e-14)
    assert 0.01 < relative_error(K, scale(X) @ scale(X).T) < 0.2
    assert np.linalg.eigvalsh(K)[0] < -0.5
    assert model.report_.settings["eigenvalues_kept"] <= 4


def test_a_decisions_standard_error_is_its_scatter():
    X, y, new, _ = two_classes("iris", 30)
    model = fit(X, y, shots=1024, random_state=0)
    decisions = model.decide(np.repeat(new[:3], 1000, axis=0))
    scatter, claimed = decisions.values.reshape(3, -1), decisions.standard_errors.reshape(3, -1)
    np.testing.assert_allclose(scatter.std(axis=1), claimed.mean(axis=1), rtol=0.1)


def test_the_qrams_bits_follow_tol():
    X, y, new, _ = two_classes("iris", 30)
    bits = []
    for tol in (1e-1, 1e-4):
        model = fit(X, y, loader="qram", tol=tol)
        assert relative_error(model.decision_function(new), ls_svm(X, y, new)[0]) <= tol
        bits.append(model.report_.settings["bits"])
    assert bits[0] < bits[1]


def test_a_batch_is_no_wider_than_one_pair_of_its_rows():
    X = np.random.default_rng(0).normal(size=(6, 2000))
    model = fit(X, np.arange(6) % 2, loader="qram")  # one QRAM of all its checks is past the limit
    assert model.report_.error < 0.01


def test_a_qram_model_on_aer_equals_its_closed_form():
    X, y, new, _ = two_classes("iris", 4, seed=1)
    on_aer, closed = (fit(X, y, backend=name, loader=QRAM(6)) for name in ("aer", "subspace"))
    assert on_aer.report_.engine == "aer-batched" and on_aer.report_.error > 1e-3
    np.testing.assert_allclose(*(m.decision_function(new[:2]) for m in (on_aer, closed)), atol=1e-9)


def test_wide_sparse_rows_stay_sparse():
    X = sparse.random_array((30, 10**6), density=2e-5, rng=0, format="csr")
    model = fit(X, np.arange(30) % 2, backend="auto", standardize=False)
    assert relative_error(model.decision_function(X), model.exact_decision(X)) < 1e-9


@pytest.mark.parametrize(
    "options",
    [
        {"shots": 256},
        {"shots": 256, "kernel": "rbf", "target": "coefficients"},
        {"shots": 64, "kernel": "poly", "solver": KernelSolver(2, denoise=False)},
        {"loader": "qram"},
    ],
)
def test_a_saved_pickled_or_refitted_model_decides_alike(options, tmp_path):
    X, y = load_iris(return_X_y=True)
    model = fit(X[::5], y[::5], random_state=3, **options)
    model.save(tmp_path / "model")
    copies = load_model(tmp_path / "model"), pickle.loads(pickle.dumps(model))
    for copy in (*copies, clone(model).fit(X[::5], y[::5])):
        np.testing.assert_equal(vars(copy.decide(X)), vars(model.decide(X)))
        np.testing.assert_array_equal(*(m.estimators_[2].kernel_matrix_ for m in (copy, model)))
        assert copy.report_ == model.report_


def test_memory_stays_flat_in_the_rows_predicted():
    X, y, new, _ = two_classes("breast_cancer", 200)
    model, peaks = fit(X[:, :5], y, shots=1024), []
    for count in (400, 4000):
        rows = np.resize(new[:, :5], (count, 5))
        tracemalloc.start()
        model.predict(rows)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


def test_under_a_devices_noise_it_follows_the_exact_model():
    X, y, new, _ = two_classes("iris", 8)
    model = fit(X, y, backend="fake_kingston", random_state=0)
    assert model.report_.engine == "fake_kingston (simulated)"
    assert relative_error(model.decision_function(new[:6]), ls_svm(X, y, new[:6])[0]) < 0.2
    (native,) = IBMDevice("fake_kingston").transpile([model.classification_circuit(new[0])])
    assert native.two_qubit_gates <= 30


def test_the_command_line_trains_it(capsys):
    assert main(["train", "iris", "--solver", "kernel", "--shots", "1024", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["engine"] == "aer-batched" and result["agreement"] >= 0.9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"solver": KernelSolver(17)}, "amplitude_estimation must be a whole number from 0 to 16"),
        ({"solver": KernelSolver(denoise="no")}, "denoise"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        fit(np.eye(2), [0, 1], **options)
