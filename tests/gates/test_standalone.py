"""The blocks on a user's own states, matrices and parameters."""

import numpy as np
import pytest
from qiskit import QuantumCircuit, qasm3, qpy
from qiskit.circuit import Parameter
from qiskit.circuit.library import PhaseGate
from qiskit.quantum_info import (
    DensityMatrix,
    Operator,
    Statevector,
    partial_trace,
    random_density_matrix,
    random_statevector,
)
from scipy import linalg

from qsvm_circuits import gates, lower
from qsvm_circuits.analysis import export
from qsvm_circuits.analysis.counting.counter import count

RNG = np.random.default_rng(0)
ROWS = RNG.normal(size=(3, 3)) + 1j * RNG.normal(size=(3, 3))


def holding(block):
    circuit = QuantumCircuit(block.num_qubits)
    circuit.append(block, circuit.qubits)
    return circuit


@pytest.mark.parametrize("vector", [[1, 1j], [1j], [-1, 0, 1j], ROWS.ravel()], ids=len)
def test_complex_amplitudes_keep_their_phases_under_a_control(vector):
    gate = gates.AmplitudeGate(vector, controls=1)
    wanted = np.pad(vector, (0, 2 ** (gate.num_qubits - 1) - len(vector))) / linalg.norm(vector)
    matrix = Operator(gate).data
    np.testing.assert_allclose(Statevector(gates.AmplitudeGate(vector)), wanted, atol=1e-12)
    np.testing.assert_allclose(matrix[1::2, 1], wanted, atol=1e-12)
    np.testing.assert_allclose(matrix[0::2, 0::2], np.eye(len(wanted)), atol=1e-12)
    assert count(gate).operations["cx"] == lower(holding(gate)).count_ops()["cx"]


def test_loaders_take_plain_arrays():
    loaded = Statevector(gates.KernelCopyGate(gates.RotationLoader(ROWS, row_offset=1))).data
    wanted = np.pad(ROWS, ((1, 0), (0, 1))) / linalg.norm(ROWS)
    np.testing.assert_allclose(loaded.reshape(4, 4).T, wanted, atol=1e-12)
    copy = Statevector(gates.KernelCopyGate(gates.QRAMLoader([[1, 1], [1, -1]], bits=4))).data
    np.testing.assert_allclose(copy[:4], [0.5, 0.5, 0.5, -0.5], atol=1e-12)
    corner = Operator(encoding := gates.BlockEncodingGate([[1, 2], [3, -4]], C=2)).data[:4:2, :4:2]
    np.testing.assert_allclose(encoding.norm * corner, [[5.5, -5], [-5, 25.5]], atol=1e-12)
    corner = Operator(gates.DataEncodingGate([[1, 2], [2, -4]])).data[::2, :2]
    np.testing.assert_allclose(5 * corner, [[1, 2], [2, -4]], atol=1e-12)
    with pytest.raises(ValueError, match="must be real"):
        gates.QRAMLoader(ROWS, bits=4)


def entangled():
    circuit = QuantumCircuit(3)
    circuit.prepare_state(random_statevector(8, seed=1))
    return circuit


@pytest.mark.parametrize(
    ("given", "options", "rho"),
    [
        (rho := random_density_matrix(4, seed=0), {}, rho.data),
        (rho := np.diag([0.5, 0.25, 0.25]), {}, np.pad(rho, (0, 1))),
        (state := random_statevector(2, seed=0), {}, DensityMatrix(state).data),
        (entangled(), {}, DensityMatrix(entangled()).data),
        (entangled(), {"qubits": 1}, partial_trace(Statevector(entangled()), [1, 2]).data),
    ],
    ids=["density matrix", "array", "vector", "circuit", "purification"],
)
def test_a_step_under_any_state(given, options, rho):
    step = gates.DMEStep(given, 0.3, **options)
    sigma = random_density_matrix(len(rho), seed=2)
    width = step.registers["index"]
    start = sigma.expand(DensityMatrix.from_int(0, 2 ** (step.num_qubits - width)))
    end = start.evolve(lower(holding(step))).data[: len(rho), : len(rho)]
    cos, sin, sigma = np.cos(0.3), np.sin(0.3), sigma.data
    wanted = cos**2 * sigma + sin**2 * rho - 1j * sin * cos * (rho @ sigma - sigma @ rho)
    np.testing.assert_allclose(end, wanted, atol=1e-9)


@pytest.mark.parametrize(
    ("rho", "cause"),
    [
        (np.eye(2), "trace is 2"),
        ([1, 1], "trace is 2"),
        ([[0.5, 1], [0, 0.5]], "not Hermitian"),
        (np.diag([1.5, -0.5]), "negative eigenvalue -0.5"),
        (np.ones((2, 3)), "square"),
        ([[np.nan, 0], [0, 1]], "NaN"),
        ("rho", "array of numbers"),
        (QuantumCircuit(1, 1), "no measurements"),
        (PhaseGate(Parameter("a")), "unbound"),
    ],
)
def test_what_is_no_state_is_named(rho, cause):
    with pytest.raises(ValueError, match=cause):
        gates.DMEStep(rho, 0.1)


COPY = gates.KernelCopyGate(gates.RotationLoader([[0.6, -0.8]], row_offset=1))


@pytest.mark.parametrize("built", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda angle: gates.PartialSwapGate(1, angle, controlled=True),
        lambda angle: gates.PartialSwapGate(1, angle).inverse(),
        lambda angle: gates.MultiplexedRYGate([angle, 0.2, 2 * angle, 0], controls=1).inverse(),
        lambda angle: gates.RidgePhaseGate(2, angle),
        lambda angle: gates.StarGraphGate(2, angle),
        lambda angle: gates.EigenEvolutionGate([0.3, -1, 2], angle),
        lambda angle: gates.DMEStep(COPY, angle),
        lambda angle: gates.QSVTGate(gates.BlockEncodingGate([[1, 2]], 1), [angle, 0.1, angle]),
        lambda angle: gates.RidgeGate([[1, 2]], [0.2, angle, 0.1]),
        lambda angle: gates.PhaseTableGate([angle, 0, 1, 2 * angle], controls=1),
        lambda angle: gates.PhaseEstimation(gates.DMEStep(COPY, angle, controlled=True), 2),
        lambda angle: gates.TrotterStep(COPY, 2.0, angle).mirrored(),
    ],
)
def test_angles_may_be_parameters(make, built):
    circuit = holding(make(angle := Parameter("θ")))
    if built:
        assert lower(circuit).assign_parameters([0.7]) == lower(holding(make(0.7)))
    for value in (0.7, -0.1):
        assert lower(circuit.assign_parameters([value])) == lower(holding(make(value)))
    assert list(lower(circuit).parameters) == [angle]


def test_an_export_keeps_its_parameters_open(tmp_path):
    circuit = holding(gates.PartialSwapGate(1, t := Parameter("t"), controlled=True))
    circuit.append(gates.PhaseTableGate([t, 1]), [0])
    export(circuit, tmp_path / "open.qasm")
    export(circuit, tmp_path / "open.qpy")
    with (tmp_path / "open.qpy").open("rb") as file:
        for loaded in (*qpy.load(file), qasm3.load(tmp_path / "open.qasm")):
            found, wanted = (Operator(each.assign_parameters([0.3])) for each in (loaded, circuit))
            assert found == wanted


def test_phase_estimation_reads_a_gate_a_unitary_and_a_density_matrix():
    for step in (gate := PhaseGate(-2 * np.pi * 3 / 8), gate.to_matrix()):
        estimation = gates.PhaseEstimation(step, 3, window="flat")
        end = Statevector.from_label("1000").evolve(lower(holding(estimation)))
        assert end.probabilities(range(3))[3] == pytest.approx(1)

    step = gates.DMEStep(np.diag([0.75, 0.25]), 2 * np.pi / 20, controlled=True)
    estimation = gates.PhaseEstimation(step, 2, steps=20, window="flat")
    end = DensityMatrix.from_label("00100").evolve(lower(holding(estimation)))
    assert end.probabilities(range(2)).argmax() == 1


def test_norm_estimation_shows_its_x_rotations():
    evolution = gates.NormEstimationGate(0.4, 1.1, time=1).definition.data[-1].operation
    assert evolution.definition.count_ops() == {"rx": 2, "cz": 2}
    hamiltonian = np.kron([[0, 1], [1, 0]], np.diag([0.4, 1.1]))
    assert Operator(evolution) == Operator(linalg.expm(-1j * hamiltonian))
