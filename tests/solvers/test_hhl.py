import numpy as np
import pytest
from sklearn.datasets import make_circles, make_moons

from qsvm_circuits import HHL, QSVMClassifier
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.solvers.solver import PrecisionError
from tests.reference import TWO_CLASSES, ls_svm, relative_error, two_classes


def fit(X, y, solver="hhl", **options):
    return QSVMClassifier(solver, backend="subspace", **options).fit(X, y)


@pytest.mark.parametrize("name", TWO_CLASSES)
@pytest.mark.parametrize("rows", [12, 20, 30, 50, 80])
def test_held_out_rows_are_within_tol(name, rows):
    for seed in range(3):
        X, y, new, _ = two_classes(name, rows, seed)
        assert relative_error(fit(X, y).decision_function(new), ls_svm(X, y, new)[0]) < 0.01


@pytest.mark.parametrize(
    ("name", "rows"), [("iris", 70), ("wine", 90), ("breast_cancer", 398), ("digits", 250)]
)
@pytest.mark.parametrize("target", ["decision", "coefficients"])
def test_whole_data_sets(name, rows, target):
    X, y, new, _ = two_classes(name, rows)
    model, (f, solution) = fit(X, y, target=target), ls_svm(X, y, new)
    assert relative_error(model.decision_function(new), f) < 0.01
    assert model.report_.error < 0.01
    if target == "coefficients":
        assert relative_error(np.r_[model.intercept_, model.dual_coef_[0]], solution) < 0.01


@pytest.mark.parametrize("backend", ["aer", "subspace"])
def test_the_digits_of_li_et_al(backend):
    table = np.array(
        [
            [0.997, -0.072, 0.6860], [0.338, 0.941, -0.5155], [0.147, 0.989, -0.6734],
            [0.999, 0.025, 0.6121], [0.999, -0.030, 0.6547], [0.439, 0.899, -0.4191],
            [0.987, -0.161, 0.7487], [0.173, 0.985, -0.6539],
        ]
    )  # fmt: skip
    model = QSVMClassifier(C=2, fit_intercept=False, standardize=False, backend=backend)
    model.fit([[0.987, 0.159], [0.354, 0.935]], [1, -1])
    np.testing.assert_allclose(model.decision_function(table[:, :2]), table[:, 2], rtol=0.01)


@pytest.mark.parametrize("rows", [2, 3, 4, 7, 8, 15])
@pytest.mark.parametrize("columns", [1, 3, 5, 34])
@pytest.mark.parametrize("fit_intercept", [False, True])
def test_sizes_around_powers_of_two_with_uneven_classes(rows, columns, fit_intercept):
    X, new = np.split(np.random.default_rng(rows).normal(size=(rows + 30, columns)), [rows])
    y = np.arange(rows) <= rows // 4
    model = fit(X, y, fit_intercept=fit_intercept)
    exact = ls_svm(X, y, new, fit_intercept=fit_intercept)[0]
    assert relative_error(model.decision_function(new), exact) < 0.01


@pytest.mark.parametrize("tol", [0.1, 1e-3, 1e-5])
def test_other_tolerances_are_met_and_not_by_far(tol):
    X, y, new, _ = two_classes("iris", 70)
    model = fit(X, y, tol=tol)
    assert relative_error(model.decision_function(new), ls_svm(X, y, new)[0]) < tol
    assert tol / 4 < model.report_.error < tol


@pytest.mark.parametrize(("name", "rows"), [("iris", 70), ("wine", 40)])
def test_no_setting_with_a_tenth_of_the_copies_meets_tol(name, rows):
    X, y, _, _ = two_classes(name, rows)
    chosen = fit(X, y).binary_model()
    for qubits in range(chosen.solver.clock_qubits - 3, chosen.solver.clock_qubits + 1):
        for shorter in (1, 0.85, 0.7, 0.6):
            steps = chosen.report.copies // (20 * (2**qubits - 1))
            solver = HHL(qubits, chosen.solver.evolution_time * shorter, steps)
            assert fit(X, y, solver).report_.error > 0.01


def test_explicit_settings_are_obeyed_and_their_error_reported():
    X, y, _, _ = two_classes("iris", 70)
    model = fit(X, y, HHL(clock_qubits=4, evolution_time=2.0, steps=50))
    assert (model.report_.clock_qubits, model.report_.copies) == (4, 2 * 50 * 15)
    assert model.report_.settings["evolution_time"] == 2.0
    seen = relative_error(model.decision_function(X), ls_svm(X, y, X)[0])
    assert 0.1 < seen <= model.report_.error + 1e-12


@pytest.mark.parametrize(
    "solver", [HHL(clock_qubits=11), HHL(evolution_time=1.0), HHL(steps=10**7)]
)
def test_what_is_left_out_is_chosen(solver):
    X, y, _, _ = two_classes("iris", 70)
    report = fit(X, y, solver).report_
    assert report.error < 0.01
    assert all(report.settings[k] == v for k, v in vars(solver).items() if v is not None)


def test_a_cutoff_filters_small_eigenvalues():
    X, y, _, _ = two_classes("iris", 70)
    plain, filtered = fit(X, y), fit(X, y, HHL(cutoff=50))
    assert np.linalg.norm(filtered.dual_coef_) < np.linalg.norm(plain.dual_coef_) / 3
    assert filtered.report_.error > 0.1


def test_an_unreachable_tol_says_why_and_what_to_change():
    X, y, _, _ = two_classes("breast_cancer", 398)
    with pytest.raises(PrecisionError, match=r"eigenvalues range.*standardize=True"):
        fit(X, y, standardize=False)


def shapes(name):
    if name == "iris":
        return two_classes("iris", 70)[:3]
    X, y = (make_moons if name == "moons" else make_circles)(160, noise=0.1, random_state=0)
    return X[:100], y[:100], X[100:]


@pytest.mark.parametrize("name", ["moons", "circles", "iris"])
@pytest.mark.parametrize(
    "kernel",
    [
        {"kernel": "poly", "degree": 3, "gamma": 0.5, "coef0": 0.0},
        {"kernel": "poly", "degree": 2, "gamma": 0.5, "coef0": 1.0},
        {"kernel": "rbf", "gamma": 0.5},
        {"kernel": "rbf", "gamma": 5.0},
    ],
)
def test_nonlinear_kernels_are_within_tol(name, kernel):
    X, y, new = shapes(name)
    model = fit(X, y, **kernel)
    exact = ls_svm(X, y, new, **kernel)[0]
    assert relative_error(model.decision_function(new), exact) < 0.01
    if kernel["kernel"] == "rbf":  # rows far outside the training range meet the truncation
        far = ls_svm(X, y, 2 * new, **kernel)[0]
        np.testing.assert_allclose(model.decision_function(2 * new), far, rtol=0.01, atol=0.01)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kernel": "poly", "coef0": -1.0}, "coef0=-1 is negative"),
        ({"kernel": "poly", "degree": 500}, "degree must be a whole number from 1 to 16"),
        ({"kernel": "rbf", "gamma": 1e6}, "limit of 10 qubits"),
        ({"kernel": lambda a, b: a @ b.T}, '"compiled"'),
    ],
)
def test_kernels_that_cannot_be_loaded_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        fit(*two_classes("iris", 20)[:2], **options)


def test_too_many_rows_for_a_full_rank_kernel_are_refused():
    X = np.random.default_rng(0).normal(size=(50_000, 2))
    with pytest.raises(LimitError, match="limit is 8,000 rows"):
        fit(X, X[:, 0] > 0, kernel="rbf")
