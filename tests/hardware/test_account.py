import json
import logging
import sys
from urllib.parse import quote

import pytest
from qiskit_ibm_runtime.accounts import management
from qiskit_ibm_runtime.accounts.account import Account
from qiskit_ibm_runtime.api.exceptions import RequestsApiError

from qsvm_circuits import HHL, BudgetError, IBMDevice, collect, estimate, submit
from qsvm_circuits.cli.main import main
from qsvm_circuits.hardware.account import find_backend
from tests.ibm_double import (
    DEVICE,
    INSTANCE,
    NEW_ROWS,
    OTHER_DEVICE,
    PAID_INSTANCE,
    TOKEN,
    forget,
    six_nine,
)

SUBMIT = ["submit", "six-nine", "--circuit", "swap-test", "--shots", "64", "--yes"]


@pytest.fixture
def account_file(tmp_path, monkeypatch):
    path = tmp_path / "account.json"
    monkeypatch.setattr(management, "_DEFAULT_ACCOUNT_CONFIG_JSON_FILE", str(path))
    return path


def save_account(path):
    saved = {"channel": "ibm_quantum_platform", "token": TOKEN, "instance": INSTANCE}
    path.write_text(json.dumps({"default": saved | {"is_default_account": True}}))


def test_the_suite_never_logs_in_even_with_a_saved_account(account_file, monkeypatch):
    save_account(account_file)
    monkeypatch.setattr(Account, "__init__", lambda *_, **__: pytest.fail("An account was used."))
    with pytest.raises(ValueError, match="No IBM Quantum account"):
        find_backend("least_busy")


def test_runtimes_saved_account_is_used(ibm, account_file, monkeypatch):
    monkeypatch.delenv("QISKIT_IBM_TOKEN")
    with pytest.raises(ValueError, match=r"save_account.*QISKIT_IBM_TOKEN.*fake_kingston"):
        find_backend(DEVICE)
    save_account(account_file)
    assert find_backend(DEVICE).name == DEVICE


@pytest.mark.parametrize("name", ["ibm_kingston", "fake_guadalupe"])
def test_a_missing_extra_says_how_to_install_it(name, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "qiskit_ibm_runtime", None)
    assert main([*SUBMIT, "--backend", name]) == 2
    assert capsys.readouterr().err.endswith('pip install ".[ibm]"\n')


def test_an_unknown_device_is_refused_with_the_known_ones(ibm):
    with pytest.raises(ValueError, match=f"'ibm_nowhere'.* are: {DEVICE}, {OTHER_DEVICE}"):
        find_backend("ibm_nowhere")
    with pytest.raises(ValueError, match=r"'fake_nowhere'.*fake_kingston"):
        find_backend("fake_nowhere")


def test_a_paid_instance_is_used_only_if_it_is_named(ibm, monkeypatch):
    monkeypatch.delenv("QISKIT_IBM_INSTANCE")
    ibm.instances, ibm.paid_devices = {PAID_INSTANCE: "paygo", INSTANCE: "free"}, {DEVICE}
    with pytest.raises(ValueError, match=f"no device for backend='{DEVICE}'"):
        submit(*six_nine())
    assert collect(submit(*six_nine(backend="least_busy"))).engine == OTHER_DEVICE
    forget(monkeypatch)
    del ibm.instances[INSTANCE]
    with pytest.raises(ValueError, match="a paid one is used only if you name it"):
        submit(*six_nine(backend="least_busy", random_state=1))
    forget(monkeypatch)
    monkeypatch.setenv("QISKIT_IBM_INSTANCE", PAID_INSTANCE)
    submit(*six_nine())
    assert [job["instance"] for job in ibm.jobs()] == [INSTANCE, PAID_INSTANCE]


def test_least_busy_passes_over_devices_that_are_slow_or_cannot_run_the_job(ibm, monkeypatch):
    ibm.fakes = {DEVICE: "miami"}  # a Nighthawk, with the shorter queue
    assert estimate(*six_nine(backend="least_busy")).device == OTHER_DEVICE
    forget(monkeypatch)
    ibm.fakes = {DEVICE: "armonk"}  # one qubit
    assert estimate(*six_nine(backend="least_busy")).device == OTHER_DEVICE
    model, X, y = six_nine("walk", backend="least_busy", shots=512)
    assert model.fit(X, y).report_.engine == OTHER_DEVICE
    noisy = IBMDevice("least_busy", allow_noisy=True)
    with pytest.raises(ValueError, match=f"too wide.*{DEVICE} has 1"):
        estimate(*six_nine(HHL(clock_qubits=5, steps=1), backend=noisy), NEW_ROWS)


@pytest.mark.parametrize(
    ("plan", "left"),
    [
        ({"usage_limit_seconds": 600, "usage_consumed_seconds": 599}, "1 seconds"),
        ({"usage_allocation_ru": 50, "usage_consumed_ru": 50}, "0 resource units"),
        ({"usage_limit_seconds": 600, "usage_limit_reached": True}, "0 seconds"),
    ],
)
def test_a_run_past_the_plans_allowance_is_refused(plan, left, ibm):
    ibm.plan = plan
    assert str(estimate(*six_nine())).endswith(left)
    with pytest.raises(BudgetError, match="your IBM instance has"):
        submit(*six_nine())
    ibm.plan = {"usage_limit_ru": 50, "usage_consumed_ru": 49}  # which are not seconds
    submit(*six_nine())
    assert len(ibm.jobs()) == 1


def test_runtimes_account_module_logs_no_instance(ibm, monkeypatch, caplog):
    monkeypatch.setattr(logging.getLogger("qiskit_ibm_runtime"), "propagate", True)
    instances = Account.list_instances

    def warning(account):
        sys.modules[Account.__module__].logger.warning("No plan for instance %s", INSTANCE)
        return instances(account)

    monkeypatch.setattr(Account, "list_instances", warning)
    find_backend(DEVICE)
    assert "No plan for instance <hidden>" in caplog.text and "made-up" not in caplog.text


@pytest.mark.filterwarnings("always:There is currently no more time")
def test_credentials_are_never_printed_or_stored(ibm, tmp_path, monkeypatch, capsys, caplog):
    """Not even where the service or Runtime quotes them."""
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(logging.getLogger("qiskit_ibm_runtime"), "propagate", True)
    quoted = f"refused: apikey {TOKEN} at /instances/{quote(INSTANCE, safe='')} of {INSTANCE}"
    for failing in ("list devices", "calibration", "send"):

        def fail(step, failing=failing):
            if step == failing:
                raise RequestsApiError(quoted, 403)

        ibm.on_step = fail
        assert main(SUBMIT) == 1
    ibm.on_step = lambda step: None
    plans = iter([{}, {"usage_limit_reached": True}])  # Runtime's own look names the instance
    monkeypatch.setattr(ibm, "cloud_usage", lambda: next(plans, {}))
    assert main(SUBMIT) == 0
    ibm.end(0, "Failed", reason=quoted)
    assert main(["collect"]) == 2
    assert main(["collect", "--resend", "--json"]) == main(["jobs", "--json"]) == 0
    model = ["submit", "six-nine", "--shots=512", "--rows=2", "--test-size=1", "-y", "--model"]
    assert main([*model, str(tmp_path / "runs" / "model.qsvm")]) == 0

    printed = "".join(capsys.readouterr()) + caplog.text
    assert "no more time available" in printed and "Invalid instance <hidden>" in printed
    stored = b"".join(path.read_bytes() for path in (tmp_path / "runs").iterdir())
    assert b"refused: <hidden>" in stored
    assert "made-up" not in printed and b"made-up" not in stored
