"""T factories: rounds of 15-to-1 distillation on a surface code.

The figures of a round are those of Beverland et al., arXiv:2211.07629.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from scipy.special import bdtr

from qsvm_circuits.analysis.physical.surface_code import SurfaceCode

_LAYOUTS = ((20, 13), (31, 11))  # the tiles and logical cycles of one distillation
_SHORTFALL = 0.01  # the chance that a run of a factory delivers nothing


class Factory(NamedTuple):
    """What makes one T state. Each round reuses the qubits of the one before.

    Attributes:
        distances: The code distance of each round.
        qubits: Its physical qubits.
        seconds: The time of all its rounds.
    """

    distances: tuple[int, ...]
    qubits: int
    seconds: float


def best_factory(code: SurfaceCode, error: float) -> Factory:
    """Return the factory of the least qubits × time whose states are wrong this rarely."""
    factories = (_sized(code, rounds) for rounds in _designs(code, error))
    return min(factories, key=lambda factory: factory.qubits * factory.seconds)


def _designs(code: SurfaceCode, error: float) -> Iterator[list[tuple[int, int, int]]]:
    """Yield each round's distance, tiles and cycles, in designs that reach this error.

    A round turns the error e into 35e³ + 7.1c, where c is that of one tile in one cycle.
    """
    if error >= code.error_rate:  # a raw T state will do
        yield []
        return
    least = code.distance_for(min(error / 7.2, code.error_rate / 10))
    for distance in (least, least + 2):
        allowed = ((error - 7.1 * code.tile_error(distance)) / 35) ** (1 / 3)
        for earlier in _designs(code, allowed):
            yield from ([*earlier, (distance, *layout)] for layout in _LAYOUTS)


def _sized(code: SurfaceCode, rounds: list[tuple[int, int, int]]) -> Factory:
    """Give each round enough units to feed the next, though some reject their states."""
    error, chances = code.error_rate, []
    for distance, *_ in rounds:
        chances.append(1 - 15 * error - 356 * code.tile_error(distance))
        error = 35 * error**3 + 7.1 * code.tile_error(distance)
    wanted, qubits, seconds = 1, 0, 0.0
    for (distance, tiles, cycles), chance in zip(rounds[::-1], chances[::-1], strict=True):
        tries = count(int(wanted / chance), 1 + wanted // 100)
        units = next(n for n in tries if bdtr(wanted - 1, n, chance) <= _SHORTFALL / len(rounds))
        qubits = max(qubits, units * tiles * code.tile_qubits(distance))
        seconds += cycles * code.cycle_seconds(distance)
        wanted = 15 * units
    return Factory(tuple(distance for distance, *_ in rounds), qubits, seconds)
