"""Finding out whether a register holds 0."""

from collections.abc import Iterator
from contextlib import contextmanager

from qiskit.circuit import QuantumCircuit, Qubit


@contextmanager
def all_zero(circuit: QuantumCircuit, register: list, work: list) -> Iterator[Qubit]:
    """Give a qubit that is 1 exactly when the register is 0; use it only as a control.

    Takes one clean work qubit fewer than the register has, and 6 CX for each.
    """
    ladder = circuit.copy_empty_like(name="ladder")
    ladder.global_phase = 0
    ladder.x(register)
    answer = register[0]
    for qubit, partial in zip(register[1:], work[: len(register) - 1], strict=True):
        ladder.rccx(answer, qubit, partial)
        answer = partial
    circuit.compose(ladder, inplace=True)
    yield answer
    circuit.compose(ladder.inverse(), inplace=True)
