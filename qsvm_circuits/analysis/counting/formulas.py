"""The counts of the blocks that hold a data table, from the table's shape alone."""

from collections import Counter
from dataclasses import replace
from functools import singledispatch
from typing import NamedTuple

import numpy as np
from qiskit.circuit import ForLoopOp, Instruction, QuantumCircuit

from qsvm_circuits.analysis.counting.counts import Counts, added, as_block
from qsvm_circuits.analysis.counting.paths import MAX_WIRES, through_one_wire
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.rotation_tree import append_levels
from qsvm_circuits.gates.block import Block, InverseBlock, named_circuit
from qsvm_circuits.gates.inversion.phase_estimation import FlatClockGate
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.gates.loading.qram_loader import QRAMTreeGate
from qsvm_circuits.gates.loading.rotation_loader import RowLoaderGate
from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
from qsvm_circuits.gates.memory.routing import RouterTree

MAX_OPENED_NON_ZEROS = 10_000
WRITTEN_OUT = "written out"  # labels an outline's loop where the block itself has none


class Tally(NamedTuple):
    """Counts, with the path matrix where it is known."""

    counts: Counts
    paths: Array | None = None


class Counted(Block):
    """Stands for a block of which only the tally is known, and for its inverse."""

    def __init__(self, name: str, label: str, tally: Tally, /, **registers: int) -> None:
        self.tally = tally
        super().__init__(name, label, **registers)

    def inverse(self, annotated: bool = False) -> Counted:
        return self


@singledispatch
def outline(operation: Instruction) -> Tally | QuantumCircuit | None:
    """Return an operation's tally, or a circuit that counts the same. Most give their gates."""
    return getattr(operation, "definition", None)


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
    if type(operation) is AmplitudeGate and np.iscomplexobj(operation.vector):
        return operation.definition
    circuit, wires = named_circuit(operation.registers, operation.name)
    _append_tree(circuit, wires.control, [], wires.state)
    return circuit


@outline.register
def _(operation: FlatClockGate) -> QuantumCircuit:
    return operation.definition  # an AmplitudeGate without the tree


@outline.register
def _(operation: RowLoaderGate) -> QuantumCircuit:
    if np.iscomplexobj(operation.rows):
        return operation.definition
    circuit, wires = named_circuit(operation.registers, operation.name)
    _append_tree(circuit, wires.control, wires.index, wires.feature)
    return circuit


@outline.register
def looped_sequence(operation: QSVTGate) -> QuantumCircuit:
    """Return the sequence with its first step in a loop; the others differ only in a phase."""
    controlled = bool(operation.registers["control"])
    short = QSVTGate(operation.encoding, operation.phases[:3], controlled=controlled)
    short.step = operation.step
    items, circuit = list(short.definition.data), short.definition.copy_empty_like()
    steps = [k for k, item in enumerate(items) if item.name == operation.step.name]
    if not steps:
        return short.definition
    body, period = circuit.copy_empty_like(), steps[1] - steps[0]
    body.data = items[steps[0] : steps[1]]
    circuit.data = items[: steps[0]]
    loop = ForLoopOp(range(len(operation.phases) - 1), None, body, label=WRITTEN_OUT)
    circuit.append(loop, circuit.qubits)
    for item in items[steps[1] + period :]:
        circuit.append(item, copy=False)
    return circuit


@outline.register
def _(operation: BucketBrigadeQRAM) -> Tally | QuantumCircuit:
    return operation.definition if operation.num_qubits <= MAX_WIRES else Tally(_query(operation))


@outline.register
def _(operation: QRAMTreeGate) -> Tally | QuantumCircuit:
    if operation.num_qubits <= MAX_WIRES:
        return operation.definition
    controls = operation.registers["control"]
    layers = []
    for layer in operation.layers():
        if isinstance(layer, QRAMRotationGate):
            memory = layer.memory
            layers.append(fetched_rotation(_query(memory), memory.word_bits, controls))
        else:
            layers.append(lone_rotation(controls))
    return Tally(replace(added([(1, layer) for layer in layers]), qubits=operation.num_qubits))


@outline.register
def _(operation: SparseLoaderGate) -> Tally | QuantumCircuit:
    """Its gates depend on the data, so a large one is scaled up from a sample of its rows."""
    rows, controls = operation.rows, operation.registers["control"]
    stride = rows.nnz // MAX_OPENED_NON_ZEROS
    if stride < 2 or rows.shape[0] < stride:
        return operation.definition
    sample = SparseLoaderGate(rows[::stride], controls=controls).definition
    factor = rows.shape[0] / len(range(0, rows.shape[0], stride))
    operations = {name: round(factor * n) for name, n in sample.count_ops().items()}
    depth, folded = round(factor * sample.depth()), sum(operations.values())
    counts = Counts(operation.num_qubits, operations, depth, folded=folded)
    return Tally(replace(counts, gates_estimated=True, depth_estimated=True))


def qram_query(tree: RouterTree, word_bits: int, operations: Counter[str]) -> Counts:
    """Return the counts of a query with these gates.

    Each bus qubit takes about 6n − 4 layers down and up n levels, and the address 2n − 2 more.
    """
    depth = word_bits * (6 * tree.levels - 4) + 2 * tree.levels - 2
    qubits = tree.levels + word_bits + tree.qubits
    return Counts(qubits, operations, depth, folded=operations.total(), depth_estimated=True)


def lone_rotation(controls: int) -> Counts:
    """Return the counts of a rotation by one fixed angle."""
    turn = _multiplexer(controls, 0)
    return as_block(turn.tally.counts, turn.name, turn.label)


def fetched_rotation(query: Counts, word_bits: int, controls: int) -> Counts:
    """Return the counts of a rotation whose angle this query fetches and erases."""
    turn = lone_rotation(controls + 1)
    inside = added([(2, as_block(query, "qram", "QRAM")), (word_bits, turn)])
    inside = replace(inside, qubits=controls + 1 + query.qubits)
    return as_block(inside, "qram_rotation", "RY(θₛ) from QRAM")


def _query(memory: BucketBrigadeQRAM) -> Counts:
    return qram_query(memory.tree, memory.word_bits, memory.gate_counts())


def _append_tree(circuit: QuantumCircuit, control: list, address: list, target: list) -> None:
    levels = (_multiplexer(len(control), above + len(address)) for above in range(len(target)))
    append_levels(circuit, levels, control, address, target)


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
