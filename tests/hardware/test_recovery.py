"""Whatever stops a run, and wherever: carrying on gives the same model and repeats no job."""

import json
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from qiskit_ibm_runtime.api.exceptions import RequestsApiError

from qsvm_circuits import BudgetError, LostJobError, collect, list_runs, load_model, submit
from qsvm_circuits.cli.main import main
from qsvm_circuits.hardware import record, service
from qsvm_circuits.hardware.requests import Request
from tests.ibm_double import (
    DEVICE,
    OTHER_DEVICE,
    ServiceDouble,
    forget,
    one_circuit_a_job,
    six_nine,
)

EACH_ONCE = [0, 1, 2]  # two norms and one swap test, each a job


@pytest.fixture(autouse=True)
def three_jobs(monkeypatch):
    one_circuit_a_job(monkeypatch)


@pytest.fixture(scope="module")
def assert_same_model(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QSVM_RUNS", str(tmp_path_factory.mktemp("runs")))
        ServiceDouble(tmp_path_factory.mktemp("ibm")).install(patch)
        one_circuit_a_job(patch)
        result = collect(submit(*six_nine()))
        forget(patch)
    # It depends on the counts: a model made without them would not pass for it.
    assert 1e-3 < np.abs(result.model.kernel_matrix_ - result.ideal_model.kernel_matrix_).max() < 2

    def check(model):
        np.testing.assert_array_equal(model.kernel_matrix_, result.model.kernel_matrix_)
        np.testing.assert_array_equal(model.dual_coef_, result.model.dual_coef_)

    return check


def watch(ibm, patch, on_step):
    """Call back at each request, and before and after each writing of the record."""
    write = record.write_archive

    def watched(*arguments):
        on_step("saving")
        write(*arguments)
        on_step("saved")

    patch.setattr(record, "write_archive", watched)
    ibm.on_step = on_step


def carry_on():
    """Do as the messages say: collect the run if there is one, else start again."""
    runs = list_runs(refresh=False)
    return collect(runs[0].name if runs else submit(*six_nine())).model


def test_a_kill_at_any_step(ibm, tmp_path, tmp_path_factory, monkeypatch, assert_same_model):
    """A kill runs no handler, so it leaves the files exactly as they are at that step."""
    left_behind = {}

    def keep_files(step):
        files = tuple(path.read_bytes() for path in sorted(tmp_path.glob("*/*")))
        if files not in left_behind:
            left_behind[files] = shutil.copytree(tmp_path, tmp_path_factory.mktemp("kill") / "at")

    with monkeypatch.context() as patch:
        watch(ibm, patch, keep_files)
        collect(submit(*six_nine()))
    assert len(left_behind) >= 15
    for folder in left_behind.values():
        forget(monkeypatch)
        monkeypatch.setenv("QSVM_RUNS", str(folder / "runs"))
        after = ServiceDouble(folder / "ibm").install(monkeypatch)
        assert_same_model(carry_on())
        assert after.parts() == EACH_ONCE


@pytest.mark.parametrize(
    ("fault", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (RequestsApiError("No route"), ConnectionError)],
    ids=["ctrl-c", "lost connection"],
)
def test_an_error_at_every_step(fault, seen, ibm, monkeypatch, assert_same_model):
    """Each step fails once in each state of the run, the steps of carrying on included."""
    struck, failing = [], []

    def strike(step):
        if seen is ConnectionError and step in ("saving", "saved"):
            return
        known = [(len(run.jobs), run.finished) for run in list_runs(refresh=False)]
        if (moment := (step, len(ibm.jobs()), known)) not in struck and not failing:
            struck.append(moment)
            failing.append(step)
        if failing:
            raise fault

    watch(ibm, monkeypatch, strike)
    model = None
    while model is None:
        forget(monkeypatch)
        failing.clear()
        with suppress(seen):
            model = carry_on()
    assert_same_model(model)
    assert ibm.parts() == EACH_ONCE
    steps = [step for step, *_ in struck]
    assert [steps.count(step) for step in ("send", "accepted", "results")] == [3, 3, 3]


@pytest.mark.parametrize(
    ("lose", "reason"),
    [
        (lambda ibm, n: ibm.end(n, "Failed", reason="Fridge warm"), "failed .*Fridge warm"),
        (lambda ibm, n: ibm.end(n, "Failed", reason="Warm", results=404), "failed .Warm"),
        (lambda ibm, n: ibm.end(n, "Failed", reason="Warm", results=400), "failed .Warm"),
        (lambda ibm, n: ibm.end(n, "Cancelled", reason="By an admin"), "was cancelled .By an"),
        (lambda ibm, n: ibm.end(n, "Paused"), "does not know .PAUSED"),
        (lambda ibm, n: ibm.end(n, "Completed", results=404), "has expired"),
        (lambda ibm, n: ibm.expire(n), "has expired"),
    ],
    ids=["failed", "failed-404", "failed-400", "cancelled", "unknown", "results gone", "expired"],
)
def test_a_lost_job_alone_is_repeated_and_only_on_request(lose, reason, ibm, assert_same_model):
    run, number = submit(*six_nine()), len(reason) % 3
    lose(ibm, number)
    with pytest.raises(LostJobError, match=f"{reason}.* 2 of 3 circuits are kept.*--resend"):
        collect(run)
    assert ibm.parts() == EACH_ONCE and list_runs()[0].state == "job lost"
    for other in set(EACH_ONCE) - {number}:
        ibm.expire(other)  # the record has their results by now
    assert_same_model(collect(run, resend=True).model)
    assert ibm.parts() == [*EACH_ONCE, number]


def test_a_job_that_ran_too_long_gets_twice_the_time_within_the_budget(ibm, assert_same_model):
    run = submit(*six_nine(max_qpu_seconds=45))
    ibm.end(1, "Cancelled", reason="Ran too long", reason_code=1305, charged=14)
    with pytest.raises(BudgetError, match=r"budget of 28 .* on top of the 20"):
        collect(run, resend=True)
    assert ibm.parts() == EACH_ONCE
    assert_same_model(collect(run, resend=True, max_qpu_seconds=48).model)
    assert [job["cost"] for job in ibm.jobs()] == [14, 14, 14, 28]


def test_a_job_of_unknown_status_is_not_repeated_unasked_and_may_still_finish(ibm):
    run = submit(*six_nine())
    ibm.end(1, "Paused")
    with pytest.raises(LostJobError, match=r"PAUSED.*not sent again"):
        submit(*six_nine())
    ibm.end(1, "Completed")
    assert collect(run).run == run and ibm.parts() == EACH_ONCE


def test_charges_are_recorded_once_ibm_has_counted_them(ibm):
    ibm.counting = True
    collect(submit(*six_nine()))
    assert list_runs()[0].usage == {}
    ibm.counting = False
    assert list_runs()[0].usage == {"seconds": 9, "resource_units": 18}
    ibm.on_step = pytest.fail
    assert list_runs()[0].usage["seconds"] == 9


def test_a_repeated_submission_carries_on_though_its_gates_have_changed(ibm, monkeypatch):
    with stop_after_one_job(ibm):
        submit(*six_nine())
    monkeypatch.setattr(Request, "digest", b"other gates")
    collect(submit(*six_nine()))
    assert ibm.parts() == EACH_ONCE


def test_a_damaged_record_costs_nothing(ibm, assert_same_model):
    run = submit(*six_nine())
    record.path_of(run).write_bytes(record.path_of(run).read_bytes()[:500])
    for call in (lambda: collect(run), lambda: submit(*six_nine())):
        with pytest.raises(ValueError, match=r"damaged.*Move it away and repeat"):
            call()
    record.path_of(run).unlink()
    assert submit(*six_nine()) == run
    assert_same_model(collect(run).model)
    assert ibm.parts() == EACH_ONCE


def stop_after_one_job(ibm):
    def strike(step):
        if step == "accepted":
            ibm.on_step = lambda step: None
            raise KeyboardInterrupt

    ibm.on_step = strike
    return pytest.raises(KeyboardInterrupt)


def test_a_repeated_fit_carries_on(ibm, monkeypatch, assert_same_model):
    model, X, y = six_nine(max_qpu_seconds=45)
    with stop_after_one_job(ibm):
        model.fit(X, y)
    with pytest.raises(ValueError, match=r"started by fit or predict. Repeat"):
        collect(list_runs()[0].name)
    assert_same_model(model.fit(X, y))
    assert_same_model(model.fit(X, y))
    assert ibm.parts() == EACH_ONCE and model.report_.engine == DEVICE


def test_least_busy_keeps_to_the_device_that_it_first_chose(ibm):
    ibm.queues[DEVICE] = 9
    with stop_after_one_job(ibm):
        submit(*six_nine(backend="least_busy"))
    ibm.queues[DEVICE] = 0
    assert collect(submit(*six_nine(backend="least_busy"))).engine == OTHER_DEVICE
    assert [job["backend"] for job in ibm.jobs()] == [OTHER_DEVICE] * 3


def test_two_collectors_send_what_is_missing_once(ibm, assert_same_model):
    with stop_after_one_job(ibm):
        submit(*six_nine())
    run, results = list_runs()[0].name, []
    other = threading.Thread(target=lambda: results.append(collect(run)))

    def start_other(step):
        if step == "send" and other.ident is None:
            other.start()
            other.join(0.3)

    ibm.on_step = start_other
    assert_same_model(collect(run).model)
    other.join()
    assert_same_model(results[0].model)
    assert ibm.parts() == EACH_ONCE


def test_waiting_polls_until_the_queue_moves(ibm, monkeypatch, assert_same_model):
    ibm.holding, pauses = True, []
    run = submit(*six_nine())
    ibm.end(0, "Running")
    assert collect(run, wait=False) is None and list_runs()[0].state == "running"
    ibm.end(0, "Completed")

    def sleep(seconds):
        pauses.append(seconds)
        ibm.holding = len(pauses) < 12

    monkeypatch.setattr(service, "sleep", sleep)
    assert_same_model(collect(run).model)
    assert pauses == sorted(pauses) and pauses[0] >= 1 and pauses[-1] == 30


KILLED = """
import os, signal, sys, pytest
from qsvm_circuits.cli.main import main
from tests.ibm_double import ServiceDouble, forbid_sockets, one_circuit_a_job

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
forbid_sockets(patch := pytest.MonkeyPatch())
one_circuit_a_job(patch)
ibm = ServiceDouble(sys.argv.pop(1)).install(patch)
ibm.on_step = lambda step: len(ibm.jobs()) == 2 and os.kill(os.getpid(), signal.SIGINT)
main()
"""


def test_ctrl_c_ends_the_command_and_another_process_collects(
    ibm, tmp_path, capsys, assert_same_model
):
    line = "submit --solver kernel -C 2 --no-fit-intercept --no-standardize --shots 64 --yes"
    rows = tmp_path / "rows.csv"
    rows.write_text("a,b,digit\n0.987,0.159,6\n0.354,0.935,9\n")
    ended = subprocess.run(
        [sys.executable, "-c", KILLED, ibm.folder, *line.split(), "--test-size=0", rows],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert ended.returncode == -signal.SIGINT and "Traceback" not in ended.stderr
    assert ibm.parts() == [0, 1]
    assert main(["collect", "--model", str(tmp_path / "model.qsvm"), "--json"]) == 0
    assert f"`qsvm collect {json.loads(capsys.readouterr().out)['run']}`" in ended.stderr
    assert_same_model(load_model(tmp_path / "model.qsvm"))
    assert ibm.parts() == EACH_ONCE
