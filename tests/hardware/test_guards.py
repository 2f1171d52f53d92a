"""What is refused before anything is paid for."""

import multiprocessing
import re

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator
from sklearn.model_selection import GridSearchCV

from qsvm_circuits import (
    HHL,
    BudgetError,
    Compiled,
    IBMDevice,
    LimitError,
    Primal,
    QSVMClassifier,
    SwapTestKernel,
    collect,
    estimate,
    load_model,
    submit,
)
from qsvm_circuits.hardware import native, rehearsal, requests
from qsvm_circuits.hardware.record import run_names
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from tests.ibm_double import DEVICE, NEW_ROWS, six_nine
from tests.reference import two_classes

WHAT_FITS = '.*What fits today.*solver="compiled"'


def test_without_a_budget_nothing_is_even_contacted(ibm):
    ibm.on_step = pytest.fail
    model, X, y = six_nine(max_qpu_seconds=None)
    for call in (model.fit, SwapTestKernel(backend=DEVICE), lambda X, y: submit(model, X, y)):
        with pytest.raises(BudgetError, match="only within a budget"):
            call(X, X if isinstance(call, SwapTestKernel) else y)


def test_the_estimate_is_the_least_budget_and_the_service_enforces_it(ibm):
    model, X, y = six_nine(max_qpu_seconds=None, shots=1000)
    cost = estimate(model, X, y)
    assert (cost.device, cost.jobs, cost.circuits, cost.shots) == (
        DEVICE,
        1,
        6,
        6000,
    )  # with noisier copies
    assert cost.qpu_seconds == pytest.approx(2 + 6000 * 250e-6, rel=0.05)
    with pytest.raises(BudgetError, match=f"budget of {cost.reserved_seconds} QPU seconds"):
        submit(model.set_params(max_qpu_seconds=cost.reserved_seconds - 1), X, y)
    assert not ibm.jobs() and not run_names()
    submit(model.set_params(max_qpu_seconds=cost.reserved_seconds), X, y)
    assert [job["cost"] for job in ibm.jobs()] == [cost.reserved_seconds]


def test_a_grid_search_shares_one_budget(ibm):
    model, X, y = six_nine("compiled", backend=DEVICE, max_qpu_seconds=30)
    folds = [([0, 1], [2])]
    search = GridSearchCV(model, {"C": [0.1, 0.5, 2, 8]}, cv=folds, error_score="raise")
    with pytest.raises(BudgetError, match="on top of the 28 that earlier jobs reserved"):
        search.fit([*X, [0.6, 0.3]], [*y, 6])
    assert [job["cost"] for job in ibm.jobs()] == [14, 14]


def test_worker_processes_spend_nothing(ibm, monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "name", "LokyProcess-1")
    ibm.on_step = pytest.fail
    model, X, y = six_nine()
    with pytest.raises(BudgetError, match="n_jobs=None"):
        model.fit(X, y)


def test_a_loaded_or_collected_model_spends_nothing(ibm, tmp_path):
    model, X, y = six_nine("compiled")
    collected = collect(submit(model, X, y, NEW_ROWS[:1])).model
    model.fit(X, y).save(tmp_path / "model.qsvm")
    ibm.on_step = pytest.fail
    for each in (load_model(tmp_path / "model.qsvm"), collected):
        assert each.report_.engine == DEVICE != each.decide(NEW_ROWS).engine
        with pytest.raises(BudgetError):
            each.set_params(backend=DEVICE).predict(NEW_ROWS)


def test_a_device_without_reset_refuses_copies():
    with pytest.raises(LimitError, match="fake_miami cannot reset" + WHAT_FITS):
        estimate(*six_nine(HHL(clock_qubits=1, steps=1), backend="fake_miami"), NEW_ROWS)


def test_too_wide_and_too_deep_are_refused_even_where_noise_is_allowed(ibm):
    device = IBMDevice(DEVICE, allow_noisy=True)
    rows = np.random.default_rng(0).normal(size=(16, 2))
    model = QSVMClassifier(backend=device, max_qpu_seconds=600)
    with pytest.raises(
        LimitError, match=rf"too wide: it has \d+ qubits and {DEVICE} has 7{WHAT_FITS}"
    ):
        submit(model, rows, [0, 1] * 8, circuit="qram")
    with pytest.raises(LimitError, match="too deep" + WHAT_FITS):
        submit(*six_nine(HHL(clock_qubits=1, steps=10**12), backend=device), NEW_ROWS)
    assert not ibm.jobs() and not run_names()


@pytest.mark.parametrize("steps", [20, 2000], ids=["after routing", "before unrolling"])
def test_only_noise_is_refused(steps, ibm):
    with pytest.raises(LimitError, match=f"only noise{WHAT_FITS}.*--allow-noisy"):
        submit(*six_nine(HHL(clock_qubits=1, steps=steps)), NEW_ROWS)
    assert not ibm.jobs()


def test_noise_can_be_asked_for(ibm):
    noisy = six_nine(HHL(clock_qubits=1, steps=20), backend=IBMDevice(DEVICE, allow_noisy=True))
    assert estimate(*noisy, NEW_ROWS).fidelity < 0.1


@pytest.mark.parametrize(("solver", "shots"), [("compiled", 1), ("kernel", 64)])
def test_too_few_shots_are_refused_and_the_advised_number_is_taken(solver, shots):
    model, X, y = six_nine(solver, backend="fake_kingston", shots=shots)
    with pytest.raises(LimitError, match=r"mostly noise.*It needs about") as refusal:
        estimate(model, X, y, NEW_ROWS)
    advised = int(re.search(r"about ([\d,]+) shots", str(refusal.value))[1].replace(",", ""))
    assert estimate(model.set_params(shots=advised), X, y, NEW_ROWS).fidelity > 0.1


def test_predict_refuses_too_few_shots_too():
    model, X, y = six_nine(HHL(clock_qubits=1, steps=1), backend="fake_kingston", shots=4)
    with pytest.raises(LimitError, match=r"mostly noise.*It needs about"):
        model.fit(X, y).predict(NEW_ROWS)


@pytest.mark.parametrize("name", ["iris", "wine"])
def test_a_model_that_gate_errors_would_drown_is_refused_at_any_fidelity(name):
    X, y, new, _ = two_classes(name, 70)
    model = QSVMClassifier("compiled", backend="fake_kingston")
    trained = QSVMClassifier("compiled", backend="subspace").fit(X, y)
    for call in (
        lambda: model.fit(X, y),
        lambda: submit(model, X, y, new),
        lambda: trained.set_params(backend="fake_kingston").predict(new),
    ):
        with pytest.raises(LimitError, match=f"more shots do not help{WHAT_FITS}"):
            call()
    model.set_params(backend=IBMDevice("fake_kingston", allow_noisy=True))
    assert estimate(model, X, y, new[:1]).fidelity > 0.1 and not run_names()


def test_the_first_pair_that_does_not_fit_ends_the_sizing(monkeypatch):
    sized, plan = [], HHL.plan
    monkeypatch.setattr(HHL, "plan", lambda *given: sized.append(1) or plan(*given))
    rows = np.random.default_rng(0).normal(size=(40, 2))
    with pytest.raises(LimitError, match="too wide"):
        estimate(QSVMClassifier(backend="fake_manila"), rows, np.arange(40) % 5, rows)
    assert len(sized) == 1


@pytest.mark.parametrize("solver", ["compiled", Primal(degree=1, readout="row")])
def test_a_fit_reports_the_error_that_the_device_then_makes(solver):
    X, y, new, _ = two_classes("iris", 3)
    device = IBMDevice("fake_kingston", allow_noisy=True)
    model = QSVMClassifier(solver, C=0.02, backend=device, shots=256, random_state=0)
    model.fit(X[:, 2:], y)
    exact = model.exact_decision(new := new[:12, 2:])
    error = np.linalg.norm(model.decide(new).values - exact) / np.linalg.norm(exact)
    assert 1 / 3 < model.report_.error / error < 3
    assert model.set_params(backend="auto", shots=None).fit(X[:, 2:], y).report_.error < error / 2


def test_a_circuit_too_wide_to_rehearse_loses_each_shot_with_a_fault(monkeypatch):
    monkeypatch.setattr(rehearsal, "DENSITY_MATRIX_QUBITS", 1)
    monkeypatch.setattr(rehearsal, "_CHANCES", {})
    model, X, y = six_nine("compiled", backend="fake_kingston", shots=10**6)
    fidelity = estimate(model, X, y, X).fidelity
    assert model.fit(X, y).report_.error == pytest.approx(1 - fidelity, rel=0.3)


def test_a_deep_circuit_is_refused_before_its_gates_are_built(monkeypatch):
    X, y, new, _ = two_classes("breast_cancer", 300)
    monkeypatch.setattr(native, "flatten", None)
    monkeypatch.setattr(requests, "flatten", None)
    with pytest.raises(LimitError, match="too deep" + WHAT_FITS):
        estimate(QSVMClassifier("primal", backend="fake_kingston"), X, y, new)


def test_a_simulator_of_ones_own_is_never_refused_for_its_noise():
    backend = AerSimulator.from_backend(IBMDevice("fake_manila").backend)
    model, X, y = six_nine("compiled", backend=backend, shots=1)
    assert model.fit(X, y).report_.error > 1 / 3


def test_many_rows_are_refused_before_their_circuits_are_built(monkeypatch):
    built, build = [], EigenbasisCircuits.classification_circuit
    monkeypatch.setattr(
        EigenbasisCircuits,
        "classification_circuit",
        lambda *given: built.append(1) or build(*given),
    )
    with pytest.raises(LimitError, match="too wide"):
        estimate(*six_nine(Compiled(clock_qubits=5), backend="fake_manila"), NEW_ROWS * 25_000)
    with pytest.raises(LimitError, match="50,002 circuits; the limit is 50,000"):
        estimate(*six_nine("compiled", backend="fake_manila"), NEW_ROWS * 25_001)
    assert len(built) < 30
    assert (
        estimate(*six_nine("walk", backend="fake_kingston", shots=None), NEW_ROWS * 25_001).circuits
        < 30
    )


def test_more_shots_than_a_job_takes_are_refused(ibm):
    with pytest.raises(LimitError, match="shots=20,000,000 is more than a job"):
        estimate(*six_nine(shots=20_000_000))


def test_a_measurement_in_mid_circuit_is_refused():
    circuit = QuantumCircuit(2, 1)
    circuit.measure(0, 0)
    circuit.cx(0, 1)
    with pytest.raises(ValueError, match="must end by measuring each of its bits once"):
        IBMDevice("fake_manila").sample([circuit], 10)
