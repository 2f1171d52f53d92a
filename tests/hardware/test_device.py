import math
from collections import Counter

import numpy as np
import pytest
from qiskit import ClassicalRegister, QuantumCircuit, QuantumRegister
from qiskit.providers import BackendV2, Options
from qiskit.providers.fake_provider import GenericBackendV2
from qiskit_aer import AerSimulator
from qiskit_ibm_runtime.utils import validate_isa_circuits

from qsvm_circuits import BudgetError, IBMDevice, QSVMClassifier, collect, estimate, submit
from qsvm_circuits.hardware import account, batches, local, service
from qsvm_circuits.hardware.density_matrix import NoisyDensityMatrix
from qsvm_circuits.hardware.native import Transpiler
from qsvm_circuits.hardware.readout_errors import Counts
from qsvm_circuits.hardware.record import read_record, run_names
from qsvm_circuits.hardware.requests import Request
from tests.ibm_double import DEVICE, NEW_LABELS, NEW_ROWS, one_circuit_a_job, program_of, six_nine
from tests.reference import two_classes


def ghz(width):
    circuit = QuantumCircuit(width)
    circuit.h(0)
    circuit.cx(range(width - 1), range(1, width))
    circuit.measure_all()
    return circuit


class ThreeAJob(BackendV2):
    """Another maker's hardware, for all that can be told from outside."""

    max_circuits = 3
    target = GenericBackendV2(5, coupling_map=[[0, 1], [1, 2], [3, 2], [3, 4]], seed=1).target

    def __init__(self):
        super().__init__(name="three_a_job")
        self.received, self.failing_after = [], math.inf

    @classmethod
    def _default_options(cls):
        return Options(shots=1)

    def run(self, circuits, shots):
        if len(self.received) >= self.failing_after:
            raise ConnectionError("No route")
        validate_isa_circuits(circuits, self.target)
        self.received.append(len(circuits))
        return AerSimulator().run(circuits, shots=shots, seed_simulator=len(self.received) * 10**6)


def test_work_is_split_for_a_device_that_takes_three_circuits_a_job():
    model, X, y = six_nine(backend=(device := ThreeAJob()), shots=20_000)
    result = collect(submit(model, X, y, NEW_ROWS))
    assert device.received == [2] * 9  # a circuit and its noisier copy stay together
    np.testing.assert_allclose(result.decisions.values, result.exact, atol=0.1)
    assert result.labels.tolist() == NEW_LABELS and result.engine == "three_a_job"


def test_any_real_backend_needs_a_budget_and_repeats_no_finished_job():
    model, X, y = six_nine("compiled", backend=(device := ThreeAJob()), max_qpu_seconds=None)
    rows = [[1, 0.1 * k] for k in range(7)]
    with pytest.raises(BudgetError):
        model.fit(X, y)
    device.failing_after = 2
    with pytest.raises(ConnectionError):
        model.set_params(max_qpu_seconds=100).fit(X, y).predict(rows)
    device.failing_after = math.inf
    assert len(model.predict(rows)) == 7 and device.received == [2] * 7


def test_jobs_keep_within_the_services_limits():
    device = IBMDevice("fake_manila")
    cost = device.cost([Request([ghz(2)], 0, shots) for shots in [3_000_000] * 7 + [100]])
    assert (cost.jobs, cost.circuits, cost.shots) == (4, 8, 21_000_100)
    assert (cost.qubits, cost.two_qubit_gates) == (2, 1) and 0.9 < cost.fidelity < 0.99
    for shots in (1, 63, 100, 1024, 8192, 99_999):
        assert shots <= math.prod(batches.twirls(shots)) < shots + 32


def test_each_sub_job_has_its_own_overhead():
    few, many = (IBMDevice("fake_manila").cost([Request([ghz(2)], 0, 64)] * n) for n in (1, 601))
    assert many.jobs == 1
    assert many.qpu_seconds - 3 * 2 == pytest.approx(601 * (few.qpu_seconds - 2))


def test_a_large_run_is_estimated_from_a_few_circuits_and_no_lower_than_it_costs(ibm, monkeypatch):
    X, y, new, _ = two_classes("iris", 8)
    model = QSVMClassifier("kernel", backend=IBMDevice(DEVICE, allow_noisy=True), shots=64)
    transpiled, transpile = [], Transpiler.__call__
    with monkeypatch.context() as patch:
        patch.setattr(
            Transpiler, "__call__", lambda *a, **k: transpiled.append(1) or transpile(*a, **k)
        )
        many, cost = estimate(model, X, y, new), estimate(model, X, y)
    assert many.circuits > 300 and len(transpiled) < 50
    ibm.holding = True
    submit(model.set_params(max_qpu_seconds=cost.reserved_seconds), X, y)
    assert sum(len(program_of(job["params"]).items) for job in ibm.jobs()) == cost.circuits


def test_no_more_than_five_jobs_are_sent_in_a_minute(ibm, monkeypatch):
    pauses = []
    monkeypatch.setattr(service, "sleep", pauses.append)
    monkeypatch.setattr(service, "monotonic", lambda: 10.0 * len(ibm.jobs()))
    one_circuit_a_job(monkeypatch)
    submit(*six_nine(backend=IBMDevice(DEVICE, allow_noisy=True)), NEW_ROWS[:1])
    assert len(ibm.jobs()) == 6 and pauses == [20]  # the first left at 10, and it is now 50


def test_jobs_hold_the_circuit_that_was_judged_and_are_read_in_the_order_of_its_bits(ibm):
    circuit = QuantumCircuit(
        QuantumRegister(3), ClassicalRegister(2, "z"), ClassicalRegister(1, "a")
    )
    circuit.ry(1.0, 0)
    circuit.cx(0, 1)
    circuit.x(1)
    circuit.cx(1, 2)
    circuit.reset(1)
    circuit.measure(range(3), range(3))
    (seen,) = IBMDevice(DEVICE, max_qpu_seconds=20).sample([circuit], 2000)
    expected = np.zeros(8)
    expected[[0b100, 0b001]] = math.cos(0.5) ** 2, math.sin(0.5) ** 2
    raw = read_record(run_names()[0]).counts[0]  # the double's devices make no errors
    np.testing.assert_allclose(raw.frequencies, expected, atol=0.03)
    sent, noisier = (item for item in program_of(ibm.jobs()[0]["params"]).items)
    assert sent.shape == (32,) and seen.shots == 32 * 63
    assert any(spec.name.startswith("measurement_flips") for spec in sent.samplex.outputs().specs)
    judged = IBMDevice(DEVICE).transpile([circuit])[0].circuit.count_ops()
    found = sent.circuit.count_ops()
    assert found["cx"] == judged["cx"] < noisier.circuit.count_ops()["cx"]
    assert found["sx"] + found.get("x", 0) <= judged["sx"] + judged["x"] + 2 * 3  # to twirl 3 bits


def test_fractional_gates_are_sent_too(ibm):
    ibm.fake = "fractional"
    circuit = QuantumCircuit(2)
    circuit.h([0, 1])
    circuit.rzz(0.8, 0, 1)
    circuit.h([0, 1])
    circuit.measure_all()
    backend = account.service().backend(DEVICE, use_fractional_gates=True)
    (seen,) = IBMDevice(backend, max_qpu_seconds=20).sample([circuit], 1000)
    assert "rzz" in program_of(ibm.jobs()[0]["params"]).items[0].circuit.count_ops()
    assert seen.probabilities[3] == pytest.approx(math.sin(0.4) ** 2, abs=0.04)


def test_mitigation_undoes_each_bits_own_readout_error():
    true, errors = np.array([0.5, 0.1, 0.0, 0.4]), (0.02, 0.1)
    low, high = (np.array([[1 - e, e], [e, 1 - e]]) for e in errors)
    seen = dict(enumerate(np.rint(np.kron(high, low) @ true * 10**8).astype(int)))
    np.testing.assert_allclose(Counts(seen, errors).mitigated().probabilities, true, atol=1e-7)
    np.testing.assert_allclose(Counts({3: 10}, errors).mitigated().probabilities, [0, 0, 0, 1])


def test_the_noisy_simulation_is_aers_model_of_the_device():
    device = IBMDevice("fake_manila", seed=0)
    (native,), shots = device.transpile([ghz(5)]), 50_000
    aer = AerSimulator.from_backend(device.backend, method="density_matrix", seed_simulator=1)
    seen = aer.run(native.circuit, shots=shots).result().get_counts().int_outcomes()
    expected = Counts(seen, native.readout_errors).mitigated().probabilities
    simulator = NoisyDensityMatrix(device.transpiler.calibration)
    batch = batches.PlannedJob(0, shots, [native])
    _, (counts,) = local.simulate(simulator, batch, np.random.default_rng(0))
    np.testing.assert_allclose(counts.mitigated().probabilities, expected, atol=0.015)
    assert 0.9 < expected[0] + expected[-1] < 0.99


def test_circuits_too_wide_for_a_density_matrix_are_simulated_with_their_errors():
    device = IBMDevice("fake_guadalupe", seed=0)
    (seen,) = device.sample([ghz(12)], 500)
    assert 0.7 < seen.probabilities[[0, -1]].sum() < 0.97


def test_a_seed_repeats_and_equal_circuits_do_not_share_their_noise():
    def run(seed):
        outcomes = IBMDevice("fake_manila", seed=seed).sample([ghz(2)] * 4, 5000)
        return [each.probabilities[0] for each in outcomes]

    assert run(0) == run(0)
    assert max(Counter(run(0) + run(1)).values()) == 1


def test_a_real_devices_noise_is_simulated_without_a_budget_or_a_job(ibm):
    model, X, y = six_nine("compiled", backend=IBMDevice(DEVICE, simulate=True), shots=8192)
    decisions = model.set_params(max_qpu_seconds=None, random_state=0).fit(X, y).decide(NEW_ROWS)
    assert decisions.engine == f"{DEVICE} (simulated)" and not ibm.jobs()
    shares = decisions.values / model.exact_decision(NEW_ROWS)
    assert 1e-3 < np.abs(shares - 1).max() < 0.1
