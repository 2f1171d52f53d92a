import pytest
from PIL import Image

from qsvm_circuits.cli.main import main

IRIS = ["iris", "--classes", "versicolor,virginica", "--rows", "6"]


def test_a_circuit_is_printed_as_text(capsys):
    assert main(["draw", "training", *IRIS, "--clock-qubits", "3", "--steps", "7"]) == 0
    assert "exp(−iF̂Δt) × 7·2ʲ, j = 0 … 2" in capsys.readouterr().out


def test_a_saved_model_gives_the_same_picture_as_its_data(tmp_path):
    model, first, second = (str(tmp_path / name) for name in ("m.qsvm", "a.svg", "b.svg"))
    assert main(["train", *IRIS, "--backend", "subspace", "--model", model]) == 0
    assert main(["draw", "dme", *IRIS, "--depth", "2", "-o", first]) == 0
    assert main(["draw", "dme", "--model", model, "--depth", "2", "-o", second]) == 0
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()


def test_classes_picks_a_pair_of_a_saved_model(tmp_path, capsys):
    model = str(tmp_path / "m.qsvm")
    assert main(["train", "iris", "--rows", "9", "--solver", "kernel", "--model", model]) == 0
    assert main(["export", "labels", "--model", model, "--classes", "virginica,setosa"]) == 0
    assert '"classes": ["setosa", "virginica"]' in capsys.readouterr().out
    assert main(["draw", "labels", "--model", model, "--classes", "setosa,rose"]) != 0
    assert "'versicolor'" in capsys.readouterr().err


def test_stages_are_printed_or_written_as_text(tmp_path, capsys):
    assert main(["draw", "stages", "six-nine"]) == 0
    printed = capsys.readouterr().out
    assert main(["draw", "stages", "six-nine", "-o", str(tmp_path / "stages.txt")]) == 0
    assert "should hold" in printed
    assert (tmp_path / "stages.txt").read_text(encoding="utf-8") == printed


@pytest.mark.parametrize("name", ["kernel", "spectrum", "step-errors", "router-tree"])
def test_a_plot_is_written(name, tmp_path):
    assert main(["draw", name, "six-nine", "-o", str(tmp_path / "plot.svg")]) == 0
    assert (tmp_path / "plot.svg").read_bytes().startswith(b"<?xml")


@pytest.mark.parametrize("name", ["dme", "step-errors"])
def test_width_and_resolution(name, tmp_path):
    path = str(tmp_path / "picture.png")
    assert main(["draw", name, "six-nine", "--width", "5", "--dpi", "60", "-o", path]) == 0
    assert Image.open(path).width == 300


def test_a_drawing_holds_every_row_of_the_file(tmp_path, capsys):
    (path := tmp_path / "three.csv").write_text("1,2,a\n3,1,b\n2,2,a\n")
    drawings = []
    for options in ([], ["--test-size", "0"], ["--test-size", "1"]):
        assert main(["draw", "qram", str(path), *options]) == 0
        drawings.append(capsys.readouterr().out)
    assert drawings[0] == drawings[1] != drawings[2]


def test_the_boundary_carries_the_files_column_names(tmp_path):
    rows = "1,2,0,lo\n2,1,1,lo\n1,1,0,lo\n5,6,1,hi\n6,4,0,hi\n6,6,1,hi\n"
    (data := tmp_path / "data.csv").write_text('cost $ per $,"size, net",other,label\n' + rows)
    arguments = ["--columns", "cost $ per $", "size, net", "-o", str(tmp_path / "plot.svg")]
    assert main(["draw", "boundary", str(data), "--test-size", "0", *arguments]) == 0
    assert "<!-- size, net -->" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["trotter", "iris"], "trotter-step"),
        (["training", "iris", "--depth", "9", "-o", "x.png"], "would work"),
        (["training", "iris", "-o", "x.jpg"], ".png"),
        (["spectrum", "iris"], "-o"),
        (["spectrum", "iris", "--depth", "1", "-o", "x.png"], "--depth has no effect"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(
    arguments, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert main(["draw", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
