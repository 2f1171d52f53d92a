"""Physical qubits and time on a surface code, fed by T factories of 15-to-1 distillation.

The model and its figures are those of Beverland et al., arXiv:2211.07629.
"""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any, NamedTuple

from scipy.special import bdtr

from qsvm_circuits.analysis.counting.counts import Counts
from qsvm_circuits.analysis.counting.tables import ESTIMATE_NOTE, duration, number
from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.common.text_table import fields

THRESHOLD = 0.01
_PREFACTOR = 0.03
_LAYOUTS = ((20, 13), (31, 11))  # the tiles and logical cycles of one distillation
_SHORTFALL = 0.01  # the chance that a run of a factory delivers nothing


@dataclass(frozen=True)
class SurfaceCode:
    """Tiles of physical qubits whose every operation fails at ``error_rate``."""

    error_rate: float
    gate_seconds: float
    measurement_seconds: float

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            check_positive(name, value)
        if self.error_rate >= THRESHOLD:
            raise ValueError(
                f"error_rate must be below the surface code's threshold of {THRESHOLD:g}, got "
                f"{self.error_rate:g}. From there on, a larger code only adds errors."
            )

    def tile_error(self, distance: int) -> float:
        """Return the chance that a tile fails in one logical cycle."""
        return _PREFACTOR * (self.error_rate / THRESHOLD) ** ((distance + 1) / 2)

    def distance_for(self, tile_error: float) -> int:
        """Return the least odd distance, from 3, at which a tile fails at most this often."""
        half = math.log(tile_error / _PREFACTOR, self.error_rate / THRESHOLD)
        return max(3, 2 * math.ceil(half) - 1)

    def tile_qubits(self, distance: int) -> int:
        """Return the physical qubits of a tile."""
        return 2 * distance**2

    def cycle_seconds(self, distance: int) -> float:
        """Return the time of a logical cycle: ``distance`` rounds of syndrome measurement."""
        return distance * (4 * self.gate_seconds + 2 * self.measurement_seconds)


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


@dataclass(frozen=True, repr=False)
class PhysicalCost:
    """An estimate of the machine that runs all shots in turn. It prints with its assumptions.

    Attributes:
        title: What was counted.
        qubits: The physical qubits, those of the factories included.
        seconds: The time of all shots.
        code_distance: The distance of the tiles that hold the circuit.
        factories: The T factories that keep up with it.
        factory: One of them.
        tiles: The logical qubits, with those that route between them.
        cycles: The logical cycles.
        t_states: The T states that they consume.
        logical: The counts that the estimate starts from.
        code: The physical error rate and times.
        budget: The chance allowed for any fault in any shot.
    """

    title: str
    qubits: int
    seconds: float
    code_distance: int
    factories: int
    factory: Factory
    tiles: int
    cycles: int
    t_states: int
    logical: dict[str, int]
    code: SurfaceCode
    budget: float

    @property
    def assumptions(self) -> list[str]:
        """All that the estimate takes for granted."""
        code = self.code
        return [
            f"Every physical operation and raw T state fails with p = {code.error_rate:g}.",
            f"A gate takes {duration(code.gate_seconds)} and a measurement "
            f"{duration(code.measurement_seconds)}. Decoding keeps up.",
            f"A tile of distance d has 2d² qubits. It fails with 0.03 (p/{THRESHOLD:g})^((d+1)/2) "
            "in a cycle.",
            "A cycle lasts d × (4 gates + 2 measurements).",
            "q logical qubits take 2q + √(8q) + 1 tiles, routing included.",
            f"All shots together fail with a chance of at most {self.budget:g}.",
            "Tiles, T states and the synthesis of rotations share that chance evenly.",
            "Clifford gates are free. The other gates run one at a time, and so do the shots.",
            "A Toffoli takes 3 cycles and 4 T states. A T gate, measurement or reset takes one.",
            "A rotation takes t = 0.53 log₂(rotations / their share) + 4.86 T states in t + 1 "
            "cycles.",
            "T states come from rounds of 15-to-1 distillation.",
            "Reading the data, computing the angles and compiling the circuit take no time.",
        ]

    @property
    def notes(self) -> str:
        """What is printed below the figures."""
        return "\n".join(["Assumptions:", *(f"- {a}" for a in self.assumptions), "", ESTIMATE_NOTE])

    def as_dict(self) -> dict[str, Any]:
        """Return every figure and assumption as plain data."""
        extra = {"factory": self.factory._asdict(), "assumptions": self.assumptions}
        return asdict(self) | extra | {"estimated": True}

    def __repr__(self) -> str:
        factory, logical = self.factory, self.logical
        each = f", each {number(factory.qubits)} qubits and {duration(factory.seconds)} a state"
        figures = [
            ("Physical qubits", f"~{number(self.qubits)}"),
            ("Time", f"~{duration(self.seconds)}"),
            ("Code distance", f"~{self.code_distance}, on {number(self.tiles)} tiles"),
            ("T factories", f"~{number(self.factories)}{each if self.factories else ''}"),
            ("Logical cycles", f"~{number(self.cycles)}"),
            ("T states", f"~{number(self.t_states)}"),
            *((f"Logical {name}", f"~{number(n)}") for name, n in logical.items()),
        ]
        title = f"On a surface code, with all shots: {self.title}"
        return "\n\n".join([title, fields(figures), self.notes])


def physical_cost(counts: Counts, code: SurfaceCode, budget: float, title: str) -> PhysicalCost:
    """Return the estimate for these counts, which may be of any size."""
    if isinstance(budget, str) or not 0 < (budget or 0) < 1:
        raise ValueError(f"budget is a chance of failure, between 0 and 1, got {budget!r}.")
    toffolis, rotations = counts.toffolis, counts.rotations
    t_gates, measurements = counts.lone_t_gates, counts.measurements + counts.resets
    share = budget / (1 + bool(toffolis + t_gates + rotations) + bool(rotations))

    t = rotations and math.ceil(0.53 * (math.log2(rotations) - math.log2(share)) + 4.86)
    cycles = max(1, measurements + t_gates + 3 * toffolis + (t + 1) * rotations)
    t_states = t_gates + 4 * toffolis + t * rotations
    tiles = 2 * counts.qubits + math.ceil(math.sqrt(8 * counts.qubits)) + 1
    if share / (tiles * cycles) < 1e-150:
        raise ValueError(f"budget={budget:g} is too small to share between so many cycles.")
    distance = code.distance_for(share / (tiles * cycles))

    designs = _designs(code, share / t_states if t_states else 1)
    factory = min((_sized(code, each) for each in designs), key=lambda f: f.qubits * f.seconds)
    seconds = max(cycles * code.cycle_seconds(distance), factory.seconds)
    factories = math.ceil(t_states * factory.seconds / seconds)
    logical = {"qubits": counts.qubits, "Toffolis": toffolis, "T gates": t_gates}
    return PhysicalCost(
        title=title,
        qubits=tiles * code.tile_qubits(distance) + factories * factory.qubits,
        seconds=seconds,
        code_distance=distance,
        factories=factories,
        factory=factory,
        tiles=tiles,
        cycles=cycles,
        t_states=t_states,
        logical=logical | {"rotations": rotations, "readouts": measurements},
        code=code,
        budget=budget,
    )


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
