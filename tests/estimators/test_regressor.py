import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

from qsvm_circuits import QSVMRegressor, UnresolvedError, load_model, registry, run
from tests.reference import relative_error

X, Y = load_diabetes(return_X_y=True)
X = StandardScaler().fit_transform(X[:, :4])
X, NEW, Y = X[:50], X[50:], Y[:50]


def fit(solver, *data, **options):
    return QSVMRegressor(solver, backend="subspace", standardize=False, **options).fit(*data)


@pytest.mark.parametrize("solver", registry.KINDS["solver"])
@pytest.mark.parametrize(("y", "weights"), [(1e6 + Y, None), (1e-9 * Y, 1 + np.arange(50) % 3)])
def test_every_solver_matches_ridge_whatever_the_units_of_y(solver, y, weights):
    model, ridge = fit(solver, X, y, weights, C=0.5), Ridge(2).fit(X, y, weights)
    mean = np.average(y, weights=weights)
    assert relative_error(model.predict(NEW) - mean, ridge.predict(NEW) - mean) < model.tol
    np.testing.assert_allclose(model.exact_decision(NEW), ridge.predict(NEW), rtol=1e-9)
    assert relative_error(model.coef_[0], ridge.coef_) < 2 * model.tol
    np.testing.assert_allclose(
        NEW @ model.coef_[0] + model.intercept_, model.predict(NEW), rtol=1e-6
    )


@pytest.mark.parametrize("solver", ["hhl", "primal"])
def test_without_an_intercept_it_is_kernel_ridge(solver):
    model = fit(solver, X, Y, kernel="rbf", gamma=0.2, fit_intercept=False)
    wanted = KernelRidge(kernel="rbf", gamma=0.2).fit(X, Y).predict(NEW)
    assert relative_error(model.predict(NEW), wanted) < model.tol


@pytest.mark.parametrize("solver", ["hhl", "primal"])
def test_the_circuit_gives_the_prediction_in_the_units_of_y(solver):
    model = fit(solver, X, Y)
    circuit = model.classification_circuit(NEW[0])
    known, chance = circuit.metadata, run(circuit, "subspace").probabilities[1]
    found = known["offset"] + known["scale"] * (1 - 2 * chance)
    assert found == pytest.approx(model.predict(NEW[:1])[0])


@pytest.mark.parametrize("value", [0, 0.1])
def test_a_constant_is_predicted_exactly(value):
    assert (fit("hhl", X, np.full(50, value)).predict(NEW) == value).all()


def test_a_large_mean_does_not_hide_that_shots_are_too_few():
    model = fit("hhl", X, 1e6 + Y, shots=100, random_state=0)
    with pytest.raises(UnresolvedError, match="of the mean of y") as refusal:
        model.predict(NEW)
    found = model.set_params(shots=refusal.value.shots).decide(NEW)
    assert np.mean(abs(found.values - model.exact_decision(NEW)) < 3 * found.standard_errors) > 0.9
    assert relative_error(model.predict(NEW) - 1e6, model.exact_decision(NEW) - 1e6) < 0.1


def test_a_saved_and_pruned_regressor_gives_the_same_values(tmp_path):
    model = fit("hhl", X, Y, prune_to=20)
    model.save(tmp_path / "m.qsvm")
    loaded = load_model(tmp_path / "m.qsvm")
    assert type(loaded) is QSVMRegressor and len(loaded.support_) == 20
    np.testing.assert_allclose(loaded.predict(NEW), model.predict(NEW))
    assert relative_error(model.predict(NEW), fit("hhl", X, Y).predict(NEW)) < 0.03


@pytest.mark.parametrize(
    ("y", "message"), [(["a", "b"] * 25, "convert string"), (np.append(Y[1:], np.nan), "NaN")]
)
def test_y_must_hold_numbers(y, message):
    with pytest.raises(ValueError, match=message):
        fit("hhl", X, y)
