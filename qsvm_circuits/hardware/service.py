"""Sending a run's jobs to IBM Quantum, and finding out what became of them.

A job describes itself: its tags name the run and its circuits' positions, and its metadata holds
their registers and readout errors. So a job that never reached the record is still found.
"""

import logging
import re
from collections import deque
from collections.abc import Sequence
from time import monotonic, sleep
from typing import Any

from qsvm_circuits.common.progress import progress
from qsvm_circuits.hardware.account import contacting, redacted, runtime
from qsvm_circuits.hardware.batches import Batch, time_limit, twirls
from qsvm_circuits.hardware.readout_errors import Counts
from qsvm_circuits.hardware.record import Job, Record, locked, read_record, run_tag

_PART_TAG = re.compile(r"qsvm-circuits-(\d+)-(\d+)-limit-(\d+)")
_LONGEST_POLL_SECONDS = 30.0
_NOT_FOUND = 404
_EXPIRED = "has expired, or belongs to another account"
_sent_at: deque[float] = deque(maxlen=5)  # the service takes five jobs a minute
_log = logging.getLogger(__name__)


class LostJobError(ValueError):
    """A job failed, was cancelled or has expired. The other jobs' results are kept."""


def send(record: Record, batches: Sequence[Batch], backend: Any) -> None:
    """Send a job for each batch. The record is on disk before the first, and after each."""
    record.save()
    for batch in progress(batches, "Sending jobs"):
        limit = time_limit(batch.seconds)
        tags = [run_tag(record.name), f"qsvm-circuits-{batch.start}-{batch.stop}-limit-{limit}"]
        circuits = [native.circuit for native in batch.natives]
        for native in batch.natives:
            native.circuit.metadata = {
                "registers": [register.name for register in native.circuit.cregs],
                "readout_errors": list(native.readout_errors),
            }
        options = _error_suppression(batch)
        options |= {"max_execution_time": limit, "environment": {"job_tags": tags}}
        if len(_sent_at) == _sent_at.maxlen:
            sleep(max(0.0, _sent_at[0] + 60 - monotonic()))
        with contacting(record.advice()):
            job = runtime().Sampler(backend, options).run(circuits, shots=batch.shots)
        _sent_at.append(monotonic())
        record.jobs.append(Job(job.job_id(), batch.start, batch.stop, limit))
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
    """Bring each open job's state up to date, and store each result as soon as it is fetched."""
    for job in record.jobs:
        if all(position in record.counts for position in range(job.start, job.stop)):
            continue
        with contacting(record.advice()):
            state, results = _look_up(job, account)
        if state != job.state:
            job.state = state
            for position, counts in enumerate(results, job.start):
                record.counts.setdefault(position, counts)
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


def _error_suppression(batch: Batch) -> dict[str, Any]:
    """Return the sampler's options for dynamical decoupling and twirling."""
    count, shots_each = twirls(batch.shots)
    fractional = any("rzz" in native.circuit.count_ops() for native in batch.natives)
    return {
        # Without skipping, every qubit of the device that is not in use would be pulsed too.
        "dynamical_decoupling": {"enable": True, "skip_reset_qubits": True},
        "twirling": {
            "enable_gates": True,
            "enable_measure": True,
            "group": "local_pauli" if fractional else "pauli",  # not every Pauli passes an RZZ
            "num_randomizations": count,
            "shots_per_randomization": shots_each,
        },
    }


def _look_up(job: Job, account: Any) -> tuple[str, list[Counts]]:
    client = runtime()
    try:
        remote = account.job(job.id)
        status = remote.status()
        result = remote.result() if status == "DONE" else None
    except client.RuntimeJobNotFound:
        return _EXPIRED, []
    except client.api.exceptions.RequestsApiError as error:
        if error.status_code == _NOT_FOUND:
            return _EXPIRED, []
        raise
    if status == "DONE":
        return ("done", [_counts(circuit) for circuit in result]) if result else (_EXPIRED, [])
    if status == "ERROR":
        return f"failed ({redacted(remote.error_message())})", []
    return {"CANCELLED": "was cancelled", "RUNNING": "running"}.get(status, "queued"), []


def _counts(result: Any) -> Counts:
    sent = result.metadata["circuit_metadata"]
    seen = result.join_data(sent["registers"]).get_int_counts()
    return Counts(seen, tuple(sent["readout_errors"]))
