import json

import pytest
from qiskit import qasm3

from qsvm_circuits.analysis.exporting import METADATA_PREFIX
from qsvm_circuits.analysis.plots import costs as cost_plots
from qsvm_circuits.cli.main import main

IRIS = ["iris", "--classes", "versicolor,virginica", "--rows", "6"]
SIZES = ["--rows", "8", "--features", "4", "--condition", "10"]


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


def test_a_saved_model_counts_and_exports_as_its_data_does(printed, tmp_path):
    printed("train", *IRIS, "--backend", "subspace", "--model", model := tmp_path / "m.qsvm")
    for command in (["resources"], ["export", "query", "--row", "6,3,5,2"]):
        assert printed(*command, "--model", model) == printed(*command, *IRIS)


def test_counts_as_json(printed):
    block = json.loads(printed("resources", *IRIS, "--circuit", "swap-test", "--json"))
    assert (block["qubits"], block["toffolis"], block["estimated"]) == (5, 2, ["t_gates"])
    assert len(json.loads(printed("resources", "iris", "--rows", "9", "--json"))["pairs"]) == 3
    assert len(json.loads(printed("resources", *IRIS, "--compare", "--json"))["choices"]) >= 10


def test_sizes_alone(printed, tmp_path, monkeypatch):
    monkeypatch.setattr(cost_plots, "_range", lambda *_: [4, 8])
    assert "full algorithm" in printed("resources", *SIZES, "--plot-published", tmp_path / "a.svg")
    assert (tmp_path / "a.svg").read_bytes().startswith(b"<?xml")
    assert "solver qsvt, loader rotations" in printed("resources", *SIZES, "--solver", "qsvt")


def test_physical_estimates_from_data_and_from_sizes(printed):
    def estimate(*arguments):
        chosen = ["--solver", "primal", "--loader", "qrom", "--physical", "--json"]
        return json.loads(printed("resources", *arguments, *chosen))

    usual, better = estimate(*IRIS), estimate(*IRIS, "--error-rate", "1e-4")
    assert better["code_distance"] < usual["code_distance"]
    sizes = ["--rows", "1000000", "--features", "30", "--condition", "1e4"]
    estimating = estimate(*sizes, "--amplitude-estimation", "auto")
    assert estimating["seconds"] < estimate(*sizes)["seconds"] / 10
    table = printed("resources", *SIZES, "--physical")
    assert all(word in table for word in ("qrom", "factories", "Assumptions", "~ marks"))


def test_a_files_names_reach_the_export_as_text(printed, tmp_path):
    rows = "1,2,*/ $lo\n2,1,*/ $lo\n5,6,hi\n6,4,hi\n"
    (data := tmp_path / "data.csv").write_text('"a ""$x$""",b;,label\n' + rows)
    program = printed("export", "labels", data, "--test-size", "0")
    names = json.loads(program.splitlines()[1].removeprefix(METADATA_PREFIX))
    assert names == {"classes": ["*/ $lo", "hi"], "columns": ['a "$x$"', "b;"]}
    assert qasm3.loads(program).num_qubits == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resources"], "--rows M"),
        (["resources", "iris", "--circuit", "trotter"], "trotter-step"),
        (["resources", "iris", "--features", "4"], "sizes alone"),
        (["resources", "iris", "--compare", "--circuit", "dme"], "--circuit"),
        (["resources", *SIZES, "--kernel", "rbf"], "--kernel has no effect"),
        (["resources", *SIZES, "--amplitude-estimation", "2"], "needs --solver kernel or primal"),
        (["resources", *IRIS, "--physical", "--error-rate", "0.01"], "threshold"),
        (["resources", *IRIS, "--physical", "--budget", "1"], "between 0 and 1"),
        (["resources", *SIZES, "--plot", "a.jpg"], ".png"),
        (["export", "trotter", "iris"], "trotter-step"),
        (["export", "training"], "DATA"),
        (["export", "training", "iris", "-o", "a.txt"], ".qasm"),
        (["export", "training", "iris", "--format", "qpy"], "--output"),
        (["export", "training", *IRIS, "-o", "a.qasm2"], "fits as qasm3"),
        (["export", "query", *IRIS, "--row", "1,2,nan,4"], "finite"),
        (["export", "query", *IRIS, "--row", "1,2"], "4 features"),
    ],
)
def test_bad_input_is_explained(arguments, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
