import io
import json
import os
import shutil
import stat
import zipfile
from pathlib import Path

import numpy as np
import pytest
from qiskit.circuit.library import ZGate

from qsvm_circuits import collect, list_runs, submit
from qsvm_circuits.files.archive import FileFormatError, read_archive, write_archive
from qsvm_circuits.hardware.record import FORMAT_VERSION, path_of, read_record, runs_folder
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from tests.ibm_double import NEW_ROWS, six_nine

SAMPLES = Path(__file__).parent / "samples"
KEPT = [
    (version, task, values)
    for version in range(1, FORMAT_VERSION + 1)
    for task, values in json.loads(
        (SAMPLES / f"version{version}/expected.json").read_text()
    ).items()
]


def sample(task, version=1):
    """Put a kept record among the runs, and return its name."""
    (path,) = (SAMPLES / f"version{version}" / task).iterdir()
    runs_folder().mkdir(exist_ok=True)
    shutil.copy(path, runs_folder())
    return path.stem


def rewrite(run, version=1, kind="run record", arrays=None, **changes):
    header, stored = read_archive(path_of(run), "run record", 1)
    del header["format"], header["version"]
    path_of(run).unlink()
    write_archive(path_of(run), kind, version, header | changes, stored | (arrays or {}))


@pytest.mark.parametrize(("version", "task", "then"), KEPT, ids=[f"{v}-{t}" for v, t, _ in KEPT])
def test_a_kept_record_gives_the_values_that_it_gave(version, task, then):
    result = collect(sample(task, version))
    now = {"decisions": result.decisions.values, "ideal": result.ideal, "exact": result.exact}
    now |= {"intercept": result.model.intercept_, "dual_coef": result.model.dual_coef_}
    for name, values in then.items():
        np.testing.assert_allclose(now[name], values, atol=1e-7, err_msg=name)


def test_a_kept_record_of_one_block_is_listed_and_collected():
    block = collect(sample("swap-test"))
    np.testing.assert_allclose(block.probabilities, block.ideal, atol=0.04)
    assert [(run.state, run.jobs) for run in list_runs()] == [("finished", ("job001",))]


def test_a_half_sent_run_of_format_1_is_completed_as_it_was_begun(ibm):
    shutil.copy(SAMPLES / "version1" / "queued-job.json", ibm.folder / "job001.json")
    result = collect(run := sample("half-sent"))
    np.testing.assert_allclose(result.model.dual_coef_, result.ideal_model.dual_coef_, rtol=0.3)
    assert ibm.parts() == [1, 2]
    assert not any(counts.amplified for counts in read_record(run).counts.values())


def test_a_record_is_private_and_holds_only_json_and_plain_arrays():
    model, X, _ = six_nine("compiled", backend="fake_manila")
    labels = np.array(["six", "nine"], dtype=object)
    run = submit(model, X, labels, NEW_ROWS, labels)
    assert stat.S_IMODE(runs_folder().stat().st_mode) == 0o700
    with zipfile.ZipFile(path_of(run)) as archive:
        header, *arrays = archive.namelist()
        assert json.loads(archive.read(header))["version"] == FORMAT_VERSION
        for name in arrays:
            assert not np.load(io.BytesIO(archive.read(name)), allow_pickle=False).dtype.hasobject
    assert collect(run).labels.tolist() == ["six", "nine"]


def test_truncation_or_a_changed_byte_never_changes_the_result():
    whole = path_of(run := sample("swap-test")).read_bytes()
    intact, refused = read_record(run), 0
    for place in range(0, len(whole), 41):
        path_of(run).write_bytes(whole[:place])
        with pytest.raises(FileFormatError, match=f"damaged.*by their tag, qsvm-{run}"):
            collect(run)
        path_of(run).write_bytes(whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :])
        try:
            result = collect(run)
        except FileFormatError:
            refused += 1
        else:  # a byte that zip does not use, such as a date
            assert (result.probabilities == intact.counts[0].mitigated().probabilities).all()
    assert refused > 0.7 * len(whole) / 41


JOB = {"id": "job000", "start": 0, "stop": 1, "limit": 14}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": FORMAT_VERSION + 1}, r"format version 3.*Upgrade qsvm_circuits to open it.$"),
        ({"kind": "model"}, r"holds a qsvm_circuits model, not a run record.$"),
        ({"name": "0" * 12}, "it is that of run 000000000000"),
        ({"bits": [60]}, "damaged.*measured bits"),
        ({"bits": []}, "damaged"),
        ({"jobs": [JOB | {"stop": 10**12}]}, "damaged.*end"),
        ({"jobs": [JOB | {"limit": -600}]}, "damaged.*time limit"),
        ({"max_qpu_seconds": float("nan")}, "damaged.*max_qpu_seconds"),
        ({"task": {"circuit": None}}, "damaged.*lacks"),
        ({"arrays": {"counts": np.array([[0, 2, 5]])}}, "damaged.*impossible count"),
        ({"arrays": {"readout_errors": np.array([np.nan])}}, "damaged.*readout error"),
        ({"arrays": {"task/rows": np.zeros(3)}}, "damaged"),
    ],
)
def test_newer_foreign_and_inconsistent_records_are_refused_and_left_alone(changes, message):
    rewrite(run := sample("swap-test"), **changes)
    before = path_of(run).read_bytes()
    with pytest.raises(FileFormatError, match=message):
        collect(run)
    assert path_of(run).read_bytes() == before


def test_a_pickle_in_a_record_is_not_loaded():
    run = sample("swap-test")
    with zipfile.ZipFile(path_of(run), "a") as archive, archive.open("task/x.npy", "w") as member:
        np.save(member, np.array([{}], dtype=object))
    with pytest.raises(FileFormatError, match=r"damaged.*allow_pickle"):
        collect(run)


def test_an_interrupted_save_leaves_the_old_record_whole(monkeypatch):
    record = read_record(sample("swap-test"))
    before = path_of(record.name).read_bytes()

    def interrupt(descriptor):
        assert path_of(record.name).read_bytes() == before  # which is what a kill would leave
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    record.counts.clear()
    with pytest.raises(KeyboardInterrupt):
        record.save()
    assert [path.read_bytes() for path in runs_folder().iterdir()] == [before]


def test_a_run_outlives_its_gates_but_not_their_meaning(monkeypatch):
    run = submit(*six_nine("compiled", backend="fake_manila"), NEW_ROWS)
    then, build = collect(run).decisions.values, EigenbasisCircuits.classification_circuit

    def with_other_gates(*given):
        circuit = build(*given)
        return circuit.compose(ZGate(), [0], front=True)

    monkeypatch.setattr(EigenbasisCircuits, "classification_circuit", with_other_gates)
    np.testing.assert_array_equal(collect(run).decisions.values, then)
    weights = EigenbasisCircuits.weights.fget
    monkeypatch.setattr(EigenbasisCircuits, "weights", property(lambda c: weights(c)[::-1]))
    with pytest.raises(ValueError, match=r"mean something else.*collect it with qsvm-circuits 0"):
        collect(run)


@pytest.mark.parametrize("name", ["0123456789ab", "../runs/x", ""])
def test_an_unknown_run_points_to_the_list(name):
    with pytest.raises(ValueError, match=r"holds no run.*`qsvm jobs`"):
        collect(name)
