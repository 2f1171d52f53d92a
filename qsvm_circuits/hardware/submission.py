"""``estimate``, ``submit`` and ``collect``."""

import copy
from collections.abc import Iterator
from functools import partial
from itertools import count
from numbers import Integral
from typing import Any

from qiskit.providers import BackendV2

from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.engines.execution import resolve_backend
from qsvm_circuits.estimators.estimator import QSVMEstimator
from qsvm_circuits.hardware import account, service
from qsvm_circuits.hardware.batches import Cost
from qsvm_circuits.hardware.budget import check_budget
from qsvm_circuits.hardware.collected_run import CircuitResult, ModelResult
from qsvm_circuits.hardware.device import Confirmation, IBMDevice
from qsvm_circuits.hardware.record import Record, locked, read_record
from qsvm_circuits.hardware.requests import Request
from qsvm_circuits.hardware.task import Task
from qsvm_circuits.problem.given_kernel import CallableKernel
from qsvm_circuits.solvers.solver import BinaryModel


def estimate(
    model: QSVMEstimator,
    X: Any,
    y: Any,
    X_new: Any = None,
    *,
    sample_weight: Any = None,
    circuit: str | None = None,
) -> Cost:
    """Return what ``submit`` would send and cost. It needs no budget, and sends nothing."""
    device = device_for(model.backend, None, None)
    task = plan_task(model, (X, y, sample_weight), (X_new, None), circuit, device, dry_run=True)
    return device.cost(task.requests)


def submit(
    model: QSVMEstimator,
    X: Any,
    y: Any,
    X_new: Any = None,
    y_new: Any = None,
    *,
    sample_weight: Any = None,
    circuit: str | None = None,
) -> str:
    """Send all circuits to the model's ``backend`` without waiting, and return the run's name.

    Repeating the call sends only what is missing. The model itself is left as it is.

    Args:
        model: A classifier or regressor. Its ``max_qpu_seconds`` is the budget of this run.
        X, y, sample_weight: The rows to train on, as in ``fit``.
        X_new, y_new: The rows to predict and, to score them, their true values.
        circuit: In place of the model, this named circuit of it, such as ``"swap-test"``.
            ``X_new`` may then be the one row that it takes.
    """
    device = device_for(model.backend, model.max_qpu_seconds, model.random_state)
    if device.is_real:
        check_budget(device.max_qpu_seconds, 0)
    task = plan_task(model, (X, y, sample_weight), (X_new, y_new), circuit, device)
    return send(task, device).name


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
    task = Task.of_record(record)
    if not record.finished:
        if not record.on_ibm:
            raise ValueError(f"Run {run} on {record.device} was interrupted. {record.advice()}")
        check_positive("max_qpu_seconds", max_qpu_seconds, optional=True)
        ibm = account.service() if backend is None else backend.service
        with locked(run):
            service.refresh(record := read_record(run), ibm)
            record.max_qpu_seconds = max_qpu_seconds or record.max_qpu_seconds
            if record.missing():
                device = IBMDevice(backend or record.device, allow_noisy=record.allow_noisy)
                device.catch_up(record)
                if not resend:
                    service.check_nothing_lost(record)
                if record.missing():
                    device.send_missing(record, _requests(record))
        if wait:
            record = service.wait(record, ibm)
    return task.result(record) if record.finished else None


def device_for(backend: object, max_qpu_seconds: float | None, seed: object) -> IBMDevice:
    """Return the device that an estimator's options name."""
    # A generator would name another run at each call, and so pay for the same jobs again.
    fixed = int(seed) if isinstance(seed, Integral) else None
    device = resolve_backend(backend, max_qpu_seconds, fixed)
    if not isinstance(device, IBMDevice):
        raise ValueError(
            f"Only a device takes a submission, got backend={backend!r}. Name one, such as "
            '"least_busy" or "fake_kingston".'
        )
    return device


def plan_task(
    model: QSVMEstimator,
    data: tuple[Any, Any, Any],
    new: tuple[Any, Any],
    circuit: str | None,
    device: IBMDevice,
    *,
    dry_run: bool = False,
    layout: dict[str, Any] | None = None,
) -> Task:
    """Return the task of training on (X, y, sample_weight) and scoring on (X_new, y_new).

    Each pair of classes is judged as soon as it is sized, so that a refusal comes early.
    """

    def judge(pairs_before: Iterator[int], binary: BinaryModel) -> None:
        if isinstance(binary.kernel, CallableKernel):
            raise ValueError(
                "A run record holds no code, so a callable kernel cannot be submitted."
            )
        binary.solver = device.suited_settings(binary, model.shots)
        gives_f = circuit is None and (new[0] is not None or binary.solver.name != "kernel")
        if gives_f and not (device.allow_noisy or (dry_run and next(pairs_before))):
            device.rehearse(binary, model.shots)

    def attempt() -> Task:
        planned = copy.copy(model).plan(*data, each=partial(judge, count()))
        if layout is not None:
            planned.table_layout_ = layout
        return Task.of(planned, *new, circuit).checked(device)

    return device.choosing(attempt)


def send(task: Task, device: IBMDevice, confirm: Confirmation | None = None) -> Record:
    """Start the task's run. ``confirm`` sees the cost first, and raises to send nothing."""
    device.check_least_cost(task.requests)
    new, stored = device.new_record(task.bits, task.identity), task.with_meaning()
    new.task, new.task_arrays = stored.header, stored.arrays
    with device.resumed(new) as record:
        if record.missing():
            requests = task.requests if record is new else _requests(record)
            device.send_missing(record, requests, confirm)
    if not device.is_real:
        record.save()
    return record


def _requests(record: Record) -> list[Request]:
    """Return a recorded run's circuits, as this release builds them."""
    (task := Task.of_record(record)).check_meaning(record)
    return task.requests
