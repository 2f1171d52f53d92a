"""How well "walk" trains under the noise of fake devices, beside the nearest-centroid rule."""

import numpy as np
from qiskit import transpile

from benchmarks._noisy_runs import draw, drifted, error, noisy_run
from qsvm_circuits import IBMDevice, LimitError, QSVMClassifier, Walk, estimate, lower

LINES = [("iris", *size, "fake_kingston", 1) for size in [(7, 4), (15, 2), (15, 4), (31, 2)]]
LINES += [("iris", 15, 4, name, 1) for name in ("fake_boston", "fake_fez")]
LINES += [("wine", 15, 4, "fake_kingston", 1), ("iris", 15, 4, "fake_kingston", 1.5)]
LINES += [("iris", *size, "fake_kingston", 1) for size in [(31, 4), (63, 2), (63, 4)]]
LINES += [("wine", *size, "fake_kingston", 1) for size in [(7, 8), (15, 8), (127, 2)]]
COLUMNS = "terms", "CZ", "QPU s", "error", "worst", "signs", "centroid", "signs", "unmitigated"


def nearest_centroid(X, y, new, exact):
    """Return the f of that rule, at the scale that suits the exact f best."""
    labels = np.where(y == y.max(), 1.0, -1.0)
    scores = (new - X.mean(axis=0)) / X.var(axis=0) @ (X.T @ (labels - labels.mean()))
    return labels.mean() + scores * (scores @ (exact - labels.mean())) / (scores @ scores)


def one_draw(name, rows, features, backend, seed):
    X, y, new = draw(name, rows, features, seed)
    run = noisy_run(QSVMClassifier("walk", backend=backend, random_state=seed), X, y, new)
    rules = run.values, nearest_centroid(X, y, new, run.exact)
    return (
        *(error(values, run.exact) for values in (*rules, run.unmitigated)),
        *(np.mean(np.sign(values) == np.sign(run.exact)) for values in rules),
        np.mean(abs(run.values - run.noiseless) <= run.errors),
    )


def cost_of(device, X, y):
    """Return the cost of training, and whether the guard lets it through."""
    try:
        return estimate(QSVMClassifier("walk", backend=device), X, y), True
    except LimitError:
        anyway = IBMDevice(device, allow_noisy=True)
        return estimate(QSVMClassifier("walk", backend=anyway), X, y), False


def routing(rounds=3):
    print(f"CZ of a walk of {rounds} rounds on fake_kingston: laid out here, and routed by Qiskit.")
    device = IBMDevice("fake_kingston")
    for name, rows, features, *_ in LINES[:4]:
        model = QSVMClassifier(Walk(rounds + 1)).plan(*draw(name, rows, features, 0)[:2])
        (here,) = device.transpile([circuit := model.training_circuit()])
        plain = transpile(lower(circuit), device.backend, optimization_level=3, seed_transpiler=0)
        print(f"{rows:3} × {features}{here.two_qubit_gates:6}{plain.count_ops()['cz']:6}")


def main(lines=LINES, seeds=range(10)):
    routing()
    print("Median errors of f, and mean shares of signs and of noiseless values within the ±.")
    print(f"{'':<34}" + "".join(f"{name:>12}" for name in (*COLUMNS, "covered")))
    for name, rows, features, device, factor in lines:
        cost, accepted = cost_of(device, *draw(name, rows, features, 0)[:2])
        backend = drifted(device, factor, allow_noisy=not accepted)
        found = np.array([one_draw(name, rows, features, backend, seed) for seed in seeds])
        walk, centroid, unmitigated = np.median(found[:, :3], axis=0)
        signs, centroid_signs, covered = found[:, 3:].mean(axis=0)
        shares = walk, found[:, 0].max(), signs, centroid, centroid_signs, unmitigated, covered
        sizes = cost.circuits / 2, cost.two_qubit_gates, cost.qpu_seconds  # each has a noisier copy
        cells = [f"{size:12.0f}" for size in sizes] + [f"{share:12.1%}" for share in shares]
        title = f"{name} {rows} × {features}, {device} × {factor}"
        print(f"{title:<34}{''.join(cells)}{'' if accepted else '  needs allow_noisy'}", flush=True)
