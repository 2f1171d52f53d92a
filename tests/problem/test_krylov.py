import pickle

import numpy as np
import pytest
from scipy import linalg, sparse

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.rbf import RBF
from qsvm_circuits.problem.system import Span, System
from tests.reference import relative_error, system_matrix

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(700, 6)), RNG.choice([-1.0, 1.0], 700)


def rbf_rows(count=700):
    return RBF(1 / 6).truncated(X, 1e-3).features(X[:count])


def waves(values):
    return np.cos(3 * values)


def test_a_full_rank_system_is_solved_in_far_fewer_dimensions():
    features = rbf_rows()
    system = System(features, Y, 1.0, 1)
    exact = linalg.solve(system_matrix(features.gram(features)), np.append(0, Y))
    assert len(system.span.kernel) < 150
    assert relative_error(system.solution, exact) < 1e-10


def test_the_span_holds_the_whole_evolution_under_f():
    features = rbf_rows()
    system = System(features, Y, 1.0, 1)
    system.span = Span(features, Y, 1, lambda values: np.exp(-8j * values))
    values, vectors = linalg.eigh(system_matrix(features.gram(features)))
    assert len(system.span.kernel) < 240
    for time in (1, 5, 8):
        exact = vectors @ (np.exp(-1j * time * values) * (np.append(0, Y) @ vectors))
        held = linalg.expm(-1j * time * system.matrix) @ system.span.labels
        assert relative_error(system.span.vector(held), exact) < 1e-10


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize(
    "features",
    [
        rbf_rows(300),
        FeatureRows(X[:300] + 1),
        FeatureRows(X[:5]),
        FeatureRows(X[:300], X[:300]),
        FeatureRows(X[:300, :2] + 1j * X[:300, 2:4], X[:300, :2] - 1j * X[:300, 2:4]),
        FeatureRows(sparse.random_array((300, 900), density=0.01, format="csr", rng=0)),
        FeatureRows(np.zeros((4, 6))),
    ],
    ids=["rbf", "narrow", "wide", "product", "complex", "sparse", "zero"],
)
def test_a_function_of_k_is_that_of_its_eigenvalues(features, centred):
    centring = np.eye(len(features)) - centred / len(features)
    values, vectors = linalg.eigh(centring @ features.gram(features) @ centring)
    start = centring @ Y[: len(features)]
    exact = vectors @ (waves(values) * (start @ vectors))
    assert relative_error(features.apply(waves, start, centred=centred), exact) < 1e-9


@pytest.mark.parametrize("solver", ["hhl", "qsvt"])
def test_the_subspace_engine_gives_in_a_krylov_space_what_it_gives_in_all(solver, monkeypatch):
    model = QSVMClassifier(solver, kernel="rbf", C=0.1, backend="subspace").fit(X[:600], Y[:600])
    binary = model.binary_model()
    assert "eigenbasis" not in vars(binary.loader.features)
    monkeypatch.setattr("qsvm_circuits.problem.features._QUICK_RANK", 600)
    whole = Execution("subspace").amplitudes(binary.training_circuit())[0]
    assert relative_error(binary.noiseless.real, whole.real) < 1e-9


def test_earlier_questions_do_not_change_an_answer():
    fresh, used = rbf_rows(300), rbf_rows(300)
    used.apply(lambda values: np.cos(40 * values), Y[:300])
    used = pickle.loads(pickle.dumps(used))
    np.testing.assert_array_equal(used.apply(waves, Y[:300]), fresh.apply(waves, Y[:300]))


def test_register_positions_follow_the_qubits_of_each_factor():
    features = FeatureRows(X[:1, :3], X[:1, 3:])
    state = np.kron(np.append(X[0, 3:], 0), np.append(X[0, :3], 0))
    np.testing.assert_allclose(state[features.register_positions], features.sum(np.ones(1)))
