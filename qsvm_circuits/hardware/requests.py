"""Circuits to be sampled, and the name under which they are recognised again."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.lowering import flatten
from qsvm_circuits.hardware.mitigation import amplified_positions

DEFAULT_SHOTS = 1024
MAX_MEASURED_BITS = 20  # a distribution is held with an entry for each outcome


@dataclass(frozen=True)
class Request:
    """One of a call's circuits, which is built only when it is needed.

    With ``amplify`` a noisier copy runs too, so that gate errors can be undone.
    """

    circuits: Sequence[QuantumCircuit]
    number: int
    shots: int
    amplify: bool = False

    @cached_property
    def circuit(self) -> QuantumCircuit:
        """The circuit."""
        _check_measurements(circuit := self.circuits[self.number])
        return circuit

    @cached_property
    def digest(self) -> bytes:
        """A hash of the gates and shots. Angles count to 10⁻⁶, past any device's reach."""
        gates = list(_gates(flatten(self.circuit, unroll=False)))
        return hashlib.sha256(repr((self.shots, gates)).encode()).digest()


def requests_for(circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Request]:
    """Return a request for each circuit; ``None`` takes the default shots."""
    check_integer("shots", shots, 1, optional=True)
    shots = int(shots or DEFAULT_SHOTS)
    amplified = amplified_positions(len(circuits))
    return [Request(circuits, k, shots, k in amplified) for k in range(len(circuits))]


def _check_measurements(circuit: QuantumCircuit) -> None:
    """Twirling and readout mitigation need each bit to be read once, at the end."""
    check_integer("A circuit's measured bits", circuit.num_clbits, 1, MAX_MEASURED_BITS)
    last = circuit.data[-circuit.num_clbits :]
    read = {item.clbits[0] for item in last if item.name == "measure"}
    in_registers = [bit for register in circuit.cregs for bit in register]
    if not (len(read) == circuit.count_ops().get("measure") == circuit.num_clbits):
        raise ValueError(f"Circuit {circuit.name!r} must end by measuring each of its bits once.")
    if in_registers != circuit.clbits:
        raise ValueError(f"Each bit of circuit {circuit.name!r} must be in one classical register.")


def _gates(circuit: QuantumCircuit) -> Iterator[object]:
    position = {bit: index for index, bit in enumerate(circuit.qubits + circuit.clbits)}
    for item in circuit.data:
        yield item.name, [position[bit] for bit in item.qubits + item.clbits]
        for parameter in item.params:
            if isinstance(parameter, QuantumCircuit):
                yield list(_gates(parameter))
            else:
                yield round(parameter * 1e6) if isinstance(parameter, float) else parameter
