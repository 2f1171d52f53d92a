"""Splitting circuits into jobs within the service's limits, and what those jobs cost."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from qiskit.providers import BackendV2

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.text_table import fields
from qsvm_circuits.hardware.native import NativeCircuit

MAX_EXECUTIONS = 10_000_000  # circuits × shots in a job
_MAX_JOB_SECONDS = 3 * 3600
_MAX_JOB_GATES = 250_000  # at under 40 bytes a gate, well within the 64 MB that IBM has named
_CIRCUIT_GATES = 150  # an empty circuit takes as much as this many
_SUB_JOB_SECONDS = 2.0
_SUB_JOB_CIRCUITS = 300  # IBM does not say where it splits a job; this is its max_experiments
_DEFAULT_REP_DELAY = 250e-6
_MAX_TWIRLS, _SHOTS_PER_TWIRL = 32, 64


@dataclass
class PlannedJob:
    """The circuits of one job: consecutive ones from position ``start``, with equal shots.

    Attributes:
        natives: They travel with their noisier copies, which makes ``circuits`` in all.
        shot_seconds: The time of all its shots.
        overruns: How often these circuits have been stopped at a time limit, which then doubles.
    """

    start: int
    shots: int
    natives: list[NativeCircuit] = field(default_factory=list)
    circuits: int = 0
    gates: int = 0
    shot_seconds: float = 0.0
    overruns: int = 0

    @property
    def seconds(self) -> float:
        """Its estimated time on the device, where each twirl counts as a circuit of a sub-job."""
        twirled = self.circuits * twirls(self.shots)[0]
        return self.shot_seconds + _SUB_JOB_SECONDS * math.ceil(twirled / _SUB_JOB_CIRCUITS)

    @property
    def limit(self) -> int:
        """The time at which the service stops it."""
        return min(_time_limit(self.seconds) * 2**self.overruns, _MAX_JOB_SECONDS)

    @property
    def stop(self) -> int:
        """The position after the last circuit."""
        return self.start + len(self.natives)


@dataclass(frozen=True)
class Cost:
    """What is about to be sent.

    Attributes:
        device: The device's name.
        jobs, circuits, shots: In total, with the noisier copies that mitigation adds.
        qubits, two_qubit_gates: Of the largest circuit, after routing and without those copies.
        fidelity: The worst circuit's chance of running without a fault or a misreading.
        qpu_seconds: The estimated time on the device.
        reserved_seconds: The most that can be charged, since the service stops each job at its
            share of this. It is what ``max_qpu_seconds`` must cover.
        allowance: What the IBM instance has left, in ``"seconds"`` or ``"resource_units"``, if
            its plan has a limit.
    """

    device: str
    jobs: int
    circuits: int
    shots: int
    qubits: int
    two_qubit_gates: int
    fidelity: float
    qpu_seconds: float
    reserved_seconds: int
    allowance: dict[str, float]

    @staticmethod
    def of(batches: Sequence[PlannedJob], device: str, allowance: dict[str, float]) -> Cost:
        """Return the cost of these jobs."""
        natives = [native for batch in batches for native in batch.natives]
        return Cost(
            device=device,
            jobs=len(batches),
            circuits=sum(batch.circuits for batch in batches),
            shots=sum(batch.shots * batch.circuits for batch in batches),
            qubits=max((len(native.qubits) for native in natives), default=0),
            two_qubit_gates=max((native.two_qubit_gates for native in natives), default=0),
            fidelity=min((native.fidelity for native in natives), default=1.0),
            qpu_seconds=sum(batch.seconds for batch in batches),
            reserved_seconds=sum(batch.limit for batch in batches),
            allowance=allowance,
        )

    def __str__(self) -> str:
        lines = {
            "Device": self.device,
            "Jobs": f"{self.jobs:,}",
            "Circuits": f"{self.circuits:,}, of up to {self.qubits} qubits",
            "Shots": f"{self.shots:,} in all",
            "Two-qubit gates": f"up to {self.two_qubit_gates:,} a circuit",
            "Expected fidelity": f"{self.fidelity:.2f} for the worst circuit",
            "QPU seconds": f"about {self.qpu_seconds:,.0f}, at most {self.reserved_seconds:,}",
        }
        if left := [f"{n:,.0f} {unit.replace('_', ' ')}" for unit, n in self.allowance.items()]:
            lines["Left on your plan"] = ", ".join(left)
        return fields(lines.items())


def _time_limit(seconds: float) -> int:
    """Return the time at which a job is stopped: far enough past its estimate not to lose it."""
    return math.ceil(1.5 * seconds + 10)


def twirls(shots: int) -> tuple[int, int]:
    """Return the random twirls and the shots of each. Together they round the shots up."""
    count = min(_MAX_TWIRLS, math.ceil(shots / _SHOTS_PER_TWIRL))
    return count, math.ceil(shots / count)


def rep_delay(backend: BackendV2) -> float:
    """Return the pause between shots, which is most of what a short circuit costs."""
    return getattr(backend, "default_rep_delay", None) or _DEFAULT_REP_DELAY


def split(
    circuits: Iterable[tuple[int, NativeCircuit, int]], backend: BackendV2
) -> list[PlannedJob]:
    """Group (position, circuit, shots) into as few jobs as the limits allow."""
    batches: list[PlannedJob] = []
    pause, most = rep_delay(backend), backend.max_circuits or math.inf
    for position, native, shots in circuits:
        executions, sent = math.prod(twirls(shots)), native.sent
        gates = sum(len(each.circuit.data) + _CIRCUIT_GATES for each in sent)
        seconds = executions * sum(pause + each.seconds for each in sent)
        if len(sent) * executions > MAX_EXECUTIONS or _time_limit(seconds) > _MAX_JOB_SECONDS:
            raise LimitError(
                f"shots={shots:,} is more than a job on {backend.name} takes: at most "
                f"{MAX_EXECUTIONS // len(sent):,} shots and {_MAX_JOB_SECONDS:,} QPU seconds."
            )
        last = batches[-1] if batches else None
        if not (
            last
            and (last.stop, last.shots) == (position, shots)
            and last.circuits + len(sent) <= min(most, MAX_EXECUTIONS // executions)
            and last.gates + gates <= _MAX_JOB_GATES
            and _time_limit(last.seconds + seconds) <= _MAX_JOB_SECONDS
        ):
            batches.append(last := PlannedJob(position, shots))
        last.natives.append(native)
        last.circuits += len(sent)
        last.gates += gates
        last.shot_seconds += seconds
    return batches
