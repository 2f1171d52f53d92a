import numpy as np
import pytest

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.estimators.shot_noise import UnresolvedError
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
