"""A Qiskit circuit as the kernel, and kernels that the user computes."""

import json

import numpy as np
import pytest
from qiskit import QuantumCircuit, qpy
from qiskit.circuit import Parameter
from qiskit.circuit.library import zz_feature_map
from scipy import sparse
from sklearn.base import clone
from sklearn.svm import SVC

from qsvm_circuits import (
    HHL,
    QSVT,
    FeatureMapKernel,
    PrecisionError,
    Primal,
    QSVMClassifier,
    SwapTestKernel,
    load_model,
    run,
)
from qsvm_circuits.analysis import circuit_resources
from qsvm_circuits.cli.main import main
from qsvm_circuits.problem.feature_map import MappedRows
from tests.engines.small_circuits import stock_probabilities
from tests.feature_maps import MAPS, qiskit_gram, rows_for
from tests.reference import relative_error, system_matrix

ZZ = MAPS["zz"]
X, NEW = rows_for(ZZ, 14), rows_for(ZZ, 9)
Y = np.where(X[:, 0] * X[:, 1] > 0.3, 1, -1)
SOLVERS = ["kernel", "hhl", "qsvt", "primal", "walk", "compiled"]


def exact(circuit, X=X, new=NEW, gram=qiskit_gram):
    b, *alpha = np.linalg.solve(system_matrix(gram(circuit, X, X)), np.pad(Y, (1, 0)))
    return b + gram(circuit, new, X) @ alpha


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_trains_saves_and_opens_with_a_map(solver, tmp_path):
    model = clone(QSVMClassifier(solver, kernel=ZZ, backend="subspace")).fit(X, Y)
    values = model.decision_function(NEW)
    assert relative_error(values, exact(ZZ)) < model.tol
    model.save(tmp_path / "model.qsvm")
    opened = load_model(tmp_path / "model.qsvm")
    np.testing.assert_allclose(opened.decision_function(sparse.csr_array(NEW)), values, atol=1e-12)
    np.testing.assert_allclose(clone(opened).fit(X, Y).decision_function(NEW), values, atol=1e-12)


@pytest.mark.parametrize(
    ("solver", "rows", "intercept"),
    [
        (HHL(1, 2.0, 1, 0.5), 2, False),
        (QSVT(3, 4.0), 2, True),
        (Primal(3), 3, True),
        ("kernel", 3, True),
    ],
    ids=["hhl", "qsvt", "primal", "kernel"],
)
def test_the_values_are_those_of_stock_aer_on_the_lowered_gates(solver, rows, intercept):
    once = zz_feature_map(2, reps=1)
    model = QSVMClassifier(solver, kernel=once, fit_intercept=intercept, backend="subspace")
    circuit = model.fit(X[:rows], [1, 0, 0][:rows]).classification_circuit(NEW[0])
    zero, one = stock_probabilities(circuit)
    assert run(circuit, "subspace").probabilities[1] == pytest.approx(one, abs=1e-11)
    if solver != "kernel":
        value = circuit.metadata.get("offset", 0) + circuit.metadata["scale"] * (zero - one)
        assert model.decide(NEW[:1]).values[0] == pytest.approx(value, abs=1e-9)
    assert abs(zero - one) > 1e-4


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "primal"])
def test_no_state_is_computed_to_build_or_count_a_circuit(solver, monkeypatch):
    model = QSVMClassifier(solver, kernel=ZZ, backend="subspace").plan(X, Y)
    for name in ("states", "factors"):
        monkeypatch.setattr(MappedRows, name, property(lambda rows: pytest.fail("computed")))
    assert circuit_resources(model.classification_circuit(NEW[0])).cx > 0


@pytest.mark.parametrize("solver", ["kernel", "hhl", "qsvt", "primal"])
def test_a_wide_map_is_never_written_out_in_the_pauli_basis(solver, monkeypatch):
    monkeypatch.setattr(MappedRows, "factors", property(lambda rows: pytest.fail("written out")))
    circuit = zz_feature_map(8, reps=1, entanglement="linear")
    rows, new = rows_for(circuit, 14) / 20, rows_for(circuit, 5) / 20
    model = QSVMClassifier(solver, kernel=FeatureMapKernel(circuit), backend="subspace")
    values = model.fit(rows, Y).decision_function(new)
    assert relative_error(values, exact(circuit, rows, new)) < model.tol


def test_made_up_rows_outside_the_maps_domain_do_not_stop_a_fit():
    circuit = QuantumCircuit(1)
    circuit.ry(2 * Parameter("a").arcsin(), 0)
    rows, new = X[:, :1] / 2, NEW[:, :1] / 2
    model = QSVMClassifier("qsvt", kernel=circuit, backend="subspace").fit(rows, Y)
    assert relative_error(model.decision_function(new), exact(circuit, rows, new)) < model.tol
    with pytest.raises(ValueError, match=r"undefined for the row \[2.0\]"):
        model.predict([[0.5], [2.0]])


def test_the_exact_kernel_serves_svc():
    kernel, gram = FeatureMapKernel(ZZ), qiskit_gram(ZZ, X, X)
    np.testing.assert_allclose(kernel(X.tolist()), gram, atol=1e-12)
    wanted = SVC(kernel="precomputed").fit(gram, Y).decision_function(qiskit_gram(ZZ, NEW, X))
    found = clone(SVC(kernel=kernel)).fit(X, Y).decision_function(NEW)
    np.testing.assert_allclose(found, wanted, atol=1e-6)


@pytest.mark.parametrize("backend", ["subspace", "aer"])
def test_swap_tests_measure_the_maps_kernel(backend):
    circuit = MAPS["handmade"]
    kernel = SwapTestKernel(circuit, backend=backend, amplitude_estimation=1)
    np.testing.assert_allclose(kernel(X[:3]), qiskit_gram(circuit, X[:3], X[:3]), atol=1e-7)
    np.testing.assert_allclose(
        kernel(NEW[:1], X[:3]), qiskit_gram(circuit, NEW[:1], X[:3]), atol=1e-7
    )


def test_shot_noise_is_as_large_as_reported():
    model = QSVMClassifier("kernel", kernel=ZZ, shots=4096, random_state=0, backend="subspace")
    new = rows_for(ZZ, 300)
    found = model.fit(X, Y).decide(new)
    noiseless = model.set_params(shots=None).decide(new).values
    assert 0.3 < np.std((found.values - noiseless) / found.standard_errors) < 1.15
    assert "eigenvalues_kept" in model.report_.settings


def test_a_device_measures_the_maps_kernel():
    found = SwapTestKernel(ZZ, backend="fake_kingston", shots=4096, random_state=0)(X[:3])
    np.testing.assert_allclose(found, qiskit_gram(ZZ, X[:3], X[:3]), atol=0.12)


class LikeQiskitML:
    """Its kernels cannot be called, and every entry may cost a circuit."""

    def __init__(self):
        self.seen = []

    def evaluate(self, x_vec, y_vec):
        self.seen.append(x_vec)
        return qiskit_gram(ZZ, x_vec, y_vec)


def test_a_kernel_object_sees_each_row_once_and_as_given(tmp_path):
    model = QSVMClassifier("kernel", kernel=(kernel := LikeQiskitML())).fit(X, Y)
    np.testing.assert_allclose(model.decision_function(NEW), exact(ZZ), atol=1e-10)
    np.testing.assert_array_equal(np.vstack(kernel.seen), np.vstack([X, NEW]))
    assert model.report_.engine == "classical"
    model.save(tmp_path / "model.qsvm")
    opened = load_model(tmp_path / "model.qsvm", kernel=kernel)
    np.testing.assert_allclose(opened.decision_function(NEW), exact(ZZ), atol=1e-10)


@pytest.mark.parametrize("size", [1, 1e9])
def test_a_precomputed_matrix_need_not_be_symmetric(size):
    def skew(_, rows, training):
        return size * np.exp(-np.abs(rows[:, None] - 0.9 * training).sum(axis=-1))

    model = QSVMClassifier("kernel", kernel="precomputed").fit(skew(None, X, X), Y)
    values = model.decision_function(skew(None, NEW, X))
    np.testing.assert_allclose(values, exact(None, gram=skew), atol=1e-9)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kernel": MAPS["pauli"]}, "3 parameters, but the rows have 2 columns"),
        ({"kernel": ZZ.measure_all(inplace=False)}, "measure"),
        ({"kernel": ZZ, "loader": "qram"}, "Leave the loader out"),
        ({"kernel": LikeQiskitML(), "solver": "hhl"}, 'use solver="kernel" or "compiled"'),
        ({"kernel": LikeQiskitML(), "solver": "kernel", "shots": 100}, "no circuit"),
        ({"kernel": SwapTestKernel(shots=100), "solver": "kernel"}, "denoise"),
    ],
)
def test_what_cannot_work_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        QSVMClassifier(**options).fit(X, Y)


def test_a_matrix_that_makes_the_system_singular_is_refused():
    with pytest.raises(PrecisionError, match="singular"):
        QSVMClassifier("kernel", kernel="precomputed").fit(-np.eye(len(Y)), Y)


def test_the_command_line_takes_a_name_or_a_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    np.savez("rows.npz", X=X, y=Y)
    with open("map.qpy", "wb") as file:
        qpy.dump(ZZ, file)
    train = ["train", "rows.npz", "--backend", "subspace", "--feature-map"]
    for source in ("zz", "map.qpy"):
        assert main([*train, source, "--test-size", "0", "--model", "map.qsvm"]) == 0
        assert relative_error(load_model("map.qsvm").decision_function(NEW), exact(ZZ)) < 0.01
    capsys.readouterr()
    assert main([*train, "z", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["svc_accuracy"] is not None
    assert main([*train, "rows.npz"]) == main([*train, "zz", "--kernel", "rbf"]) == 2
    assert "no QPY file" in capsys.readouterr().err
