"""Measuring tiles of pairs: through joblib on a simulator, or in one call on a device."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import Device, Execution
from qsvm_circuits.engines.overlaps.exact import AerBatches, closed_form
from qsvm_circuits.problem.overlaps import estimate_angles
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits

Angles = tuple[Array, float]  # measured angles, and the standard error of each


@dataclass(frozen=True)
class Tile:
    """The lengths of ``first`` or, given ``second``, the swap tests of each with each.

    Attributes:
        position: Where it lies among the tiles of one measurement.
        above_diagonal: Whether only those pairs count, since both sets are the same rows.
    """

    position: tuple[int, ...]
    first: Rows
    second: Rows | None = None
    above_diagonal: bool = False

    @property
    def sides(self) -> list[Rows]:
        """The one or two sets of rows."""
        return [self.first] if self.second is None else [self.first, self.second]

    @property
    def wanted(self) -> Array:
        """Which entries get a circuit."""
        every = np.ones([rows.shape[0] for rows in self.sides], dtype=bool)
        return np.triu(every, 1) if self.above_diagonal else every


def simulate(
    program: OverlapCircuits, tiles: Iterable[Tile], aer: AerBatches | None, run: Execution
) -> Iterator[Angles]:
    """Yield each tile's angles in order, from Aer or else the closed form, on the run's workers."""
    jobs = (delayed(_simulate)(program, tile, aer, run) for tile in tiles)
    return Parallel(run.n_jobs, return_as="generator")(jobs)


def sample(
    program: OverlapCircuits, tiles: Iterable[Tile], device: Device, shots: int | None
) -> Iterator[Angles]:
    """Send a circuit for every entry in one call, and return each tile's angles in order."""
    tiles = list(tiles)
    entries = [(tile, place) for tile in tiles for place in np.argwhere(tile.wanted).tolist()]
    circuits = []
    for tile, (i, *j) in progress(entries, "Building circuits"):
        second = None if tile.second is None else tile.second[j]
        circuits += [program.circuit(tile.first[[i]], second, k) for k in program.iterations]
    outcomes = device.sample(circuits, shots)
    fewest = min(outcome.shots for outcome in outcomes)
    ones = np.reshape([outcome.probabilities[1] for outcome in outcomes], (len(entries), -1)).T
    angles = []
    for tile in tiles:
        chances = np.zeros((len(ones), *tile.wanted.shape))
        chances[:, tile.wanted], ones = np.split(ones, [tile.wanted.sum()], axis=1)
        angles.append(estimate_angles(chances, program.calls, fewest))
    return iter(angles)


def _simulate(
    program: OverlapCircuits, tile: Tile, aer: AerBatches | None, run: Execution
) -> Angles:
    if aer is None:
        chances = closed_form(program, tile.first, tile.second)
    else:
        chances = aer(tile.first, tile.second, tile.wanted)
    if run.shots is not None:
        # Keyed by place and rows: no worker's turn matters, and other rows get other noise.
        generator = run.generator(*tile.position, *map(_fingerprint, tile.sides))
        # Rounded, so that the engines' last digits cannot change the draws.
        chances = generator.binomial(run.shots, tile.wanted * chances.round(11)) / run.shots
    return estimate_angles(chances, program.calls, run.shots)


def _fingerprint(rows: Rows) -> int:
    entries = sparse.coo_array(rows)
    return zlib.crc32(np.stack([entries.row, entries.col, entries.data]).tobytes())
