"""Whatever the data, a default fit is within tol of the exact LS-SVM or says why it cannot be."""

import numpy as np
import pytest

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.limits import LimitError
from qsvm_circuits.solvers.base import PrecisionError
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


@pytest.mark.parametrize(("solver", "cases"), [("hhl", 150)])
def test_no_default_fit_is_silently_wrong(solver, cases):
    refused = 0
    for seed in range(cases):
        X, y, new = random_case(seed)
        try:
            model = QSVMClassifier(solver, backend="subspace").fit(X, y)
        except (PrecisionError, LimitError):
            refused += 1
            continue
        for rows in (X, new):
            exact = ls_svm(X, y, rows)[0]
            error = np.linalg.norm(model.decision_function(rows) - exact)
            assert error <= 0.01 * np.linalg.norm(exact) + 1e-9, seed
    assert refused <= cases // 10
