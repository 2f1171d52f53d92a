"""The partial swap, DME, the star graph, the I/C phase and the Trotter step."""

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import DensityMatrix, Operator, partial_trace, random_density_matrix
from scipy.linalg import expm

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines import aer
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.evolution.partial_swap import PartialSwapGate
from qsvm_circuits.gates.evolution.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.evolution.star_graph import StarGraphGate
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from qsvm_circuits.gates.lowering import flatten, lower, repeat
from qsvm_circuits.problem.features import FeatureRows
from tests.reference import system_matrix

X = np.array([[1.0, 0.2], [0.3, -1.0], [-0.7, 0.9]])
COPY = KernelCopyGate(Rotations().loader(FeatureRows(X), 1))
RHO = np.pad(X @ X.T, (1, 0)) / np.sum(X**2)
SIGMA = random_density_matrix(4, seed=0).data


def assert_acts_as(gate, expected):
    """Compare with the work qubits at 0, phases included, and with the control if there is one."""
    if gate.registers["control"]:
        expected = np.kron(np.eye(len(expected)), [[1, 0], [0, 0]]) + np.kron(
            expected, [[0, 0], [0, 1]]
        )
    size = len(expected)
    np.testing.assert_allclose(Operator(gate).data[:size, :size], expected, atol=1e-12)


def evolved(step, count):
    """Return SIGMA after the steps' gates and resets, checking that the rest is back at 0."""
    start = DensityMatrix(SIGMA).expand(DensityMatrix.from_label("0" * (step.num_qubits - 2)))
    circuit = aer.starting_from(start.data)
    repeat(circuit, step, count, circuit.qubits)
    circuit.save_density_matrix()
    state = aer.run([circuit], "density_matrix").data(0)["density_matrix"]
    assert state.probabilities(range(2, step.num_qubits))[0] == pytest.approx(1)
    return partial_trace(state, range(2, step.num_qubits)).data


def distance(state, hamiltonian):
    evolution = expm(-1j * hamiltonian)
    return np.linalg.norm(state - evolution @ SIGMA @ evolution.conj().T)


@pytest.mark.parametrize("width", [1, 2, 3])
@pytest.mark.parametrize("controlled", [False, True])
def test_partial_swap(width, controlled):
    size = 2**width
    swap = np.eye(size**2).reshape(size, size, -1).swapaxes(0, 1).reshape(size**2, -1)
    assert_acts_as(PartialSwapGate(width, 0.7, controlled=controlled), expm(-0.7j * swap))


@pytest.mark.parametrize("rows", [1, 2, 3, 4, 6, 7])
@pytest.mark.parametrize("controlled", [False, True])
def test_star_graph(rows, controlled):
    gate = StarGraphGate(rows, 0.9, controlled=controlled)
    star = np.zeros((2 ** gate.registers["index"],) * 2)
    star[0, 1 : rows + 1] = star[1 : rows + 1, 0] = 1
    assert_acts_as(gate, expm(-0.9j * star))


def test_star_graph_grows_polylogarithmically():
    small, large = (lower(StarGraphGate(m, 0.1).definition).size() for m in (10**3, 10**6))
    assert large < 8 * small


@pytest.mark.parametrize("width", [1, 3])
@pytest.mark.parametrize("intercept", [False, True])
@pytest.mark.parametrize("controlled", [False, True])
def test_ridge_phase(width, intercept, controlled):
    on_rows = np.arange(2**width) >= intercept
    gate = RidgePhaseGate(width, 0.4, intercept=intercept, controlled=controlled)
    assert_acts_as(gate, np.diag(np.exp(-0.4j * on_rows)))


def test_dme_step_is_the_stated_channel():
    cos, sin = np.cos(0.6), np.sin(0.6)
    expected = cos**2 * SIGMA + sin**2 * RHO - 1j * sin * cos * (RHO @ SIGMA - SIGMA @ RHO)
    np.testing.assert_allclose(evolved(DMEStep(COPY, 0.6), 1), expected, atol=1e-13)


def test_dme_error_falls_as_one_over_the_copies():
    copies = [16, 32, 64, 128]
    errors = [distance(evolved(DMEStep(COPY, 1 / n), n), RHO) for n in copies]
    assert np.polyfit(np.log(copies), np.log(errors), 1)[0] == pytest.approx(-1, abs=0.03)


@pytest.mark.parametrize("mirror", [False, True])
def test_trotter_error_falls_as_the_square_of_the_step(mirror):
    F = system_matrix(X @ X.T, C=2) * (-1 if mirror else 1)
    times = [0.08, 0.04, 0.02, 0.01]
    errors = [
        distance(evolved(TrotterStep(COPY, 2, t, mirror=mirror), 1), F / abs(np.trace(F)) * t)
        for t in times
    ]
    assert np.polyfit(np.log(times), np.log(errors), 1)[0] == pytest.approx(2, abs=0.03)


def test_a_tiny_dme_angle_survives_lowering():
    lowered = lower(DMEStep(COPY, 1e-10, controlled=True).definition)
    assert set(lowered.count_ops()) == {"u", "cx", "reset"}
    angles = [angle for item in lowered.data for angle in item.params]
    beyond = [abs(angle) - 2**-6 for angle in angles if 0 < abs(angle) - 2**-6 < 1e-8]
    assert beyond == pytest.approx([1e-10, 1e-10], rel=1e-5)


def test_loops_stay_folded_or_are_refused_when_too_long_to_write_out():
    step = DMEStep(COPY, 1e-10)
    circuit = QuantumCircuit(step.num_qubits)
    repeat(circuit, step, 10**10, circuit.qubits)
    assert lower(circuit, unroll=False).data[0].operation.params[0] == range(10**10)
    with pytest.raises(LimitError, match="Keep its loops folded"):
        flatten(circuit)
