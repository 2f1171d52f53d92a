"""Rotations too small for a transpiler to keep."""

from collections.abc import Callable
from numbers import Real

from qiskit.circuit import Gate, QuantumCircuit, Qubit

from qsvm_circuits.gates.block import Angle

_TINY = 1e-3  # Qiskit rounds a two-qubit rotation to the identity from about 10⁻⁴ down
_OFFSET = 2**-5
_SMALLEST = 1e-13  # beside the offset, a smaller angle would keep under five digits


def is_tiny(angle: Angle) -> bool:
    """Say whether a transpiler might take a rotation by this angle for no rotation."""
    return isinstance(angle, Real) and _SMALLEST < abs(float(angle)) < _TINY


def append_tiny(
    circuit: QuantumCircuit, gate: Callable[[Angle], Gate], angle: Angle, qubits: list[Qubit]
) -> None:
    """Append ``gate(angle)`` so that it survives optimisation, given three qubits in the circuit.

    A Trotter step turns by about 10⁻⁸, billions of times. Such a turn becomes the difference of
    two large ones. Qiskit merges what acts on the same two qubits, so five CX on three, whose
    product is the identity, stand between them.
    """
    if not is_tiny(angle) or circuit.num_qubits < 3:
        circuit.append(gate(angle), qubits)
        return
    circuit.append(gate(_OFFSET + angle), qubits)
    if len(qubits) < 3:
        a, b, c = [*qubits, *(qubit for qubit in circuit.qubits if qubit not in qubits)][:3]
        for control, target in [(c, a), (a, b), (c, a), (a, b), (c, b)]:
            circuit.cx(control, target)
    circuit.append(gate(-_OFFSET), qubits)
