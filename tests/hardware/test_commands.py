import io
import json

import numpy as np
import pandas as pd
import pytest

from qsvm_circuits import Compiled, collect, submit
from qsvm_circuits.cli.main import main
from qsvm_circuits.hardware.record import path_of, run_names
from tests.ibm_double import DEVICE, NEW_LABELS, NEW_ROWS, six_nine

KINGSTON = ["--backend", "fake_kingston", "--yes"]
SWAP_TEST = ["submit", "six-nine", "--circuit", "swap-test", "--shots", "64"]


def as_json(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def fields(text):
    return {line[:20].strip(): line[20:] for line in text.splitlines()}


def test_six_nine_is_shown_beside_the_noiseless_and_the_exact_values(capsys):
    assert main(["submit", "six-nine", "--solver=compiled", *KINGSTON]) == 0
    lines = fields(out := capsys.readouterr().out)
    cost = ["Jobs", "Circuits", "Shots", "Two-qubit gates", "Expected fidelity", "QPU seconds"]
    assert list(lines)[:7] == ["Device", *cost]
    assert (lines["Accuracy"], lines["Engine"]) == ("8 of 8", "fake_kingston (simulated)")
    assert lines["Device"] == lines["Engine"]
    assert "no speed-up" in out
    result = as_json(capsys, "collect")
    assert result["run"] == lines["Run"] and result["exact"][0] == pytest.approx(-0.6860, abs=1e-4)
    np.testing.assert_allclose(result["ideal"], result["exact"], rtol=0.01)
    np.testing.assert_allclose(result["decisions"], result["exact"], rtol=0.1)
    misses = np.subtract(result["decisions"], result["exact"])
    assert result["error"] == pytest.approx(
        np.linalg.norm(misses) / np.linalg.norm(result["exact"])
    )


@pytest.mark.parametrize(
    "name", ["qram", "norm-estimation", "swap-test", "distance", "dme", "trotter-step"]
)
def test_blocks_come_back_beside_their_ideal_distributions(name, capsys):
    data = ["iris", "--classes", "setosa,virginica", "--rows", "3", "--no-fit-intercept"]
    result = as_json(capsys, "submit", *data, "--circuit", name, *KINGSTON)
    assert 0.95 < result["fidelity"] < 1 and sum(result["ideal"]) == pytest.approx(1)
    assert len(result["probabilities"]) == 2 ** sum(result["registers"].values())


def test_a_block_takes_the_given_row(capsys):
    assert main([*SWAP_TEST, "--row", "0.935,-0.354", *KINGSTON]) == 0  # at 90° to the last row
    *_, header, zero, one = capsys.readouterr().out.splitlines()
    assert header.split() == ["test", "device", "ideal"]
    assert (zero.split()[::2], one.split()[::2]) == (["0", "0.5000"], ["1", "0.5000"])


def test_the_smallest_hhl_circuit_runs(capsys):
    options = ["--solver=hhl", "--clock-qubits=2", "--steps=1", "--rows=2", "--test-size=2"]
    result = as_json(capsys, "submit", "six-nine", *options, "--allow-noisy", *KINGSTON)
    misses = np.abs(np.subtract(result["decisions"], result["ideal"]))
    assert result["copies"] > 0 and (misses < 3 * np.array(result["standard_errors"])).all()


def test_a_kernel_matrix_comes_back_beside_the_ideal_one(capsys):
    options = ["--solver=kernel", "--rows=4", "--test-size=0", "--shots=20000"]
    result = as_json(capsys, "submit", "six-nine", *options, *KINGSTON)
    np.testing.assert_allclose(result["kernel_matrix"], result["ideal_kernel_matrix"], atol=0.15)
    assert main(["collect"]) == 0
    assert fields(capsys.readouterr().out)["Kernel matrix"].startswith("4 × 4")


def test_a_users_file_is_submitted_listed_collected_and_used(ibm, tmp_path, capsys):
    data, model, labels = tmp_path / "fruit.csv", tmp_path / "model.qsvm", tmp_path / "labels.csv"
    kinds = {"=plum": "1,0;soft", "pear": "5,0;hard", "fig": "9,0;soft"}
    data.write_text("kind;size;skin\n" + "".join(f"{k};{v}\n" for k, v in kinds.items()) * 2)
    options = ["--label=kind", "--rows=3", "--test-size=1", "--terms=3", "--shots=4096", "--yes"]
    ibm.holding = True
    run = as_json(capsys, "submit", data, *options)["run"]
    assert main(["collect", run, "--no-wait"]) == 3
    assert main(["jobs"]) == 0
    assert capsys.readouterr().out.split()[-6:] == [DEVICE, "classifier", "0", "of", "9", "queued"]

    ibm.holding = False
    assert as_json(capsys, "jobs", "--offline")[0]["state"] == "queued"
    assert as_json(capsys, "jobs")[0]["state"] == "finished"
    ibm.on_step = pytest.fail  # the results are in the record
    assert main(["collect", run, "--model", str(model), "-o", str(labels)]) == 0
    assert fields(capsys.readouterr().out)["Accuracy"] == "1 of 1"
    assert len(labels.read_text().splitlines()) == 2
    predicted = as_json(capsys, "predict", model, data, "--shots=10000")["predictions"]
    assert [row["label"] for row in predicted] == list(kinds) * 2


@pytest.mark.parametrize(("answer", "sent"), [("y\n", 1), ("n\n", 0), ("\n", 0), ("", 0)])
def test_the_cost_is_shown_and_only_a_yes_sends(answer, sent, ibm, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert main(SWAP_TEST) == 1 - sent
    printed = capsys.readouterr()
    assert "QPU seconds" in printed.out and ("Nothing was sent" in printed.err) != sent
    assert len(ibm.jobs()) == len(run_names()) == sent


def test_a_dry_run_sends_nothing_and_the_budget_is_ten_minutes(ibm, capsys):
    costly = [*SWAP_TEST, "--shots=5000000", "--yes"]
    assert main([*costly, "--dry-run"]) == 0
    assert "needs --max-qpu-seconds" in capsys.readouterr().err
    assert main(costly) == 2
    assert "max_qpu_seconds is 600" in capsys.readouterr().err
    assert as_json(capsys, *costly, "--dry-run")["shots"] == 2 * 5_000_000
    assert not ibm.jobs() and not run_names()


def test_an_unreadable_record_hides_no_other_run(ibm, capsys, caplog):
    run = as_json(capsys, *SWAP_TEST, "--yes")["run"]
    path_of("0" * 12).write_text("not a record")

    def disconnected(step):
        raise OSError("No route")

    ibm.on_step = disconnected
    listed = {each["name"]: each["state"] for each in as_json(capsys, "jobs")}
    assert listed == {"0" * 12: "unreadable", run: "queued"} and "last seen" in caplog.text
    assert main(["collect"]) == 2 and main(["collect", run]) == 1
    assert f"No route. `qsvm collect {run}` carries on" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("submit six-nine --backend aer", "Only a device takes a submission"),
        ("submit six-nine --backend kingston", "a name such as ibm_kingston"),
        ("submit six-nine", "No IBM Quantum account"),
        ("submit six-nine --circuit swap", "no circuit named 'swap'"),
        ("submit six-nine --row 1,2", "--row needs --circuit"),
        ("submit six-nine --circuit qram --model m", "no model or labels to save"),
        ("submit six-nine --model no/folder/m", "Cannot write"),
        ("submit six-nine --model m -o m", "both name m"),
        ("submit six-nine --max-qpu-seconds nan", "positive, finite"),
        (
            "submit six-nine --solver compiled --test-size 0 --backend fake_manila",
            "without rows to classify",
        ),
        ("collect", "no run to collect"),
    ],
)
def test_bad_input_gets_one_message(line, message, capsys):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert message in printed.err and printed.err.count("Error") == 1 and not printed.out


def test_python_takes_data_frames_and_leaves_the_model_alone():
    model, X, y = six_nine("compiled", backend="fake_manila", random_state=0, shots=None)
    X, new = (pd.DataFrame(rows, columns=["u", "v"]) for rows in (X, NEW_ROWS))
    result = collect(submit(model, X, y, new, NEW_LABELS))
    assert not hasattr(model, "classes_") and result.labels.tolist() == NEW_LABELS
    assert result.model.predict(new).tolist() == NEW_LABELS
    with pytest.raises(ValueError, match="feature names should match"):
        submit(model, X, y, new[["v", "u"]])


def test_what_a_record_cannot_hold_is_refused():
    with pytest.raises(ValueError, match="callable kernel"):
        submit(*six_nine("compiled", kernel=lambda a, b: a @ b.T), NEW_ROWS)
    with pytest.raises(ValueError, match="built from earlier results"):
        submit(*six_nine(Compiled(matrix="measured"), backend="fake_manila", shots=4096), NEW_ROWS)
