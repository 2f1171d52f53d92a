import json

import numpy as np
import pytest

from qsvm_circuits import HHL, QSVMClassifier, load_model, registry
from qsvm_circuits.cli.main import main
from qsvm_circuits.cli.options import load_split
from qsvm_circuits.study.svc import svc_like

QUICK = ["--backend", "subspace"]


def train(capsys, *arguments):
    assert main(["train", *arguments, *QUICK, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_demo_runs_on_aer_and_agrees_with_the_exact_model(capsys):
    assert main(["demo"]) == 0
    lines = {line[:20].strip(): line[20:] for line in capsys.readouterr().out.splitlines()}
    assert lines["Split"] == "70 rows to train, 30 held out"
    assert lines["Engine"].startswith("aer") and "subspace" not in lines["Engine"]
    assert lines["quantum LS-SVM"] == lines["exact LS-SVM"]
    assert {"scikit-learn SVC", "Qubits", "Copies"} <= lines.keys()


def test_json_holds_the_scores_of_the_saved_model(capsys, tmp_path):
    path = tmp_path / "model.qsvm"
    result = train(capsys, "wine", "--rows", "20", "--shots", "100", "--model", str(path))
    assert (result["rows"], result["features"], result["training_rows"]) == (178, 13, 20)
    model, split = load_model(path), load_split("wine", {"rows": 20})
    quantum = model.labels_of(model.decide(split.X_test).values)
    classical = model.labels_of(model.exact_decision(split.X_test))
    assert result["accuracy"] == np.mean(quantum == split.y_test)
    assert result["classical_accuracy"] == np.mean(classical == split.y_test)
    assert result["agreement"] == np.mean(quantum == classical) < 1
    assert result["engine"] == "subspace" and result["unresolved"] > 0


def test_six_nine_gives_the_published_values(capsys, tmp_path):
    train(capsys, "six-nine", "--model", str(tmp_path / "m"))
    values = load_model(tmp_path / "m").decision_function(load_split("six-nine", {}).X_test)
    for_six = [0.6860, -0.6734, 0.6547, 0.7487, -0.5155, 0.6121, -0.4191, -0.6539]
    np.testing.assert_allclose(-values, for_six, rtol=0.01)


def test_options_reach_the_classifier(capsys, tmp_path):
    options = ["-C", "3", "--standardize", "--clock-qubits", "3", "--steps", "4", "--seed", "7"]
    train(capsys, "six-nine", *options, "--model", str(tmp_path / "m"))
    model = load_model(tmp_path / "m")
    assert (model.C, model.standardize, model.fit_intercept) == (3, True, False)
    assert model.solver == HHL(clock_qubits=3, steps=4) and model.random_state == 7


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("--solver qsvt --qsvt-degree 21", {"degree": 21}),
        ("--solver compiled --gains reciprocal", {"gains": "reciprocal"}),
        ("--solver compiled --matrix measured", {"matrix": "measured"}),
        ("--solver kernel --no-denoise", {"denoise": False}),
        ("--loader qram --bits 9", {"bits": 9}),
    ],
)
def test_each_solver_and_loader_takes_its_settings(capsys, options, settings):
    assert settings.items() <= train(capsys, "six-nine", *options.split())["settings"].items()


def test_pruning_and_training_on_every_row(capsys):
    options = ["--classes", "setosa,virginica", "--prune-to", "8", "--test-size", "0"]
    result = train(capsys, "iris", *options)
    assert (result["training_rows"], result["kept_rows"], result["accuracy"]) == (100, 8, None)


def test_sparse_rows_train_and_predict(capsys, tmp_path):
    path = tmp_path / "words"
    path.write_text("".join(f"{k % 2} {1 + k % 2}:1 {60_000 - k}:0.1\n" for k in range(20)))
    result = train(capsys, str(path), "--no-standardize", "--model", str(tmp_path / "m"))
    assert result["accuracy"] == result["svc_accuracy"] == 1
    assert main(["predict", str(tmp_path / "m"), str(path)]) == 0
    assert "20 of 20 agree" in capsys.readouterr().err


def test_the_data_is_never_overwritten(capsys, tmp_path):
    data, link = tmp_path / "data.csv", tmp_path / "link"
    data.write_text("1,a\n2,b\n")
    link.symlink_to(data)
    assert main(["train", str(data), "--model", str(link)]) == 2
    assert "is an input" in capsys.readouterr().err
    assert data.read_text() == "1,a\n2,b\n"


def test_svc_is_given_a_kernel_that_it_does_not_know_by_name(monkeypatch):
    monkeypatch.setitem(registry.KINDS["kernel"], "bell", registry.KINDS["kernel"]["rbf"])
    split = load_split("iris", {"rows": 15})
    predictions = []
    for kernel in ("bell", "rbf"):
        model = QSVMClassifier(kernel=kernel, gamma=3).plan(split.X_train, split.y_train)
        predictions.append(svc_like(model, split.X_train, split.y_train)(split.X_test))
    np.testing.assert_array_equal(*predictions)


def test_only_a_model_is_replaced_by_a_model(capsys, tmp_path):
    (other := tmp_path / "precious.csv").write_text("1,a\n")
    assert main(["train", "six-nine", "--model", str(other)]) == 2
    assert "is no qsvm_circuits model" in capsys.readouterr().err and other.read_text() == "1,a\n"
    for C in ("1", "3"):
        train(capsys, "six-nine", "-C", C, "--model", str(tmp_path / "m"))
    assert load_model(tmp_path / "m").C == 3
    with pytest.raises(FileExistsError):
        load_model(tmp_path / "m").save(other)


def test_a_rare_class_shows_in_the_baseline_and_the_recall(capsys, tmp_path):
    path = tmp_path / "rare.csv"
    path.write_text("".join(f"{k % 9},{'no' if k % 10 else 'yes'}\n" for k in range(100)))
    result = train(capsys, str(path))
    assert result["accuracy"] == result["majority_accuracy"] == 0.9
    assert result["recall"] == {"no": 1, "yes": 0}
