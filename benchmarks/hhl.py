"""Fit and predict with "hhl" on each engine, beside classical solvers of the same problem."""

import resource
import time

import numpy as np
from scipy import linalg, ndimage
from sklearn import datasets
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import train_test_split

from qsvm_circuits import QSVMClassifier


def timed(work, repeats=1):
    """Return the best time of the work, and its result."""
    best = np.inf
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        best = min(best, time.perf_counter() - start)
    return best, result


def bundled(name, classes):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    kept = np.isin(y, classes)
    return train_test_split(X[kept], y[kept], test_size=0.3, random_state=0)[:3]


def synthetic(rows, features):
    """Correlated rows with noisy labels, and a thousand new rows."""
    rng = np.random.default_rng(rows)
    mixing = np.eye(features) + rng.normal(size=(features, features)) / (2 * features**0.5)
    X = rng.normal(size=(rows + 1000, features)) @ mixing
    y = X @ rng.normal(size=features) + rng.normal(size=len(X)) > 0.3
    return X[:rows], X[rows:], y[:rows]


def pictures():
    """The digits enlarged to 28 × 28 with pixel noise: 784 features with a steep spectrum."""
    digits = datasets.load_digits()
    large = ndimage.zoom(digits.images, (1, 3.5, 3.5), order=1).reshape(-1, 784)
    large += np.random.default_rng(0).normal(size=large.shape) * 0.3 * (large > 0)
    return large[:1000], large[1000:], digits.target[:1000] < 5


def run(title, data, repeats=1, **options):
    X, new, y = data

    def work():
        model = QSVMClassifier(**options).fit(X, y)
        return model, model.decision_function(new)

    seconds, (model, f) = timed(work, repeats)
    exact, report = model.exact_decision(new), model.report_
    print(
        f"{title:24} {report.engine:11} {seconds:7.3f} s  {report.clock_qubits:2} clock qubits  "
        f"{report.copies:.1e} copies  error {linalg.norm(f - exact) / linalg.norm(exact):.2%}"
    )
    return seconds


def dense_solve(X, y):
    F = np.pad(X @ X.T + np.eye(len(X)), (1, 0), constant_values=1)
    F[0, 0] = 0
    return np.linalg.solve(F, np.r_[0, 2.0 * y - 1])


def main():
    run("Iris", bundled("iris", [1, 2]), backend="aer")
    run("wine", bundled("wine", [0, 1]), backend="aer")
    run("breast cancer", bundled("breast_cancer", [0, 1]), 3, backend="subspace")
    run("1,000 × 784", synthetic(1000, 784))
    run("1,000 × 784 pictures", pictures())
    X, y = datasets.make_moons(1000, noise=0.2, random_state=0)
    for kernel in ("poly", "rbf"):
        run(f"500 moons, {kernel}", (X[:500], X[500:], y[:500]), kernel=kernel, backend="subspace")

    X, _, y = data = synthetic(5000, 30)
    ours = run("5,000 × 30", data, 3)
    print(f"  {timed(lambda: dense_solve(X, y))[0] / ours:.0f} times as fast as a dense solve of F")
    for rows in (10**5, 10**6):
        X, new, y = data = synthetic(rows, 30)
        ours = run(f"{rows:,} × 30", data)
        ridge = timed(lambda X=X, y=y, new=new: RidgeClassifier().fit(X, y).predict(new))[0]
        print(f"  {ours / ridge:.1f} times the time of RidgeClassifier")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.2f} GB")


if __name__ == "__main__":
    main()
