"""Every solver, kernel, loader and engine, through Python and the CLI, at two sizes.

Each run has a process of its own. Python's time is that of fit and predict; the command's
includes start-up, reading a CSV file and the classical models that it scores for comparison.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.common import held_out_error, run_python, synthetic, timed

HELD_OUT = 20
# Solver, kernel, loader, backend, the usual number of rows, features.
CASES = [
    ("hhl", "linear", "rotations", "auto", 100, 4),
    ("hhl", "linear", "rotations", "aer-folded", 40, 6),
    ("hhl", "linear", "rotations", "subspace", 20_000, 20),
    ("hhl", "linear", "qram", "aer-folded", 6, 3),
    ("hhl", "linear", "qram", "subspace", 5000, 20),
    ("hhl", "poly", "rotations", "subspace", 2000, 5),
    ("hhl", "rbf", "rotations", "subspace", 200, 5),
    ("qsvt", "linear", "rotations", "aer-literal", 10, 3),
    ("qsvt", "linear", "rotations", "subspace", 500, 20),
    ("qsvt", "linear", "qram", "subspace", 500, 20),
    ("qsvt", "poly", "rotations", "subspace", 100, 5),
    ("qsvt", "rbf", "rotations", "subspace", 100, 5),
    ("primal", "linear", "rotations", "aer-folded", 20, 4),
    ("primal", "linear", "rotations", "subspace", 20_000, 20),
    ("primal", "linear", "qrom", "subspace", 2000, 20),
    ("primal", "rbf", "rotations", "subspace", 500, 5),
    ("walk", "linear", "rotations", "subspace", 100, 12),
    ("walk", "linear", "rotations", "fake_kingston", 3, 2),
    ("kernel", "linear", "rotations", "aer", 40, 12),
    ("kernel", "linear", "rotations", "subspace", 300, 12),
    ("kernel", "linear", "qram", "subspace", 100, 12),
    ("kernel", "poly", "rotations", "subspace", 100, 12),
    ("kernel", "rbf", "rotations", "subspace", 100, 12),
    ("kernel", "linear", "rotations", "fake_kingston", 4, 4),
    ("compiled", "linear", "rotations", "aer", 6, 4),
    ("compiled", "rbf", "rotations", "subspace", 6, 4),
]


def fit_and_predict(options, rows, features):
    """Print the time and error of one run; called in a process of its own."""
    from qsvm_circuits import QSVMClassifier

    X, new, y = synthetic(rows, features, HELD_OUT)
    model = QSVMClassifier(**options, random_state=0)
    seconds, values = timed(lambda: model.fit(X, y).decide(new).values)
    print(json.dumps([seconds, held_out_error(model, new, values)]))


def through_python(options, rows, features):
    _, peak, code, output = run_python("-m", __spec__.name, json.dumps([options, rows, features]))
    last = output.splitlines()[-1]
    if code:
        return last.partition(": ")[2]
    seconds, error = json.loads(last)
    return f"{seconds:7.2f} s {peak:5.2f} GB {error:7.2%}"


def through_command(options, rows, features, path):
    X, _, y = synthetic(rows + HELD_OUT, features, 0)
    np.savetxt(path, np.column_stack([X, y]), "%.7g", ",")
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    command = ["-m", "qsvm_circuits", "train", path, "--test-size", HELD_OUT, *flags]
    seconds, peak, code, _ = run_python(*command)
    return f"{seconds:7.2f} s {peak:5.2f} GB" + (f" exit code {code}" if code else "")


def main():
    print(f"{'':40} {'size':>12}   Python: time, memory, error   command: time, memory")
    with tempfile.TemporaryDirectory() as folder:
        for *names, usual, features in CASES:
            options = dict(zip(("solver", "kernel", "loader", "backend"), names, strict=True))
            for rows in (usual, 10 * usual):
                python = through_python(options, rows, features)
                command = through_command(options, rows, features, Path(folder, "rows.csv"))
                size = f"{rows:,} × {features}"
                print(f"{' '.join(names):40} {size:>12} {python}    {command}", flush=True)


if __name__ == "__main__":
    fit_and_predict(*json.loads(sys.argv[1]))
