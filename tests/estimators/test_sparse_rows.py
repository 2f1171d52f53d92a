"""A matrix gives one model, whether it is stored sparse or dense."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import make_circles

from qsvm_circuits import QSVMClassifier
from tests.reference import relative_error


def fit(X, y, **options):
    return QSVMClassifier(backend="subspace", **options).fit(X, y)


def shifted_circles():
    X, y = make_circles(200, noise=0.05, factor=0.5, random_state=0)
    return X + np.array([0, 10]), y


def rare_values_beside_a_year():
    X = sparse.random_array((120, 12), density=0.15, rng=0).toarray()
    X[:, 0] = np.random.default_rng(0).integers(1990, 2020, 120)
    return X, X[:, 0] + 30 * X[:, 1:6].sum(axis=1) > 2012


@pytest.mark.parametrize("data", [shifted_circles, rare_values_beside_a_year])
@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("solver", ["hhl", "kernel"])
def test_both_forms_agree_within_twice_tol(data, kernel, solver):
    X, y = data()
    forms = (np.asarray, sparse.csr_array)
    models = [fit(form(X[:60]), y[:60], kernel=kernel, solver=solver) for form in forms]
    values = [model.decision_function(form(X[60:])) for model in models for form in forms]
    assert all(relative_error(each, values[0]) < 0.02 for each in values)
    np.testing.assert_allclose(*(model.exact_decision(X) for model in models), atol=1e-7)


@pytest.mark.parametrize("kernel", ["linear", "poly"])
def test_wide_rows_stay_sparse_and_still_agree(kernel, monkeypatch):
    monkeypatch.setattr("qsvm_circuits.problem.scaling._ALWAYS_CENTRED", 10_000)
    X = sparse.random_array((60, 500), density=0.02, rng=0, format="lil")
    X[:, 0] = 1000 + np.arange(60)[:, None] % 7
    X, y = X.tocsr(), np.arange(40) % 7 < 3
    stored_sparse, dense = (fit(rows, y, kernel=kernel) for rows in (X[:40], X[:40].toarray()))
    assert stored_sparse.training_set_.rows.nnz <= X[:40].nnz
    assert relative_error(stored_sparse.decision_function(X), dense.decision_function(X)) < 0.02


def test_entries_stored_twice_count_as_their_sum():
    X, y = rare_values_beside_a_year()
    once = sparse.csr_array(X)
    parts = np.repeat(once.data / 2, 2), np.repeat(once.indices, 2), 2 * once.indptr
    twice = sparse.csr_array(parts, shape=X.shape)
    np.testing.assert_allclose(*(fit(rows, y).exact_decision(rows) for rows in (once, twice)))
    assert twice.nnz == 2 * once.nnz  # the caller's matrix is left alone


def test_a_dense_model_takes_sparse_rows_a_few_at_a_time(monkeypatch):
    monkeypatch.setattr("qsvm_circuits.estimators.estimator._BATCH_ENTRIES", 2**17)
    model = fit(np.random.default_rng(0).normal(size=(10, 1000)), np.arange(10) % 2)
    new = sparse.random_array((4000, 1000), density=0.002, rng=0, format="csr")
    tracemalloc.start()
    values = model.decision_function(new)
    peak, _ = tracemalloc.get_traced_memory()[1], tracemalloc.stop()
    assert peak < 8 * 4000 * 1000 / 3
    np.testing.assert_allclose(values, model.decision_function(new.toarray()), atol=1e-9)
