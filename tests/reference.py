"""The LS-SVM written out plainly and independently of the package, and data to try it on."""

import numpy as np
from scipy import sparse
from sklearn import datasets
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.preprocessing import StandardScaler

TWO_CLASSES = {"iris": (1, 2), "wine": (0, 1), "breast_cancer": (0, 1), "digits": (3, 8)}


def two_classes(name, training_rows, seed=0):
    """Return the unscaled training rows, their labels, the other rows and their labels."""
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    order = np.random.default_rng(seed).permutation(np.flatnonzero(np.isin(y, TWO_CLASSES[name])))
    train, test = np.split(order, [training_rows])
    return X[train], y[train], X[test], y[test]


def system_matrix(K, C=1.0, fit_intercept=True):
    F = K + np.eye(len(K)) / C
    ones = np.ones((len(K), 1))
    return np.block([[np.zeros((1, 1)), ones.T], [ones, F]]) if fit_intercept else F


def ls_svm(
    X,
    y,
    new,
    *,
    weights=None,
    C=1.0,
    fit_intercept=True,
    standardize=True,
    kernel="linear",
    **settings,
):
    """Return f on the new rows, and (b, α), by a dense solve."""
    X, new = (rows.toarray() if sparse.issparse(rows) else rows for rows in (X, new))
    if standardize:
        scaler = StandardScaler(with_mean=fit_intercept).fit(X, sample_weight=weights)
        X, new = scaler.transform(X), scaler.transform(new)
    K, cross = (pairwise_kernels(rows, X, metric=kernel, **settings) for rows in (X, new))
    labels = np.where(np.asarray(y) == np.unique(y)[1], 1.0, -1.0)
    first = int(fit_intercept)
    C = C if weights is None else C * weights
    solution = np.linalg.solve(system_matrix(K, C, fit_intercept), np.pad(labels, (first, 0)))
    solution = np.pad(solution, (1 - first, 0))
    return solution[0] + cross @ solution[1:], solution


def relative_error(values, exact):
    return np.linalg.norm(values - exact) / np.linalg.norm(exact)
