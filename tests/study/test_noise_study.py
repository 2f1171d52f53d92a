import json

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_iris

from qsvm_circuits import HHL, load_model
from qsvm_circuits.analysis import plot_router_tree
from qsvm_circuits.cli import study as study_command
from qsvm_circuits.cli.main import main
from qsvm_circuits.gates import BucketBrigadeQRAM
from qsvm_circuits.study import run_noise_study

X, Y = load_iris(return_X_y=True)


def test_the_tolerated_rate_leaves_f_a_tenth_off():
    options = {"solvers": ["compiled"], "cells": []}
    study = run_noise_study(X, Y, rates=[0, 1e-3, 0.1], **options)
    assert study.errors["compiled"][0] < 0.01 < 0.5 < study.errors["compiled"][-1]
    again = run_noise_study(X, Y, rates=[study.tolerated["compiled"]], **options)
    assert again.errors["compiled"] == pytest.approx([0.1], rel=0.05)
    assert again.tolerated == {"compiled": None}


def test_a_solver_that_is_too_large_is_named_and_the_rest_go_on():
    solvers = [HHL(clock_qubits=12), "compiled"]
    study = run_noise_study(sparse.csr_array(X), Y, solvers=solvers, rates=[0.1], cells=[])
    assert list(study.errors) == ["compiled"]
    assert '"hhl" is left out. The noisy engine would need' in repr(study)


def test_a_multiplexers_infidelity_grows_with_its_cells_and_a_qrams_less():
    found = run_noise_study(X, Y, solvers=["compiled"], rates=[], cells=[16, 128]).memories
    growth = {memory: points[128] / points[16] for memory, points in found.items()}
    assert found["multiplexer"][128] == pytest.approx(0.9 * 128e-6, rel=0.05)
    assert growth["QRAM"] < 5 > growth["QRAM, swaps opened"] and growth["multiplexer"] > 7.5


def test_the_command_writes_its_three_files(tmp_path, monkeypatch, capsys):
    def shorter(*problem, **options):
        return run_noise_study(*problem, rates=[1e-3], cells=[4, 6], **options)

    monkeypatch.setattr(study_command, "run_noise_study", shorter)
    command = [
        "study",
        "iris",
        "--solver",
        "primal",
        "--against",
        "gate-noise",
        "-o",
        str(tmp_path),
    ]
    assert main([*command, "--against", "shots"]) == 2
    assert main(command) == 0
    assert "primal" in capsys.readouterr().out
    assert list(json.loads((tmp_path / "study.json").read_text())["errors"]) == ["primal"]
    assert len((tmp_path / "study.csv").read_text().splitlines()) == 1 + 1 + 5
    assert (tmp_path / "study.png").stat().st_size > 10_000


def test_training_takes_a_rate_and_the_saved_model_keeps_it(tmp_path, capsys):
    train = ["train", "six-nine", "--solver", "compiled", "--noise", "0.01", "--json"]
    assert main([*train, "--backend", "aer"]) == main([*train, "--noise", "7"]) == 2
    assert main([*train, "--model", str(tmp_path / "m.qsvm")]) == 0
    assert '"noisy"' in capsys.readouterr().out
    assert load_model(tmp_path / "m.qsvm").backend == "depolarizing:0.01"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rates": [2]}, "A rate must be a chance"),
        ({"rows": 100}, "more than 100 rows"),
        ({"solvers": ["quick"]}, "solver must be one of"),
        ({"cells": [1]}, "cells must be"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        run_noise_study(X, Y, **options)


@pytest.mark.parametrize(("fault", "spoiled"), [((0, 0), 16), ((1, 1), 8), ((2, 3), 4)])
def test_the_router_tree_marks_the_addresses_below_a_fault(fault, spoiled):
    qram = BucketBrigadeQRAM(np.arange(16), 4)
    (axes,) = plot_router_tree(qram, fault=fault).axes
    boxes = [text for text in axes.texts if text.get_bbox_patch() and text.get_position()[1] == 4]
    marked = [int(box.get_text()) for box in boxes if box.get_bbox_patch().get_facecolor()[1] < 1]
    assert marked == list(range(16 - spoiled, 16))
    assert not qram.redefined
