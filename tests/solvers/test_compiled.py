import numpy as np
import pytest
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel, depolarizing_error
from scipy import sparse

from benchmarks._small_systems import peer_system, solve_peer_system
from qsvm_circuits import (
    Compiled,
    LimitError,
    PrecisionError,
    QSVMClassifier,
    SwapTestKernel,
    load_model,
    lower,
)
from qsvm_circuits.hardware.device import IBMDevice
from tests.reference import ls_svm, relative_error, system_matrix, two_classes
from tests.stock_aer import outcome_chances, prepared_coefficients

X, Y, NEW, _ = two_classes("iris", 7)
KINGSTON = IBMDevice("fake_kingston")
MEASURED = Compiled(matrix="measured")


def fit(rows=X, labels=Y, solver="compiled", **options):
    return QSVMClassifier(solver, **{"backend": "subspace", **options}).fit(rows, labels)


def coefficients(model):
    return model.binary_model().coefficients


def lopsided(a, b):
    return np.tanh(a @ b.T / 4) + 0.3 * a[:, :1] * b[:, 1]


@pytest.mark.parametrize("kernel", ["linear", lopsided])
@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize(
    "solver",
    [Compiled(1), Compiled(3, gains="fitted"), Compiled(4, gains="reciprocal")],
    ids=["one clock qubit", "fitted", "reciprocal"],
)
def test_both_engines_reproduce_the_gates_errors_included(solver, fit_intercept, kernel):
    options = {"solver": solver, "fit_intercept": fit_intercept, "kernel": kernel}
    model, on_aer = fit(**options), fit(backend="aer", **options)
    assert model.report_.error > 1e-3
    assert model.report_.clock_qubits == solver.clock_qubits
    prepared = prepared_coefficients(model.training_circuit(), 7 + fit_intercept)
    circuit = model.classification_circuit(NEW[0])
    f = circuit.metadata["scale"] * (outcome_chances(circuit) @ circuit.metadata["weights"])
    for each in (model, on_aer):
        np.testing.assert_allclose(coefficients(each), prepared, atol=1e-9)
        np.testing.assert_allclose(each.decision_function(NEW[:1]), f, atol=1e-9)
        sampled = each.set_params(shots=10**14, random_state=0).decide(NEW[:1])
        np.testing.assert_allclose(sampled.values, f, atol=5 * sampled.standard_errors[0] + 1e-9)


@pytest.mark.parametrize(("count", "most_cx"), [(3, 400), (7, 600), (15, 1000)])
def test_the_peers_systems_take_few_gates(count, most_cx):
    model, circuit = solve_peer_system("compiled", count)
    assert circuit.count_ops()["cx"] <= most_cx
    state = prepared_coefficients(model.training_circuit(), count + 1)
    rows, labels = peer_system(count)
    exact = ls_svm(rows, labels, rows, standardize=False)[1]
    assert abs(state @ exact) ** 2 >= 0.9995 * (exact @ exact) * np.vdot(state, state).real
    assert "no speed-up" in model.report_.classical_help[0]


def test_li_et_als_digits_are_right_under_noise():
    new = [[0.997, -0.072], [0.147, 0.989], [0.999, -0.03], [0.987, -0.161]]
    new += [[0.338, 0.941], [0.999, 0.025], [0.439, 0.899], [0.173, 0.985]]
    options = {"C": 2, "fit_intercept": False, "standardize": False, "random_state": 0}
    model = fit([[0.987, 0.159], [0.354, 0.935]], [6, 9], backend=KINGSTON, **options)
    assert model.predict(new).tolist() == [6, 9, 6, 6, 9, 6, 9, 9]
    assert model.report_.engine == "fake_kingston (simulated)"


@pytest.mark.parametrize(("count", "most_cz", "tried"), [(3, 70, 40), (7, 220, 4)])
def test_a_few_iris_rows_fit_on_a_device(count, most_cz, tried):
    rows, labels, new, _ = two_classes("iris", count)
    model = fit(rows, labels, backend=KINGSTON, random_state=0)
    natives = KINGSTON.transpile([model.classification_circuit(x) for x in new[:tried]])
    assert max(native.two_qubit_gates for native in natives) <= most_cz
    exact = ls_svm(rows, labels, new[:tried])[0]
    assert exact.min() < 0 < exact.max()
    assert np.mean((model.predict(new[:tried]) == 2) == (exact > 0)) >= 0.95


def test_faults_mostly_shrink_the_values_of_fitted_gains():
    """The faults are Aer's own, after every CX, and the truth is a separate LS-SVM's."""
    rows, labels, new, _ = two_classes("iris", 7)
    model, noise, values = fit(rows, labels, solver=Compiled(5, gains="fitted")), NoiseModel(), []
    noise.add_all_qubit_quantum_error(depolarizing_error(2e-3, 2), "cx")
    for circuit in map(model.classification_circuit, new[:6]):
        job = lower(circuit.remove_final_measurements(inplace=False))
        job.save_probabilities(range(circuit.num_clbits))
        noisy = AerSimulator(method="density_matrix", noise_model=noise).run(job).result()
        mean = noisy.data()["probabilities"] @ circuit.metadata["weights"]
        values.append(circuit.metadata["scale"] * mean)
    exact = ls_svm(rows, labels, new[:6])[0]
    shrinking = values @ exact / (exact @ exact)
    assert 0.7 < shrinking < 0.95 and relative_error(values / shrinking, exact) < 0.15


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize(("name", "count"), [("wine", 91), ("breast_cancer", 398), ("digits", 249)])
def test_real_data_is_within_tol(name, count, kernel):
    rows, labels, new, _ = two_classes(name, count)
    settings = {"linear": {}, "poly": {"gamma": 0.03, "coef0": 1}, "rbf": {"gamma": 0.03}}[kernel]
    f = fit(rows, labels, kernel=kernel, **settings).decision_function(new)
    assert relative_error(f, ls_svm(rows, labels, new, kernel=kernel, **settings)[0]) < 0.01


def test_shot_noise_is_as_large_as_reported_and_follows_the_seed():
    first, again, other = (fit(shots=4000, random_state=seed).decide(NEW) for seed in (0, 0, 1))
    scores = (first.values - fit().decision_function(NEW)) / first.standard_errors
    assert 0.75 < np.sqrt(np.mean(scores**2)) < 1.25
    np.testing.assert_array_equal(first.values, again.values)
    assert (first.values != other.values).all()


def test_sparse_rows_and_pruning_work():
    rows, labels, new, _ = two_classes("iris", 30)
    model = fit(sparse.csr_array(rows), labels, standardize=False, prune_to=10)
    kept = model.support_
    exact = ls_svm(rows[kept], labels[kept], new, standardize=False)[0]
    assert len(kept) == 10
    assert relative_error(model.decision_function(new), exact) < 0.01


@pytest.mark.parametrize("precomputed", [False, True])
@pytest.mark.parametrize("kernel", [np.inner, lopsided, SwapTestKernel(backend="subspace")])
def test_given_kernels_solve_their_own_system(kernel, precomputed):
    rows, labels, new, _ = two_classes("iris", 20)
    rows, new = rows - rows.mean(axis=0), new - rows.mean(axis=0)
    K, cross = kernel(rows, rows), kernel(new, rows)
    exact = np.linalg.solve(system_matrix(K), np.r_[0, np.where(labels == 2, 1, -1)])
    rows, new, option = (K, cross, "precomputed") if precomputed else (rows, new, kernel)
    model = fit(rows, labels, kernel=option, standardize=False, target="coefficients")
    assert relative_error(coefficients(model), exact) < 0.01
    assert relative_error(model.decision_function(new), exact[0] + cross @ exact[1:]) < 0.01
    registers = [register.name for register in model.training_circuit().qregs]
    assert ("dilation" in registers) == (kernel is lopsided)


def test_a_precomputed_kernel_takes_several_classes():
    rows = np.random.default_rng(0).normal(size=(40, 3))
    labels, train = rows.argmax(axis=1)[:24], rows[:24]
    f = fit(train @ train.T, labels, kernel="precomputed").decide(rows @ train.T).values
    exact = fit(train, labels, standardize=False).exact_decision(rows)
    assert relative_error(f, exact) < 0.01


@pytest.mark.parametrize("solver", ["hhl", "qsvt"])
def test_other_solvers_name_this_one_for_given_kernels(solver):
    with pytest.raises(ValueError, match='"compiled"'):
        fit(X @ X.T, solver=solver, kernel="precomputed")


def test_a_noisy_function_is_asked_once_and_its_matrix_is_saved(tmp_path):
    swap_tests, shapes = SwapTestKernel(backend="subspace", shots=10**5), []

    def kernel(a, b):
        shapes.append((len(a), len(b)))
        return swap_tests(a, b)

    model = fit(kernel=kernel, standardize=True)
    model.save(tmp_path / "model.qsvm")
    loaded = load_model(tmp_path / "model.qsvm", kernel=kernel)
    assert shapes == [(7, 7)]
    np.testing.assert_array_equal(loaded.kernel_matrix_, model.kernel_matrix_)
    prepared = prepared_coefficients(loaded.training_circuit(), 8)
    np.testing.assert_allclose(prepared, coefficients(model), atol=1e-9)
    loaded.exact_decision(NEW[:3])
    assert shapes == [(7, 7), (3, 7)]


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_a_matrix_measured_exactly_gives_the_exact_model(kernel):
    model = fit(solver=MEASURED, kernel=kernel, backend="aer", target="coefficients")
    assert relative_error(model.decision_function(NEW[:9]), model.exact_decision(NEW[:9])) < 0.01
    assert model.kernel_matrix_.shape == (7, 7)


def test_a_matrix_measured_with_shots_is_denoised_and_saved(tmp_path):
    rows, labels, new, _ = two_classes("wine", 60)
    model = fit(rows, labels, MEASURED, shots=1024, random_state=0).set_params(shots=None)
    f, exact = model.decision_function(new), ls_svm(rows, labels, new)[0]
    assert np.mean(np.sign(f) == np.sign(exact)) >= 0.95
    assert 0.5 < model.report_.error / relative_error(f, exact) < 2
    model.save(tmp_path / "model.qsvm")
    np.testing.assert_allclose(load_model(tmp_path / "model.qsvm").decision_function(new), f)


def test_a_device_measures_the_matrix_too():
    rows, labels, new, _ = two_classes("iris", 3)
    model = fit(rows, labels, MEASURED, backend=KINGSTON, random_state=0)
    scaled = model.training_set_.rows
    assert 1e-3 < relative_error(model.kernel_matrix_, scaled @ scaled.T) < 0.3
    exact = ls_svm(rows, labels, new[:4])[0]
    np.testing.assert_array_equal(model.predict(new[:4]) == 2, exact > 0)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"solver": Compiled(gains="best")}, ValueError, "gains"),
        ({"solver": Compiled(matrix="guessed")}, ValueError, "matrix"),
        ({"solver": Compiled(clock_qubits=0)}, ValueError, "clock_qubits"),
        ({"solver": Compiled(evolution_time=-1.0)}, ValueError, "evolution_time"),
        ({"solver": Compiled(9, gains="fitted")}, LimitError, "7 clock qubits"),
        ({"solver": MEASURED, "kernel": np.inner}, ValueError, "cannot measure a callable"),
        ({"kernel": SwapTestKernel(shots=1024)}, ValueError, r'Compiled\(matrix="measured"'),
        ({"kernel": SwapTestKernel(backend=KINGSTON)}, ValueError, "would ruin the model"),
        ({"loader": "qram"}, ValueError, "loads no rows"),
        ({"C": 1e9, "target": "coefficients"}, PrecisionError, "out of reach"),
        ({"kernel": "poly", "degree": 16, "gamma": 1e30}, LimitError, "overflow"),
        ({"kernel": lambda a, b: -np.eye(len(a))}, LimitError, "singular"),
        ({"kernel": lambda a, b: a}, ValueError, r"shape \(7, 4\), not \(7, 7\)"),
        ({"kernel": lambda a, b: np.nan * a @ b.T}, ValueError, "NaN"),
    ],
)
def test_what_cannot_be_compiled_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        fit(**options)


def test_too_many_rows_are_refused_before_the_kernel_is_asked():
    with pytest.raises(LimitError, match="up to 1,000 rows"):
        fit(np.eye(1001, 2), np.arange(1001) % 2, kernel=lambda a, b: pytest.fail("asked"))
