import numpy as np
import pytest
from numpy.polynomial.chebyshev import chebval
from qiskit import QuantumCircuit

from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.inversion.qsvt_phases import qsvt_phases
from qsvm_circuits.gates.inversion.ridge import DataEncodingGate, RidgeGate
from qsvm_circuits.gates.loading.rotation_loader import RotationLoader
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.ridge_filter import RidgeFilter
from tests.stock_aer import final_state, operator_of

X = np.random.default_rng(0).normal(size=(6, 3)) + 0.5
LOADER = RotationLoader(FeatureRows(X))


@pytest.mark.parametrize("condition", [1e-6, 0.3, 40, 1e6])
@pytest.mark.parametrize("error", [0.3, 1e-3, 1e-9])
def test_the_filter_is_the_shortest_polynomial_within_its_bound(condition, error):
    ridge = RidgeFilter.within(condition, error)
    sigma = np.geomspace(1e-7, 1, 500)
    misses = ridge(sigma) * (1 + condition * sigma**2) / sigma - 1
    assert np.abs(misses).max() <= ridge.error + 1e-15 <= error + 1e-15
    assert ridge.degree == 1 or RidgeFilter(ridge.degree - 2, condition).error > error
    series = chebval(sigma[::10], np.kron(ridge.chebyshev, [0, 1]))
    np.testing.assert_allclose(series, ridge(sigma[::10]), atol=1e-9 * ridge.peak)


def test_the_corner_of_the_encoding_is_the_data_matrix():
    corner = operator_of(DataEncodingGate(LOADER))[::8, :8]
    np.testing.assert_allclose(corner[:3, :6], X.T / np.linalg.norm(X), atol=1e-12)


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize("degree", [1, 3, 5, 15])
def test_the_sequence_applies_its_polynomial_to_the_singular_values(degree, centred):
    ridge, labels = RidgeFilter(degree, 9.0), np.array([2.0, -1, 1, -3, 0.5, 0.5])
    gate = RidgeGate(LOADER, qsvt_phases(ridge, degree), centred=centred, controlled=True)
    circuit = QuantumCircuit(gate.num_qubits)
    circuit.h(0)
    circuit.append(AmplitudeGate(labels, controls=1), [0, 2, 3, 4])
    circuit.append(gate, circuit.qubits)
    state = np.sqrt(2) * final_state(circuit)
    left, sigma, right = np.linalg.svd((X - centred * X.mean(0)) / np.linalg.norm(X), False)
    expected = ridge(sigma) * (labels @ left) @ right / np.linalg.norm(labels)
    np.testing.assert_allclose(state[1::32][:3], expected, atol=1e-10)
    assert state[0] == pytest.approx(1)
