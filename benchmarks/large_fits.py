"""Large fits on the subspace engine beside scikit-learn, and many rows or classes on Aer."""

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import RidgeClassifier

from benchmarks.common import synthetic, timed
from qsvm_circuits import QSVMClassifier


def fit_and_predict(model, X, new, y):
    return model.fit(X, y).predict(new)


def against(peer, rows, features, solvers, **options):
    """Print each solver's time to fit and to classify 1,000 rows, over the peer's."""
    X, new, y = synthetic(rows, features)
    data = X, new, 2.0 * y - 1
    theirs = timed(fit_and_predict, peer, *data, repeats=2)[0]
    for solver in solvers:
        model = QSVMClassifier(solver, **options)
        fit_and_predict(model, X[:50], new, y[:50])  # imports; a repeat would reuse the phases
        ours = timed(fit_and_predict, model, *data)[0]
        print(
            f"{rows:9,} × {features:<3} {solver:7} {ours:6.2f} s, "
            f"{ours / theirs:4.1f} times {type(peer).__name__}'s {theirs:.2f} s",
            flush=True,
        )


def alone(title, rows, features, classes, **options):
    X, new, _ = synthetic(rows, features, new_rows=20)
    y = np.argsort(np.argsort(X[:, 0])) * classes // rows
    model = QSVMClassifier(**options)
    seconds = timed(fit_and_predict, model, X, new, y)[0]
    print(f"{rows:9,} × {features:<3} {title}: {seconds:.1f} s on {model.report_.engine}")


def main():
    against(RidgeClassifier(), 10**6, 30, ["primal"])
    for rows, features in [(2_500, 5), (2_500, 30), (8_000, 30)]:
        peer = KernelRidge(kernel="rbf")
        against(peer, rows, features, ["primal", "hhl", "qsvt"], kernel="rbf")
    alone("hhl", 400, 6, 2, backend="aer-folded")
    for solver in ("hhl", "primal"):
        alone(f"{solver}, 100 classes", 300, 6, 100, solver=solver)
