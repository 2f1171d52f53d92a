import json
import os
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from joblib import parallel_config
from scipy import sparse
from sklearn.datasets import load_iris
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import StratifiedKFold, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from qsvm_circuits import HHL, PrecisionError, Primal, QSVMClassifier
from qsvm_circuits.study import FILES, SWEEPS, plot_study, run_study, save_study

pytestmark = pytest.mark.filterwarnings("error")

IRIS, SPECIES = load_iris(return_X_y=True)
X, Y = IRIS[50::3], SPECIES[50::3]
FOLDS = StratifiedKFold(2, shuffle=True, random_state=3)


@pytest.fixture(scope="module")
def study():
    return run_study(X, Y, folds=2, seed=3, name="$iris_$")


def assert_scores_like(point, model):
    scores = cross_validate(model, X, Y, cv=FOLDS, return_train_score=True, return_estimator=True)
    assert point.accuracy == pytest.approx(scores["test_score"].mean())
    assert point.training_accuracy == pytest.approx(scores["train_score"].mean())
    assert point.standard_error == pytest.approx(np.ptp(scores["test_score"]) / 2)
    return scores["estimator"]


def test_the_baselines_are_those_of_scikit_learn(study):
    for name, model in (("exact", RidgeClassifier()), ("svc", SVC(kernel="linear"))):
        assert_scores_like(study.of(name)[0], make_pipeline(StandardScaler(), model))


@pytest.mark.parametrize(
    ("setting", "position", "options"),
    [
        ("quantum", 0, lambda value: {}),
        ("clock_qubits", 0, lambda value: {"solver": HHL(clock_qubits=value)}),
        ("cutoff", -1, lambda value: {"solver": HHL(cutoff=value)}),
        ("rows_kept", 1, lambda value: {"prune_to": value}),
    ],
)
def test_a_point_is_what_the_classifier_gives_with_that_setting(study, setting, position, options):
    point = study.of(setting)[position]
    models = assert_scores_like(point, QSVMClassifier(backend="subspace", **options(point.value)))
    errors = []
    for model, (train, test) in zip(models, FOLDS.split(X, Y), strict=True):
        exact = make_pipeline(StandardScaler(), RidgeClassifier()).fit(X[train], Y[train])
        f = exact.decision_function(X[test])
        errors.append(np.linalg.norm(model.decision_function(X[test]) - f) / np.linalg.norm(f))
    assert point.decision_error == pytest.approx(np.mean(errors))
    assert point.copies == max(model.report_.copies for model in models)


def test_copies_keep_their_budget_and_too_few_lose_the_signal(study):
    points = study.of("copies")
    assert all(point.value / 2 < point.copies <= point.value for point in points)
    assert points[0].decision_error > 0.5 and points[-1].decision_error < 0.01
    assert points[0].shots_needed > 10 * points[-1].shots_needed


def test_shot_noise_falls_as_the_root_and_matches_the_shots_needed(study):
    needed = study.of("quantum")[0].shots_needed
    noisy = [point for point in study.of("shots") if point.value <= needed]
    assert len(noisy) > 3
    for point in noisy:
        assert point.decision_error == pytest.approx(0.1 * np.sqrt(needed / point.value), rel=0.5)


def test_the_cost_is_that_of_the_whole_model(study):
    resources = QSVMClassifier(backend="subspace").fit(X, Y).resources()
    for name in ("qubits", "copies", "cx", "shots"):
        assert study.cost[name] == getattr(resources, name)
    assert study.cost["rank"] == 4


def test_several_classes_sparse_rows_and_the_seed():
    rows, labels = sparse.csr_array(IRIS[::6]), np.array(["a", "b", "c"])[SPECIES[::6]]
    first, again, other = (
        run_study(rows, labels, against="shots", folds=2, seed=s) for s in (0, 0, 1)
    )
    assert first.points == again.points != other.points
    assert first.classes == ["a", "b", "c"] and first.settings == ["shots"]


def test_workers_change_nothing(study):
    with parallel_config("threading"):
        shared = run_study(X, Y, QSVMClassifier(n_jobs=2), against="shots", folds=2, seed=3)
    assert shared.of("shots") == study.of("shots")


def test_a_sweep_that_cannot_go_on_says_so_and_keeps_the_rest(monkeypatch):
    def fail(*arguments):
        raise PrecisionError("Out of reach.")

    monkeypatch.setattr("qsvm_circuits.study.sweeps.prune", fail)
    study = run_study(X, Y, against=["rows_kept", "cutoff"], folds=2)
    assert study.settings == ["cutoff"]
    assert "rows_kept stopped early: Out of reach." in str(study)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"folds": 1}, "folds must be"),
        ({"folds": 18}, "18 rows of each class, but 1 has 17"),
        ({"against": ["noise"]}, "against must be one of"),
        ({"model": QSVMClassifier("qsvt")}, "solver='qsvt'"),
        ({"model": QSVMClassifier(shots=10)}, "shots=10"),
        ({"model": QSVMClassifier(backend="aer")}, "backend must be"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        run_study(X, Y, **options)


def test_primal_is_studied_against_its_degree():
    study = run_study(X, Y, QSVMClassifier("primal"), folds=2, seed=3)
    assert study.settings == ["degree", "shots", "rows_kept"]
    lowest, *_, highest = study.of("degree")
    assert lowest.decision_error > 0.5 > 1e-4 > highest.decision_error
    assert_scores_like(lowest, QSVMClassifier(Primal(lowest.value), backend="subspace"))
    assert "copies" not in str(study)


def test_the_plots_show_the_points(study):
    panels = plot_study(study).axes[: len(SWEEPS)]
    for axes, setting in zip(panels, SWEEPS, strict=True):
        training, held_out, exact, svc = (line.get_ydata() for line in axes.lines)
        np.testing.assert_allclose(held_out, [100 * p.accuracy for p in study.of(setting)])
        np.testing.assert_allclose(training, [100 * p.training_accuracy for p in study.of(setting)])
        assert [exact[0], svc[0]] == [100 * study.of(name)[0].accuracy for name in ("exact", "svc")]


def test_the_files_hold_the_points(study, tmp_path):
    save_study(study, tmp_path / "new")
    assert sorted(os.listdir(tmp_path / "new")) == sorted(FILES)
    table = pd.read_csv(tmp_path / "new/study.csv")
    np.testing.assert_allclose(table.accuracy, [point.accuracy for point in study.points])
    assert json.loads((tmp_path / "new/study.json").read_text())["cost"] == study.cost


def test_a_failed_save_leaves_nothing_new(study, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    (tmp_path / "study.csv").write_text("old")
    for folder in (tmp_path, tmp_path / "new"):
        with pytest.raises(OSError, match="No space"):
            save_study(replace(study, points=study.points[:3]), folder)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
