"""Sending a run's jobs to IBM Quantum, and finding out what became of them.

A job describes itself: its tags name the run and its circuits' positions, and its metadata holds
what is needed to read their counts. So a job that never reached the record is still found.
"""

import logging
import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from time import monotonic, sleep
from typing import Any

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.progress import progress
from qsvm_circuits.hardware.account import contacting, redacted, runtime
from qsvm_circuits.hardware.batches import PlannedJob, twirls
from qsvm_circuits.hardware.native import NativeCircuit
from qsvm_circuits.hardware.readout_errors import Counts
from qsvm_circuits.hardware.record import OVERRAN, Job, Record, locked, read_record, run_tag

_PART_TAG = re.compile(r"qsvm-circuits-(\d+)-(\d+)-limit-(\d+)")
_LONGEST_POLL_SECONDS = 30.0
_NO_RESULT = (400, 404)  # of HTTP; other codes may pass if the request is repeated
_TIME_LIMIT_CODE = 1305
_UNKNOWN = "has a status that this release does not know"
_EXPIRED = "has expired, or belongs to another account"
_sent_at: deque[float] = deque(maxlen=5)  # the service takes five jobs a minute
_log = logging.getLogger(__name__)


class LostJobError(ValueError):
    """A job failed, was cancelled or has expired. The other jobs' results are kept."""


def send(record: Record, batches: Sequence[PlannedJob], backend: Any) -> None:
    """Send a job for each batch. The record is on disk before the first, and after each."""
    record.save()
    for batch in progress(batches, "Sending jobs"):
        tag = f"qsvm-circuits-{batch.start}-{batch.stop}-limit-{batch.limit}"
        count, shots_each = twirls(batch.shots)
        options = {
            "max_execution_time": batch.limit,
            "environment": {"job_tags": [run_tag(record.name), tag]},
            # Twirled gates would add pulses that nothing has counted, and cost more than they save.
            "twirling": {
                "enable_gates": False,
                "enable_measure": True,
                "num_randomizations": count,
                "shots_per_randomization": shots_each,
            },
        }
        circuits = [
            _labelled(each, is_copy=each is not native)
            for native in batch.natives
            for each in native.sent
        ]
        if len(_sent_at) == _sent_at.maxlen:
            sleep(max(0.0, _sent_at[0] + 60 - monotonic()))
        with contacting(record.advice()):
            job = runtime().Sampler(backend, options).run(circuits, shots=batch.shots)
        _sent_at.append(monotonic())
        record.jobs.append(Job(job.job_id(), batch.start, batch.stop, batch.limit))
        record.save()


def adopt(record: Record, backend: Any) -> None:
    """Add the run's jobs that the service accepted and the record does not know of."""
    with contacting(record.advice()):
        # An account can have several instances, and only the backend knows its own.
        jobs = backend.service.jobs(
            job_tags=[run_tag(record.name)], limit=None, instance=backend._instance
        )
    known = {job.id for job in record.jobs}
    for job in jobs:
        for part in filter(None, map(_PART_TAG.fullmatch, job.tags)):
            if job.job_id() not in known:
                start, stop, limit = map(int, part.groups())
                record.jobs.append(Job(job.job_id(), start, stop, limit))
                record.device = job.backend().name
                record.save()


def refresh(record: Record, account: Any) -> None:
    """Bring each open job up to date, and store each result as soon as it is fetched."""
    for job in record.jobs:
        needed = any(position not in record.counts for position in range(job.start, job.stop))
        if not needed and job.usage != {}:
            continue
        before = replace(job)
        with contacting(record.advice()):
            results = _look_up(job, account, fetch=needed)
        for position, counts in enumerate(results, job.start):
            record.counts.setdefault(position, counts)
        if job != before:
            record.save()


def wait(record: Record, account: Any) -> Record:
    """Return the record once it is finished."""
    if not record.finished:
        _log.warning("Waiting for %s. It is safe to stop. %s", record.device, record.advice())
    pause = 1.0
    while not record.finished:
        with locked(record.name):
            refresh(record := read_record(record.name), account)
        check_nothing_lost(record)
        if not record.finished:
            sleep(pause := min(1.5 * pause, _LONGEST_POLL_SECONDS))
    return record


def check_nothing_lost(record: Record) -> None:
    """Refuse to go on past a job that ended without a result, since repeating it costs again."""
    if lost := record.lost_jobs():
        others = f", and {len(lost) - 1} more gave no result" if len(lost) > 1 else ""
        again = (
            "Repeat the same call"
            if record.task is None
            else f"Run `qsvm collect {record.name} --resend`, or collect(..., resend=True),"
        )
        raise LostJobError(
            f"Job {lost[-1].id} of run {record.name} {lost[-1].state}{others}. The results of "
            f"{len(record.counts):,} of {len(record.bits):,} circuits are kept. {again} to send "
            f"only the {len(record.missing()):,} that are missing."
        )


def check_none_may_be_running(record: Record) -> None:
    """Refuse to repeat, unasked, a job that may yet run and be charged."""
    for job in record.lost_jobs():
        if job.state.startswith(_UNKNOWN):
            raise LostJobError(
                f"Job {job.id} of run {record.name} {job.state}, so it is not sent again. Try "
                "later, or cancel it on IBM's site."
            )


def _labelled(native: NativeCircuit, *, is_copy: bool) -> QuantumCircuit:
    native.circuit.metadata = {
        "registers": [register.name for register in native.circuit.cregs],
        "readout_errors": list(native.readout_errors),
        "faults": native.faults,
        "copy": is_copy,
    }
    return native.circuit


def _look_up(job: Job, account: Any, *, fetch: bool) -> list[Counts]:
    """Set the job's state and usage, and return its results if they are ready and wanted."""
    client, result = runtime(), None
    try:
        remote = account.job(job.id)
    except client.RuntimeJobNotFound:
        job.state, job.usage = _EXPIRED if fetch else job.state, job.usage or None
        return []
    if fetch:
        # Runtime asks for a failed job's results to quote them, having noted its status by then.
        _unless_gone(remote.status)
        status = _unless_gone(remote.status)
        result = _unless_gone(remote.result) if status == "DONE" else None
        job.state = "done" if result else _state(status, remote)
    if not (job.waiting or job.usage):
        job.usage = _usage(remote)
    return _counts(result or ())


def _unless_gone(request: Callable[[], Any]) -> Any:
    try:
        return request()
    except runtime().api.exceptions.RequestsApiError as error:
        if error.status_code not in _NO_RESULT:
            raise
        return None


def _state(status: str | None, remote: Any) -> str:
    """Say why a job has no result. Runtime has no public name for a cancellation's reason."""
    reason = f" ({redacted(remote._reason)})" if remote._reason else ""
    if remote._reason_code == _TIME_LIMIT_CODE or status == "CANCELLED - RAN TOO LONG":
        return OVERRAN
    match status:
        case "QUEUED" | "RUNNING":
            return status.lower()
        case "ERROR":
            return f"failed{reason}"
        case "CANCELLED":
            return f"was cancelled{reason}"
        case "DONE" | None:
            return _EXPIRED
    return f"{_UNKNOWN} ({redacted(status)})"


def _usage(remote: Any) -> dict[str, float]:
    """Read the metrics behind ``job.usage()``, which gives 0 both for "free" and for "not yet"."""
    try:
        usage = remote.metrics().get("usage") or {}
    except runtime().exceptions.IBMRuntimeError:  # no reason to hold back a result
        return {}
    if usage.get("status", "pending") == "pending":
        return {}
    charged = {
        "seconds": usage.get("qpu_charge_time_seconds"),
        "resource_units": usage.get("value"),
    }
    return {unit: float(amount) for unit, amount in charged.items() if amount is not None}


def _counts(results: Any) -> list[Counts]:
    """Return each circuit's counts, with those of the noisier copy that may follow it."""
    found: list[Counts] = []
    for result in results:
        sent = result.metadata["circuit_metadata"]
        seen = result.join_data(sent["registers"]).get_int_counts()
        counts = Counts(seen, tuple(sent["readout_errors"]), sent.get("faults", 0.0))
        found.append(replace(found.pop(), amplified=counts) if sent.get("copy") else counts)
    return found
