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
_MAX_JOB_GATES = 25_000  # a twirled and decoupled gate takes about 1.3 kB to upload
_CIRCUIT_GATES = 10  # and an empty circuit as much as this many
_JOB_OVERHEAD_SECONDS = 2.0
_DEFAULT_REP_DELAY = 250e-6
_MAX_TWIRLS, _SHOTS_PER_TWIRL = 32, 64


@dataclass
class Batch:
    """The circuits of one job: consecutive ones from position ``start``, with equal shots."""

    start: int
    shots: int
    natives: list[NativeCircuit] = field(default_factory=list)
    gates: int = 0
    seconds: float = _JOB_OVERHEAD_SECONDS

    @property
    def stop(self) -> int:
        """The position after the last circuit."""
        return self.start + len(self.natives)


@dataclass(frozen=True)
class Cost:
    """What is about to be sent.

    Attributes:
        device: The device's name.
        jobs, circuits, shots: In total.
        qubits, two_qubit_gates: Of the largest circuit, after routing.
        fidelity: The worst circuit's chance of running without a gate or readout error.
        qpu_seconds: The estimated time on the device.
        reserved_seconds: The most that can be charged, since the service stops each job at its
            share of this. It is what ``max_qpu_seconds`` must cover.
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

    @staticmethod
    def of(batches: Sequence[Batch], device: str) -> Cost:
        """Return the cost of these jobs."""
        natives = [native for batch in batches for native in batch.natives]
        return Cost(
            device=device,
            jobs=len(batches),
            circuits=len(natives),
            shots=sum(batch.shots * len(batch.natives) for batch in batches),
            qubits=max((len(native.qubits) for native in natives), default=0),
            two_qubit_gates=max((native.two_qubit_gates for native in natives), default=0),
            fidelity=min((native.fidelity for native in natives), default=1.0),
            qpu_seconds=sum(batch.seconds for batch in batches),
            reserved_seconds=sum(time_limit(batch.seconds) for batch in batches),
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
        return fields(lines.items())


def time_limit(seconds: float) -> int:
    """Return the time at which a job is stopped: far enough past its estimate not to lose it."""
    return math.ceil(1.5 * seconds + 10)


def twirls(shots: int) -> tuple[int, int]:
    """Return the random twirls and the shots of each. Together they round the shots up."""
    count = min(_MAX_TWIRLS, math.ceil(shots / _SHOTS_PER_TWIRL))
    return count, math.ceil(shots / count)


def rep_delay(backend: BackendV2) -> float:
    """Return the pause between shots, which is most of what a short circuit costs."""
    return getattr(backend, "default_rep_delay", None) or _DEFAULT_REP_DELAY


def split(circuits: Iterable[tuple[int, NativeCircuit, int]], backend: BackendV2) -> list[Batch]:
    """Group (position, circuit, shots) into as few jobs as the limits allow."""
    batches: list[Batch] = []
    pause, most = rep_delay(backend), backend.max_circuits or math.inf
    for position, native, shots in circuits:
        executions, gates = math.prod(twirls(shots)), len(native.circuit.data) + _CIRCUIT_GATES
        seconds = executions * (pause + native.seconds)
        if executions > MAX_EXECUTIONS or time_limit(seconds) > _MAX_JOB_SECONDS:
            raise LimitError(
                f"shots={shots:,} is more than a job on {backend.name} takes: at most "
                f"{MAX_EXECUTIONS:,} shots and {_MAX_JOB_SECONDS:,} QPU seconds."
            )
        last = batches[-1] if batches else None
        if not (
            last
            and (last.stop, last.shots) == (position, shots)
            and len(last.natives) < min(most, MAX_EXECUTIONS // executions)
            and last.gates + gates <= _MAX_JOB_GATES
            and time_limit(last.seconds + seconds) <= _MAX_JOB_SECONDS
        ):
            batches.append(last := Batch(position, shots))
        last.natives.append(native)
        last.gates += gates
        last.seconds += seconds
    return batches
