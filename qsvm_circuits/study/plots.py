"""A study's plots: a panel for each setting."""

import math
import textwrap
from functools import partial
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from qsvm_circuits.analysis.figures import plain
from qsvm_circuits.analysis.plots.panels import GREY, AxesLike, colour, ink, panels, unicode_labels
from qsvm_circuits.study.findings import EXACT, SVC, TITLES, Point, Study
from qsvm_circuits.study.memory_noise import FAULT_CHANCE
from qsvm_circuits.study.noise_study import TOLERATED, NoiseStudy

_COLUMNS = 3
_SMALLEST_ERROR = 1e-9  # keeps a logarithmic axis finite
_LABELS = {"cutoff": "cut-off on F's eigenvalues", "rows_kept": "rows kept in each pair of classes"}


@unicode_labels()
def plot_study(study: Study | NoiseStudy, *, ax: AxesLike = None) -> Figure:
    """Plot held-out and training accuracy against each setting, beside the classical models.

    A noise study has two panels: each solver's error, and each memory's infidelity.
    """
    if isinstance(study, NoiseStudy):
        return _plot_noise(study, ax)
    count = len(study.settings) + 1  # the last holds the legend
    columns = min(count, _COLUMNS)
    rows = math.ceil(count / columns)
    figure, cells = panels(ax, (4.2 * columns, 3.7 * rows + 0.4), rows, columns)
    if ax is None:
        figure.suptitle(plain(textwrap.fill(study.heading(), 40 * columns)))
    styles: Any = {EXACT: {"color": ink(), "ls": "--"}, SVC: {"color": colour(2), "ls": ":"}}
    baselines = [(point, style) for name, style in styles.items() for point in study.of(name)]
    for cell, setting in zip(cells, study.settings, strict=False):
        _, (above, below) = panels(cell, rows=2, sharex=True, height_ratios=(3, 1))
        _plot_sweep(above, below, study.of(setting))
        for point, style in baselines:
            above.axhline(100 * point.accuracy, **style)
    for cell in cells[count - 1 :]:
        cell.set_axis_off()
    line = partial(Line2D, [], [])
    lines = [
        line(color=colour(0), marker="o", label="quantum LS-SVM, held out ± standard error"),
        line(color=colour(1), marker=".", label="quantum LS-SVM, training rows"),
        line(color=GREY, marker=".", label="distance of f from the exact LS-SVM's"),
    ]
    for point, style in baselines:
        label = f"{TITLES[point.setting]}, held out: {100 * point.accuracy:.1f} %"
        lines.append(line(label=label, **style))
    cells[count - 1].legend(handles=lines, loc="center", frameon=False)
    return figure


def _plot_noise(study: NoiseStudy, ax: AxesLike) -> Figure:
    figure, (solvers, memories) = panels(ax, (10, 4.2), 1, 2)
    for (solver, errors), marker in zip(study.errors.items(), cycle("osD^vx"), strict=False):
        shown = np.maximum(100 * np.array(errors), _SMALLEST_ERROR)
        solvers.loglog(study.rates, shown, marker=marker, markersize=4, label=plain(solver))
    solvers.axhline(100 * TOLERATED, color=GREY, ls=":", label="10 %")
    solvers.set(xlabel="depolarizing error of a CX", ylabel="f off by, %", ylim=(0.01, 1500))
    solvers.set_title(plain(f"{study.name}: {study.rows} rows of {study.features} features"))
    solvers.yaxis.set_major_formatter("{x:g}")
    for memory, points in study.memories.items():
        shown = np.array(list(points.values())) / FAULT_CHANCE
        memories.plot(list(points), shown, marker="o", markersize=4, label=memory)
    memories.set(xlabel="cells", ylabel="infidelity / gate error", title="One query of all cells")
    if any(study.memories.values()):
        memories.set(xscale="log", yscale="log")
    solvers.legend(loc="upper left", ncols=4, fontsize="small")
    memories.legend()
    return figure


def _plot_sweep(above: Axes, below: Axes, points: list[Point]) -> None:
    """Right labels can hide an f that has all but vanished, so its error stands below them."""
    setting, values = points[0].setting, np.array([point.value for point in points], float)
    scores = [(p.accuracy, p.standard_error, p.training_accuracy, p.decision_error) for p in points]
    held_out, spread, training, errors = 100 * np.array(scores, float).T
    low, high = held_out - spread, held_out + spread
    above.fill_between(values, low, high, color=colour(0), alpha=0.15, lw=0)
    above.plot(values, training, color=colour(1), marker=".")
    above.plot(values, held_out, color=colour(0), marker="o", markersize=4)
    above.set_ylabel("accuracy, %")

    below.plot(values, np.maximum(errors, _SMALLEST_ERROR), color=GREY, marker=".")
    below.set(xlabel=_LABELS.get(setting, TITLES[setting]), ylabel="f off by, %", yscale="log")
    below.set_ylim(min(below.get_ylim()[0], 0.5), max(below.get_ylim()[1], 200))
    below.yaxis.set_major_formatter("{x:g}")
    if setting == "clock_qubits":
        below.xaxis.set_major_locator(MaxNLocator(integer=True))
    else:
        below.set_xscale("log")
    below.minorticks_off()
    if setting in ("cutoff", "rows_kept"):
        ticks = values[:: math.ceil(len(values) / 7)]
        below.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
