"""A circuit as a list of steps and loops, and the opening of one level of it."""

from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit import Clbit, ForLoopOp, Instruction, QuantumCircuit

from qsvm_circuits.arrays import Array
from qsvm_circuits.gates.lowering import STANDARD_GATES
from qsvm_circuits.gates.multiplexer import MultiplexedRYGate

# These open into long rows of basic gates, which would bury the structure beside them.
_OPENED_LAST = frozenset({"multiplexed_ry", "qft", "qft_dg"})


@dataclass(frozen=True, eq=False)
class Step:
    """One operation, with the positions of its qubits in the whole circuit."""

    operation: Instruction
    qubits: Array
    clbits: tuple[Clbit, ...] = ()

    @property
    def is_basic(self) -> bool:
        """Whether it is a standard gate, a reset or a measurement."""
        return self.operation.name in STANDARD_GATES


@dataclass(frozen=True, eq=False)
class Loop:
    """A body that is repeated ``count`` times."""

    body: list["Node"]
    count: int


@dataclass(frozen=True, eq=False)
class Run:
    """Many similar nodes, which are drawn as one ``pattern`` until they are opened.

    Attributes:
        members: The nodes as the circuit has them.
        pattern: What stands for them.
        lines: How often the pattern repeats, and what changes meanwhile.
        controls: The qubits that take turns as the pattern's control, if any do.
    """

    members: list["Node"]
    pattern: list["Node"]
    lines: tuple[str, ...]
    controls: Array | None = None


Node = Step | Loop | Run


def read_nodes(
    circuit: QuantumCircuit, qubits: Array | None = None, clbits: tuple[Clbit, ...] = ()
) -> list[Node]:
    """Return a circuit's operations; ``qubits`` and ``clbits`` place it in an outer circuit."""
    places = np.arange(circuit.num_qubits) if qubits is None else qubits
    place = dict(zip(circuit.qubits, places.tolist(), strict=True))
    outer = dict(zip(circuit.clbits, clbits or circuit.clbits, strict=True))
    nodes: list[Node] = []
    for item in circuit.data:
        operation = item.operation
        used = np.fromiter(map(place.__getitem__, item.qubits), dtype=int)
        bits = tuple(outer[bit] for bit in item.clbits)
        if isinstance(operation, ForLoopOp):
            body = read_nodes(operation.blocks[0], used, bits)
            nodes.append(Loop(body, len(operation.params[0])))
        elif len(used) and operation.name != "barrier":
            nodes.append(Step(operation, used, bits))
    return nodes


def shown_steps(nodes: list[Node]) -> list[Step]:
    """List the steps that a drawing of these nodes shows."""
    steps = []
    for node in nodes:
        if isinstance(node, Step):
            steps.append(node)
        else:
            steps += shown_steps(node.body if isinstance(node, Loop) else node.pattern)
    return steps


class TooLarge(Exception):
    """A level was given up, with at least so many steps and wires in sight."""

    def __init__(self, steps: int, wires: int = 0) -> None:
        self.steps, self.wires = steps, wires


def open_level(nodes: list[Node], limit: int) -> list[Node] | None:
    """Return the nodes one level further down, or ``None`` if all are basic gates.

    Runs open first and alone, since they are only a way of drawing.
    """
    if any(isinstance(node, Run) for node in nodes):
        return [each for node in nodes for each in getattr(node, "members", [node])]
    blocks = [step for step in shown_steps(nodes) if not step.is_basic]
    early = [step for step in blocks if step.operation.name not in _OPENED_LAST]
    for steps in (early, blocks):
        if insides := _insides(steps, limit):
            return _substitute(nodes, insides)
    return None


def _insides(steps: list[Step], limit: int) -> dict[Step, list[Node]]:
    if (foreseen := sum(_fewest_steps(step.operation) for step in steps)) > limit:
        raise TooLarge(foreseen)
    insides, total = {}, 0
    for step in steps:
        definition = getattr(step.operation, "definition", None)
        if definition is not None and definition.data:
            if (total := total + len(definition.data)) > limit:
                raise TooLarge(total)
            insides[step] = read_nodes(definition, step.qubits, step.clbits)
    return insides


def _fewest_steps(operation: Instruction) -> int:
    """Bound a definition's length from below without building it."""
    if isinstance(operation, MultiplexedRYGate):
        return 2**operation.num_qubits - 1
    return 4 ** (operation.num_qubits - 1) if operation.name == "unitary" else 0


def _substitute(nodes: list[Node], insides: dict[Step, list[Node]]) -> list[Node]:
    opened: list[Node] = []
    for node in nodes:
        if isinstance(node, Step):
            opened += insides.get(node, [node])
        elif isinstance(node, Loop):
            opened.append(replace(node, body=_substitute(node.body, insides)))
    return opened
