"""The binary tree of routers inside a bucket-brigade QRAM."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from qiskit.circuit import CircuitInstruction, QuantumCircuit, Qubit

from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.problem.features import qubits_for


@dataclass(frozen=True)
class RouterTree:
    """The routers above ``cells`` memory cells; branches that lead to no cell are cut off.

    Each address bit goes down the tree in a lane of its own, and so does the bus. Lane k carries
    the k-th address bit from the top to level k, where it becomes the router of the node it
    reached. The last lane carries the bus to the lowest routers. A bit that turns left stays on
    its qubit; to turn right it is swapped into the exit qubit that the node has for its lane.
    """

    cells: int

    @cached_property
    def levels(self) -> int:
        """The address bits."""
        return qubits_for(self.cells)

    @cached_property
    def bus(self) -> int:
        """The bus's lane."""
        return self.levels

    @property
    def qubits(self) -> int:
        """The exit qubits of all lanes."""
        return sum(map(self.swaps, range(self.bus + 1)))

    def nodes(self, level: int) -> int:
        """Return the number of nodes at this level that have a cell below them."""
        return -(-self.cells // 2 ** (self.levels - level))

    def destination(self, lane: int) -> int:
        """Return the level at which a lane ends."""
        return min(lane, self.levels - 1)

    def swaps(self, lane: int) -> int:
        """Return the controlled swaps of a lane: one at each node above its end."""
        return sum(map(self.nodes, range(self.destination(lane))))

    def qubit(self, wires: Wires, lane: int, level: int, node: int) -> Qubit:
        """Return the qubit on which a lane arrives at a node: that of its last right turn."""
        if node == 0:
            return wires.bus[0] if lane == self.bus else wires.address[-1 - lane]
        return wires.tree[self._exits[node << (self.levels - level), lane]]

    @cached_property
    def _exits(self) -> dict[tuple[int, int], int]:
        """Each exit's place, by the first cell behind it and its lane.

        Ordered from left to right, so that most gates act on nearby qubits.
        """
        exits = sorted(
            ((2 * node + 1) << (self.levels - level - 1), lane)
            for lane in range(self.bus + 1)
            for level in range(self.destination(lane))
            for node in range(self.nodes(level))
        )
        return {key: place for place, key in enumerate(exits)}


class RouterSwapGate(Block):
    """A Fredkin gate up to phases, in 5 CX: it swaps left and right if the router is 1.

    The first CX does nothing to a right exit that is 0, but with it a router at 0 leaves both
    qubits alone whatever they hold. So a fault in an idle branch cannot climb to the root.

    Qubits: router, left, right.
    """

    def __init__(self) -> None:
        super().__init__("router_swap", "route", router=1, left=1, right=1)

    def inverse(self, annotated: bool = False) -> RouterSwapGate:
        return self

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.cx(wires.right, wires.left)
        circuit.rccx(wires.router, wires.left, wires.right)
        circuit.cx(wires.right, wires.left)


class RoutingGate(Block):
    """Send bits down their lanes, each along the path that the routers above it spell.

    The swaps leave phases, which the way back removes. Qubits: address, bus (one), tree.
    """

    def __init__(self, tree: RouterTree, lanes: Iterable[int], name: str) -> None:
        self.tree, self.lanes = tree, tuple(lanes)
        label = name.replace("_", " ")
        super().__init__(name, label, address=tree.levels, bus=1, tree=tree.qubits)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        tree, swap = self.tree, RouterSwapGate()
        for lane in self.lanes:
            for level in range(tree.destination(lane)):
                for node in range(tree.nodes(level)):
                    router = tree.qubit(wires, level, level, node)
                    left = tree.qubit(wires, lane, level, node)
                    right = tree.qubit(wires, lane, level + 1, 2 * node + 1)
                    circuit._append(CircuitInstruction(swap, (router, left, right)))
