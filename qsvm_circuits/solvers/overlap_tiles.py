"""Measuring every row of one set against every row of another, a strip of rows at a time."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import check_full_rank_rows
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.batch import Batch
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.overlap.pair_loader import check_equal_lengths
from qsvm_circuits.problem.overlaps import Lengths, Overlaps, estimate_angles
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits, exponents

# A sampled tile has its own random stream, so its side fixes the results for a seed.
_SIDE, _EXACT_SIDE = 128, 512
_SECOND_LENGTHS, _FIRST_LENGTHS, _PAIRS = range(3)


def measure(
    circuits: OverlapCircuits,
    execution: Execution,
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
    deepest = _tile(circuits, (), first[:_SIDE], others[:_SIDE])[-1]
    pairs = count * width / (1 + symmetric)
    work = pairs / len(deepest) * circuits.calls.sum() / circuits.calls[-1]
    execution = execution.settled(deepest, work)
    if circuits.feature_map:
        known = _unit_lengths(width)
    side = _SIDE if execution.shots or execution.on_device else _EXACT_SIDE
    tiles = _tiles(circuits, first, others, symmetric, known, side)
    results = (
        estimate_angles(found.probabilities[..., 1], circuits.calls, found.shots or None)
        for found in execution.outcomes_of_groups(tiles)
    )

    if known is None:
        known = Lengths.joined([_lengths(others[part], results) for part in _parts(side, width)])
    upper = np.zeros((count, count) if symmetric else 0)
    for part in progress(_parts(side, count), "Measuring the kernel"):
        if circuits.feature_map:
            lengths = _unit_lengths(part.stop - part.start)
        else:
            lengths = known[part] if symmetric else _lengths(first[part], results)
        strip, errors = zip(
            *(next(results) for _ in _parts(side, width, part.start * symmetric)), strict=True
        )
        angles = _mirrored(upper, np.hstack(strip), part) if symmetric else np.hstack(strip)
        yield Overlaps(lengths, known, angles, max(errors), execution.engine)
    next(results, None)  # lets joblib see that all is done


def _tiles(
    circuits: OverlapCircuits,
    first: Rows,
    second: Rows,
    symmetric: bool,
    known: Lengths | None,
    side: int,
) -> Iterator[list[Batch]]:
    """Yield the tiles in the order in which ``measure`` reads them."""
    if known is None:
        for part in _parts(side, second.shape[0]):
            yield _tile(circuits, (_SECOND_LENGTHS, part.start), second[part])
    for down in _parts(side, first.shape[0]):
        if not (symmetric or circuits.feature_map):
            yield _tile(circuits, (_FIRST_LENGTHS, down.start), first[down])
        for across in _parts(side, second.shape[0], down.start * symmetric):
            position, rows = (_PAIRS, symmetric, down.start, across.start), down.stop - down.start
            above = ~np.tri(rows, dtype=bool) if symmetric and down == across else None
            yield _tile(circuits, position, first[down], second[across], wanted=above)


def _tile(
    circuits: OverlapCircuits, position: tuple[int, ...], *tables: Rows, wanted: Array | None = None
) -> list[Batch]:
    """Return the lengths of one table, or the swap tests of two: a batch for each round."""
    rounds = (partial(circuits.circuit, iterations=each) for each in circuits.iterations)
    return [
        Batch(
            each, tables, wanted=wanted, addressed=partial(each, addressed=True), position=position
        )
        for each in rounds
    ]


def _parts(side: int, count: int, start: int = 0) -> list[slice]:
    return [slice(low, min(low + side, count)) for low in range(start, count, side)]


def _lengths(rows: Rows, results: Iterator[tuple[Array, float]]) -> Lengths:
    return Lengths(exponents(rows), *next(results))


def _unit_lengths(count: int) -> Lengths:
    return Lengths(np.ones(count), np.ones(count), 0.0)


def _mirrored(upper: Array, measured: Array, part: slice) -> Array:
    """Keep a strip's entries above the diagonal, and return its whole rows."""
    upper[part, part.start :] = np.triu(measured, 1)
    rows = upper[part] + upper[:, part].T
    np.fill_diagonal(rows[:, part], np.nan)
    return rows
