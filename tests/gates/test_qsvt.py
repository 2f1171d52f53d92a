import numpy as np
import pytest
from numpy.polynomial import Chebyshev
from qiskit import QuantumCircuit

from qsvm_circuits import lower
from qsvm_circuits.engines.subspace.polynomial_rules import response
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.inversion.block_encoding import BlockEncodingGate
from qsvm_circuits.gates.inversion.qsvt_phases import qsvt_phases
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.gates.loading.rotation_loader import RotationLoader
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.reciprocal import ReciprocalPolynomial
from tests.reference import system_matrix
from tests.stock_aer import operator_of


def encoding_of(rows, columns, first, C=0.7, controls=0):
    X = np.random.default_rng(rows).normal(size=(rows, columns))
    X[2:3] = 0
    gate = BlockEncodingGate(RotationLoader(FeatureRows(X), first), C, controls=controls)
    return gate, system_matrix(X @ X.T, C, first)


def corner(gate, operator, size, control=0):
    """Return the block on "index" with the control as given and all other qubits at 0."""
    names = list(gate.registers)
    below = sum(gate.registers[name] for name in names[: names.index("index")])
    states = (np.arange(size) << below) + control
    return operator[np.ix_(states, states)]


@pytest.mark.parametrize("work", [False, True])
@pytest.mark.parametrize(("width", "controls"), [(1, 0), (1, 1), (3, 0), (4, 1)])
def test_zero_flip_flips_only_on_zero_and_leaves_no_phase(width, controls, work):
    size = 2 ** (controls + width)
    order = np.arange(2 * size)
    order[[controls, controls + size]] = controls + size, controls
    operator = operator_of(ZeroFlipGate(width, controls=controls, work=work))
    np.testing.assert_allclose(operator[: 2 * size, : 2 * size], np.eye(2 * size)[order], atol=1e-9)


@pytest.mark.parametrize("width", [3, 6, 20])
def test_zero_flip_costs_no_more_than_stated(width):
    assert lower(ZeroFlipGate(width).definition).count_ops()["cx"] <= 6 * (width - 1)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (2, 3), (3, 2), (4, 1), (6, 2)])
def test_the_encoding_is_a_reflection_with_f_in_its_corner(rows, columns, first):
    gate, F = encoding_of(rows, columns, first)
    operator = operator_of(gate)
    np.testing.assert_allclose(gate.norm * corner(gate, operator, len(F)), F, atol=1e-10)
    clean = operator[: len(operator) // 2, : len(operator) // 2]
    np.testing.assert_allclose(clean @ clean, np.eye(len(clean)), atol=1e-10)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("controlled", [False, True])
def test_the_sequence_applies_the_real_polynomial_of_f(first, controlled):
    encoding, F = encoding_of(3, 2, first)
    polynomial = Chebyshev([0, 0.3, 0, -0.4, 0, 0.2])
    gate = QSVTGate(encoding, qsvt_phases(polynomial, 5), controlled=controlled)
    operator = operator_of(gate)
    values, vectors = np.linalg.eigh(F / encoding.norm)
    expected = (vectors * polynomial(values)) @ vectors.T
    np.testing.assert_allclose(corner(gate, operator, len(F), controlled), expected, atol=1e-10)
    if controlled:
        off = operator[: len(operator) // 2 : 2, : len(operator) // 2 : 2]
        np.testing.assert_allclose(off, np.eye(len(off)), atol=1e-10)


def test_the_encoding_grows_with_the_data_and_not_with_f():
    def cx(rows):
        circuit = QuantumCircuit((gate := encoding_of(rows, 4, 1)[0]).num_qubits)
        circuit.append(gate, circuit.qubits)
        return lower(circuit).count_ops()["cx"]

    assert cx(255) < 4 * cx(63)


@pytest.mark.parametrize("degree", [1, 3, 7, 513, 1027, 10_001])
@pytest.mark.parametrize("ripple", [0.3, 1e-9])
def test_phases_give_the_reciprocal_at_any_degree(degree, ripple):
    polynomial = ReciprocalPolynomial.with_ripple(degree, ripple)

    def scaled(x):
        return 0.9 / polynomial.peak * polynomial(x)

    phases = qsvt_phases(scaled, degree)
    x = np.geomspace(0.05 / degree, 1, 40) * np.resize([1, -1], 40)
    top, bottom, s = np.ones(40), np.zeros(40), np.sqrt(1 - x**2)
    for turn in np.exp(1j * phases):
        top, bottom = turn * (x * top + s * bottom), (s * top - x * bottom) / turn
    np.testing.assert_allclose(top.real, scaled(x), rtol=0, atol=1e-11)
    np.testing.assert_allclose(response(phases, x), top.real, rtol=0, atol=1e-11)


def test_the_polynomial_is_odd_of_its_degree_and_within_its_ripple():
    polynomial = ReciprocalPolynomial.with_ripple(41, 0.01)
    terms = Chebyshev.interpolate(polynomial, 61).coef
    assert abs(terms[41]) > 1e-3
    np.testing.assert_allclose(np.r_[terms[::2], terms[42:]], 0, atol=1e-10)
    x = np.linspace(1 / polynomial.kappa, 1, 2000)
    assert np.abs(x * polynomial(x) - 1).max() == pytest.approx(0.01)


def test_impossible_blocks_are_refused():
    encoding = encoding_of(2, 1, 1)[0]
    with pytest.raises(ValueError, match="clear of ±1"):
        qsvt_phases(lambda x: 1.01 * x, 3)
    with pytest.raises(ValueError, match="odd number of phases"):
        QSVTGate(encoding, [0.1, 0.2])
    with pytest.raises(ValueError, match="no control"):
        QSVTGate(encoding_of(2, 1, 1, controls=1)[0], [0.1])
    with pytest.raises(ValueError, match="C must be positive"):
        BlockEncodingGate(encoding.loader, 0)
