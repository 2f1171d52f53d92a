import numpy as np
import pytest

from qsvm_circuits import Compiled, QSVMClassifier, UnresolvedError, load_model
from tests.reference import two_classes


@pytest.mark.parametrize(
    ("data", "solver", "shots"), [("breast_cancer", "hhl", 1024), ("iris", "qsvt", 100)]
)
def test_coin_flips_are_refused_and_the_shots_that_are_named_will_do(data, solver, shots):
    X, y, new, labels = two_classes(data, 70)
    model = QSVMClassifier(solver, backend="subspace", shots=shots, random_state=0).fit(X, y)
    for ask in (model.predict, model.decision_function, lambda rows: model.score(rows, labels)):
        with pytest.raises(UnresolvedError, match="signs are unresolved") as refusal:
            ask(new)
    np.testing.assert_array_equal(refusal.value.decisions.values, model.decide(new).values)
    assert f"shots={refusal.value.shots:_}" in str(refusal.value)
    predicted = model.set_params(shots=refusal.value.shots).predict(new)
    assert np.mean(predicted == model.labels_of(model.exact_decision(new))) > 0.9
    with pytest.raises(UnresolvedError):  # and they are not far too many
        model.set_params(shots=refusal.value.shots // 300).predict(new)


@pytest.mark.parametrize(
    ("solver", "data", "rows", "kernel"),
    [
        ("kernel", "breast_cancer", 426, "linear"),
        ("kernel", "breast_cancer", 60, "poly"),
        ("kernel", "wine", 60, "rbf"),
        (Compiled(matrix="measured"), "breast_cancer", 30, "linear"),
    ],
)
def test_standard_errors_count_the_noise_of_training(solver, data, rows, kernel, tmp_path):
    X, y, new, _ = two_classes(data, rows)
    options = {"kernel": kernel, "backend": "subspace", "shots": 1024, "random_state": 1}
    model, new = QSVMClassifier(solver, **options).fit(X, y), new[:143]
    found = model.decide(new)
    scores = np.abs(found.values - model.exact_decision(new)) / found.standard_errors
    assert np.mean(scores < 3) >= 0.9
    assert np.median(scores) > 0.25  # they are not blown up either
    model.save(tmp_path / "m.qsvm")
    again = load_model(tmp_path / "m.qsvm").decide(new)
    np.testing.assert_allclose(again.standard_errors, found.standard_errors)


@pytest.mark.parametrize(("kernel", "shots"), [("linear", 2), ("poly", 16), ("rbf", 4)])
def test_a_kernel_measured_too_coarsely_names_shots_that_do(kernel, shots):
    X, y, new, _ = two_classes("iris", 30)
    model = QSVMClassifier("kernel", kernel=kernel, backend="subspace", random_state=0)
    with pytest.raises(UnresolvedError) as refusal:
        model.set_params(shots=shots).fit(X, y).predict(new)
    predicted = model.set_params(shots=refusal.value.shots).fit(X, y).predict(new)
    assert np.mean(predicted == model.labels_of(model.exact_decision(new))) > 0.85


@pytest.mark.parametrize("solver", ["primal", "walk"])
def test_weights_that_are_all_noise_name_shots_that_do(solver):
    X, y, new, _ = two_classes("iris", 30)
    model = QSVMClassifier(solver, backend="subspace", shots=1, random_state=0)
    with pytest.raises(UnresolvedError) as refusal:
        model.fit(X, y).predict(new)
    predicted = model.set_params(shots=refusal.value.shots).fit(X, y).predict(new)
    assert np.mean(predicted == model.labels_of(model.exact_decision(new))) > 0.9
