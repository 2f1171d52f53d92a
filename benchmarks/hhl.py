"""Fit and predict with "hhl" on each engine, beside classical solvers of the same problem."""

import numpy as np
from scipy import ndimage
from sklearn import datasets
from sklearn.linear_model import RidgeClassifier

from benchmarks.common import bundled, held_out_error, peak_gigabytes, synthetic, timed
from qsvm_circuits import QSVMClassifier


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

    seconds, (model, f) = timed(work, repeats=repeats)
    report = model.report_
    print(
        f"{title:24} {report.engine:11} {seconds:7.3f} s  {report.qubits:3} qubits  "
        f"{report.clock_qubits:2} of them the clock  {report.copies:.1e} copies  "
        f"error {held_out_error(model, new, f):.2%}"
    )
    return seconds


def dense_solve(X, y):
    F = np.pad(X @ X.T + np.eye(len(X)), (1, 0), constant_values=1)
    F[0, 0] = 0
    return np.linalg.solve(F, np.r_[0, 2.0 * y - 1])


def main():
    run("Iris", bundled("iris"), backend="aer")
    run("wine", bundled("wine"), backend="aer")
    run("breast cancer", bundled("breast_cancer"), 3, backend="subspace")
    run("digits 3 and 8", bundled("digits"), 3, backend="subspace")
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
    print(f"peak memory {peak_gigabytes():.2f} GB")
