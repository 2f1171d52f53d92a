"""The counts of the blocks that hold a data table, from the table's shape alone."""

from functools import singledispatch
from typing import NamedTuple

from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.analysis.counts import Counts
from qsvm_circuits.analysis.paths import through_one_wire
from qsvm_circuits.arrays import Array
from qsvm_circuits.gates.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Block, InverseBlock, named_circuit
from qsvm_circuits.gates.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.rotation_loader import RowLoaderGate


class Tally(NamedTuple):
    """Counts, with the path matrix where it is known."""

    counts: Counts
    paths: Array | None = None


class Counted(Block):
    """Stands for a block of which only the tally is known, and for its inverse."""

    def __init__(self, name: str, label: str, tally: Tally, /, **registers: int) -> None:
        self.tally = tally
        super().__init__(name, label, **registers)

    def inverse(self, annotated: bool = False) -> "Counted":
        return self


@singledispatch
def outline(operation: Instruction) -> Tally | QuantumCircuit | None:
    """Return an operation's tally, or a circuit that counts the same. Most give their gates."""
    return operation.definition


@outline.register
def _(operation: Counted) -> Tally:
    return operation.tally


@outline.register
def _(operation: InverseBlock) -> Tally | QuantumCircuit | None:
    inside = outline(operation.block)
    return inside.inverse() if isinstance(inside, QuantumCircuit) else inside


@outline.register
def _(operation: MultiplexedRYGate) -> Tally:
    return _multiplexer(operation.registers["control"], operation.registers["select"]).tally


@outline.register
def _(operation: AmplitudeGate) -> QuantumCircuit:
    circuit, wires = named_circuit(operation.registers, operation.name)
    _append_tree(circuit, wires.control, [], wires.state)
    return circuit


@outline.register
def _(operation: RowLoaderGate) -> QuantumCircuit:
    circuit, wires = named_circuit(operation.registers, operation.name)
    _append_tree(circuit, wires.control, wires.index, wires.feature)
    return circuit


def _append_tree(circuit: QuantumCircuit, control: list, address: list, target: list) -> None:
    for level in range(1, len(target) + 1):
        rotated, *above = target[-level:]
        layer = _multiplexer(len(control), len(above) + len(address))
        circuit.append(layer, [*control, *above, *address, rotated])


def _multiplexer(controls: int, select: int) -> Counted:
    """RY and CX alternate on the target; selector s takes every 2ˢ⁺¹-th CX, from the 2ˢ-th."""
    selectors = controls + select
    size = 2**selectors
    operations = {"ry": size, "cx": size} if selectors else {"ry": 1}
    length = sum(operations.values())
    order = [*range(select, selectors), *range(select)]  # the controls are the highest selectors
    first = [2 << s for s in order]
    last = [length if s == selectors - 1 else length - (2 << s) for s in order]
    counts = Counts(selectors + 1, operations, length, folded=length)
    tally = Tally(counts, through_one_wire([*first, 1], [*last, length]))
    return Counted("multiplexed_ry", "RY(θₛ)", tally, control=controls, select=select, target=1)
