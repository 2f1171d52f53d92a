"""Whatever can be fitted on a device can be submitted, and collected as the same model."""

import json

import numpy as np
import pytest
from qiskit.circuit.library import zz_feature_map
from qiskit.providers.fake_provider import GenericBackendV2

from qsvm_circuits import (
    HHL,
    QSVT,
    IBMDevice,
    Primal,
    QSVMClassifier,
    QSVMRegressor,
    Walk,
    collect,
    load_model,
    registry,
    submit,
)
from qsvm_circuits.cli.main import main

X = np.array([[1.0, 0.2], [0.3, 0.9], [0.8, -0.4]])
LABELS, VALUES, WEIGHTS = ["a", "b", "a"], [11.0, 8.0, 12.5], [1.0, 3.0, 0.5]
NEW = np.array([[0.9, -0.2], [0.1, 1.1]])
SOLVERS = {"hhl": HHL(clock_qubits=1, steps=1), "qsvt": QSVT(degree=3, kappa=2)}
SOLVERS |= {"primal": Primal(degree=3), "walk": Walk(terms=3)}
CASES = {name: {"solver": SOLVERS.get(name, name)} for name in registry.KINDS["solver"]}
CASES["primal-row"] = {"solver": Primal(degree=3, readout="row")}
CASES["primal-estimation"] = {"solver": Primal(degree=1, amplitude_estimation=2)}
CASES["feature-map"] = {"solver": "kernel", "kernel": zz_feature_map(2, reps=1)}


@pytest.mark.parametrize("case", CASES)
def test_a_weighted_fit_comes_back_as_its_circuits_give_it_without_noise(case, tmp_path):
    flawless = GenericBackendV2(12, noise_info=False, seed=0)
    model = QSVMClassifier(
        **CASES[case], backend=IBMDevice(flawless, allow_noisy=True, simulate=True)
    )
    model.set_params(shots=10**6, random_state=0)
    result = collect(submit(model, X, LABELS, NEW, sample_weight=WEIGHTS))
    plain = model.set_params(backend="auto", shots=None).fit(X, LABELS).exact_decision(NEW)
    weighted = model.fit(X, LABELS, WEIGHTS).decide(NEW).values
    assert np.abs(result.exact - plain).max() > 0.05
    np.testing.assert_allclose(result.ideal, weighted, atol=1e-6)
    assert (abs(result.decisions.values - weighted) < 4 * result.decisions.standard_errors).all()
    result.model.save(tmp_path / "model.qsvm")
    np.testing.assert_array_equal(
        load_model(tmp_path / "model.qsvm").dual_coef_, result.model.dual_coef_
    )


def test_a_regressor_comes_back_in_its_own_units(capsys):
    model = QSVMRegressor("walk", backend="fake_kingston", random_state=0)
    result = collect(submit(model, X, VALUES, NEW, [11.5, 8.0]))
    np.testing.assert_allclose(result.labels, model.plan(X, VALUES).exact_decision(NEW), atol=0.2)
    assert main(["collect"]) == 0
    assert f"{result.labels[0]:+.3f} ±" in capsys.readouterr().out
    assert main(["collect", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["true_labels"] == [11.5, 8.0]
