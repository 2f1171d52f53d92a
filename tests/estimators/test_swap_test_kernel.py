"""SwapTestKernel: its values, their errors, and its place in scikit-learn."""

import pickle

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.base import clone
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import scale
from sklearn.svm import SVC

from qsvm_circuits import SwapTestKernel
from tests.reference import two_classes

QUANTITIES = ("first_norms", "second_norms", "z", "dots", "squared_distances", "distances")


def rows(count, features=4, seed=0):
    return np.random.default_rng(seed).normal(size=(count, features))


def exact_quantities(X, Y):
    x, y = np.linalg.norm(X, axis=1), np.linalg.norm(Y, axis=1)
    values = x, y, np.add.outer(x**2, y**2), X @ Y.T, cdist(X, Y) ** 2, cdist(X, Y)
    return dict(zip(QUANTITIES, values, strict=True))


@pytest.mark.parametrize("backend", ["aer", "subspace"])
@pytest.mark.parametrize("features", [1, 3, 4, 34])
def test_exact_probabilities_give_the_gram_matrix(backend, features):
    X = rows(11, features) * np.geomspace(0.1, 10, 11)[:, None]
    kernel = SwapTestKernel(backend=backend)
    np.testing.assert_allclose(kernel(X), X @ X.T, rtol=0, atol=1e-9)
    np.testing.assert_allclose(kernel(X[:3], X), X[:3] @ X.T, rtol=0, atol=1e-9)


def test_rows_of_any_length_have_the_same_relative_precision():
    units, lengths = rows(7), np.geomspace(1e-60, 1e60, 7)
    K = SwapTestKernel()(units * lengths[:, None])
    np.testing.assert_allclose(K / np.outer(lengths, lengths), units @ units.T, atol=1e-12)


def test_many_rows_are_assembled_in_order():
    X, Y, kernel = rows(300), rows(140, seed=1), SwapTestKernel(backend="subspace")
    np.testing.assert_allclose(kernel(X), X @ X.T, atol=1e-12)
    measured = kernel.measure(X, Y)
    for name, exact in exact_quantities(X, Y).items():
        np.testing.assert_allclose(getattr(measured, name).value, exact, atol=1e-11)
        assert not getattr(measured, name).standard_error.any()


@pytest.mark.parametrize("left", [np.asarray, sparse.csr_matrix])
@pytest.mark.parametrize("right", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    ("name", "settings"),
    [("linear", {}), ("poly", {"degree": 4, "gamma": 0.3, "coef0": -1}), ("rbf", {"gamma": 0.3})],
)
def test_each_kernel_equals_scikit_learns(name, settings, left, right):
    X, Y = rows(5) * (rows(5, seed=2) > -0.5), rows(3, seed=1)
    K = SwapTestKernel(name, backend="subspace", **settings)(left(X), right(Y))
    np.testing.assert_allclose(K, pairwise_kernels(X, Y, name, **settings), atol=1e-10)


def test_repeated_sparse_entries_add_up():
    X = sparse.csr_array(([1.0, 2.0, 4.0], [0, 0, 1], [0, 3]), shape=(1, 2))
    assert SwapTestKernel()(X)[0, 0] == pytest.approx(25)


@pytest.mark.parametrize(
    "options", [{}, {"amplitude_estimation": 2}, {"loader": "qram", "backend": "subspace"}]
)
def test_distances_keep_signs_and_zero_vectors(options):
    others = [[-3, 4], [3, 4], [-3, -4], [0, 0]]
    measured = SwapTestKernel(**options).measure([[3, 4], [0, 0]], others)
    expected, allowed = [[36, 0, 100, 25], [25, 25, 25, 0]], 0.02 if "loader" in options else 1e-6
    np.testing.assert_allclose(measured.squared_distances.value, expected, atol=allowed)


@pytest.mark.parametrize("shots", [1, 16])
@pytest.mark.parametrize("rounds", [0, 3])
def test_few_shots_give_no_nan_and_no_negative_distance(shots, rounds):
    X = np.vstack([[3, 4] + 1e-3 * rows(60, 2), [0, 0]])
    options = {"amplitude_estimation": rounds, "backend": "subspace", "random_state": 0}
    measured = SwapTestKernel(shots=shots, **options).measure(X)
    for name in QUANTITIES:
        estimate = getattr(measured, name)
        assert np.isfinite([estimate.value, estimate.standard_error]).all()
    assert measured.squared_distances.value.min() == 0
    assert not measured.distances.value.diagonal().any()
    assert SwapTestKernel("rbf", shots=shots, **options)(X).max() <= 1


@pytest.mark.parametrize(("rounds", "bias"), [(0, 0.35), (4, 0.6)])
def test_standard_errors_are_the_scatter_and_exceed_any_bias(rounds, bias):
    """Where a deep round's shots are nearly unanimous, its arcsine leans by part of an error."""
    X, Y = rows(6) * [[1], [2], [3], [1], [0.1], [30]], rows(5, seed=1)
    kernel = SwapTestKernel(amplitude_estimation=rounds, backend="subspace", shots=4096)
    runs = [kernel.set_params(random_state=seed).measure(X, Y) for seed in range(150)]
    for name, exact in exact_quantities(X, Y).items():
        estimates = [getattr(run, name) for run in runs]
        scores = np.array([(each.value - exact) / each.standard_error for each in estimates])
        assert np.abs(scores.mean(axis=0)).max() < bias, name
        assert scores.std(axis=0).min() > 0.75 and scores.std(axis=0).max() < 1.4, name


@pytest.mark.parametrize(
    ("budgets", "slope"),
    [
        ([(0, 4**power) for power in range(4, 10)], -0.5),
        ([(rounds, 1024) for rounds in range(3, 11)], -1),
    ],
)
@pytest.mark.parametrize("name", ["first_norms", "dots"])
def test_the_error_falls_with_the_calls_of_the_loader(budgets, slope, name):
    X, Y, calls, errors = rows(500), rows(5, seed=1), [], []
    for rounds, shots in budgets:
        kernel = SwapTestKernel(
            amplitude_estimation=rounds, backend="subspace", shots=shots, random_state=0
        )
        missed = getattr(kernel.measure(X, Y), name).value - exact_quantities(X, Y)[name]
        calls.append(shots * (1 + sum(2 * 2**doubling + 1 for doubling in range(rounds))))
        errors.append(np.sqrt(np.mean(missed**2)))
    assert np.polyfit(np.log(calls), np.log(errors), 1)[0] == pytest.approx(slope, abs=0.05)


def test_amplitude_estimation_is_not_misled_where_a_round_folds():
    """Nearly orthogonal rows have φ near 30°, where one iteration cannot tell the two sides."""
    X, Y = [1, 0] + 0.2 * rows(100, 2), [0, 1] + 0.2 * rows(100, 2, seed=1)
    kernel = SwapTestKernel(amplitude_estimation=8, backend="subspace", shots=100, random_state=0)
    assert np.abs(kernel(X, Y) - X @ Y.T).max() < 0.05


def test_a_seed_repeats_and_another_is_independent():
    X = rows(100)

    def noise(seed):
        kernel = SwapTestKernel(backend="subspace", shots=256, random_state=seed)
        return (kernel(X) - X @ X.T)[np.triu_indices(100, 1)]

    np.testing.assert_array_equal(noise(0), noise(0))
    for first, second in ((0, 1), (None, None)):
        assert abs(np.corrcoef(noise(first), noise(second))[0, 1]) < 0.15


@pytest.mark.parametrize("name", ["linear", "poly", "rbf"])
def test_svc_takes_it_as_its_kernel(name):
    X, y, *_ = two_classes("iris", 60)
    X = scale(X)
    ours, theirs = (
        SVC(kernel=kernel, tol=1e-9).fit(X[:40], y[:40]) for kernel in (SwapTestKernel(name), name)
    )
    np.testing.assert_allclose(
        ours.decision_function(X[40:]), theirs.decision_function(X[40:]), atol=1e-5
    )


def test_it_can_be_cloned_pickled_and_searched():
    X, y, *_ = two_classes("iris", 60)
    svc = SVC(kernel=SwapTestKernel(backend="subspace", shots=1024, random_state=0))
    search = GridSearchCV(svc, {"kernel__kernel": ["linear", "rbf"]}, cv=3).fit(scale(X), y)
    assert search.best_score_ >= 0.9
    kernel = search.best_estimator_.kernel
    for copy in (clone(kernel), pickle.loads(pickle.dumps(kernel))):
        np.testing.assert_array_equal(copy(X), kernel(X))


def test_the_circuit_measures_one_bit_and_names_its_exponents():
    pair, single = SwapTestKernel().circuit([3, 4], [0.6, 0.8]), SwapTestKernel().circuit([3, 4])
    assert (pair.num_qubits, pair.num_clbits, pair.metadata) == (5, 1, {"exponents": [4, 1]})
    assert (single.num_qubits, single.num_clbits, single.metadata) == (2, 1, {"exponents": [4]})
    with pytest.raises(ValueError, match="one row on each side"):
        SwapTestKernel().circuit(rows(2), rows(1))


@pytest.mark.parametrize(
    ("options", "sides", "message"),
    [
        ({}, ([[1, 2]], [[1, 2, 3]]), "same number of entries, got 2 and 3"),
        ({}, ([[1, np.nan]],), "NaN"),
        ({}, (np.empty((0, 2)),), "0 sample"),
        ({}, ([[1e100, 1]],), "Scale the data"),
        ({"kernel": "sigmoid"}, ([[1]],), "kernel must be one of 'linear', 'poly', 'rbf'"),
        ({"shots": 0}, ([[1]],), "shots"),
        ({"amplitude_estimation": True}, ([[1]],), "amplitude_estimation"),
        ({"loader": "ram"}, ([[1]],), "loader"),
        ({"backend": "gpu"}, ([[1]],), "backend"),
    ],
)
def test_bad_input_is_refused(options, sides, message):
    with pytest.raises(ValueError, match=message):
        SwapTestKernel(**options)(*sides)
