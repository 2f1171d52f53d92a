"""Whatever the data, a default fit is within tol of the exact LS-SVM or says why it cannot be."""

import numpy as np
import pytest
from scipy import sparse

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.solvers.solver import PrecisionError
from tests.reference import ls_svm


def random_case(seed):
    rng = np.random.default_rng(seed)
    rows, columns = (int(np.exp(rng.uniform(*np.log(span)))) for span in ([2, 120], [1, 40]))
    rank = rng.integers(1, columns + 1)
    X = rng.standard_t(rng.choice([3, 50]), (rows + 60, rank)) @ rng.normal(size=(rank, columns))
    X += rng.choice([0, 1e-6, 0.1]) * rng.normal(size=X.shape)
    y = X[:rows, 0] + rng.choice([0, 1, 100]) * rng.normal(size=rows)
    y = np.argsort(np.argsort(y)) >= np.clip(round(rng.uniform(0.05, 0.95) * rows), 1, rows - 1)
    X = (X + rng.choice([0, 5]) * rng.normal(size=columns)) * 10.0 ** rng.uniform(-4, 4, columns)
    if rng.random() < 0.3:
        X[: rows // 3] = X[rows // 3 : 2 * (rows // 3)]  # duplicates, labelled independently
    if rng.random() < 0.3:
        X[:, -1] = 7.0
    return X[:rows], y, X[rows:]


def sparse_case(seed):
    rng = np.random.default_rng(seed)
    rows, columns = rng.integers(10, 120), rng.integers(30, 3000)
    density = rng.uniform(3, 30) / columns
    X = sparse.random_array((rows + 60, columns), density=density, rng=rng, format="csr")
    return X[:rows], np.arange(rows) < rng.uniform(0.3, 0.7) * rows, X[rows:]


@pytest.mark.parametrize(
    ("options", "case", "cases"),
    [
        ({}, random_case, 150),
        ({}, sparse_case, 20),
        ({"kernel": "poly", "gamma": 0.2, "coef0": 1.0}, random_case, 25),
        ({"kernel": "rbf", "gamma": 0.2}, random_case, 25),
        ({"loader": "qram"}, random_case, 25),
        ({"solver": "qsvt"}, random_case, 30),
        ({"solver": "kernel"}, random_case, 30),
        ({"solver": "compiled"}, random_case, 30),
    ],
)
def test_no_default_fit_is_silently_wrong(options, case, cases):
    kernel = {name: options[name] for name in options.keys() - {"solver", "loader"}}
    refused = 0
    for seed in range(cases):
        X, y, new = case(seed)
        try:
            model = QSVMClassifier(backend="subspace", **options).fit(X, y)
        except PrecisionError, LimitError:
            refused += 1
            continue
        for rows in (X, new):
            exact = ls_svm(X, y, rows, **kernel)[0]
            error = np.linalg.norm(model.decision_function(rows) - exact)
            assert error <= 0.01 * np.linalg.norm(exact) + 1e-9, seed
    assert refused <= cases // 10
