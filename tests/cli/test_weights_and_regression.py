import json

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge, RidgeClassifier

from qsvm_circuits import load_model
from qsvm_circuits.cli.main import main
from tests.reference import relative_error

RNG = np.random.default_rng(0)
TABLE = pd.DataFrame(RNG.normal(size=(60, 2)), columns=["a", "b"])
TABLE["count"] = RNG.integers(4, size=60)
TABLE["price"] = 500 + 20 * TABLE.a + RNG.normal(size=60)
TABLE["kind"] = np.where(TABLE.a + RNG.normal(size=60) > 1.5, "Rare", "usual")
ROWS = TABLE[["a", "b"]].to_numpy()
PRICE, KIND = ["--regression", "--ignore", "kind"], ["--ignore", "price"]
WHOLE = ["--no-standardize", "--test-size", "0", "--weight", "count", "--model", "m.qsvm"]


@pytest.fixture(autouse=True)
def _table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    TABLE.to_csv("t.csv", index=False)


def train(*arguments):
    return main(["train", "t.csv", "--backend", "subspace", *arguments])


@pytest.mark.parametrize(("typed", "meant"), [("balanced", "balanced"), ("rare=4", {"Rare": 4})])
def test_class_and_sample_weights_match_ridge_classifier(typed, meant):
    assert train(*KIND, *WHOLE, "--class-weight", typed) == 0
    assert main(["predict", "m.qsvm", "t.csv", "-o", "out.csv"]) == 0
    ridge = RidgeClassifier(class_weight=meant).fit(ROWS, TABLE.kind, TABLE["count"])
    assert relative_error(pd.read_csv("out.csv").decision, ridge.decision_function(ROWS)) < 0.01


def test_a_regression_is_trained_saved_and_predicts(capsys):
    assert train(*PRICE, *WHOLE) == 0
    TABLE.to_csv("bare.csv", index=False, header=False)
    assert main(["predict", "m.qsvm", "bare.csv", "-o", "out.csv"]) == 0
    assert "root mean square error" in capsys.readouterr().err
    wanted = Ridge().fit(ROWS, TABLE.price, TABLE["count"]).predict(ROWS)
    found = pd.read_csv("out.csv")
    assert list(found) == ["prediction"]
    assert relative_error(found.prediction - 500, wanted - 500) < 0.01
    np.testing.assert_allclose(load_model("m.qsvm").predict(TABLE[["a", "b"]]), found.prediction)
    assert main(["resources", "--model", "m.qsvm"]) == 0
    assert main(["draw", "classification", "--model", "m.qsvm"]) == 0
    assert main(["resources", "t.csv", *PRICE]) == 0


def test_a_regression_is_scored_beside_the_exact_model_and_the_mean(capsys):
    assert train(*PRICE, "--json") == 0
    scores = json.loads(capsys.readouterr().out)
    assert scores["r2"] == pytest.approx(scores["classical_r2"], abs=0.01)
    assert scores["r2"] > 0.98 and scores["mean_r2"] <= 0 and scores["decision_error"] < 0.01
    assert train(*PRICE) == 0
    assert f"{scores['rmse']:.4g}  (R² {scores['r2']:.3f})" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--weight", "a"], "column 1 ('a'): the weight is negative"),
        (["--weight", "kind", "--label", "kind"], "both label and weight"),
        (["--weight", "mass"], "no column 'mass'"),
        (["--class-weight", "odd=2"], "the classes are 'Rare', 'usual'"),
        (["--class-weight", "rare=-2"], "must not be negative"),
        (["--class-weight", "even"], "expected balanced"),
        (["--regression"], "column 5 ('kind'), holds text"),
        ([*PRICE, "--class-weight", "balanced"], "A regression has no classes"),
        (["--ignore", "kind"], "--regression predicts numbers"),
    ],
)
def test_bad_input_names_its_cause(arguments, message, capsys):
    assert train(*arguments) != 0
    assert message in capsys.readouterr().err


def test_a_submitted_model_has_the_files_weights_and_headings():
    few = TABLE[:4].assign(kind=list("xyxy"), count=[1, 9, 2, 1])
    few.to_csv("t.csv", index=False)
    device = ["--solver", "kernel", "--backend", "fake_manila", "--allow-noisy", "--yes"]
    assert main(["submit", "t.csv", *KIND, *WHOLE, *device]) == 0
    wanted = RidgeClassifier().fit(ROWS[:4], few.kind, few["count"]).decision_function(ROWS)
    model = load_model("m.qsvm")
    np.testing.assert_allclose(model.exact_decision(TABLE[["a", "b"]]), wanted)
    with pytest.raises(ValueError, match="same order"):
        model.exact_decision(TABLE[["b", "a"]])
