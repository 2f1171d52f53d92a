"""Weighted classification and regression beside plain fits and scikit-learn's ridge models."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage

import numpy as np
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from qsvm_circuits import QSVMClassifier, QSVMRegressor


def seconds(model, X, y):
    """Return the least processor time of fitting and of predicting the same rows."""
    times = []
    for _ in range(3):
        start = time.process_time()
        model.fit(X, y).predict(X)
        times.append(time.process_time() - start)
    return min(times)


def command_seconds(X, y, *options):
    with tempfile.TemporaryDirectory() as folder:
        np.savetxt(path := Path(folder, "table.csv"), np.column_stack([X, y]), "%.6g", ",")
        command = [sys.executable, "-m", "qsvm_circuits", "train", path, "--backend", "subspace"]
        start = sum(getrusage(RUSAGE_CHILDREN)[:2])
        subprocess.run([*command, *options], check=True, capture_output=True)
        return sum(getrusage(RUSAGE_CHILDREN)[:2]) - start


def main():
    print("rows × 20  task          hhl  primal  scikit-learn  qsvm train  (processor seconds)")
    for rows in (10_000, 100_000):
        rng = np.random.default_rng(rows)
        X = rng.normal(size=(rows, 20)) @ rng.normal(size=(20, 20))
        value = X[:, :5].sum(axis=1) + 3 * rng.normal(size=rows)
        rare, balanced = value > np.quantile(value, 0.9), {"class_weight": "balanced"}
        for task, ours, peer, y, options, flags in [
            ("plain", QSVMClassifier, RidgeClassifier, rare, {}, []),
            (
                "balanced",
                QSVMClassifier,
                RidgeClassifier,
                rare,
                balanced,
                ["--class-weight=balanced"],
            ),
            ("regression", QSVMRegressor, Ridge, value, {}, ["--regression"]),
        ]:
            models = [ours(solver, backend="subspace", **options) for solver in ("hhl", "primal")]
            models.append(make_pipeline(StandardScaler(), peer(**options)))
            hhl, primal, ridge = (seconds(model, X, y) for model in models)
            shell = command_seconds(X, y, *flags)
            print(f"{rows:<10,} {task:10} {hhl:6.3f} {primal:7.3f} {ridge:13.3f} {shell:11.2f}")
