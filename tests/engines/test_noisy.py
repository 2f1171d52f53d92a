import numpy as np
import pytest
from qiskit import QuantumCircuit, transpile
from qiskit.circuit import Gate
from qiskit.circuit.random import random_circuit
from qiskit.providers.fake_provider import GenericBackendV2
from qiskit.transpiler import CouplingMap
from qiskit_aer import AerSimulator
from qiskit_aer.noise import (
    NoiseModel,
    ReadoutError,
    amplitude_damping_error,
    coherent_unitary_error,
    depolarizing_error,
    pauli_error,
    thermal_relaxation_error,
)
from sklearn.datasets import load_breast_cancer

from qsvm_circuits import (
    HHL,
    IBMDevice,
    LimitError,
    QSVMClassifier,
    load_model,
    lower,
    registry,
    run,
)
from qsvm_circuits.engines.noisy import noisy_gates
from qsvm_circuits.gates.lowering import flatten
from tests.reference import relative_error

X, Y = np.array([[1.0, 0.2], [0.3, -1.0], [-0.7, 0.9]]), [1, 0, 0]
NEW = np.random.default_rng(0).normal(size=(6, 2))


def noise_model(**errors):
    noise = NoiseModel()
    for name, error in errors.items():
        noise.add_all_qubit_quantum_error(error, name)
    return noise


def many_kinds(strength):
    """Errors that are not symmetric, not unital, coherent, and local to one qubit."""
    turn = np.diag(np.exp(1j * strength * np.array([0, 3, 1, 0])))
    noise = noise_model(
        cx=coherent_unitary_error(turn).compose(
            pauli_error([("XZ", strength), ("II", 1 - strength)])
        ),
        u=amplitude_damping_error(strength),
        reset=pauli_error([("X", strength), ("I", 1 - strength)]),
    )
    noise.add_quantum_error(thermal_relaxation_error(1, 0.5, strength), "u", [2], warnings=False)
    return noise


def on_aer(lowered, noise):
    """Return the chances that stock Aer's density matrix gives the final measurements."""
    read = {item.clbits[0]: item.qubits[0] for item in lowered.data if item.name == "measure"}
    job = lowered.remove_final_measurements(inplace=False)
    job.save_probabilities([read[bit] for bit in lowered.clbits])
    aer = AerSimulator(method="density_matrix", noise_model=noise)
    return aer.run(job, shots=1).result().data()["probabilities"]


def test_folded_loops_equal_aer_running_every_noisy_gate():
    solver = HHL(clock_qubits=2, steps=3, evolution_time=2.0, cutoff=0.1)
    model = QSVMClassifier(solver, fit_intercept=False, standardize=False).fit(X[:2], Y[:2])
    circuit, noise = model.classification_circuit(NEW[0]), many_kinds(1e-3)
    expected = on_aer(lower(circuit), noise)
    assert abs(expected - run(circuit).probabilities).max() > 1e-3
    found = run(circuit, AerSimulator(noise_model=noise))
    assert found.engine == "noisy"
    np.testing.assert_allclose(found.probabilities, expected, rtol=0, atol=1e-11)
    value = model.set_params(backend=AerSimulator(noise_model=noise)).decision_function(NEW[:1])
    np.testing.assert_allclose(value, circuit.metadata["scale"] * expected @ [1, -1], atol=1e-10)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("folded_qubits", [0, 4])
def test_any_loop_with_any_resets_equals_aer(seed, folded_qubits, monkeypatch):
    monkeypatch.setattr(noisy_gates, "_FOLDED_QUBITS", folded_qubits)
    circuit = random_circuit(5, 2, seed=seed)
    body = random_circuit(4, 3, max_operands=2, reset=True, seed=seed)
    body.reset(seed % 4)
    circuit.for_loop(range(1 + seed), None, body, [4, 0, 2, 1], [])
    circuit.compose(random_circuit(5, 1, seed=seed + 9), inplace=True)
    circuit.measure_all()
    found = run(circuit, AerSimulator(noise_model=(noise := many_kinds(0.02)))).probabilities
    np.testing.assert_allclose(found, on_aer(lower(circuit), noise), rtol=0, atol=1e-11)


@pytest.mark.parametrize(
    ("noisy", "basis"), [("cz sx x", "cz rz sx x"), ("u3 ecr", "ecr u3"), ("h", "cx h rz")]
)
def test_no_gate_slips_past_the_errors_of_another_basis(noisy, basis):
    sizes = {name: 2 if name in ("cz", "ecr") else 1 for name in noisy.split()}
    noise = noise_model(**{name: depolarizing_error(0.05, size) for name, size in sizes.items()})
    circuit = random_circuit(3, 3, seed=1, measure=True)
    lowered = transpile(flatten(circuit), basis_gates=basis.split(), optimization_level=0)
    found = run(circuit, AerSimulator(noise_model=noise)).probabilities
    np.testing.assert_allclose(found, on_aer(lowered, noise), atol=1e-11)
    assert abs(found - run(circuit).probabilities).max() > 1e-3


def test_measurements_take_their_errors_wherever_they_stand():
    circuit = QuantumCircuit(2, 4)
    circuit.ry(1, 0)
    circuit.measure(0, 3)
    circuit.h(0)
    circuit.cx(0, 1)
    circuit.measure([1, 0, 1], [1, 0, 0])
    noise = noise_model(measure=amplitude_damping_error(0.3))
    noise.add_all_qubit_readout_error(ReadoutError([[0.9, 0.1], [0.2, 0.8]]))
    noise.add_readout_error(ReadoutError([[0.7, 0.3], [0, 1]]), [1], warnings=False)
    aer = AerSimulator(noise_model=noise, seed_simulator=0)
    counts = aer.run(circuit, shots=20_000).result().get_counts().int_outcomes()
    expected = [counts.get(outcome, 0) / 20_000 for outcome in range(16)]
    np.testing.assert_allclose(run(circuit, aer).probabilities, expected, atol=0.01)


@pytest.mark.parametrize("solver", registry.KINDS["solver"])
def test_every_solver_runs_under_noise_and_reports_it(solver):
    rate = {"hhl": 1e-6, "qsvt": 1e-4}.get(solver, 3e-3)
    quiet = QSVMClassifier(solver, tol=0.2).fit(X, Y)
    noisy = QSVMClassifier(solver, tol=0.2, backend=f"depolarizing:{rate}").fit(X, Y)
    values = noisy.decision_function(NEW)
    assert noisy.report_.engine == "noisy"
    assert relative_error(values, quiet.decision_function(NEW)) > 1e-3
    error = relative_error(values, noisy.exact_decision(NEW))
    assert error / 2 < noisy.report_.error < 4 * error


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "primal", "compiled"])
def test_the_trained_state_feels_the_noise(solver):
    model = QSVMClassifier(solver, tol=0.2).fit(X, Y)
    quiet, fidelity = model.trained_state().data, model.trained_fidelity()
    found = model.set_params(backend="depolarizing:0").trained_state().data
    np.testing.assert_allclose(found, quiet, atol=1e-7)
    assert model.set_params(backend="depolarizing:0.01").trained_fidelity() < fidelity - 0.01


LINE = GenericBackendV2(5, coupling_map=CouplingMap.from_line(5), seed=0)
ON_CZ = noise_model(cz=depolarizing_error(0.03, 2))


@pytest.mark.parametrize(
    "backend",
    [
        AerSimulator(noise_model=ON_CZ, coupling_map=LINE.coupling_map),
        IBMDevice(AerSimulator(noise_model=ON_CZ)),
        AerSimulator.from_backend(LINE, noise_model=ON_CZ),
        AerSimulator(noise_model=NoiseModel.from_backend(LINE), coupling_map=LINE.coupling_map),
    ],
)
def test_sampled_as_a_device_the_errors_strike_and_are_reported(backend):
    model = QSVMClassifier("compiled", backend=backend, random_state=0).fit(X, Y)
    error = relative_error(model.decide(NEW).values, model.exact_decision(NEW))
    assert error / 2 < model.report_.error < 4 * error
    assert error > (
        0.1 if getattr(backend, "source", backend).options.noise_model is ON_CZ else 0.02
    )


def test_a_hundred_million_gates_lose_no_digits_and_feel_a_tiny_rate():
    model = QSVMClassifier(HHL(clock_qubits=3, steps=100_000)).fit(X, Y)
    exact = model.decision_function(NEW)
    none, tiny, tenfold = (
        relative_error(model.set_params(backend=f"depolarizing:{p}").decision_function(NEW), exact)
        for p in (0, 1e-12, 1e-11)
    )
    assert none < 1e-7 < 1e-5 < tiny
    assert tenfold == pytest.approx(10 * tiny, rel=0.01)


def test_shots_sample_the_noisy_chances_and_a_saved_model_keeps_its_rate(tmp_path):
    model = QSVMClassifier("compiled", backend="depolarizing:0.02").fit(X, Y)
    model.save(tmp_path / "noisy.qsvm")
    opened = load_model(tmp_path / "noisy.qsvm").set_params(shots=10**6, random_state=0)
    found, exact = opened.decide(NEW), model.decision_function(NEW)
    assert found.engine == "noisy"
    assert 0 < abs((found.values - exact) / found.standard_errors).max() < 4


def with_local_error():
    noise = NoiseModel()
    noise.add_quantum_error(depolarizing_error(0.1, 2), "cx", [0, 1])
    return noise


@pytest.mark.parametrize(
    ("noise", "message"),
    [
        (noise_model(unitary=depolarizing_error(0.1, 1)), "errors on unitary"),
        (noise_model(delay=depolarizing_error(0.1, 1)), "errors on delay"),
        (noise_model(id=depolarizing_error(0.1, 1)), "errors on id"),
        (NoiseModel.from_backend(LINE), r"AerSimulator.from_backend"),
        (with_local_error(), "'cx' for some qubits, but none for"),
        ("depolarizing:2", "a chance from 0 to 1, got 2.0"),
        ("depolarizing:high", "a chance from 0 to 1, got 'high'"),
        ("depolarizing:nan", "a chance from 0 to 1, got nan"),
    ],
)
def test_noise_that_would_be_dropped_is_refused(noise, message):
    backend = noise if isinstance(noise, str) else AerSimulator(noise_model=noise)
    with pytest.raises(ValueError, match=message):
        QSVMClassifier("primal", backend=backend).fit(X, Y)


def test_a_model_without_circuits_takes_no_noise():
    with pytest.raises(ValueError, match="no circuit"):
        QSVMClassifier("kernel", kernel="precomputed", backend="depolarizing:0.1").fit(X @ X.T, Y)


def test_what_cannot_be_held_is_refused_by_name():
    rows, labels = load_breast_cancer(return_X_y=True)
    for solver in ("hhl", "qsvt"):
        with pytest.raises(LimitError, match=r"noisy engine would need .* qubits"):
            QSVMClassifier(solver, backend="depolarizing:1e-6").fit(rows[::9], labels[::9])
    with pytest.raises(LimitError, match="rounding would pass for noise"):
        QSVMClassifier(HHL(clock_qubits=3, steps=10**11), backend="depolarizing:0").fit(X, Y)
    circuit = QuantumCircuit(1, 1)
    circuit.append(Gate("mystery", 1, []), [0])
    with pytest.raises(ValueError, match="mystery"):
        run(circuit, "depolarizing:0.1")
