"""The solver "primal": its shot noise, what makes it cheaper, and its time on Aer."""

import numpy as np

from benchmarks.common import bundled, held_out_error, timed
from qsvm_circuits import Primal, QSVMClassifier

ESTIMATED = Primal(amplitude_estimation="auto")
SAVINGS = {
    "defaults": {},
    "weights": {"solver": Primal(readout="weights")},
    "amplitude estimation": {"solver": ESTIMATED},
    "tol=0.1": {"tol": 0.1},
    "qrom": {"loader": "qrom"},
    "qram": {"loader": "qram"},
    "C=0.01": {"C": 0.01},
    "prune_to=32": {"prune_to": 32},
    "estimation, tol=0.1": {"solver": ESTIMATED, "tol": 0.1},
    "estimation, tol=0.1, prune_to=32": {"solver": ESTIMATED, "tol": 0.1, "prune_to": 32},
}


def shot_noise(title, solver, shots, seeds=40):
    """Print the real error of breast cancer's held-out f, and how often the error bars cover it."""
    X, new, y = bundled("breast_cancer")
    options = {"shots": shots, "backend": "subspace"}
    models = (QSVMClassifier(solver, random_state=seed, **options) for seed in range(seeds))
    found = [(model := each.fit(X, y)).decide(new) for each in models]
    exact = model.exact_decision(new)
    misses = np.array([each.values - exact for each in found])
    errors = np.array([each.standard_errors for each in found])
    print(
        f"{title:24} error {np.linalg.norm(misses, axis=1).mean() / np.linalg.norm(exact):.1%}  "
        f"standard error {np.median(errors):.3f}  "
        f"covered {np.mean(np.abs(misses) < 2 * errors):.1%}"
    )


def savings():
    """Print breast cancer's CX for one row, and how far f is from that of the default problem."""
    X, new, y = bundled("breast_cancer")
    default = QSVMClassifier("primal", backend="subspace").fit(X, y)
    for title, options in SAVINGS.items():
        model = QSVMClassifier(**{"solver": "primal", "backend": "subspace"} | options).fit(X, y)
        cost, error = model.resources(), held_out_error(default, new, model.decision_function(new))
        print(
            f"{title:34} {cost.total_cx:.1e} CX in all, {cost.cx:.1e} a circuit  "
            f"{cost.qubits:6,} qubits  error {error:.2%}"
        )


def on_aer(name, solver, backend):
    X, new, y = bundled(name)
    model = QSVMClassifier(solver, backend=backend)
    seconds, f = timed(lambda: model.fit(X, y).decision_function(new))
    followed = QSVMClassifier(solver, backend="subspace").fit(X, y).decision_function(new)
    print(
        f"{name:14} {solver:7} {backend:12} {seconds:6.1f} s  "
        f"differs from the subspace engine by {np.abs(f - followed).max():.0e}",
        flush=True,
    )


def main():
    shot_noise("weights, 10⁶ shots", "primal", 10**6)
    shot_noise("one row, 10⁶ shots each", Primal(readout="row"), 10**6)
    shot_noise("amplitude estimation", ESTIMATED, 3)
    savings()
    on_aer("wine", "primal", "aer-folded")
    on_aer("wine", "qsvt", "aer-folded")
    on_aer("wine", "primal", "aer-literal")
    on_aer("breast_cancer", "primal", "aer-folded")
