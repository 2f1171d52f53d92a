import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.datasets import load_iris
from sklearn.metrics.pairwise import laplacian_kernel

from qsvm_circuits import Compiled, QSVMClassifier, load_model
from qsvm_circuits.files.archive import FileFormatError, read_archive, write_archive
from tests.reference import two_classes

X, Y, NEW, _ = two_classes("iris", 12)
SAMPLES = Path(__file__).parent / "model_samples"


def fit(rows=X, labels=Y, **options):
    return QSVMClassifier(**{"backend": "subspace", **options}).fit(rows, labels)


def reopened(model, folder, **arguments):
    model.save(folder / "model.qsvm")
    return load_model(folder / "model.qsvm", **arguments)


def assert_same(loaded, model, rows):
    assert loaded.report_ == model.report_
    np.testing.assert_array_equal(loaded.dual_coef_, model.dual_coef_)
    np.testing.assert_array_equal(loaded.predict(rows), model.predict(rows))
    np.testing.assert_allclose(loaded.decide(rows).values, model.decide(rows).values, atol=1e-10)


@pytest.mark.parametrize("solver", ["hhl", "kernel", "qsvt", "compiled"])
@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("shots", [None, 10**6])
def test_every_solver_and_kernel_reopens(solver, kernel, shots, tmp_path):
    model = fit(solver=solver, kernel=kernel, shots=shots, random_state=1)
    loaded = reopened(model, tmp_path)
    assert_same(loaded, model, NEW)
    assert loaded.get_params() == model.get_params()
    assert loaded.binary_model().solver == model.binary_model().solver


@pytest.mark.parametrize("options", [{"loader": "qram"}, {"prune_to": 8}, {"backend": "aer"}])
def test_other_options_reopen(options, tmp_path):
    model = fit(**options)
    assert_same(reopened(model, tmp_path), model, NEW[:5])


def test_pruned_rows_stay_out_of_the_file(tmp_path):
    model = fit(prune_to=8, standardize=False, fit_intercept=False)
    np.testing.assert_array_equal(reopened(model, tmp_path).support_, model.support_)
    np.testing.assert_array_equal(np.load(tmp_path / "model.qsvm")["rows"], X[model.support_])


@pytest.mark.parametrize("prune_to", [None, 15])
def test_sparse_rows_reopen(prune_to, tmp_path):
    rows = sparse.random_array((20, 300), density=0.02, rng=0, format="csr")
    model = fit(rows, np.arange(20) % 2, prune_to=prune_to)
    assert_same(reopened(model, tmp_path), model, rows)


@pytest.mark.parametrize("labels", [["=1+1", 'a "b"\n', "ü"], [-1.0, 0.0, 2.0], [3, 1, 2**60]])
def test_classes_and_column_names_stay_as_they_were(labels, tmp_path):
    rows, codes = load_iris(return_X_y=True, as_frame=True)
    model = fit(rows, pd.Series(labels)[codes])
    loaded = reopened(model, tmp_path)
    assert_same(loaded, model, rows)
    assert loaded.classes_.dtype == model.classes_.dtype
    assert list(loaded.feature_names_in_) == list(rows.columns)


def test_a_precomputed_kernel_reopens(tmp_path):
    model = fit(X @ X.T, solver="compiled", kernel="precomputed")
    assert_same(reopened(model, tmp_path), model, NEW @ X.T)


def test_a_callable_kernel_must_be_given_again(tmp_path):
    def kernel(a, b):
        return a @ b.T

    model = fit(solver="compiled", kernel=kernel)
    with pytest.raises(ValueError, match="kernel=function"):
        reopened(model, tmp_path)
    assert_same(reopened(model, tmp_path, kernel=kernel), model, NEW)


def test_a_loaded_model_leaves_the_device_and_its_budget_behind(tmp_path):
    model = fit().set_params(backend="ibm_kingston", max_qpu_seconds=60)
    loaded = reopened(model, tmp_path)
    assert (loaded.backend, loaded.max_qpu_seconds) == ("auto", None)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.qsvm")), ids=lambda path: path.stem)
def test_files_of_each_released_format_give_the_values_that_they_gave(sample, tmp_path):
    expected = json.loads((SAMPLES / "expected.json").read_text())
    function = {"kernel": laplacian_kernel} if "function" in sample.stem else {}
    model = load_model(sample, **function)
    for each in (model, reopened(model, tmp_path, **function)):
        values = each.decide(expected["rows"]).values
        np.testing.assert_allclose(values, expected[sample.stem], atol=1e-8)


@pytest.mark.parametrize(
    "options",
    [
        {"class_weight": "balanced"},
        {"solver": "kernel", "shots": 999},
        {"solver": Compiled(matrix="measured")},
        {"solver": "primal", "shots": 999},
        {"solver": "walk", "shots": 999},
    ],
)
def test_an_array_with_nan_or_of_another_shape_is_refused(options, tmp_path):
    fit(**options).save(path := tmp_path / "model.qsvm")
    header, arrays = read_archive(path, "model", 2)
    for name, array in arrays.items():
        with_nan = array.astype(float)
        with_nan.flat[-1] = np.nan
        for spoilt in (with_nan, np.atleast_1d(array)[:-1], array[None], array[..., None]):
            write_archive(path, "model", 2, header, arrays | {name: spoilt})
            with pytest.raises(FileFormatError, match="damaged"):
                load_model(path)


def test_a_setting_that_is_no_number_is_refused(tmp_path):
    fit(kernel="rbf").save(path := tmp_path / "model.qsvm")
    header, arrays = read_archive(path, "model", 2)
    header["pairs"][0]["kernel"]["gamma"] = np.nan
    write_archive(path, "model", 2, header, arrays)
    with pytest.raises(FileFormatError, match="damaged"):
        load_model(path)


def test_truncated_and_damaged_files_are_refused_or_unharmed(tmp_path):
    path, model = tmp_path / "model.qsvm", fit()
    model.save(path)
    whole = path.read_bytes()
    for length in (0, 10, len(whole) // 2, len(whole) - 1):
        path.write_bytes(whole[:length])
        with pytest.raises(FileFormatError, match="damaged"):
            load_model(path)
    refused = 0
    for position in range(0, len(whole), 23):
        path.write_bytes(whole[:position] + bytes([whole[position] ^ 4]) + whole[position + 1 :])
        try:
            assert_same(load_model(path), model, NEW)  # a zip has fields that nothing reads
        except FileFormatError:
            refused += 1
    assert refused > len(whole) // 23 * 0.7


def test_foreign_and_newer_files_are_refused(tmp_path):
    path = tmp_path / "file.npz"
    np.savez(path, rows=X)
    with pytest.raises(FileFormatError, match="not a qsvm_circuits model"):
        load_model(path)
    write_archive(path := tmp_path / "run", "run", 1, {}, {})
    with pytest.raises(FileFormatError, match="holds a qsvm_circuits run, not a model"):
        load_model(path)
    write_archive(path := tmp_path / "new", "model", 3, {}, {})
    with pytest.raises(FileFormatError, match=r"version 3.*Upgrade"):
        load_model(path)


def test_an_array_of_python_objects_is_not_unpickled(tmp_path):
    fit().save(path := tmp_path / "model.qsvm")
    with zipfile.ZipFile(path, "a") as archive, archive.open("extra.npy", "w") as member:
        np.save(member, np.array([{}], dtype=object))
    with pytest.raises(FileFormatError, match="allow_pickle=False"):
        load_model(path)


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_new_process_gets_the_same_values_and_a_kill_while_saving_loses_nothing(tmp_path):
    path, model = tmp_path / "model.qsvm", fit()
    model.save(path)
    before = path.read_bytes()
    script = f"""
import os, sys, numpy
from qsvm_circuits import load_model
model = load_model(sys.argv[1])
print(model.decision_function({NEW[:3].tolist()}).tolist(), flush=True)
numpy.save = lambda *args, **kwargs: os.kill(os.getpid(), 9)
model.save(sys.argv[1])
"""
    child = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert child.returncode == -signal.SIGKILL
    np.testing.assert_allclose(json.loads(child.stdout), model.decision_function(NEW[:3]))
    assert path.read_bytes() == before


def test_saving_keeps_a_link_and_its_permissions(tmp_path):
    target, link = tmp_path / "private.qsvm", tmp_path / "link.qsvm"
    target.touch(0o600)
    link.symlink_to(target)
    fit().save(link)
    assert link.is_symlink() and target.stat().st_mode & 0o777 == 0o600
    assert sorted(tmp_path.iterdir()) == [link, target]
