"""Two devices that run nothing, so that any solver can be submitted at once and finished later.

The solver first runs against a ``Notetaker``, and later against a ``Replay`` of the record. Counts
are matched to circuits by their order and never by their gates, which a later release may change.
The circuits of one call measure equally many bits, so only the first is built here.
"""

from collections.abc import Sequence

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.execution import MAX_DEVICE_CIRCUITS, Device
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.hardware.mitigation import mitigated
from qsvm_circuits.hardware.record import Record
from qsvm_circuits.hardware.requests import Request, requests_for


class Notetaker(Device):
    """Notes the circuits, and answers with made-up counts that depend only on their positions.

    Records hold what a solver made of these counts, so the formula must stay as it is.

    Attributes:
        calls: The requests of each call.
        bits: The measured bits of each circuit.
    """

    name = "the device"

    def __init__(self, variant: int = 0) -> None:
        self.calls: list[list[Request]] = []
        self.bits: list[int] = []
        self._variant = variant

    @property
    def requests(self) -> list[Request]:
        """Every circuit, in order."""
        return [request for call in self.calls for request in call]

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        if (end := len(self.bits) + len(circuits)) > MAX_DEVICE_CIRCUITS:
            raise LimitError(
                f"This run has at least {end:,} circuits; the limit is {MAX_DEVICE_CIRCUITS:,}. "
                "Use fewer classes, training rows (--rows) or rows to classify (--test-size)."
            )
        self.calls.append(asked := requests_for(circuits, shots))
        bits = asked[0].circuit.num_clbits
        phases = np.outer(np.arange(len(self.bits), end) + 1, np.arange(2**bits) + 1)
        weights = 3 + np.sin(phases + self._variant)
        self.bits += [bits] * len(circuits)
        return [Outcomes(each / each.sum(), asked[0].shots) for each in weights]


class Replay(Device):
    """Answers with a finished run's counts, in order."""

    def __init__(self, record: Record) -> None:
        self.name, self._record, self._position = record.device, record, 0

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        start, self._position = self._position, self._position + len(circuits)
        return mitigated([self._record.counts[p] for p in range(start, self._position)])
