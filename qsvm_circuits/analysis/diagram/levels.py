"""A circuit as a list of steps and loops, opened one level at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

import numpy as np
from qiskit.circuit import Clbit, ControlFlowOp, ForLoopOp, Instruction, Parameter, QuantumCircuit
from qiskit.circuit.library import DiagonalGate, UnitaryGate

from qsvm_circuits.analysis.counting.formulas import looped_sequence
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import InverseBlock, Lazy
from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate, EigenEvolutionGate
from qsvm_circuits.gates.inversion.qsvt_sequence import PhaseSequence
from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
from qsvm_circuits.gates.lowering import STANDARD_GATES
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM
from qsvm_circuits.gates.memory.routing import RoutingGate

MAX_SYMBOLS, MAX_WIRES = 2_000, 80
MAX_CROSSINGS = 30_000  # symbols times wires, which is the area of the page
# These open into long rows of basic gates, which would bury the structure beside them.
_OPENED_LAST = frozenset({"multiplexed_ry", "qft", "qft_dg", "signs", "zero_flip"})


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

    body: list[Node]
    count: int


@dataclass(frozen=True, eq=False)
class Run:
    """Powers of one step, the 2ʲ-th controlled by the j-th of ``controls``, drawn as one box."""

    members: list[Node]
    step: Step
    controls: Array
    notes: tuple[str, ...]


Node = Step | Loop | Run


class TooLarge(Exception):
    """A level was given up. The message has the size in sight, and the limits."""


def check_size(symbols: int, wires: int = 0) -> None:
    """Give up a level that has at least so many symbols and wires, if they are too many."""
    if symbols > MAX_SYMBOLS or wires > MAX_WIRES or symbols * wires > MAX_CROSSINGS:
        on_wires = f" on {wires:,} wires" if wires else ""
        raise TooLarge(
            f"at least {symbols:,} symbols{on_wires}; the limits are {MAX_SYMBOLS:,} symbols, "
            f"{MAX_WIRES} wires and {MAX_CROSSINGS:,} for their product"
        )


def levels(circuit: QuantumCircuit) -> Iterator[list[Node]]:
    """Yield the circuit's nodes at each level, down to basic gates."""
    nodes: list[Node] | None = _with_runs(_read(circuit))
    while nodes is not None:
        check_size(len(shown_steps(nodes)))
        yield nodes
        nodes = _opened(nodes)


def _read(circuit: QuantumCircuit, clbits: tuple[Clbit, ...] = ()) -> list[Node]:
    """Return a circuit's operations; ``clbits`` are what an outer circuit calls its bits."""
    check_size(sum(n for name, n in circuit.count_ops().items() if name in STANDARD_GATES))
    place = {qubit: position for position, qubit in enumerate(circuit.qubits)}
    outer = dict(zip(circuit.clbits, clbits or circuit.clbits, strict=True))
    nodes: list[Node] = []
    for item in circuit.data:
        operation = item.operation
        used = np.fromiter(map(place.__getitem__, item.qubits), dtype=int)
        bits = tuple(outer[bit] for bit in item.clbits)
        if isinstance(operation, ForLoopOp):
            body = _placed(_read(operation.blocks[0], bits), used)
            nodes.append(_loop(body, len(operation.params[0])))
        elif isinstance(operation, ControlFlowOp):
            raise ValueError(f"Cannot draw {operation.name!r}; Qiskit's own circuit.draw() can.")
        elif len(used) and operation.name != "barrier":
            nodes.append(Step(operation, used, bits))
    alike = (list(group) for _, group in groupby(nodes, _identity))
    return [Loop(group[:1], len(group)) if group[1:] else group[0] for group in alike]


def _loop(body: list[Node], count: int) -> Loop:
    """Return one loop, also where two are nested because Qiskit's cannot count so far."""
    match body:
        case [Loop() as inner]:
            return Loop(inner.body, count * inner.count)
    return Loop(body, count)


def _identity(node: Node) -> object:
    """Return a key that neighbours share only if they are one block, repeated in place."""
    if isinstance(node, Step) and isinstance(node.operation, Lazy):
        return id(node.operation), node.qubits.tobytes()
    return node


def shown_steps(nodes: list[Node]) -> list[Step]:
    """List the steps that a drawing of these nodes shows."""
    steps = []
    for node in nodes:
        if isinstance(node, Loop):
            steps += shown_steps(node.body)
        else:
            steps.append(node if isinstance(node, Step) else node.step)
    return steps


class _Power(NamedTuple):
    """One controlled power of a phase estimation: how long it acts, and what acts on what."""

    step: Step
    control: int
    length: float
    action: tuple


def _power(node: Node) -> _Power | None:
    match node:
        case Loop([Step(operation, qubits) as step], count):
            if getattr(operation, "registers", {}).get("control") == 1:
                return _Power(step, qubits[0], count, (operation.label, qubits[1:].tobytes()))
        case Step(EigenEvolutionGate(time=time, label=label), qubits):
            return _Power(node, qubits[-1], time, (label, qubits[:-1].tobytes()))
    return None


def _with_runs(nodes: list[Node]) -> list[Node]:
    """Return the nodes with each stretch of doubling, or halving, powers as one ``Run``."""
    grouped: list[Node] = []
    start = 0
    while start < len(nodes):
        run = _run(nodes, start, 1) or _run(nodes, start, -1)
        grouped.append(run or nodes[start])
        start += len(run.members) if run else 1
    return grouped


def _run(nodes: list[Node], start: int, direction: int) -> Run | None:
    def follows(power: _Power, last: _Power) -> bool:
        shorter, longer = (last.length, power.length)[::direction]
        next_control = power.control == last.control + direction
        return longer == 2 * shorter and next_control and power.action == last.action

    powers: list[_Power] = []
    for position in range(start, len(nodes)):
        power = _power(nodes[position])
        if power is None or (powers and not follows(power, powers[-1])):
            break
        powers.append(power)
    if len(powers) < 2:
        return None
    lowest, top = powers[::direction][0], len(powers) - 1
    times = f"× {lowest.length:,}·2ʲ" if isinstance(nodes[start], Loop) else "× 2ʲ"
    notes = (times.replace("× 1·", "× "), f"j = 0 … {top}" if direction == 1 else f"j = {top} … 0")
    controls = np.array([power.control for power in powers])
    return Run(nodes[start : start + len(powers)], lowest.step, controls, notes)


def _opened(nodes: list[Node]) -> list[Node] | None:
    """Return the nodes one level further down, or ``None`` if all are basic gates.

    Runs open first and alone, since they are only a way of drawing.
    """
    if any(isinstance(node, Run) for node in nodes):
        return [each for node in nodes for each in getattr(node, "members", [node])]
    blocks = [step for step in shown_steps(nodes) if not step.is_basic]
    early = [step for step in blocks if step.operation.name not in _OPENED_LAST]
    insides = _insides(early) or _insides(blocks)
    return _substitute(nodes, lambda step: insides.get(step, [step])) if insides else None


def _insides(steps: list[Step]) -> dict[Step, list[Node]]:
    check_size(sum(_fewest_steps(step.operation) for step in steps))
    read: dict[int, list[Node]] = {}  # every loop repeats the same block, so it is read once
    insides, total = {}, 0
    for step in steps:
        key = id(step) if step.clbits else id(step.operation)
        if key not in read:
            read[key] = _inside(step)
        check_size(total := total + len(read[key]))
        if read[key]:
            insides[step] = _placed(read[key], step.qubits)
    return insides


def _inside(step: Step) -> list[Node]:
    if isinstance(step.operation, PhaseSequence) and len(step.operation.phases) > 3:
        return _folded_sequence(step.operation)
    definition = getattr(step.operation, "definition", None)
    return [] if definition is None else _read(definition, step.clbits)


def _folded_sequence(gate: PhaseSequence) -> list[Node]:
    """Show a QSVT sequence, whose steps differ only in their phases φₖ, as one loop."""
    nodes = _read(looped_sequence(gate))
    loop = next(node for node in nodes if isinstance(node, Loop))
    for place, name in zip(range(1, len(loop.body), 2), ("2φₖ", "2φₖ₊₁"), strict=False):
        turn = shown_steps(loop.body)[place]
        loop.body[place] = replace(turn, operation=turn.operation.base_class(Parameter(name)))
    return nodes


def _fewest_steps(operation: Instruction) -> int:
    """Bound a definition's length from below without building it."""
    match operation:
        case InverseBlock():
            return _fewest_steps(operation.block)
        case MultiplexedRYGate() | DiagonalGate():
            return 2**operation.num_qubits - 1
        case BucketBrigadeQRAM():
            counts = operation.gate_counts()
            return counts["z"] + counts["cz"]
        case RoutingGate():
            return sum(map(operation.tree.swaps, operation.lanes))
        case SparseLoaderGate():
            return operation.rows.nnz
        case EigenbasisGate():
            return operation.columns.shape[1]
        case UnitaryGate():
            return 4 ** (operation.num_qubits - 1)
    return 0


def _placed(nodes: list[Node], qubits: Array) -> list[Node]:
    """Move nodes from a block's own qubits to those that the block acts on."""
    return _substitute(nodes, lambda step: [replace(step, qubits=qubits[step.qubits])])


def _substitute(nodes: list[Node], replacement: Callable[[Step], list[Node]]) -> list[Node]:
    changed: list[Node] = []
    for node in nodes:
        if isinstance(node, Step):
            changed += replacement(node)
        elif isinstance(node, Loop):
            changed.append(replace(node, body=_substitute(node.body, replacement)))
    return changed
