"""Seeded data with outliers, heavy tails, offsets, odd scales and sparsity, and a fit's verdict."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from qsvm_circuits import LimitError, PrecisionError, QSVMClassifier
from tests.reference import ls_svm, relative_error

NEW_ROWS = 80


def awkward_case(seed):
    """Return training rows, labels, ordinary new rows, and the options that say what to solve."""
    rng = np.random.default_rng(seed)
    count = int(np.exp(rng.uniform(*np.log([4, 160]))))
    is_sparse = rng.random() < 0.2
    X = (_sparse_rows if is_sparse else _dense_rows)(rng, count + NEW_ROWS)
    score = X[:count] @ rng.normal(size=X.shape[1])
    score += rng.choice([0, 1, 100]) * score.std() * rng.normal(size=count)
    share = rng.choice([0.5, rng.uniform(0.1, 0.9)])
    y = np.argsort(np.argsort(score)) >= np.clip(round(share * count), 1, count - 1)

    options = {"C": float(rng.choice([1, 10 ** rng.uniform(-5, 3)]))}
    options["standardize"] = bool(rng.random() < 0.8)
    options["fit_intercept"] = bool(rng.random() < 0.9)
    if not is_sparse:
        X += rng.choice([0, 0, 5, 1000]) * rng.normal(size=X.shape[1]) * options["standardize"]
    if rng.random() < 0.3:  # outliers, in training only
        where = rng.random(X.shape[1]) < rng.choice([0.3, 1])
        rows = rng.integers(count, size=rng.integers(1, 2 + count // 20))
        X[np.ix_(rows, where)] = rng.choice([-999, 9999, 50, 1e6])
    if options["standardize"]:
        X *= 10 ** rng.uniform(-4, 4, X.shape[1])
    else:
        X *= 10 ** rng.choice([0, rng.uniform(-8, 2)])

    chances = [0.6, 0.2, 0.2] if X.shape[1] < 50 else [1, 0, 0]
    kernel = rng.choice(["linear", "poly", "rbf"], p=chances)
    if kernel != "linear":
        options |= {"kernel": str(kernel), "gamma": rng.uniform(0.3, 2) / X.shape[1]}
    if kernel == "poly":
        options |= {"degree": int(rng.integers(2, 4)), "coef0": float(rng.integers(2))}
    X = sparse.csr_array(X) if is_sparse and seed % 3 else X
    return X[:count], y, X[count:], options


def verdict(seed, *, weighted=False, **chosen):
    """Return "right", "refused" or "wrong", the error on the new rows, and the reported one.

    Of a refusal it returns the error that its first piece of advice leads to.
    """
    X, y, new, options = awkward_case(seed)
    weights = np.random.default_rng(seed).lognormal(sigma=2, size=len(y)) if weighted else None
    model, refused = QSVMClassifier(backend="subspace", **options, **chosen), False
    try:
        model.fit(X, y, weights)
    except (PrecisionError, LimitError) as refusal:
        if not (refused := getattr(refusal, "remedies", [])):
            return "refused", np.nan, np.nan
        model.set_params(**refused[0]).fit(X, y, weights)
    options = {name: getattr(model, name) for name in options}
    error = relative_error(model.decision_function(new), _exact(X, y, new, weights, **options))
    found = "refused" if refused else "right" if error <= model.tol else "wrong"
    return found, error, model.report_.error


def _exact(X, y, new, weights, **options):
    """Where f is near 10⁻¹⁴, a solve of F has too few digits of b; ridge regression has them."""
    if "kernel" in options or options["standardize"]:
        return ls_svm(X, y, new, weights=weights, **options)[0]
    X, new = (rows.toarray() if sparse.issparse(rows) else rows for rows in (X, new))
    ridge = Ridge(1 / options["C"], fit_intercept=options["fit_intercept"], solver="svd")
    return ridge.fit(X, np.where(y, 1.0, -1.0), weights).predict(new)


def _dense_rows(rng, count):
    width = int(np.exp(rng.uniform(0, np.log(40))))
    rank = rng.integers(1, width + 1)
    X = rng.standard_t(rng.choice([3, 50]), (count, rank)) @ rng.normal(size=(rank, width))
    X = X / np.sqrt(rank) + rng.choice([0, 1e-6, 0.1]) * rng.normal(size=X.shape)
    if rng.random() < 0.2:
        X = rng.lognormal(sigma=rng.uniform(0.5, 1.5), size=X.shape)
    return X


def _sparse_rows(rng, count):
    width = int(np.exp(rng.uniform(*np.log([8, 2000]))))
    density = min(0.4, rng.uniform(3, 30) / width)
    return sparse.random_array((count, width), density=density, rng=rng).toarray()
