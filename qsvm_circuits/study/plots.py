"""A study's plots: a panel for each setting."""

import math
import textwrap
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from qsvm_circuits.analysis.figures import plain
from qsvm_circuits.analysis.plots.panels import GREY, AxesLike, colour, ink, panels, unicode_labels
from qsvm_circuits.study.findings import EXACT, SVC, TITLES, Study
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
    for cell, setting in zip(cells, study.settings, strict=False):
        _, (above, below) = panels(cell, rows=2, sharex=True, height_ratios=(3, 1))
        _plot_accuracy(above, study, setting)
        _plot_error(below, study, setting)
    for cell in cells[count - 1 :]:
        cell.set_axis_off()
    lines = [
        Line2D(
            [], [], color=colour(0), marker="o", label="quantum LS-SVM, held out ± standard error"
        ),
        Line2D([], [], color=colour(1), marker=".", label="quantum LS-SVM, training rows"),
        Line2D([], [], color=GREY, marker=".", label="distance of f from the exact LS-SVM's"),
    ]
    for name, style in _baselines().items():
        for point in study.of(name):
            label = f"{TITLES[name]}, held out: {100 * point.accuracy:.1f} %"
            lines.append(Line2D([], [], label=label, **style))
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


def _baselines() -> dict[str, dict[str, Any]]:
    return {EXACT: {"color": ink(), "ls": "--"}, SVC: {"color": colour(2), "ls": ":"}}


def _plot_accuracy(axes: Axes, study: Study, setting: str) -> None:
    points = study.of(setting)
    values = np.array([point.value for point in points], float)
    scores = [(point.accuracy, point.standard_error, point.training_accuracy) for point in points]
    held_out, spread, training = 100 * np.transpose(scores)
    axes.fill_between(
        values, held_out - spread, held_out + spread, color=colour(0), alpha=0.15, lw=0
    )
    axes.plot(values, training, color=colour(1), marker=".")
    axes.plot(values, held_out, color=colour(0), marker="o", markersize=4)
    for name, style in _baselines().items():
        for point in study.of(name):
            axes.axhline(100 * point.accuracy, **style)
    axes.set_ylabel("accuracy, %")


def _plot_error(axes: Axes, study: Study, setting: str) -> None:
    """Right labels can hide an f that has all but vanished, so its error stands below them."""
    points = study.of(setting)
    values = np.array([point.value for point in points], float)
    errors = 100 * np.array([point.decision_error for point in points], float)
    axes.plot(values, np.maximum(errors, _SMALLEST_ERROR), color=GREY, marker=".")
    axes.set(xlabel=_LABELS.get(setting, TITLES[setting]), ylabel="f off by, %", yscale="log")
    axes.set_ylim(min(axes.get_ylim()[0], 0.5), max(axes.get_ylim()[1], 200))
    axes.yaxis.set_major_formatter("{x:g}")
    if setting == "clock_qubits":
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    else:
        axes.set_xscale("log")
    axes.minorticks_off()
    if setting in ("cutoff", "rows_kept"):
        ticks = values[:: math.ceil(len(values) / 7)]
        axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
