"""The solver "walk" under a device's noise: its layout, its terms, its refusals and its command."""

import re

import numpy as np
import pytest
from qiskit.quantum_info import Statevector

from benchmarks._noisy_runs import draw, drifted, error, noisy_run
from qsvm_circuits import IBMDevice, LimitError, QSVMClassifier, Walk, estimate, load_model, run
from qsvm_circuits.cli.main import main
from qsvm_circuits.engines.batch import without_measurements
from qsvm_circuits.hardware.heavy_hex import on_heavy_hex
from qsvm_circuits.hardware.record import run_names
from qsvm_circuits.hardware.walk_terms import WalkFaults
from tests.hardware.test_commands import as_json
from tests.ibm_double import DEVICE

KINGSTON = drifted("fake_kingston", 1)


def walk(rows, features, rounds):
    X = np.random.default_rng(rows).normal(size=(rows, features))
    X[1] = 0
    model = QSVMClassifier(Walk(1 + rounds), standardize=False, fit_intercept=False)
    return model.plan(X, np.arange(rows) % 2).training_circuit()


@pytest.mark.parametrize("size", [(4, 1, 0), (7, 2, 3), (5, 3, 1), (15, 4, 4), (20, 2, 2)])
def test_the_heavy_hex_circuit_has_the_same_outcomes_and_needs_no_routing(size):
    laid_out = on_heavy_hex(circuit := walk(*size))
    body, measured = without_measurements(laid_out)
    chances = Statevector(body).probabilities([body.find_bit(qubit).index for qubit in measured])
    np.testing.assert_allclose(chances, run(circuit, "aer-literal").probabilities, atol=1e-7)
    costs = {"cx": 1, "cz": 1, "swap": 3, "unitary": 3}
    written = sum(costs.get(item.name, 0) for item in laid_out.data)
    assert KINGSTON.transpile([circuit])[0].two_qubit_gates <= written


def test_an_edited_walk_is_left_to_qiskit():
    circuit = walk(7, 2, 1)
    circuit.data.insert(1, circuit.data[0])
    assert on_heavy_hex(circuit) is None


@pytest.mark.parametrize("factor", [1, 1.5])
def test_seven_rows_are_trained_and_mitigation_helps(factor):
    model = QSVMClassifier("walk", backend=drifted("fake_kingston", factor), random_state=0)
    found = noisy_run(model, *draw("iris", 7, 4, seed=0))
    assert error(found.values, found.exact) < min(0.15, error(found.unmitigated, found.exact) / 1.5)
    assert np.mean(abs(found.values - found.noiseless) <= found.errors) >= 0.8
    assert error(found.noiseless + found.errors, found.noiseless) < 0.25
    settings = model.report_.settings
    assert 4 < settings["terms"] < settings["terms_for_tol"]
    assert 0.01 < settings["truncation_error"] < 0.1 and 0.01 < model.report_.error < 0.2


def test_a_problem_too_large_is_refused_with_sizes_that_do_fit():
    def cost(rows, features, device=KINGSTON):
        X = np.random.default_rng(0).normal(size=(rows, features))
        return estimate(QSVMClassifier("walk", backend=device), X, np.arange(rows) % 2)

    with pytest.raises(LimitError, match="200 rows × 30 features are too many") as refusal:
        cost(200, 30)
    sizes = [tuple(map(int, each)) for each in re.findall(r"(\d+) × (\d+)", str(refusal.value))]
    assert len(sizes) > 1 and max(sizes)[0] >= 31
    assert cost(*min(sizes)).qpu_seconds < 120
    with pytest.raises(LimitError, match=r"needs 6 qubits\. What fits.* 7 × 2"):
        cost(15, 4, IBMDevice("fake_manila"))


def test_no_pair_of_classes_is_sent_if_a_later_one_is_too_large(ibm):
    X, y = np.random.default_rng(0).normal(size=(303, 2)), [0, 0, 1] + [2] * 300
    with pytest.raises(LimitError, match="302 rows × 2 features are too many"):
        QSVMClassifier("walk", backend=DEVICE, max_qpu_seconds=600).fit(X, y)
    assert not ibm.jobs()


def test_no_number_of_shots_buys_what_gate_errors_leave():
    flawless, noisy = (WalkFaults(n, n).filter(2, range(1, 8), shots=10**15) for n in (0, 0.5))
    assert flawless.error < 0.001 < 0.005 < noisy.error


def test_too_few_shots_are_refused_as_such():
    with pytest.raises(LimitError, match="more shots"):
        QSVMClassifier("walk", backend=KINGSTON, shots=20).fit(*draw("iris", 7, 2, seed=0)[:2])


def test_submit_trains_in_one_job_and_the_model_predicts_with_no_device(ibm, tmp_path, capsys):
    ibm.holding, path = True, tmp_path / "walk.qsvm"
    name = as_json(capsys, "submit", "six-nine", "--shots=2048", "--yes")["run"]
    ibm.holding = False
    result = as_json(capsys, "collect", name, "--model", path)
    assert (result["solver"], result["accuracy"], len(ibm.jobs())) == ("walk", 1, 1)
    np.testing.assert_allclose(result["decisions"], result["exact"], rtol=0.2)

    ibm.on_step = pytest.fail
    assert load_model(path).report_.settings["chebyshev"] == result["settings"]["chebyshev"]
    assert main(["submit", "wine", "--backend=fake_kingston", "--yes"]) == 2
    assert "What fits" in capsys.readouterr().err and run_names() == [name]
