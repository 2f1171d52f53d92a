"""Depth without unrolling.

A *timing* takes the layers that lead up to each wire of a block, and returns those that lead up
to its outputs. Timings follow from those of the parts, so the depth is exact.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count

type Layers = tuple[int, ...]
type Timing = Callable[[Layers], Layers]
type Step = tuple[list[int], Timing | int]  # wires, and a timing or the layers that they all wait


def in_sequence(steps: Sequence[Step], wires: int) -> Timing:
    """Return the timing of these steps. Wires past those of the input are the block's own.

    A repeated block soon meets its wires in the same stagger each time, and from then on its gates
    need not be followed again.
    """

    @cache
    def follow(before: Layers) -> Layers:
        layers = [*before, *[0] * (wires - len(before))]
        for touched, step in steps:
            if isinstance(step, int):
                reached = max(map(layers.__getitem__, touched), default=0) + step
                for wire in touched:
                    layers[wire] = reached
            else:
                after = step(tuple(map(layers.__getitem__, touched)))
                for wire, reached in zip(touched, after, strict=True):
                    layers[wire] = reached
        return tuple(layers[: len(before)])

    def timing(before: Layers) -> Layers:
        if not (least := min(before, default=0)):
            return follow(before)
        return tuple(n + least for n in follow(tuple(n - least for n in before)))

    return timing


def repeated(body: Timing, times: int) -> Timing:
    """Return the timing of a loop, however long.

    In the end every wire gains a fixed number of layers in each period of a few rounds. A timing
    is convex, so a gain that holds at the first two periods and at the last holds in between.
    """

    def rounds(layers: Layers, number: int) -> Layers:
        for _ in range(number):
            layers = body(layers)
        return layers

    def timing(layers: Layers) -> Layers:
        left = times
        for attempt in count(2):
            if left < 4 * (period := attempt // 2):
                break
            after, last = rounds(layers, period), left // period - 1
            if all(
                rounds(_ahead(layers, after, n), period) == _ahead(layers, after, n + 1)
                for n in (1, last)
            ):
                return rounds(_ahead(layers, after, last + 1), left % period)
            layers, left = after, left - period
        return rounds(layers, left)

    return timing


def along_one_wire(first: list[int], last: list[int]) -> Timing:
    """Return the timing of a chain of gates that all share a wire.

    ``first`` and ``last`` give each wire's first and last position in the chain.
    """

    def timing(before: Layers) -> Layers:
        delays = [(start, layers - start + 1) for start, layers in zip(first, before, strict=True)]
        return tuple(end + max(delay for start, delay in delays if start <= end) for end in last)

    return timing


def _ahead(start: Layers, after_one: Layers, periods: int) -> Layers:
    return tuple(a + periods * (b - a) for a, b in zip(start, after_one, strict=True))
