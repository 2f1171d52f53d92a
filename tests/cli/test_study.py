import json
import os

import pytest

from qsvm_circuits.cli.main import main


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_second_study_never_replaces_the_first(capsys):
    os.mkdir("iris-study")
    options = "--classes setosa,virginica --rows 20 -C 2 --folds 2 --against clock-qubits"
    assert main(["study", "iris", *options.split()]) == 0
    printed = capsys.readouterr().out
    assert "20 rows" in printed and "C = 2" in printed and "exact LS-SVM" in printed
    assert "clock qubits" in printed and "rows kept" not in printed
    assert not os.listdir("iris-study") and len(os.listdir("iris-study-2")) == 3


def test_json_is_what_is_saved(capsys, tmp_path):
    assert main(["study", "six-nine", "--against", "cutoff", "-o", "out", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == json.loads((tmp_path / "out/study.json").read_text())
    assert printed["options"]["C"] == 2 and printed["engine"] == "subspace"


@pytest.mark.parametrize("options", ["-o study.csv", "-o .", "-o no/where", "--folds 3"])
def test_bad_input_writes_nothing(tmp_path, options):
    (tmp_path / "study.csv").write_text("1,a\n2,b\n3,a\n4,b\n")
    assert main(["study", "study.csv", "--folds", "2", *options.split()]) == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["1,a\n2,b\n3,a\n4,b\n"]
