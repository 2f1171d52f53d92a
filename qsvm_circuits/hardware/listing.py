"""The recorded runs, and how far each has come."""

import logging
from collections import Counter
from dataclasses import dataclass, field

from qsvm_circuits.files.archive import FileFormatError
from qsvm_circuits.hardware import account, service
from qsvm_circuits.hardware.record import Record, locked, read_record, run_names

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RunSummary:
    """One run. Of an unreadable record, only the name and the state are known.

    Attributes:
        name: What ``collect`` takes.
        state: ``"finished"``, ``"queued"``, ``"running"``, ``"interrupted"`` with circuits still
            to send, ``"job lost"`` if one ended without a result, or ``"unreadable"``.
        created: When it was first submitted, in ISO 8601 and UTC.
        task: A circuit's name, ``"classifier"``, or ``"fit or predict"``.
        circuits, finished: All of its circuits, and those whose results are in the record.
        jobs: The service's names for its jobs.
        usage: What IBM has charged for them so far, in ``"seconds"`` and ``"resource_units"``.
    """

    name: str
    state: str
    created: str = ""
    device: str = ""
    task: str = ""
    circuits: int = 0
    finished: int = 0
    jobs: tuple[str, ...] = ()
    usage: dict[str, float] = field(default_factory=dict)


def list_runs(*, refresh: bool = True) -> list[RunSummary]:
    """Return every recorded run, oldest first. Nothing is sent to a device.

    With ``refresh``, IBM is asked about the jobs still open, and results that are ready are stored.
    """
    runs = []
    for name in run_names():
        try:
            record = read_record(name)
        except FileFormatError as error:
            _log.warning("%s", error)
            runs.append(RunSummary(name, "unreadable"))
            continue
        if refresh and any(job.waiting or job.usage == {} for job in record.jobs):
            record = _refreshed(record)
        runs.append(_summary(record))
    return sorted(runs, key=lambda run: run.created)


def _refreshed(record: Record) -> Record:
    try:
        with locked(record.name, blocking=False):
            service.refresh(record := read_record(record.name), account.service())
    except (OSError, ValueError) as error:  # no connection, no account, or in another's hands
        _log.warning("Run %s is listed as it was last seen. %s", record.name, error)
    return record


def _summary(record: Record) -> RunSummary:
    task = "fit or predict" if record.task is None else record.task.get("circuit") or "classifier"
    sizes, jobs = (len(record.bits), len(record.counts)), tuple(job.id for job in record.jobs)
    usage = Counter[str]()
    for job in record.jobs:
        usage.update(job.usage or {})
    return RunSummary(
        record.name, _state(record), record.created, record.device, task, *sizes, jobs, dict(usage)
    )


def _state(record: Record) -> str:
    if record.finished:
        return "finished"
    if record.missing():
        return "job lost" if record.lost_jobs() else "interrupted"
    return "running" if any(job.state == "running" for job in record.jobs) else "queued"
