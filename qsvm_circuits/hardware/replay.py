"""Two stand-in devices that let any solver's work be submitted at once and finished later.

The solver first runs against one that only notes the circuits, and later against one that
answers from the record. Circuits are matched by their order, never by their angles, so the second
run may be on another machine.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.execution import Device
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.hardware.record import Record
from qsvm_circuits.hardware.requests import Request, fingerprint, requests

MAX_RUN_CIRCUITS = 50_000
_EVENNESS = 20.0  # of the made-up distributions, which must not upset a solver


class _EnoughError(Exception):
    """Stops a solver once its first circuits are known."""


class _Gatherer(Device):
    name = "the device"

    def __init__(self, seed: int, *, one_call: bool) -> None:
        self.work: list[Request] = []
        self._one_call = one_call
        self._rng = np.random.default_rng(seed)

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        check_run_size(len(self.work) + len(circuits))
        asked = requests(circuits, shots)
        self.work += asked
        if self._one_call:
            raise _EnoughError
        return [
            Outcomes(self._rng.dirichlet(np.full(2**r.circuit.num_clbits, _EVENNESS)), r.shots)
            for r in asked
        ]


def check_run_size(circuits: int) -> None:
    """Refuse a run of too many circuits."""
    if circuits > MAX_RUN_CIRCUITS:
        raise LimitError(
            f"This run has at least {circuits:,} circuits; the limit is {MAX_RUN_CIRCUITS:,}. "
            "Use fewer classes, training rows (--rows) or rows to classify (--test-size)."
        )


def gather(
    run: Callable[[Device], object], *, seed: int = 0, one_call: bool = False
) -> list[Request]:
    """Return the circuits that ``run`` asks for, given the made-up counts of this seed.

    With ``one_call``, only those that it asks for first.
    """
    gatherer = _Gatherer(seed, one_call=one_call)
    with suppress(_EnoughError):
        run(gatherer)
    return gatherer.work


class Replay(Device):
    """Answers with a finished run's counts, in order.

    Attributes:
        work: What it has been asked for.
    """

    def __init__(self, record: Record) -> None:
        self.name, self._record = record.device, record
        self.work: list[Request] = []

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        part = slice(len(self.work), len(self.work) + len(circuits))
        self.work += requests(circuits, shots)
        if [circuit.num_clbits for circuit in circuits] != self._record.bits[part]:
            raise _other_circuits(self._record)
        return [self._record.counts[p].mitigated() for p in range(part.start, part.stop)]


def provenance(work: Sequence[Request]) -> dict[str, str]:
    """Return what a record keeps, so that ``check_same_circuits`` can judge a later release."""
    return {"release": version("qsvm-circuits"), "gates": fingerprint(work)}


def check_same_circuits(record: Record, work: Sequence[Request]) -> None:
    """Refuse to carry on a run whose circuits this release builds differently."""
    assert record.task is not None
    same_release = record.task["release"] == version("qsvm-circuits")
    same_bits = [request.circuit.num_clbits for request in work] == record.bits
    if not (same_bits and (same_release or fingerprint(work) == record.task["gates"])):
        raise _other_circuits(record)


def _other_circuits(record: Record) -> ValueError:
    assert record.task is not None
    return ValueError(
        f"This release builds other circuits than run {record.name} holds. Its results are "
        f"kept; collect it with qsvm-circuits {record.task['release']}."
    )
