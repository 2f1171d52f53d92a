"""Depth without unrolling.

Entry [i, j] of a block's path matrix is the longest chain of gates from wire j's input to wire
i's output, or −∞ if there is none. Such matrices compose in the (max, +) algebra, so a loop of
n repetitions costs log n products and its depth is exact.
"""

import numpy as np

from qsvm_circuits.arrays import Array

MAX_WIRES = 96  # a product takes wires³ steps


def no_gates(wires: int) -> Array:
    """Return the path matrix of an empty circuit."""
    return np.where(np.eye(wires, dtype=bool), 0.0, -np.inf)


def after(later: Array, earlier: Array) -> Array:
    """Return the paths through ``earlier`` and then ``later``."""
    return (later[:, :, None] + earlier[None]).max(axis=1, initial=-np.inf)


def repeated(paths: Array, times: int) -> Array:
    """Return the paths through so many repetitions."""
    result = no_gates(len(paths))
    while times:
        if times & 1:
            result = after(paths, result)
        paths, times = after(paths, paths), times >> 1
    return result


def through_one_wire(first: list[int], last: list[int]) -> Array:
    """Return the paths of a chain of gates that all share a wire.

    ``first`` and ``last`` give each wire's first and last position in the chain.
    """
    lengths = np.subtract.outer(np.array(last, float), np.array(first, float)) + 1
    return np.where(lengths > 0, lengths, -np.inf)
