"""What "primal" costs in gates beside the other solvers, and in time beside scikit-learn."""

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import RidgeClassifier

from benchmarks.common import TWO_CLASSES, bundled, held_out_error, synthetic, timed
from qsvm_circuits import Primal, QSVMClassifier

SOLVERS = {
    **{name: name for name in ("hhl", "qsvt", "kernel", "compiled", "walk", "primal")},
    "primal, weights": Primal(readout="weights"),
    "primal, estimated": Primal(amplitude_estimation="auto"),
}


def solvers():
    """Print each solver's error on held-out rows, and its cost for one of them."""
    for name in TWO_CLASSES:
        X, new, y = bundled(name)
        print(f"{name}, {len(X)} × {X.shape[1]}")
        for title, solver in SOLVERS.items():
            try:
                model = QSVMClassifier(solver, backend="subspace").fit(X, y)
                cost = model.resources()
            except ValueError as refusal:
                print(f"  {title:18} refuses: {refusal}")
                continue
            print(
                f"  {title:18} {cost.qubits:3} qubits  error {held_out_error(model, new):.2%}  "
                f"{cost.cx:.1e} CX × {cost.shots:.1e} shots  {cost.total_cx:.1e} CX in all  "
                f"degree {model.report_.settings.get('degree')}"
            )


def shot_noise(title, solver, shots, seeds=40):
    """Print the real error of breast cancer's held-out f, and how often the error bars cover it."""
    X, new, y = bundled("breast_cancer")
    models = (QSVMClassifier(solver, shots=shots, random_state=seed) for seed in range(seeds))
    found = [(model := each.fit(X, y)).decide(new) for each in models]
    exact = model.exact_decision(new)
    misses = np.array([each.values - exact for each in found])
    errors = np.array([each.standard_errors for each in found])
    print(
        f"{title:20} error {np.linalg.norm(misses, axis=1).mean() / np.linalg.norm(exact):.1%}  "
        f"standard error {np.median(errors):.3f}  "
        f"covered {np.mean(np.abs(misses) < 2 * errors):.1%}"
    )


def fit_and_predict(model, data):
    X, new, y = data
    return model.fit(X, y).predict(new)


def on_aer(name, backend):
    X, new, y = bundled(name)
    for solver in ("primal", "qsvt")[: 1 + (name == "wine" and backend == "aer-folded")]:
        model = QSVMClassifier(solver, backend=backend)
        seconds, f = timed(lambda model=model: model.fit(X, y).decision_function(new))
        followed = QSVMClassifier(solver, backend="subspace").fit(X, y).decision_function(new)
        print(
            f"{name:14} {solver:7} {backend:12} {seconds:6.1f} s  "
            f"differs from the subspace engine by {np.abs(f - followed).max():.0e}"
        )


def against(peer, rows, features, solvers, **options):
    X, new, y = synthetic(rows, features)
    data = X, new, 2.0 * y - 1
    theirs = timed(fit_and_predict, peer, data, repeats=2)[0]
    for solver in solvers:
        ours = timed(fit_and_predict, QSVMClassifier(solver, **options), data, repeats=2)[0]
        print(
            f"{rows:9,} × {features}  {solver:7} {ours:6.2f} s, "
            f"{ours / theirs:4.1f} times {type(peer).__name__}'s {theirs:.2f} s"
        )


def main():
    solvers()
    shot_noise("weights, 10⁶ shots", "primal", 10**6)
    shot_noise("amplitude estimation", Primal(amplitude_estimation="auto"), 3)
    on_aer("wine", "aer-folded")
    on_aer("wine", "aer-literal")
    on_aer("breast_cancer", "aer-folded")
    against(RidgeClassifier(), 10**6, 30, ["primal"])
    for rows in (2_500, 8_000):
        against(KernelRidge(kernel="rbf"), rows, 30, ["primal", "hhl", "qsvt"], kernel="rbf")
