"""Costs against M and N, from sizes alone."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from qsvm_circuits.analysis.comparison import published_costs
from qsvm_circuits.analysis.plots.panels import GREY, AxesLike, colour, ink, panels, unicode_labels
from qsvm_circuits.analysis.sizes import MAX_COUNTED_ROWS, Sizes, check_sizes
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress

_POINTS = 5
_SOLVERS = ("hhl", "qsvt", "kernel")
_LOADERS = {"rotations": "o--", "qram": "s-"}
_AXES = {"rows": "training rows M", "features": "features N"}
_FIGURES = {"depth": "depth of one circuit", "cx": "CX gates in one circuit"}


@unicode_labels()
def plot_scaling(sizes: Sizes, *, ax: AxesLike = None) -> Figure:
    """Plot depth and gates against M and against N, the other held at its size.

    With a QRAM the depth grows as a power of log MN; the gates grow as MN with either loader.
    """
    check_sizes(sizes)
    figure, grid = panels(ax, (9, 6.8), 2, 2, sharex=True)
    for column, (varied, axis_label) in zip((grid[::2], grid[1::2]), _AXES.items(), strict=True):
        values = _range(max(getattr(sizes, varied), 1024), _POINTS)
        for solver, loader in progress([(s, k) for s in _SOLVERS for k in _LOADERS], "Counting"):
            with suppress(LimitError):  # a solver that is out of reach has no line
                costs = [replace(sizes, **{varied: n}).resources(solver, loader) for n in values]
                shade, label = colour(_SOLVERS.index(solver)), f"{solver}, {loader}"
                for axes, name in zip(column, _FIGURES, strict=True):
                    heights = [float(getattr(cost, name)) for cost in costs]
                    axes.loglog(values, heights, _LOADERS[loader], ms=4, color=shade, label=label)
        column[1].set_xlabel(axis_label)
        fixed = f"N = {sizes.features:,}" if varied == "rows" else f"M = {sizes.rows:,}"
        column[0].set_title(fixed)
    for axes, label in zip(grid[::2], _FIGURES.values(), strict=True):
        axes.set_ylabel(label)
    if ax is not None:
        grid[0].legend(handlelength=3.5)
        return figure
    entries = grid[0].get_legend_handles_labels()
    figure.legend(*entries, loc="outside lower center", ncols=3, handlelength=3.5)
    figure.suptitle(
        f"Estimated cost at condition {sizes.condition:g} and tol {sizes.tol:g}; "
        '"kernel" runs M²/2 such circuits'
    )
    return figure


@unicode_labels()
def plot_published_costs(sizes: Sizes, *, ax: AxesLike = None) -> Figure:
    """Plot the three published costs against M, a gate layer counted as one classical step.

    M runs far enough to show where the lines cross; a dotted line marks the given M.
    """
    check_sizes(sizes)
    figure, (axes,) = panels(ax, (7.5, 4.6))
    values = _range(MAX_COUNTED_ROWS, 2 * _POINTS)
    table = [published_costs(replace(sizes, rows=rows)) for rows in progress(values, "Counting")]
    for costs, shade in zip(zip(*table, strict=True), (ink(), colour(2), colour(0)), strict=False):
        steps = [float(cost.classical + cost.layers) for cost in costs]
        label = f"{costs[0].method}: {costs[0].order}"
        axes.loglog(values, steps, "o-", color=shade, ms=4, label=label)
    axes.axvline(sizes.rows, color=GREY, ls=":", label=f"M = {sizes.rows:,}")
    axes.set(xlabel=_AXES["rows"], ylabel="classical steps + gate layers, all shots")
    axes.set_title(
        f"Estimated cost to train and classify one row\nN = {sizes.features:,}, "
        f"condition {sizes.condition:g}, tol {sizes.tol:g}, QRAM already filled"
    )
    if ax is None:
        figure.legend(loc="outside lower center", ncols=2, fontsize="small")
    else:
        axes.legend()
    return figure


def _range(largest: int, points: int) -> list[int]:
    return np.geomspace(4, largest, points).round().astype(int).tolist()
