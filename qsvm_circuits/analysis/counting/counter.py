"""Counting a circuit's gates and depth with each block opened once and no loop written out."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from qiskit.circuit import ForLoopOp, IfElseOp, Instruction, QuantumCircuit

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.counting.counts import Counts, added, as_block
from qsvm_circuits.analysis.counting.depth import Step, Timing, in_sequence, repeated
from qsvm_circuits.analysis.counting.formulas import WRITTEN_OUT, gates_of, outline
from qsvm_circuits.analysis.counting.parts_list import PartsList
from qsvm_circuits.analysis.names import shown_name
from qsvm_circuits.common.limits import MAX_UNROLLED_GATES
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import InverseBlock
from qsvm_circuits.gates.lowering import STANDARD_GATES

SMALL_BLOCK = 5_000  # gates; opening so few is quick enough to do for the depth alone


class Tally(NamedTuple):
    """Counts, and their timing. Without one, a block holds all its qubits for its whole depth."""

    counts: Counts
    timing: Timing | None = None


def count(circuit: QuantumCircuit | Instruction, counter: GateCounter | None = None) -> Counts:
    """Return the counts of any circuit or block, as ``with_measurements`` would leave it.

    A gate under an ``if`` counts as run. The depth is an estimate where the circuit holds a large
    memory and is also too long to write out.
    """
    circuit = as_circuit(circuit)
    counts = (counter or GateCounter()).of_circuit(circuit).counts
    if counts.depth_estimated and not counts.gates_estimated and counts.gates <= MAX_UNROLLED_GATES:
        return GateCounter(MAX_UNROLLED_GATES).of_circuit(circuit).counts
    return counts


def identity(operation: Instruction) -> Hashable:
    """Return what tells blocks apart while they are alive. A block's inverses are all one."""
    if type(operation) is InverseBlock and not (operation.redefined or operation.params):
        return (id(operation.block),)
    if type(operation) is ZeroFlipGate and not operation.redefined:  # its shape is all that it has
        return operation.label, *operation.registers.values()
    return id(operation)


class GateCounter:
    """Tallies circuits, and remembers each block that it has opened.

    Args:
        opened_up_to: A block of so few gates is opened where its formula gives no exact depth.

    Attributes:
        distinct: The operations met so far, with each block and loop body counted once.
    """

    def __init__(self, opened_up_to: int = SMALL_BLOCK) -> None:
        self.opened_up_to, self.distinct = opened_up_to, 0
        self._known: dict[Hashable, tuple[Instruction, Tally]] = {}

    def of_circuit(self, circuit: QuantumCircuit) -> Tally:
        """Return a circuit's tally."""
        wires = {bit: k for k, bit in enumerate([*circuit.qubits, *circuit.clbits])}
        steps: list[Step] = []
        inner: list[tuple[int, Counts]] = []
        unlisted = 0
        for item in circuit.data:
            touched = [wires[bit] for bit in item.qubits + item.clbits]
            if item.name in STANDARD_GATES:
                steps.append((touched, int(item.name != "barrier")))
                continue
            counts, timing = self._of_operation(item.operation)
            steps.append((touched, timing or counts.depth))
            inner.append((1, counts))
            unlisted = max(unlisted, counts.qubits - len(item.qubits))
        self.distinct += len(steps)
        present = circuit.count_ops()
        gates = {name: n for name, n in present.items() if name in STANDARD_GATES - {"barrier"}}
        total = _sum(gates, inner, circuit.num_qubits + unlisted)
        return _timed(total, in_sequence(steps, len(wires)), len(wires))

    def _of_operation(self, operation: Instruction) -> Tally:
        if isinstance(operation, ForLoopOp):
            return self._of_loop(operation)
        if isinstance(operation, IfElseOp):
            return Tally(added([(1, self.of_circuit(body).counts) for body in operation.blocks]))
        key = identity(operation)
        if key not in self._known:  # holding the operation keeps its id from being reused
            counts, timing = self._of_block(operation)
            whole = as_block(counts, operation.name, shown_name(operation))
            self._known[key] = operation, Tally(whole, timing)
        return self._known[key][1]

    def _of_loop(self, loop: ForLoopOp) -> Tally:
        times, body = len(loop.params[0]), loop.blocks[0]
        once, timing = self.of_circuit(body)
        counts = added([(times, once)])
        if loop.label == WRITTEN_OUT:
            self.distinct += (times - 1) * len(body.data)
        else:
            counts = replace(counts, folded=once.folded)
        return Tally(counts, timing and repeated(timing, times))

    def _of_block(self, block: Instruction) -> Tally:
        inside = outline(block)
        if isinstance(inside, QuantumCircuit):
            return self.of_circuit(inside)
        inner = [(uses, self._of_operation(part).counts) for uses, part in inside.blocks]
        total = _sum(inside.gates, inner, inside.num_qubits + inside.unlisted)
        self.distinct += sum(inside.gates.values())
        if inside.timing:
            return _timed(total, inside.timing, inside.num_qubits)
        estimated = total.gates_estimated or inside.estimated
        if total.gates <= self.opened_up_to and not (estimated or isinstance(block, PartsList)):
            return self.of_circuit(gates_of(block))
        depth = inside.depth or total.depth
        return Tally(replace(total, depth=depth, gates_estimated=estimated, depth_estimated=True))


def _sum(gates: Mapping[str, int], inner: Iterable[tuple[int, Counts]], qubits: int) -> Counts:
    uses: Counter[int] = Counter()
    kinds = {}
    for times, counts in inner:  # a long sequence is made of a few blocks
        uses[id(counts)] += times
        kinds[id(counts)] = counts
    direct = Counts(qubits, gates, 0, folded=sum(gates.values()))
    return replace(added([(1, direct), *((uses[k], kinds[k]) for k in kinds)]), qubits=qubits)


def _timed(counts: Counts, timing: Timing, wires: int) -> Tally:
    counts = replace(counts, depth=max(timing((0,) * wires), default=0))
    return Tally(counts, None if counts.depth_estimated else timing)
