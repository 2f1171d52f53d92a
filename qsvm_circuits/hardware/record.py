"""Run records: which jobs were sent and what came back. The format is in docs/run-records.md."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer, check_positive
from qsvm_circuits.files.archive import (
    FileFormatError,
    read_archive,
    refusing_damage,
    write_archive,
)
from qsvm_circuits.hardware.account import FAKE_PREFIX, SIMULATED
from qsvm_circuits.hardware.readout_errors import Counts
from qsvm_circuits.hardware.requests import MAX_MEASURED_BITS

FORMAT_VERSION = 2
NAME_LENGTH = 12
_KIND, _SUFFIX, _TASK = "run record", ".run", "task/"
OVERRAN = "was stopped at its time limit"
_NAME = re.compile(f"[0-9a-f]{{{NAME_LENGTH}}}")


@dataclass
class Job:
    """One job that the service accepted.

    Attributes:
        id: The service's name for it.
        start, stop: The positions of its circuits.
        limit: The QPU seconds after which the service stops it.
        state: ``"queued"``, ``"running"``, ``"done"``, or why it gave no result.
        usage: What the service charged, in ``"seconds"`` and ``"resource_units"``; empty while
            it is still counting, and ``None`` if it has not said.
    """

    id: str
    start: int
    stop: int
    limit: int
    state: str = "queued"
    usage: dict[str, float] | None = None

    @property
    def seconds(self) -> float:
        """What it was charged or, until that is known, the most that it can be."""
        return (self.usage or {}).get("seconds", self.limit)

    @property
    def waiting(self) -> bool:
        """Whether its result is still to come."""
        return self.state in ("queued", "running")


@dataclass
class Record:
    """One run.

    Attributes:
        name: A fingerprint of what was asked for, which also tags its jobs.
        device, on_ibm: Where it runs, and whether that is through IBM's queue.
        bits: The measured bits of each circuit.
        allow_noisy, max_qpu_seconds: The guards under which it was submitted.
        task, task_arrays: What ``collect`` makes of the counts; ``None`` for a plain ``fit``.
        counts: The finished circuits, by position.
        mitigated: Whether its jobs also measure the decay by which gate errors are undone.
    """

    name: str
    device: str
    on_ibm: bool
    bits: list[int]
    allow_noisy: bool
    max_qpu_seconds: float | None
    task: dict[str, Any] | None = None
    task_arrays: dict[str, Array] = field(default_factory=dict)
    created: str = field(default_factory=lambda: datetime.now(UTC).isoformat())
    jobs: list[Job] = field(default_factory=list)
    counts: dict[int, Counts] = field(default_factory=dict)
    mitigated: bool = True

    @property
    def finished(self) -> bool:
        """Whether every circuit has its counts."""
        return len(self.counts) == len(self.bits)

    @property
    def reserved_seconds(self) -> float:
        """The most that the jobs sent so far can be charged."""
        return sum(job.seconds for job in self.jobs)

    def missing(self) -> list[int]:
        """Return the positions that have no counts, and no job that will still bring them."""
        coming = {p for job in self.jobs if job.waiting for p in range(job.start, job.stop)}
        return [p for p in range(len(self.bits)) if p not in self.counts and p not in coming]

    def lost_jobs(self) -> list[Job]:
        """Return the jobs that ended without a result and that no later job makes up for."""
        missing = set(self.missing())
        return [job for job in self.jobs if not missing.isdisjoint(range(job.start, job.stop))]

    def overruns(self, position: int) -> int:
        """Return how often a job with this circuit has been stopped at its time limit."""
        return sum(job.state == OVERRAN and job.start <= position < job.stop for job in self.jobs)

    def advice(self) -> str:
        """Say how to carry on."""
        if self.task is None or not self.on_ibm:
            return "Repeat the same command or call to carry on; nothing is paid for twice."
        return f"`qsvm collect {self.name}` carries on; nothing is paid for twice."

    def save(self) -> None:
        """Replace the file, atomically."""
        header = vars(self) | {"jobs": [asdict(job) for job in self.jobs]}
        del header["counts"], header["task_arrays"]
        copies = {len(self.bits) + p: c.amplified for p, c in self.counts.items() if c.amplified}
        ran = dict(sorted((self.counts | copies).items()))
        seen = [(p, *item) for p, counts in ran.items() for item in counts.seen.items()]
        arrays = {_TASK + key: array for key, array in self.task_arrays.items()}
        arrays["counts"] = np.array(seen, dtype=np.int64).reshape(-1, 3)
        arrays["readout_errors"] = np.array([e for c in ran.values() for e in c.readout_errors])
        arrays["faults"] = np.array([counts.faults for counts in ran.values()])
        write_archive(_made(path_of(self.name)), _KIND, FORMAT_VERSION, header, arrays)


def runs_folder() -> Path:
    """Return where records are kept: ``QSVM_RUNS``, or else ``~/.qsvm/runs``."""
    return Path(os.environ.get("QSVM_RUNS") or "~/.qsvm/runs").expanduser()


def run_names() -> list[str]:
    """Return the name of every recorded run."""
    paths = runs_folder().glob(f"*{_SUFFIX}")
    return sorted(path.stem for path in paths if _NAME.fullmatch(path.stem))


def path_of(name: str) -> Path:
    """Return the file of a run."""
    return runs_folder() / f"{name}{_SUFFIX}"


def read_record(name: str) -> Record:
    """Return the record of a run, or say what to do about a missing or damaged one."""
    if not (_NAME.fullmatch(str(name)) and path_of(name).exists()):
        raise ValueError(f"{runs_folder()} holds no run {name!r}. `qsvm jobs` lists the runs.")
    try:
        header, arrays = read_archive(path_of(name), _KIND, FORMAT_VERSION)
        with refusing_damage(path_of(name), _KIND):
            return _from_contents(name, header, arrays)
    except FileFormatError as error:
        if error.__cause__ is None:  # intact, but of another kind or a newer release
            raise
        raise FileFormatError(
            f"{error} Move it away and repeat the command or call that started the run: its jobs "
            f"are found again by their tag, {run_tag(name)}, and none is paid for twice."
        ) from error


def run_tag(name: str) -> str:
    """Return the tag that all jobs of a run carry."""
    return f"qsvm-{name}"


@contextmanager
def locked(name: str, *, blocking: bool = True) -> Iterator[None]:
    """Keep other processes off a run, so that two cannot both send what is missing."""
    with FileLock(_made(path_of(name)).with_suffix(".lock"), blocking=blocking):
        yield


def _made(path: Path) -> Path:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # records hold the user's rows
    return path


def _from_contents(name: str, header: dict[str, Any], arrays: dict[str, Array]) -> Record:
    if header["version"] == 1:  # its jobs measured no decay, so those that complete it do not
        header["mitigated"], arrays["faults"] = False, np.zeros(len(header["bits"]))
        header["device"] += SIMULATED * header["device"].startswith(FAKE_PREFIX)
    del header["format"], header["version"]
    header["jobs"] = [Job(**job) for job in header["jobs"]]
    record = Record(**header)
    if record.name != name:
        raise ValueError(f"it is that of run {record.name}")
    datetime.fromisoformat(record.created)
    check_positive("max_qpu_seconds", record.max_qpu_seconds, optional=True)
    for bits in record.bits:
        check_integer("A circuit's measured bits", bits, 1, MAX_MEASURED_BITS)
    for job in record.jobs:
        check_integer("A job's first circuit", job.start, 0)
        check_integer("A job's end", job.stop, job.start + 1, len(record.bits))
        check_integer("A job's time limit", job.limit, 1)
        if not job.seconds >= 0:
            raise ValueError(f"job {job.id} has an impossible usage")
    record.task_arrays = {
        key.removeprefix(_TASK): array for key, array in arrays.items() if key.startswith(_TASK)
    }
    ran, circuits = _counts(arrays, 2 * record.bits), len(record.bits)
    record.counts = {
        p: replace(ran[p], amplified=ran.get(circuits + p)) for p in ran if p < circuits
    }
    return record


def _counts(arrays: dict[str, Array], bits: list[int]) -> dict[int, Counts]:
    seen: dict[int, dict[int, float]] = {}
    for position, outcome, count in arrays["counts"].tolist():
        if not (position >= 0 and 0 <= outcome < 2 ** bits[position] and count > 0):
            raise ValueError(f"circuit {position} has an impossible count")
        seen.setdefault(position, {})[outcome] = count
    errors, ran = iter(arrays["readout_errors"].tolist()), {}
    for number, position in enumerate(sorted(seen)):
        own = tuple([next(errors) for _ in range(bits[position])])
        faults = float(arrays["faults"][number])
        if not (all(0 <= error <= 1 for error in own) and 0 <= faults < np.inf):
            raise ValueError(f"circuit {position} has an impossible gate or readout error")
        ran[position] = Counts(seen[position], own, faults)
    return ran
