"""The three exact engines run one circuit, errors and all."""

import numpy as np
import pytest
from qiskit.quantum_info import DensityMatrix

from qsvm_circuits import HHL, QSVMClassifier
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines import aer
from tests.engines.small_circuits import stock_probabilities
from tests.reference import ls_svm, relative_error, two_classes

X = np.array([[1.0, 0.2], [0.3, -1.0], [-0.7, 0.9]])
Y = [1, 0, 0]
NEW = np.array([[0.4, -0.5], [0.0, 0.0], [-3.0, 1.0]])
ENGINES = ["aer-literal", "aer-folded", "subspace"]


@pytest.mark.parametrize("engine", ["stock", "aer-literal"])
def test_few_steps_give_the_same_visible_error_on_stock_aer_and_every_engine(engine):
    def fit(backend):
        solver = HHL(clock_qubits=2, steps=2)
        return QSVMClassifier(solver, standardize=False, backend=backend).fit(X, Y)

    def probability_of_one(model):
        return (1 - model.decision_function(NEW[:1])[0] / circuit.metadata["scale"]) / 2

    fast = [fit("aer-folded"), fit("subspace")]
    circuit = fast[0].classification_circuit(NEW[0])
    assert (circuit.num_qubits, circuit.num_clbits, circuit.count_ops()["for_loop"]) == (9, 1, 4)
    gates = (
        stock_probabilities(circuit)[1] if engine == "stock" else probability_of_one(fit(engine))
    )
    for model in fast:
        assert probability_of_one(model) == pytest.approx(gates, abs=1e-11)
        assert model.report_.copies == 12
        assert model.report_.error > 0.1
        assert (
            relative_error(model.decision_function(NEW), ls_svm(X, Y, NEW, standardize=False)[0])
            > 0.1
        )


@pytest.mark.parametrize("fit_intercept", [False, True])
def test_engines_agree_on_coefficients_and_repeat_exactly(fit_intercept):
    rows = 2 if not fit_intercept else 3
    models = [
        QSVMClassifier(HHL(2, steps=1), backend=engine, fit_intercept=fit_intercept).fit(
            X[:rows], Y[:rows]
        )
        for engine in [*ENGINES, "aer-literal"]
    ]
    assert [model.report_.engine for model in models[:3]] == ENGINES
    for model in models[1:]:
        np.testing.assert_allclose(model.dual_coef_, models[0].dual_coef_, atol=1e-11)
        np.testing.assert_allclose(
            model.decide(NEW).values, models[0].decide(NEW).values, atol=1e-11
        )


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"standardize": False, "C": 0.02, "fit_intercept": False},
        {"fit_intercept": False},
        {"kernel": "poly", "degree": 2, "coef0": 1},
    ],
)
def test_folded_and_subspace_agree_at_millions_of_copies(options):
    rows, labels, new, _ = two_classes("iris", 12)
    folded, subspace = (QSVMClassifier(backend=b, **options).fit(rows, labels) for b in ENGINES[1:])
    assert folded.report_.copies > 10**6
    np.testing.assert_allclose(
        folded.decide(new[:8]).values, subspace.decide(new[:8]).values, atol=1e-9
    )


def test_mixed_state_equals_the_density_matrix_of_the_gates():
    model = QSVMClassifier(HHL(2, steps=3), standardize=False, backend="subspace").fit(X, Y)
    circuit = model.training_circuit()
    success = 1 + (np.arange(4) << 3)  # above the flag and the clock
    circuit.save_density_matrix()
    state = (
        aer.run([circuit], "density_matrix")
        .data(0)["density_matrix"]
        .data[np.ix_(success, success)]
    )
    assert np.trace(state).real > model.report_.success_probability
    np.testing.assert_allclose(model.trained_state().data, state / np.trace(state), atol=1e-11)
    assert DensityMatrix(state / np.trace(state)).purity().real < 0.9


def test_enough_copies_give_a_faithful_mixed_state():
    model = QSVMClassifier(target="coefficients", backend="subspace").fit(X, Y)
    assert 0.99 < model.trained_fidelity() < 1


@pytest.mark.parametrize("backend", ["aer-literal", "aer"])
def test_too_large_a_problem_is_refused_with_what_would_run(backend):
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(20_000, 4))
    with pytest.raises(LimitError, match=r"bytes.* \d+ qubits.*subspace"):
        QSVMClassifier(HHL(clock_qubits=24), backend=backend).fit(rows, rows[:, 0] > 0)


def test_engines_agree_on_a_clock_longer_than_the_subspace_engine_sums():
    solver = HHL(clock_qubits=14, evolution_time=2.0, steps=10**5, cutoff=0.01)
    folded, subspace = (QSVMClassifier(solver, backend=b).fit(X, Y) for b in ENGINES[1:])
    np.testing.assert_allclose(folded.dual_coef_, subspace.dual_coef_, atol=1e-10)


@pytest.mark.parametrize("steps", [1, 10**6])
@pytest.mark.parametrize("kind", ["one-hot", "orthogonal", "far from the origin"])
def test_engines_agree_where_the_star_graph_mixes_many_directions(kind, steps):
    rng = np.random.default_rng(0)
    rows = {
        "one-hot": np.eye(30),
        "orthogonal": np.linalg.qr(rng.normal(size=(30, 30)))[0],
        "far from the origin": rng.normal(size=(30, 8)) + 2,
    }[kind]
    solver = HHL(clock_qubits=7, evolution_time=2.0, steps=steps, cutoff=1.0)
    folded, subspace = (
        QSVMClassifier(solver, standardize=False, backend=b).fit(rows, np.arange(30) % 3 > 0)
        for b in ENGINES[1:]
    )
    np.testing.assert_allclose(folded.dual_coef_, subspace.dual_coef_, rtol=1e-7, atol=1e-12)


def test_more_copies_than_one_loop_can_count_nest_two():
    solver = HHL(clock_qubits=6, evolution_time=2.0, steps=3**38, cutoff=0.2)
    folded, subspace = (QSVMClassifier(solver, backend=b).fit(X, Y) for b in ENGINES[1:])
    assert subspace.report_.copies == subspace.resources().copies == 2 * 63 * 3**38 > 2**64
    np.testing.assert_allclose(folded.dual_coef_, subspace.dual_coef_, atol=1e-10)
