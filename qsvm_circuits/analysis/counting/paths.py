"""Depth without unrolling.

Entry [i, j] of a block's path matrix is the longest chain of gates from wire j's input to wire
i's output, or −∞ if there is none. Such matrices compose in the (max, +) algebra, so a loop of
n repetitions costs log n products and its depth is exact.
"""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from qsvm_circuits.common.arrays import Array

MAX_WIRES = 96  # a product takes wires³ steps


def no_gates(wires: int) -> Array:
    """Return the path matrix of an empty circuit."""
    return np.where(np.eye(wires, dtype=bool), 0.0, -np.inf)


def after(later: Array, earlier: Array) -> Array:
    """Return the paths through ``earlier`` and then ``later``."""
    return (later[:, :, None] + earlier[None]).max(axis=1, initial=-np.inf)


def repeated(powers: dict[int, Array], times: int) -> Array:
    """Return the paths through so many repetitions of ``powers[1]``, adding to ``powers``.

    A clock's loops each run twice as long as the last, so each then costs one product.
    """
    if not times:
        return no_gates(len(powers[1]))
    if times not in powers:
        half = repeated(powers, times // 2)
        even = after(half, half)
        powers[times] = after(powers[1], even) if times % 2 else even
    return powers[times]


def through_one_wire(first: list[int], last: list[int]) -> Array:
    """Return the paths of a chain of gates that all share a wire.

    ``first`` and ``last`` give each wire's first and last position in the chain.
    """
    lengths = np.subtract.outer(np.array(last, float), np.array(first, float)) + 1
    return np.where(lengths > 0, lengths, -np.inf)


class Paths:
    """The path matrix of a circuit so far.

    Gates on one wire are only tallied until that wire meets another, which halves the work.
    """

    def __init__(self, wires: int) -> None:
        self._rows, self._waiting = list(no_gates(wires)), [0] * wires

    def occupy(self, wires: list[int], length: int) -> None:
        """Advance past an operation that holds all these wires for ``length`` layers."""
        if len(wires) == 1:
            self._waiting[wires[0]] += length
        elif wires:
            joined = reduce(np.maximum, map(self._row, wires))
            for wire in wires:
                self._rows[wire], self._waiting[wire] = joined, length

    def follow(self, wires: list[int], paths: Array) -> None:
        """Advance past a block with this path matrix."""
        for wire, row in zip(wires, after(paths, self.rows(wires)), strict=True):
            self._rows[wire], self._waiting[wire] = row, 0

    def rows(self, wires: Iterable[int]) -> Array:
        """Return the longest paths to these wires."""
        return np.array([self._row(wire) for wire in wires])

    def _row(self, wire: int) -> Array:
        return self._rows[wire] + float(self._waiting[wire])


class Depths:
    """Like ``Paths``, with only the longest path to each wire, whatever its start."""

    def __init__(self, wires: int) -> None:
        self._depths = [0.0] * wires

    def occupy(self, wires: list[int], length: int) -> None:
        reached = max(map(self._depths.__getitem__, wires), default=0.0) + length
        for wire in wires:
            self._depths[wire] = reached

    def follow(self, wires: list[int], paths: Array) -> None:
        for wire, (depth,) in zip(wires, after(paths, self.rows(wires)).tolist(), strict=True):
            self._depths[wire] = depth

    def rows(self, wires: Iterable[int]) -> Array:
        return np.array([self._depths[wire] for wire in wires])[:, None]
