"""The binary tree of routers inside a bucket-brigade QRAM."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from qiskit.circuit import CircuitInstruction, QuantumCircuit, Qubit
from qiskit.circuit.library import CXGate, RCCXGate

from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.problem.features import qubits_for


@dataclass(frozen=True)
class RouterTree:
    """The routers above ``cells`` memory cells; branches that lead to no cell are cut off.

    *Signals* travel down the tree. Signal k < ``levels`` is the k-th address bit from the top: it
    stops at level k, where it becomes the router of the node it reached. Signal ``levels`` is the
    bus, which stops beside the lowest routers. A signal that turns left stays on its qubit; to
    turn right it moves to an *exit* qubit, of which a node has one for each passing signal.
    """

    cells: int

    @property
    def levels(self) -> int:
        """The address bits."""
        return qubits_for(self.cells)

    @property
    def bus(self) -> int:
        """The bus's number as a signal."""
        return self.levels

    @property
    def qubits(self) -> int:
        """The exit qubits of all signals."""
        return sum(map(self.turns, range(self.bus + 1)))

    def nodes(self, level: int) -> int:
        """Return the number of nodes at this level that have a cell below them."""
        return -(-self.cells // 2 ** (self.levels - level))

    def destination(self, signal: int) -> int:
        """Return the level at which a signal stops."""
        return min(signal, self.levels - 1)

    def turns(self, signal: int) -> int:
        """Return the number of nodes that a signal may pass, each with one controlled swap."""
        return sum(map(self.nodes, range(self.destination(signal))))

    def qubit(self, wires: Wires, signal: int, level: int, node: int) -> Qubit:
        """Return the qubit on which a signal arrives at a node: that of its last right turn."""
        if node == 0:
            return wires.bus[0] if signal == self.bus else wires.address[-1 - signal]
        return wires.tree[self._exits[node << (self.levels - level), signal]]

    @cached_property
    def _exits(self) -> dict[tuple[int, int], int]:
        """Each exit's place, by the first cell behind it and its signal.

        Ordered from left to right, so that most gates act on nearby qubits.
        """
        exits = sorted(
            ((2 * node + 1) << (self.levels - level - 1), signal)
            for signal in range(self.bus + 1)
            for level in range(self.destination(signal))
            for node in range(self.nodes(level))
        )
        return {key: place for place, key in enumerate(exits)}


class RoutingGate(Block):
    """Send signals down the tree, each along the path that the routers above it spell.

    At every node a controlled swap moves the signal to the right exit if the router is 1. As the
    exit is known to be 0, RCCX and CX do that in 4 CX, up to a phase that the way back removes.

    Qubits: address, bus (one), tree.
    """

    def __init__(self, tree: RouterTree, signals: Iterable[int], name: str) -> None:
        self.tree, self.signals = tree, tuple(signals)
        label = name.replace("_", " ")
        super().__init__(name, label, address=tree.levels, bus=1, tree=tree.qubits)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        tree, copy, clear = self.tree, RCCXGate(), CXGate()
        for signal in self.signals:
            for level in range(tree.destination(signal)):
                for node in range(tree.nodes(level)):
                    router = tree.qubit(wires, level, level, node)
                    left = tree.qubit(wires, signal, level, node)
                    right = tree.qubit(wires, signal, level + 1, 2 * node + 1)
                    circuit._append(CircuitInstruction(copy, (router, left, right)))
                    circuit._append(CircuitInstruction(clear, (right, left)))
