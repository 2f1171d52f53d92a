"""Measuring every row of one set against every row of another, a strip of rows at a time."""

from collections.abc import Iterator

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import LimitError, check_full_rank_rows
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import Device, Execution
from qsvm_circuits.engines.overlaps.exact import AerBatches
from qsvm_circuits.engines.overlaps.tiles import Angles, Tile, sample, simulate
from qsvm_circuits.gates.overlap.pair_loader import check_equal_lengths
from qsvm_circuits.problem.overlaps import Lengths, Overlaps
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits, exponents

MAX_DEVICE_CIRCUITS = 50_000
_SIDE = 128  # of a tile; each has its own random stream, so this fixes the results for a seed
_SECOND_LENGTHS, _FIRST_LENGTHS, _PAIRS = range(3)


def measure(
    program: OverlapCircuits,
    run: Execution,
    first: Rows,
    second: Rows | None = None,
    known: Lengths | None = None,
) -> Iterator[Overlaps]:
    """Yield the overlaps of a few ``first`` rows at a time with all ``second`` rows.

    Without ``second``, the rows meet one another and each pair is measured once. ``known`` holds
    the second rows' lengths if they have been measured before.
    """
    symmetric = second is None
    others = first if second is None else second
    check_equal_lengths(first, others)
    count, width = first.shape[0], others.shape[0]
    if symmetric:
        check_full_rank_rows(count)
    estimates = count * (count + 1) // 2 if symmetric else count * (width + 1)
    estimates += width if known is None and not symmetric else 0
    results, engine = _start(
        program, run, _tiles(first, others, symmetric, known), estimates, first.shape[1]
    )

    if known is None:
        known = Lengths.joined([_lengths(others[part], results) for part in _parts(width)])
    upper = np.zeros((count, count) if symmetric else 0)
    for part in progress(_parts(count), "Measuring the kernel"):
        lengths = known[part] if symmetric else _lengths(first[part], results)
        tiles, errors = zip(
            *(next(results) for _ in _parts(width, part.start * symmetric)), strict=True
        )
        angles = _mirrored(upper, np.hstack(tiles), part) if symmetric else np.hstack(tiles)
        yield Overlaps(lengths, known, angles, max(errors), engine)
    next(results, None)  # lets joblib see that all is done


def _start(
    program: OverlapCircuits, run: Execution, tiles: Iterator[Tile], estimates: int, features: int
) -> tuple[Iterator[Angles], str]:
    """Return the stream of the tiles' results, and the engine's name."""
    if isinstance(run.backend, Device):
        if (circuits := estimates * len(program.iterations)) > MAX_DEVICE_CIRCUITS:
            raise LimitError(
                f"This would send {circuits:,} circuits to {run.backend.name}; the limit is "
                f"{MAX_DEVICE_CIRCUITS:,}. Use fewer rows, or a simulator."
            )
        return sample(program, tiles, run.backend, run.shots), run.backend.name
    aer = AerBatches(program, features, literal=run.backend == "aer-literal")
    slow = run.backend == "auto" and aer.seconds(estimates) > run.quick_seconds
    if slow or run.backend == "subspace":
        return simulate(program, tiles, None, run), "subspace"
    aer.check()
    return simulate(program, tiles, aer, run), aer.name


def _tiles(first: Rows, second: Rows, symmetric: bool, known: Lengths | None) -> Iterator[Tile]:
    """Yield the tiles in the order in which ``measure`` reads them."""
    if known is None:
        for part in _parts(second.shape[0]):
            yield Tile((_SECOND_LENGTHS, part.start), second[part])
    for down in _parts(first.shape[0]):
        if not symmetric:
            yield Tile((_FIRST_LENGTHS, down.start), first[down])
        for across in _parts(second.shape[0], down.start * symmetric):
            position = (_PAIRS, symmetric, down.start, across.start)
            yield Tile(position, first[down], second[across], symmetric and down == across)


def _parts(count: int, start: int = 0) -> list[slice]:
    return [slice(low, min(low + _SIDE, count)) for low in range(start, count, _SIDE)]


def _lengths(rows: Rows, results: Iterator[Angles]) -> Lengths:
    return Lengths(exponents(rows), *next(results))


def _mirrored(upper: Array, measured: Array, part: slice) -> Array:
    """Keep a strip's entries above the diagonal, and return its whole rows."""
    upper[part, part.start :] = np.triu(measured, 1)
    rows = upper[part] + upper[:, part].T
    np.fill_diagonal(rows[:, part], np.nan)
    return rows
