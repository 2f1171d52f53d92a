"""Counting a circuit's gates and depth with each block opened once and no loop written out."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from qiskit.circuit import ForLoopOp, Instruction, QuantumCircuit

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.counting import paths
from qsvm_circuits.analysis.counting.counts import Counts, added, as_block
from qsvm_circuits.analysis.counting.formulas import WRITTEN_OUT, Tally, outline
from qsvm_circuits.analysis.counting.gate_by_gate import walked_depth
from qsvm_circuits.analysis.names import shown_name
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_UNROLLED_GATES
from qsvm_circuits.gates.block import InverseBlock
from qsvm_circuits.gates.lowering import STANDARD_GATES

_EXACT_FLOATS = 2**53


def count(circuit: QuantumCircuit | Instruction) -> Counts:
    """Return the counts of any circuit or block, as ``flatten`` would leave it.

    The depth of a circuit that is both wider than ``paths.MAX_WIRES`` and too long to write out
    is an estimate: there each wide block holds all its qubits from its first gate to its last.
    """
    circuit = as_circuit(circuit)
    counts = Census().of_circuit(circuit, outermost=True).counts
    if counts.depth_estimated and not counts.gates_estimated and counts.gates <= MAX_UNROLLED_GATES:
        return replace(counts, depth=walked_depth(circuit), depth_estimated=False)
    return counts


def identity(operation: Instruction) -> Hashable:
    """Return what tells blocks apart while they are alive. A block's inverses are all one."""
    return (id(operation.block),) if isinstance(operation, InverseBlock) else id(operation)


class Census:
    """Tallies circuits, and remembers each block that it has opened.

    Attributes:
        distinct: The operations met so far, with each block and loop body counted once.
    """

    def __init__(self) -> None:
        self.distinct = 0
        self._known: dict[Hashable, tuple[Instruction, Tally]] = {}
        self._powers: dict[bytes, dict[int, Array]] = {}

    def of_circuit(self, circuit: QuantumCircuit, *, outermost: bool = False) -> Tally:
        """Return a circuit's tally; the ``outermost`` one needs no path matrix."""
        present = circuit.count_ops()
        own = {name: n for name, n in present.items() if name in STANDARD_GATES}
        own.pop("barrier", None)
        self.distinct += len(circuit.data)
        direct = Counts(circuit.num_qubits, own, 0, folded=sum(own.values()))
        wires = {bit: k for k, bit in enumerate([*circuit.qubits, *circuit.clbits])}
        narrow = len(wires) <= paths.MAX_WIRES and not outermost
        if not narrow and present.keys() <= STANDARD_GATES:
            return Tally(replace(direct, depth=circuit.depth()))

        front = (paths.Paths if narrow else paths.Depths)(len(wires))
        inner: dict[int, Counts] = {}
        uses: Counter[int] = Counter()
        boxed, undeclared = False, 0
        for item in circuit.data:
            touched = [wires[bit] for bit in item.qubits + item.clbits]
            if item.name in STANDARD_GATES:
                front.occupy(touched, item.name != "barrier")
                continue
            counts, matrix = self._of_operation(item.operation)
            undeclared = max(undeclared, counts.qubits - len(item.qubits))  # a stand-in's work
            inner[id(counts)] = counts
            uses[id(counts)] += 1
            if matrix is None:
                front.occupy(touched, counts.depth)
                boxed = len(circuit.data) > 1
            else:
                front.follow(touched, matrix)

        total = added([(1, direct), *((n, inner[key]) for key, n in uses.items())])
        reach = front.rows(wires.values())
        depth = int(reach.max(initial=0))
        rough = total.depth_estimated or boxed or depth >= _EXACT_FLOATS
        total = replace(
            total, qubits=circuit.num_qubits + undeclared, depth=depth, depth_estimated=rough
        )
        return Tally(total, reach if narrow else None)

    def _of_operation(self, operation: Instruction) -> Tally:
        if isinstance(operation, ForLoopOp):
            return self._of_loop(operation)
        key = identity(operation)
        if key not in self._known:  # holding the operation keeps its id from being reused
            self._known[key] = operation, self._of_block(operation)
        return self._known[key][1]

    def _of_loop(self, loop: ForLoopOp) -> Tally:
        times = len(loop.params[0])
        body, matrix = self.of_circuit(loop.blocks[0])
        counts = added([(times, body)])
        if loop.label == WRITTEN_OUT:
            self.distinct += (times - 1) * len(loop.blocks[0].data)
        else:
            counts = replace(counts, folded=body.folded)
        if matrix is None:
            return Tally(replace(counts, depth_estimated=body.depth_estimated or times > 1))
        powers = self._powers.setdefault(matrix.tobytes(), {1: matrix})
        return Tally(counts, paths.repeated(powers, times))

    def _of_block(self, block: Instruction) -> Tally:
        inside = outline(block)
        if inside is None:
            raise ValueError(
                f"Cannot count or export {block.name!r}: it is no standard gate or for-loop, and "
                "has no definition in gates."
            )
        if isinstance(inside, Tally):
            self.distinct += inside.counts.folded
        counts, matrix = inside if isinstance(inside, Tally) else self.of_circuit(inside)
        return Tally(as_block(counts, block.name, shown_name(block)), matrix)
