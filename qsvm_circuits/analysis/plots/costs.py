"""Costs against M and N, from sizes alone."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from qsvm_circuits.analysis.comparison import published_costs
from qsvm_circuits.analysis.figures import BLUE, GREEN, GREY, INK, ORANGE, house_style, new_figure
from qsvm_circuits.analysis.sizes import MAX_COUNTED_ROWS, Sizes, check_sizes
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress

_POINTS = 5
_SOLVERS = {"hhl": BLUE, "qsvt": ORANGE, "kernel": GREEN}
_LOADERS = {"rotations": "o--", "qram": "s-"}
_AXES = {"rows": "training rows M", "features": "features N"}
_FIGURES = {"depth": "depth of one circuit", "cx": "CX gates in one circuit"}


@house_style()
def plot_scaling(sizes: Sizes) -> Figure:
    """Plot depth and gates against M and against N, the other held at its size.

    With a QRAM the depth grows as a power of log MN; the gates grow as MN with either loader.
    """
    check_sizes(sizes)
    figure = new_figure(9, 6.8)
    panels = figure.subplots(2, 2, sharex="col", sharey="row")
    for column, (varied, axis_label) in zip(panels.T, _AXES.items(), strict=True):
        values = _range(max(getattr(sizes, varied), 1024), _POINTS)
        for solver, loader in progress([(s, k) for s in _SOLVERS for k in _LOADERS], "Counting"):
            with suppress(LimitError):  # a solver that is out of reach has no line
                costs = [replace(sizes, **{varied: n}).resources(solver, loader) for n in values]
                for axes, name in zip(column, _FIGURES, strict=True):
                    heights = [float(getattr(cost, name)) for cost in costs]
                    style = {"color": _SOLVERS[solver], "ms": 4, "label": f"{solver}, {loader}"}
                    axes.loglog(values, heights, _LOADERS[loader], **style)
        column[1].set_xlabel(axis_label)
        column[0].set_title(
            f"N = {sizes.features:,}" if varied == "rows" else f"M = {sizes.rows:,}"
        )
    for axes, label in zip(panels[:, 0], _FIGURES.values(), strict=True):
        axes.set_ylabel(label)
    entries = panels[0, 0].get_legend_handles_labels()
    figure.legend(*entries, loc="outside lower center", ncols=3, handlelength=3.5)
    figure.suptitle(
        f"Estimated cost at condition {sizes.condition:g} and tol {sizes.tol:g}; "
        '"kernel" runs M²/2 such circuits'
    )
    return figure


@house_style()
def plot_published_costs(sizes: Sizes) -> Figure:
    """Plot the three published costs against M, a gate layer counted as one classical step.

    M runs far enough to show where the lines cross; a dotted line marks the given M.
    """
    check_sizes(sizes)
    figure = new_figure(7, 4.6)
    axes, values = figure.subplots(), _range(MAX_COUNTED_ROWS, 2 * _POINTS)
    table = [published_costs(replace(sizes, rows=rows)) for rows in progress(values, "Counting")]
    for costs, colour in zip(zip(*table, strict=True), (INK, GREEN, BLUE), strict=False):
        steps = [float(cost.classical + cost.layers) for cost in costs]
        label = f"{costs[0].method}: {costs[0].order}"
        axes.loglog(values, steps, "o-", color=colour, ms=4, label=label)
    axes.axvline(sizes.rows, color=GREY, ls=":", label=f"M = {sizes.rows:,}")
    axes.set(xlabel=_AXES["rows"], ylabel="classical steps + gate layers, all shots")
    axes.set_title(
        f"Estimated cost to train and classify one row\nN = {sizes.features:,}, "
        f"condition {sizes.condition:g}, tol {sizes.tol:g}, QRAM already filled"
    )
    figure.legend(loc="outside lower center", ncols=2)
    return figure


def _range(largest: int, points: int) -> list[int]:
    return np.geomspace(4, largest, points).round().astype(int).tolist()
