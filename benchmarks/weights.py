"""Weighted classification and regression beside scikit-learn's ridge models: errors, then times."""

import tempfile
from pathlib import Path

import numpy as np
from sklearn.datasets import load_diabetes, make_classification
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.common import command_seconds, processor_timed
from qsvm_circuits import QSVMClassifier, QSVMRegressor, registry

BALANCED = {"class_weight": "balanced"}


def errors():
    X, y = make_classification(400, 6, weights=[0.9], class_sep=0.7, random_state=2)
    rows, progress = load_diabetes(return_X_y=True)
    ridge = make_pipeline(StandardScaler(), RidgeClassifier(**BALANCED)).fit(X[:200], y[:200])
    f, rare = ridge.decision_function(X[200:]), y[200:] == 1
    ridge = make_pipeline(StandardScaler(), Ridge()).fit(rows[:300], progress[:300])
    wanted, mean = ridge.predict(rows[300:]), progress[:300].mean()
    plain = QSVMClassifier().fit(X[:200], y[:200]).predict(X[200:])[rare].sum()
    print(f"Of {rare.sum()} rare rows: no weights {plain}, RidgeClassifier {(f[rare] > 0).sum()}")
    for solver in registry.KINDS["solver"]:
        model = QSVMClassifier(solver, backend="subspace", **BALANCED).fit(X[:200], y[:200])
        values = model.decision_function(X[200:])
        model = QSVMRegressor(solver, backend="subspace").fit(rows[:300], progress[:300])
        missed = np.linalg.norm(model.predict(rows[300:]) - wanted) / np.linalg.norm(wanted - mean)
        print(
            f"{solver:8} finds {(values[rare] > 0).sum()}, "
            f"{np.linalg.norm(values - f) / np.linalg.norm(f):.1e} from RidgeClassifier, "
            f"{missed:.1e} from Ridge"
        )


def seconds(model, X, y):
    """Return the least processor time of fitting and of predicting the same rows."""
    return min(processor_timed(lambda: model.fit(X, y).predict(X))[0] for _ in range(3))


def times(table):
    print("rows × 20  task          hhl  primal  scikit-learn  qsvm train  (processor seconds)")
    for rows in (10_000, 100_000):
        rng = np.random.default_rng(rows)
        X = rng.normal(size=(rows, 20)) @ rng.normal(size=(20, 20))
        value = X[:, :5].sum(axis=1) + 3 * rng.normal(size=rows)
        rare, classifiers = value > np.quantile(value, 0.9), (QSVMClassifier, RidgeClassifier)
        for task, (ours, peer), y, options, flags in [
            ("plain", classifiers, rare, {}, []),
            ("balanced", classifiers, rare, BALANCED, ["--class-weight=balanced"]),
            ("regression", (QSVMRegressor, Ridge), value, {}, ["--regression"]),
        ]:
            models = [ours(solver, backend="subspace", **options) for solver in ("hhl", "primal")]
            models.append(make_pipeline(StandardScaler(), peer(**options)))
            hhl, primal, ridge = (seconds(model, X, y) for model in models)
            np.savetxt(table, np.column_stack([X, y]), "%.6g", ",")
            shell = command_seconds("train", table, "--backend", "subspace", *flags)
            print(f"{rows:<10,} {task:10} {hhl:6.3f} {primal:7.3f} {ridge:13.3f} {shell:11.2f}")


def main():
    errors()
    with tempfile.TemporaryDirectory() as folder:
        times(Path(folder, "table.csv"))
