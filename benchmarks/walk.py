"""How well "walk" trains under the noise of fake devices, beside the nearest-centroid rule."""

import numpy as np

from benchmarks._noisy_runs import draw, drifted, error, noisy_run
from qsvm_circuits import QSVMClassifier

KINGSTON = [(7, 4), (15, 2), (15, 4), (31, 2), (31, 4), (63, 2)]
LINES = [("iris", *size, "fake_kingston", 1) for size in KINGSTON]
LINES += [("iris", 15, 4, name, 1) for name in ("fake_boston", "fake_fez")]
LINES += [("wine", 15, 4, "fake_kingston", 1), ("iris", 15, 4, "fake_kingston", 1.5)]
COLUMNS = "terms", "CZ", "error", "worst", "signs", "centroid", "signs", "unmitigated", "covered"


def nearest_centroid(X, y, new, exact):
    """Return the f of that rule, at the scale that suits the exact f best."""
    labels = np.where(y == y.max(), 1.0, -1.0)
    scores = (new - X.mean(axis=0)) / X.var(axis=0) @ (X.T @ (labels - labels.mean()))
    return labels.mean() + scores * (scores @ (exact - labels.mean())) / (scores @ scores)


def one_draw(name, rows, features, backend, seed):
    X, y, new = draw(name, rows, features, seed)
    run = noisy_run(QSVMClassifier("walk", backend=backend, random_state=seed), X, y, new)
    (longest,) = backend.transpile([run.model.training_circuit()])
    rules = run.values, nearest_centroid(X, y, new, run.exact)
    return (
        run.model.report_.settings["terms"],
        longest.two_qubit_gates,
        *(error(values, run.exact) for values in (*rules, run.unmitigated)),
        *(np.mean(np.sign(values) == np.sign(run.exact)) for values in rules),
        np.mean(abs(run.values - run.noiseless) <= run.errors),
    )


def main(lines=LINES, seeds=range(10)):
    print("Median errors of f, and mean shares of signs and of noiseless values within the ±.")
    print(f"{'':<36}" + "".join(f"{name:>12}" for name in COLUMNS))
    for name, rows, features, device, factor in lines:
        found = np.array(
            [one_draw(name, rows, features, drifted(device, factor), s) for s in seeds]
        )
        terms, gates, walk, centroid, unmitigated = np.median(found[:, :5], axis=0)
        signs, centroid_signs, covered = found[:, 5:].mean(axis=0)
        shares = walk, found[:, 2].max(), signs, centroid, centroid_signs, unmitigated, covered
        title = f"{name} {rows} × {features}, {device} × {factor}"
        cells = f"{terms:12.0f}{gates:12.0f}" + "".join(f"{share:12.1%}" for share in shares)
        print(f"{title:<36}{cells}", flush=True)
