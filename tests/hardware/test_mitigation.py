"""The noise that is simulated, the copies that amplify it, and what mitigation makes of them."""

import math

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit.library import CZGate, Measure, SXGate, XGate
from qiskit.providers import QubitProperties
from qiskit.quantum_info import Operator
from qiskit.transpiler import InstructionProperties, Target

from benchmarks._noisy_runs import draw, drifted, error, noisy_run
from qsvm_circuits import IBMDevice, QSVMClassifier
from qsvm_circuits.hardware.calibration import Calibration
from qsvm_circuits.hardware.density_matrix import NoisyDensityMatrix
from qsvm_circuits.hardware.mitigation import mitigated
from qsvm_circuits.hardware.readout_errors import Counts

T1 = 1e-4


def two_qubits(sx=0.0, cz=0.0, t1=None):
    target = Target(num_qubits=2, dt=1e-9, qubit_properties=[QubitProperties(t1, t1)] * 2)
    for gate, known in ((SXGate(), sx), (XGate(), 0.0), (Measure(), 0.0)):
        target.add_instruction(gate, {(q,): InstructionProperties(0.0, known) for q in (0, 1)})
    target.add_instruction(CZGate(), {(0, 1): InstructionProperties(0.0, cz)})
    return Calibration(target)


def one_bit(mean, faults, copy=None, misread=0.0):
    return Counts({0: 10**9 * (1 + mean) / 2, 1: 10**9 * (1 - mean) / 2}, (misread,), faults, copy)


def test_a_fault_is_likelier_than_the_calibrated_infidelity():
    faults = two_qubits(sx=0.01, cz=0.02).faults
    assert 1 - math.exp(-faults["sx", (0,)]) == pytest.approx(1.5 * 0.01)
    assert 1 - math.exp(-faults["cz", (0, 1)]) == pytest.approx(1.25 * 0.02)
    circuit = QuantumCircuit(2, 2)
    circuit.cz(0, 1)
    circuit.measure([0, 1], [0, 1])
    kept = NoisyDensityMatrix(two_qubits(cz=0.02)).probabilities(circuit)[0]
    assert kept == pytest.approx(1 - 0.02)  # which is what an average infidelity means


def test_a_qubit_relaxes_while_it_waits_for_another():
    circuit = QuantumCircuit(2, 1)
    circuit.x(0)
    circuit.cz(0, 1)
    circuit.delay(50_000, 1)
    circuit.cz(0, 1)
    circuit.measure(0, 0)
    chances = NoisyDensityMatrix(two_qubits(t1=T1)).probabilities(circuit)
    assert chances[1] == pytest.approx(math.exp(-50e-6 / T1))


@pytest.mark.parametrize("layers", [2, 60])
def test_the_noisier_copy_does_the_same(layers):
    circuit = QuantumCircuit(3)
    for angle in np.random.default_rng(0).normal(size=layers):
        circuit.rx(angle, range(3))
        circuit.cx([0, 1], [1, 2])
    circuit.measure_all()
    native = IBMDevice("fake_manila", allow_noisy=True).transpiler(circuit, amplify=True)
    plain, copy = (Operator(c.circuit.remove_final_measurements(False)) for c in native.sent)
    added = native.amplified.faults - native.faults
    assert plain.equiv(copy) and added == pytest.approx(min(1, 2 * native.faults), rel=0.25)


@pytest.mark.parametrize(("rate", "widest"), [(0.3, 0.15), (1.0, 0.15), (1.8, 0.35)])
def test_the_rate_is_measured_and_not_taken_from_the_calibration(rate, widest):
    def counts(value, faults, copy=None):
        return one_bit(value * math.exp(-rate * faults), faults, copy)

    values = np.linspace(-0.9, 0.9, 6)
    found = mitigated([counts(value, 0.6, counts(value, 1.6)) for value in values])
    means, errors = np.transpose([each.mean(np.array([1, -1])) for each in found])
    np.testing.assert_allclose(means, values, rtol=0.02)
    assert (abs(means - values) < errors).all() and errors.max() < widest


@pytest.mark.parametrize(
    ("decayed", "misread"),
    [
        (lambda m, n: (1 - 3 * 0.04) * m * math.exp(-0.1 * n), 0.04),
        (lambda m, n: m * math.exp(-0.2 * n) + 0.4 * (1 - math.exp(-0.55 * n)), 0),
        (lambda m, n: m * math.exp(-1.5 * min(n, 0.6) - 1.3 * max(n - 0.6, 0)), 0),
    ],
    ids=["readout worse than calibrated", "an offset that saturates", "copies decay more slowly"],
)
def test_errors_cover_the_bias_that_no_number_of_shots_removes(decayed, misread):
    values = np.linspace(-0.8, 0.8, 12)
    copies = [one_bit(decayed(m, 1.6), 1.6, None, misread) for m in values]
    pairs = [one_bit(decayed(m, 0.6), 0.6, c, misread) for m, c in zip(values, copies, strict=True)]
    means, errors = np.transpose([each.mean(np.array([1, -1])) for each in mitigated(pairs)])
    misses = abs(means - values)
    assert misses.max() > 0.02 and (misses < errors).all() and errors.max() < 3 * misses.max()


def test_errors_cover_a_decay_that_fits_one_rate_only_by_chance():
    def counts(value, faults, copy=None):
        return one_bit(value * np.exp([-0.2 * faults, -0.7 * faults]).mean(), faults, copy)

    values = np.array([-0.8, 0.8])
    found = mitigated([counts(value, 0.6, counts(value, 1.6)) for value in values])
    means, errors = np.transpose([each.mean(np.array([1, -1])) for each in found])
    assert (abs(means - values) > 0.02).all() and (abs(means - values) < errors).all()


def test_a_mean_may_decay_faster_than_the_rest_of_its_distribution():
    def counts(value, faults, copy=None):
        slow, fast = 0.7 * math.exp(-0.5 * faults), value * math.exp(-1.2 * faults)
        chances = (1 + np.add.outer([fast, -fast], [slow, -slow]).ravel()) / 4
        return Counts(dict(enumerate(10**9 * chances)), (0.0, 0.0), faults, copy)

    values = np.linspace(-0.2, 0.2, 6)
    found = mitigated([counts(value, 0.6, counts(value, 1.6)) for value in values])
    means = [each.mean(np.array([1, 1, -1, -1]))[0] for each in found]
    np.testing.assert_allclose(means, values, rtol=0.02)


def test_errors_cover_drifts_that_differ_by_less_than_the_shots_show():
    rng, covered = np.random.default_rng(0), []

    def counts(value, drift, faults, copy=None):
        ones = rng.binomial(8192, (1 - (value - drift * faults) * math.exp(-0.8 * faults)) / 2)
        return Counts({0: 8192 - ones, 1: ones}, (0.0,), faults, copy)

    for values, drifts in rng.normal(size=(200, 2, 8)) * [[0.3], [0.06]]:
        pairs = zip(values, drifts, strict=True)
        found = mitigated([counts(*each, 0.6, counts(*each, 1.6)) for each in pairs])
        means, errors = np.transpose([each.mean(np.array([1, -1])) for each in found])
        covered.append(abs(means - values) < errors)
    assert 0.9 < float(np.mean(covered)) < 0.95


def test_what_mitigation_leaves_does_not_make_a_kernel_matrix_pass_for_noise():
    model = QSVMClassifier("kernel", backend=drifted("fake_kingston", 1), shots=8192)
    X, y, new = draw("iris", 4, 2, seed=103)
    found = noisy_run(model.set_params(random_state=103), X, y, new[:4])
    assert model.report_.settings["eigenvalues_kept"] == 2
    assert error(found.values, found.noiseless) < 0.3


@pytest.mark.parametrize(("solver", "rows"), [("compiled", 3), ("kernel", 3)])
def test_it_helps_other_solvers_on_a_device_worse_than_its_calibration(solver, rows):
    X, y, new = draw("iris", rows, 2, seed=0)
    backend = drifted("fake_kingston", 1.5)
    model = QSVMClassifier(solver, backend=backend, shots=200_000, random_state=0)
    found = noisy_run(model, X, y, new[:4])
    assert 2 * error(found.values, found.noiseless) < error(found.unmitigated, found.noiseless)
    assert (abs(found.values - found.noiseless) < found.errors).mean() >= 0.75
