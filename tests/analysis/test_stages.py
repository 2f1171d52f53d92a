import numpy as np
import pytest
from qiskit.circuit.library import QFTGate
from sklearn.datasets import load_iris
from sklearn.exceptions import NotFittedError

from qsvm_circuits import HHL, Compiled, QSVMClassifier
from qsvm_circuits.analysis.spectrum import clock_readings, label_spectrum
from qsvm_circuits.analysis.stages import inspect_stages
from qsvm_circuits.analysis.step_errors import evolution_errors
from qsvm_circuits.engines import aer
from qsvm_circuits.engines.execution import Device
from qsvm_circuits.gates.inversion.phase_estimation import SineClockGate

ROWS, LABELS = (part[50::7] for part in load_iris(return_X_y=True))
TWO = np.array([[0.8, 0.6], [0.28, -0.96]]), [1, 0]


def fitted(solver="hhl", data=(ROWS, LABELS), **options):
    return QSVMClassifier(solver, backend="subspace", **options).fit(*data)


def clock_on_aer(model):
    """Run every gate up to the end of the estimation; return the clock's chances, signed."""
    circuit = model.training_circuit()
    end = next(k for k, item in enumerate(circuit.data) if isinstance(item.operation, QFTGate))
    del circuit.data[end + 1 :]
    circuit.save_probabilities(next(r for r in circuit.qregs if r.name == "clock"))
    return np.fft.fftshift(aer.run([circuit], "density_matrix").data(0)["probabilities"])


@pytest.mark.parametrize(
    ("solver", "names"),
    [
        ("hhl", "loading kernel estimation inversion readout"),
        ("qsvt", "loading kernel inversion readout"),
        ("primal", "loading kernel inversion readout"),
        ("compiled", "loading estimation inversion readout"),
        ("kernel", "kernel inversion readout"),
    ],
)
def test_every_stage_holds_what_it_should_within_tol(solver, names):
    model = fitted(solver, target="coefficients")
    stages = inspect_stages(model)
    assert list(stages) == names.split()
    assert all(stage.error <= model.tol for stage in stages.values())
    np.testing.assert_allclose(stages["readout"].held, model.decision_function(ROWS), atol=1e-9)
    np.testing.assert_allclose(stages["readout"].expected, model.exact_decision(ROWS))
    assert all(f"{name}: " in str(stages) for name in stages)


@pytest.mark.parametrize("intercept", [True, False])
def test_the_clock_is_that_of_the_gates_but_for_the_lost_coherence(intercept):
    solver = HHL(clock_qubits=2, evolution_time=0.9, steps=12)
    model = fitted(solver, TWO, standardize=False, fit_intercept=intercept)
    stage, true = inspect_stages(model)["estimation"], clock_on_aer(model)
    assert 0.001 < 1 - stage.held.sum() < 0.05
    assert (stage.held <= true + 1e-12).all()
    assert stage.expected.sum() == pytest.approx(1)


def test_the_compiled_clock_is_that_of_the_gates():
    model = fitted("compiled", (ROWS[5:9], LABELS[5:9]), tol=0.1)
    np.testing.assert_allclose(
        inspect_stages(model)["estimation"].held, clock_on_aer(model), atol=1e-12
    )


def test_a_crude_circuit_shows_where_it_goes_wrong():
    few_copies = inspect_stages(fitted(HHL(clock_qubits=5, steps=2)))
    assert few_copies["kernel"].error < 1e-12 and few_copies["estimation"].error > 0.1
    shots = inspect_stages(fitted("kernel", shots=64, random_state=0))
    assert shots["kernel"].error > 0.1


@pytest.mark.parametrize("solver", ["hhl", Compiled(gains="reciprocal")], ids=["hhl", "compiled"])
def test_the_readings_are_on_the_scale_of_f(solver):
    binary = fitted(solver, target="coefficients").binary_model()
    readings, (eigenvalues, shares) = clock_readings(binary), label_spectrum(binary)
    problem = binary.problem
    matrix, y = problem.matrix(problem.rows @ problem.rows.T), problem.right_side
    assert shares @ eigenvalues == pytest.approx(y @ matrix @ y / (y @ y))
    assert readings.chances @ readings.eigenvalues == pytest.approx(shares @ eigenvalues, rel=0.02)
    assert readings.chances @ readings.inverses == pytest.approx(
        shares @ (1 / eigenvalues), rel=0.02
    )


def test_fitted_gains_give_each_eigenvalue_its_reciprocal():
    binary = fitted("compiled", target="coefficients", tol=1e-3).binary_model()
    eigenvalues, shares = label_spectrum(binary)
    misses = clock_readings(binary).factors - 1 / eigenvalues
    assert shares @ misses**2 <= 1e-6 * (shares @ eigenvalues**-2)


def test_coefficients_that_tol_does_not_bound_say_so():
    many = tuple(part[50:] for part in load_iris(return_X_y=True))
    assert 'target="coefficients"' in str(inspect_stages(fitted(data=many))["inversion"])
    assert not inspect_stages(fitted(target="coefficients"))["inversion"].note


def test_a_long_clock_is_followed_near_its_peaks_alone():
    solver = HHL(clock_qubits=14, evolution_time=3.0, steps=10**12, cutoff=0.01)
    binary = QSVMClassifier(solver).plan(ROWS, LABELS).binary_model()
    readings, (eigenvalues, shares) = clock_readings(binary), label_spectrum(binary)
    phases = eigenvalues * solver.evolution_time / binary.loaded.system.trace
    states = SineClockGate(14).vector * np.exp(-1j * np.outer(phases, np.arange(2**14)))
    everywhere = np.fft.fftshift(np.abs(np.fft.ifft(states, norm="ortho")) ** 2, axes=1)
    np.testing.assert_allclose(readings.perfect, shares @ everywhere, rtol=0, atol=1e-11)
    np.testing.assert_allclose(readings.factors, everywhere @ readings.inverses, atol=1e-8)
    np.testing.assert_allclose(readings.chances, readings.perfect, rtol=0, atol=1e-6)


@pytest.mark.parametrize("solver", ["kernel", Compiled(matrix="measured")], ids=["kernel", "both"])
def test_a_measured_matrix_is_shown_as_it_was_measured(solver):
    model = fitted(solver, shots=1024, random_state=0)
    stages = inspect_stages(model)
    np.testing.assert_array_equal(stages["kernel"].held, model.kernel_matrix_)
    assert stages["kernel"].error > 0.01 and "denoising" in stages["inversion"].note
    assert "loading" not in stages or stages["loading"].error < 1e-12


def test_inspection_never_uses_the_models_device():
    class Costly(Device):
        name = "costly"

        def sample(self, circuits, shots):
            pytest.fail("A circuit was sent.")

    assert inspect_stages(fitted().set_params(backend=Costly()))["readout"].error < 0.01


def test_step_errors_fall_as_one_over_the_steps():
    errors = evolution_errors(QSVMClassifier(standardize=False, tol=0.2).plan(*TWO), time=1.0)
    for curve in (errors.dme, errors.splitting, errors.whole):
        assert curve[-2] / curve[-1] == pytest.approx(4, rel=0.01)
    # n steps of angle θ damp what lies outside ρ's range by nθ²/2, and tr K / tr F is ½ here.
    assert errors.dme[-1] == pytest.approx(0.5**2 / 2 / errors.steps[-1], rel=1e-3)


def test_only_a_fitted_model_of_two_classes_is_inspected():
    with pytest.raises(NotFittedError):
        inspect_stages(QSVMClassifier().plan(ROWS, LABELS))
    with pytest.raises(ValueError, match="estimators_"):
        inspect_stages(fitted(data=[part[::9] for part in load_iris(return_X_y=True)]))


def test_a_given_kernel_has_only_its_classical_stages():
    rows = np.random.default_rng(0).normal(size=(6, 2))
    model = QSVMClassifier("kernel", kernel=lambda a, b: a @ b.T).fit(rows, [0, 1] * 3)
    stages = inspect_stages(model)
    assert list(stages) == ["inversion", "readout"] and stages["readout"].error < 1e-12
