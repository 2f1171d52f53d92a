"""Channels as real tensors, and chains of them that hold only the qubits in use.

A state is held as the means of its Pauli strings, so each qubit is an axis of four: I, X, Y, Z.
A state is a channel with no inputs, and discarding a qubit is one with no outputs.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from scipy import sparse

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.progress import progress

type Wires = tuple[Hashable, ...]

_FUSED_QUBITS = 3  # a pass over a large state then takes as long to compute as to read
_LARGE = 4**8  # entries of a state, from which a sparse matrix pays
_ROUNDING = 2e-16
_DISCARD = np.array([1.0, 0, 0, 0])


@dataclass(frozen=True, eq=False)
class Transfer:
    """A Pauli transfer matrix. ``values`` has an axis for each output, then for each input."""

    values: Array
    outputs: Wires = ()
    inputs: Wires = ()

    gates, widest, work = 1, 0, 0  # as in a chain

    @staticmethod
    def of(matrix: Array, outputs: Sequence[Hashable], inputs: Sequence[Hashable]) -> Transfer:
        """Return the channel with this matrix, whose most significant wires come first."""
        shape = (4,) * (len(outputs) + len(inputs))
        return Transfer(matrix.reshape(shape), tuple(outputs), tuple(inputs))

    def multiplied(self) -> Transfer:
        """Return this channel, as a chain would."""
        return self

    def then(self, later: Transfer) -> Transfer:
        """Return this channel followed by another, which takes some of its outputs."""
        shared = [wire for wire in later.inputs if wire in self.outputs]
        new = tuple(wire for wire in later.inputs if wire not in shared)
        passing = tuple(wire for wire in self.outputs if wire not in shared)
        first, size = len(later.outputs), 4 ** len(shared)
        taken = [first + later.inputs.index(wire) for wire in (*new, *shared)]
        matrix = later.values.transpose([*range(first), *taken]).reshape(-1, size)
        given = [*map(self.outputs.index, (*shared, *passing))]
        state = self.values.transpose([*given, *range(len(given), self.values.ndim)])
        if state.size >= _LARGE and (kept := np.abs(matrix) > _ROUNDING).mean() < 0.25:
            matrix = sparse.csr_array(matrix * kept)
        values = matrix @ state.reshape(size, -1)
        values = values.reshape((4,) * (first + len(new) + state.ndim - len(shared)))
        if new:
            values = np.moveaxis(values, range(first, first + len(new)), range(-len(new), 0))
        return Transfer(values, later.outputs + passing, self.inputs + new)

    def ordered(self, outputs: Sequence[Hashable]) -> Array:
        """Return the values with the outputs in this order."""
        return np.moveaxis(self.values, [*map(self.outputs.index, outputs)], range(len(outputs)))


class Chain:
    """Channels in sequence, repeated ``count`` times. Its cost is known before it is multiplied.

    Attributes:
        gates: The channels inside, repetitions included.
        widest: The most axes that any tensor has on the way.
        work: The entries of all those tensors.
    """

    def __init__(self, parts: Sequence[Transfer | Chain], count: int = 1) -> None:
        self.parts, self.count = parts, count
        self.gates: int = count * sum(part.gates for part in parts)
        self.widest, self.work = 0, 0
        inputs: set[Hashable] = set()
        outputs: set[Hashable] = set()
        for part in parts:
            inputs.update(set(part.inputs) - outputs)
            outputs.difference_update(part.inputs)
            outputs.update(part.outputs)
            self.widest = max(self.widest, part.widest, axes := len(inputs) + len(outputs))
            self.work += part.work + 4**axes
        self.inputs: Wires = tuple(inputs)
        self.outputs: Wires = tuple(outputs)

    def multiplied(self, title: str = "") -> Transfer:
        """Return the one channel that does it all. A repeated chain gives back what it takes."""
        parts = progress(self.parts, title) if title else self.parts
        once = reduce(Transfer.then, (part.multiplied() for part in parts), Transfer(np.ones(())))
        if self.count == 1:
            return once
        square = once.ordered(once.inputs).reshape(4 ** len(once.inputs), -1)
        return Transfer.of(np.linalg.matrix_power(square, self.count), once.inputs, once.inputs)


def chained(
    parts: Sequence[Transfer | Chain],
    outputs: Collection[Hashable],
    inputs: Collection[Hashable] = (),
    count: int = 1,
) -> Chain:
    """Return a chain from ``inputs`` to ``outputs`` that drops each other wire after its last use.

    A channel that no output depends on is left out, since it keeps the trace.
    """
    needed, backwards = set(outputs), list[Transfer | Chain]()
    for part in reversed(parts):
        if not needed.isdisjoint(part.outputs):
            backwards += [Transfer(_DISCARD, (), (w,)) for w in part.outputs if w not in needed]
            backwards.append(part)
            needed.difference_update(part.outputs)
            needed.update(part.inputs)
    backwards += [Transfer(_DISCARD, (), (wire,)) for wire in inputs if wire not in needed]
    return Chain(_fused(backwards[::-1]), count)


def _fused(parts: Iterable[Transfer | Chain]) -> list[Transfer | Chain]:
    """Gather neighbours on a few wires into chains, each of which is one pass over the state."""
    done: list[Transfer | Chain] = []
    growing: list[tuple[set[Hashable], list[Transfer | Chain]]] = []  # on separate wires
    for part in parts:
        wires, group = {*part.inputs, *part.outputs}, list[Transfer | Chain]()
        touched = [each for each in growing if not wires.isdisjoint(each[0])]
        growing = [each for each in growing if wires.isdisjoint(each[0])]
        for others, earlier in sorted(touched, key=lambda each: len(each[0])):
            if len(wires | others) <= _FUSED_QUBITS:
                wires, group = wires | others, earlier + group
            else:
                done.append(Chain(earlier))
        group.append(part)
        if part.outputs:
            growing.append((wires, group))
        else:  # the sooner a wire is dropped, the smaller the state
            done.append(Chain(group))
    return done + [Chain(group) for _, group in growing]
