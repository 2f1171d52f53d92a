"""The exact depth of a circuit too wide for path matrices, found by following every gate."""

from functools import cache

from qiskit.circuit import ForLoopOp, Instruction, QuantumCircuit

from qsvm_circuits.gates.lowering import STANDARD_GATES

Layers = tuple[int, ...]  # for each wire, the layers that lead up to it


def walked_depth(circuit: QuantumCircuit) -> int:
    """Return the depth of the unrolled circuit, without building that."""
    return max(_Walk(circuit, {}).through((0,) * circuit.width()), default=0)


class _Walk:
    """One circuit or block, read once.

    A repeated block soon meets its wires in the same stagger each time, and from then on its
    gates need not be followed again.
    """

    def __init__(self, circuit: QuantumCircuit, known: dict[int, tuple[Instruction, _Walk]]):
        place = {bit: k for k, bit in enumerate([*circuit.qubits, *circuit.clbits])}
        self._from_zero = cache(self._follow)
        self._steps: list[tuple[list[int], int, _Walk | None]] = []
        for item in circuit.data:
            wires = [place[bit] for bit in item.qubits + item.clbits]
            if item.name in STANDARD_GATES:
                self._steps.append((wires, item.name != "barrier", None))
            elif isinstance(block := item.operation, ForLoopOp):
                self._steps.append((wires, len(block.params[0]), _Walk(block.blocks[0], known)))
            else:
                if id(block) not in known:  # holding the block keeps its id from being reused
                    known[id(block)] = block, _Walk(block.definition, known)
                self._steps.append((wires, 1, known[id(block)][1]))

    def through(self, before: Layers) -> Layers:
        least = min(before, default=0)
        return tuple(n + least for n in self._from_zero(tuple(n - least for n in before)))

    def _follow(self, before: Layers) -> Layers:
        layers = list(before)
        for wires, times, inside in self._steps:
            reached = tuple(map(layers.__getitem__, wires))
            if inside is None:
                reached = (max(reached, default=0) + times,) * len(wires)
            else:
                for _ in range(times):
                    reached = inside.through(reached)
            for wire, layer in zip(wires, reached, strict=True):
                layers[wire] = layer
        return tuple(layers)
