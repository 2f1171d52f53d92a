"""``estimate``, ``submit`` and ``collect``."""

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from qiskit.providers import BackendV2

from qsvm_circuits.classifier import QSVMClassifier
from qsvm_circuits.engines.backends import resolve_backend
from qsvm_circuits.engines.ibm import account, service
from qsvm_circuits.engines.ibm.batches import Cost
from qsvm_circuits.engines.ibm.budget import check_budget
from qsvm_circuits.engines.ibm.device import IBMDevice, announce
from qsvm_circuits.engines.ibm.record import Record, locked, read_record
from qsvm_circuits.files.settings import options_to_json
from qsvm_circuits.submission.replay import check_same_circuits
from qsvm_circuits.submission.results import CircuitResult, ModelResult
from qsvm_circuits.submission.task import Task


def estimate(
    model: QSVMClassifier, X: Any, y: Any, X_new: Any = None, *, circuit: str | None = None
) -> Cost:
    """Return what ``submit`` would send and cost. It needs no budget, and sends nothing."""
    task = Task.of(copy.copy(model).plan(X, y), X_new, None, circuit)
    return replace(device_of(model), max_qpu_seconds=None).cost(task.work())


def submit(
    model: QSVMClassifier,
    X: Any,
    y: Any,
    X_new: Any = None,
    y_new: Any = None,
    *,
    circuit: str | None = None,
) -> str:
    """Send all circuits to the model's ``backend`` without waiting, and return the run's name.

    Repeating the call sends only what is missing. The model itself is left as it is.

    Args:
        model: Its ``max_qpu_seconds`` is the budget of this run.
        X, y: The rows to train on.
        X_new, y_new: The rows to classify and, to score them, their labels.
        circuit: In place of the classifier, this named circuit of it, such as ``"swap-test"``.
            ``X_new`` may then be the one row that it takes.
    """
    task = Task.of(copy.copy(model).plan(X, y), X_new, y_new, circuit)
    return send(task, device_of(model)).name


def collect(
    run: str,
    *,
    wait: bool = True,
    resend: bool = False,
    max_qpu_seconds: float | None = None,
    backend: BackendV2 | None = None,
) -> ModelResult | CircuitResult | None:
    """Finish a submitted run: send what an interruption left unsent, and fetch the results.

    Args:
        run: The name that ``submit`` gave.
        wait: If false, return ``None`` while jobs are still queued.
        resend: Also repeat jobs that failed, were cancelled or have expired.
        max_qpu_seconds: A new budget for the whole run, the jobs already sent included.
        backend: The run's backend, if it is not reached through Runtime's default account.
    """
    record = read_record(run)
    if record.task is None:
        raise ValueError(f"Run {run} was started by fit or predict. {record.advice()}")
    task = Task(record.task, record.task_arrays)
    if not record.finished:
        ibm = backend.service if backend else account.service()
        with locked(run):
            service.refresh(record := read_record(run), ibm)
            if max_qpu_seconds is not None:
                record.max_qpu_seconds = max_qpu_seconds
            if record.missing():
                _carry_on(record, task, backend or record.device, resend=resend)
        if wait:
            record = service.wait(record, ibm)
    return task.result(record) if record.finished else None


def device_of(model: QSVMClassifier) -> IBMDevice:
    """Return the device that a model's options name."""
    seed = options_to_json(model)["random_state"]  # a generator would name another run each time
    device = resolve_backend(model.backend, model.max_qpu_seconds, seed)
    if not isinstance(device, IBMDevice):
        raise ValueError(
            f"Only a device takes a submission, got backend={model.backend!r}. Name one, such as "
            '"least_busy" or "fake_kingston".'
        )
    return device


def send(task: Task, device: IBMDevice, confirm: Callable[[Cost], None] | None = None) -> Record:
    """Start the task's run. ``confirm`` sees the cost first, and raises to send nothing."""
    if device.is_real:
        check_budget(device.max_qpu_seconds, 0)
    work = task.work()
    new = device.new_record(work, task.identity)
    task = task.with_ideal()
    new.task, new.task_arrays = task.header, task.arrays

    def approve(record: Record, cost: Cost) -> None:
        if device.is_real:
            _check_run_budget(record, cost)
        if confirm is not None:
            confirm(cost)
        elif device.is_real:
            announce(record, cost)

    record = device.start(new, work, approve)
    if not device.on_ibm:
        record.save()
    return record


def _carry_on(record: Record, task: Task, source: str | BackendV2, *, resend: bool) -> None:
    device = IBMDevice(source, allow_noisy=record.allow_noisy)
    device.catch_up(record)
    if not resend:
        service.check_nothing_lost(record)
    if record.missing():
        work = task.work(check_rounds=False)
        check_same_circuits(record, [request.circuit.num_clbits for request in work])

        def approve(record: Record, cost: Cost) -> None:
            _check_run_budget(record, cost)
            announce(record, cost)

        device.send_missing(record, work, approve)


def _check_run_budget(record: Record, cost: Cost) -> None:
    check_budget(record.max_qpu_seconds, cost.reserved_seconds, record.reserved_seconds)
