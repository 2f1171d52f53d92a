"""The bucket-brigade QRAM."""

from collections import Counter
from numbers import Integral
from types import SimpleNamespace

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import MAX_UNROLLED_GATES, LimitError
from qsvm_circuits.gates.block import Block, Wires, append_wide
from qsvm_circuits.gates.memory.controlled_qram import ControlledQRAM
from qsvm_circuits.gates.memory.routing import RouterTree, RoutingGate


class BucketBrigadeQRAM(Block):
    """|a⟩|b⟩ → |a⟩|b ⊕ words[a]⟩, with no phase. An address beyond the last cell reads 0.

    The address bits are routed into a binary tree, where they set the routers on the path to
    their cell. Each bus qubit then travels down that path in the X basis, has its sign flipped if
    the cell's bit is 1, and comes back; at last the tree is emptied (Giovannetti, Lloyd and
    Maccone, arXiv:0708.1879; Hann et al., arXiv:2012.05340).

    Qubits: address, bus, work. For 2ⁿ cells of w bits there are 3·2ⁿ⁻¹ − n − 2 work qubits, the
    depth is O(wn), and the CX number at most 10(2ⁿ − n − 1) + w(11·2ⁿ⁻¹ − 10).

    Args:
        words: One whole number for each cell, from 0 to 2^``word_bits`` − 1.
        word_bits: The qubits of the bus.
    """

    def __init__(self, words: ArrayLike, word_bits: int) -> None:
        check_integer("word_bits", word_bits, 1)
        self.word_bits = int(word_bits)
        self.words = checked_words(words, self.word_bits)
        self.tree = RouterTree(len(self.words))
        super().__init__(
            "qram", "QRAM", address=self.tree.levels, bus=self.word_bits, work=self.tree.qubits
        )

    def inverse(self, annotated: bool = False) -> BucketBrigadeQRAM:
        return self

    def control(
        self,
        num_ctrl_qubits: int = 1,
        label: str | None = None,
        ctrl_state: int | str | None = None,
        annotated: bool | None = None,
    ) -> Block:
        """Return the query under controls, which come first. It costs little more."""
        if num_ctrl_qubits == 0:
            return self
        return ControlledQRAM(self, num_ctrl_qubits, ctrl_state, label)

    def gate_counts(self) -> Counter[str]:
        """Return the number of each standard gate inside, without building any."""
        counts = routing_counts(self.tree, self.word_bits)
        for name, flips in zip(("z", "cz"), self._sign_flips(), strict=True):
            counts[name] = int(np.bitwise_count(flips).sum())
        return +counts

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        tree, lowest = self.tree, self.tree.levels - 1
        set_routers = RoutingGate(tree, range(tree.levels), "route_address")
        descend = RoutingGate(tree, [tree.bus], "route_bus")
        ascend = descend.inverse()
        always, if_right = self._sign_flips()

        circuit.h(wires.bus)
        append_wide(circuit, set_routers, wires.address + wires.bus[:1] + wires.work)
        for bit, bus in enumerate(wires.bus):
            path = SimpleNamespace(address=wires.address, bus=[bus], tree=wires.work)
            append_wide(circuit, descend, [*wires.address, bus, *wires.work])
            for node in np.flatnonzero(always >> bit & 1).tolist():
                circuit.z(tree.qubit(path, tree.bus, lowest, node))
            for node in np.flatnonzero(if_right >> bit & 1).tolist():
                router = tree.qubit(path, lowest, lowest, node)
                circuit.cz(router, tree.qubit(path, tree.bus, lowest, node))
            append_wide(circuit, ascend, [*wires.address, bus, *wires.work])
        append_wide(circuit, set_routers.inverse(), wires.address + wires.bus[:1] + wires.work)
        circuit.h(wires.bus)

    def _define(self) -> None:
        check_buildable(self.tree, self.word_bits)
        super()._define()

    def _sign_flips(self) -> tuple[Array, Array]:
        """For each lowest router: its left word, and the bits in which its right word differs."""
        padding = np.zeros(len(self.words) % 2, self.words.dtype)
        left, right = np.concatenate([self.words, padding]).reshape(-1, 2).T
        return left, left ^ right


def routing_turns(tree: RouterTree, word_bits: int) -> int:
    """Return the controlled swaps of one query: the address and each bus qubit, down and up."""
    return 2 * (tree.qubits + (word_bits - 1) * tree.swaps(tree.bus))


def routing_counts(tree: RouterTree, word_bits: int) -> Counter[str]:
    """Return the gates of one query that do not depend on the words."""
    swaps = routing_turns(tree, word_bits)
    return Counter(rccx=swaps, cx=2 * swaps, h=2 * word_bits)


def check_buildable(tree: RouterTree, word_bits: int) -> None:
    """Refuse a query with more gates than can be held."""
    if (gates := routing_counts(tree, word_bits).total()) > MAX_UNROLLED_GATES:
        raise LimitError(
            f"A QRAM of {tree.cells:,} cells of {word_bits:,} bits has {tree.qubits:,} work qubits "
            f"and at least {gates:,} gates; the limit for building is {MAX_UNROLLED_GATES:,} "
            "gates. Use fewer cells or bits, or count it with gate_counts()."
        )


def checked_words(words: ArrayLike, word_bits: int) -> Array:
    """Return a copy of the words: unsigned integers, or Python's beyond 64 bits."""
    whole = isinstance(words, np.ndarray) and words.dtype.kind in "biu"
    array = np.asarray(words, dtype=None if whole else object)
    if array.ndim != 1:
        raise ValueError(f"words must hold one number for each cell, got shape {array.shape}.")
    if array.size == 0:
        raise ValueError("The memory is empty: words must hold at least one cell.")
    if not whole:
        for cell, word in enumerate(array):
            if not isinstance(word, Integral | np.bool_):
                raise ValueError(f"words[{cell}] must be a whole number, got {word!r}.")
        array = np.array([int(word) for word in array], dtype=object)
    for cell in (int(array.argmin()), int(array.argmax())):
        if (word := int(array[cell])) < 0 or word.bit_length() > word_bits:
            fix = "Words cannot be negative" if word < 0 else f"It needs {word.bit_length()} bits"
            raise ValueError(f"words[{cell}] = {word} does not fit word_bits={word_bits}. {fix}.")
    return array.astype(np.uint64 if word_bits <= 64 else object)
