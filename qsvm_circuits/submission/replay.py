"""Two stand-in devices that let any solver's work be submitted at once and finished later.

The solver first runs against one that only notes the circuits, and later against one that
answers from the record. Circuits are matched by their order, never by their angles, so the second
run may be on another machine.
"""

from collections.abc import Callable, Sequence
from importlib.metadata import version

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.engines.base import Device, Outcomes
from qsvm_circuits.engines.ibm.record import Record
from qsvm_circuits.engines.ibm.work import Request, fingerprint, requests

_EVENNESS = 20.0  # of the made-up distributions, which must not upset a solver


class _Gatherer(Device):
    name = "gatherer"

    def __init__(self, seed: int) -> None:
        self.work: list[Request] = []
        self._rng = np.random.default_rng(seed)

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        asked = requests(circuits, shots)
        self.work += asked
        return [
            Outcomes(self._rng.dirichlet(np.full(2**r.circuit.num_clbits, _EVENNESS)), r.shots)
            for r in asked
        ]


def gather(run: Callable[[Device], object], seed: int = 0) -> list[Request]:
    """Return the circuits that ``run`` asks for, given the made-up counts of this seed."""
    run(gatherer := _Gatherer(seed))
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
