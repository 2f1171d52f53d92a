"""Two stand-in devices that let any solver's work be submitted at once and finished later.

The solver first runs against one that only notes the circuits, and later against one that
answers from the record. Circuits are matched by their order, never by their angles, so the second
run may be on another machine.
"""

from collections.abc import Callable, Sequence
from itertools import islice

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
        self.calls = 0
        self._rng = np.random.default_rng(seed)

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        asked = requests(circuits, shots)
        self.work += asked
        self.calls += 1
        return [
            Outcomes(self._rng.dirichlet(np.full(2**circuit.num_clbits, _EVENNESS)), count)
            for circuit, count in asked
        ]


def gather(run: Callable[[Device], object], *, check_rounds: bool) -> list[Request]:
    """Return the circuits that ``run`` asks for.

    With ``check_rounds``, refuse circuits that depend on earlier counts: it shows when other
    made-up counts lead to other circuits.
    """
    run(first := _Gatherer(0))
    if check_rounds and first.calls > 1:
        run(second := _Gatherer(1))
        if fingerprint(first.work) != fingerprint(second.work):
            raise ValueError(
                "With these settings later circuits are built from earlier results, so they "
                "cannot be submitted at once. Use fit and predict, which wait for each round and "
                "also lose no job."
            )
    return first.work


class Replay(Device):
    """Answers with a finished run's counts, in order."""

    def __init__(self, record: Record) -> None:
        self.name, self._record = record.device, record
        self._counts = (record.counts[position] for position in range(len(record.bits)))
        self._bits: list[int] = []

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        self._bits += [circuit.num_clbits for circuit in circuits]
        if self._bits != self._record.bits[: len(self._bits)]:
            self.check_all_used()
        return [counts.mitigated() for counts in islice(self._counts, len(circuits))]

    def check_all_used(self) -> None:
        """Refuse a replay that asked for other circuits than the run's."""
        check_same_circuits(self._record, self._bits)


def check_same_circuits(record: Record, bits: list[int]) -> None:
    """Refuse to carry on a run whose circuits this release builds differently."""
    if bits != record.bits:
        assert record.task is not None
        raise ValueError(
            f"This release builds other circuits than run {record.name} holds. Its results are "
            f"kept; collect it with qsvm-circuits {record.task['release']}."
        )
