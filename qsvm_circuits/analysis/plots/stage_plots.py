"""What a model's circuits hold against what they should: stages, K, (b, α) and step errors."""

from dataclasses import replace
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from qsvm_circuits.analysis.plots.panels import (
    GREY,
    AxesLike,
    colour,
    finish,
    ink,
    panels,
    unicode_labels,
)
from qsvm_circuits.analysis.stages import (
    Stage,
    fitted_binary,
    inspect_stages,
    inversion_stage,
    kernel_stage,
    shown_rows,
)
from qsvm_circuits.analysis.step_errors import evolution_errors
from qsvm_circuits.estimators.classifier import QSVMClassifier

_MOST_POINTS = 1_500


@unicode_labels()
def plot_stages(model: QSVMClassifier, *, ax: AxesLike = None) -> Figure:
    """Plot each stage of ``inspect_stages``: what the circuit holds over what it should hold."""
    stages = inspect_stages(model)
    figure, column = panels(ax, (7.5, 0.4 + 1.7 * len(stages)), len(stages))
    for number, (axes, (name, stage)) in enumerate(zip(column, stages.items(), strict=True), 1):
        if stage.held.ndim == 2:
            _entries(axes, replace(stage, held=stage.held[0], expected=stage.expected[0]))
            axes.set_xlabel("row j, against the first row")
        else:
            _entries(axes, stage, _likely(stage) if name == "estimation" else None)
        title = f"{number}. {stage.description}: {stage.verdict}\n{stage.note}"
        axes.set_title(title.rstrip(), size="medium")
    column[0].legend()
    return figure


@unicode_labels()
def plot_coefficients(model: QSVMClassifier, *, ax: AxesLike = None) -> Figure:
    """Plot the trained (b, α) against the exact ones."""
    stage, first = inversion_stage(model), model.binary_model().problem.row_offset
    figure, (by_index, against) = panels(ax, (9.5, 3.6), 1, 2, width_ratios=(2, 1))
    _entries(by_index, stage)
    by_index.set(ylabel="coefficient", xlabel="index (0 is b)" if first else "index")
    _against(against, stage.held[first:], stage.expected[first:], "α")
    if first:
        against.plot(stage.expected[0], stage.held[0], "D", color=colour(1), ms=5, label="b")
    title = f"{stage.description}: {stage.verdict}\n{stage.note}".rstrip()
    finish(figure, ax, title, (by_index, against))
    return figure


def plot_kernel(model: QSVMClassifier, *, ax: AxesLike = None) -> Figure:
    """Plot the kernel matrix that the circuits measure, or load, against the exact one."""
    binary = fitted_binary(model)
    if (stage := kernel_stage(binary)) is None:
        raise ValueError(
            'This model takes K from a classical computation. solver="kernel" and '
            'Compiled(matrix="measured") measure a built-in kernel or a feature map.'
        )
    order = np.argsort(binary.problem.labels[stage.positions], kind="stable")
    by_class = np.ix_(order, order)
    title = f"{stage.description}, {len(order):,} rows in order of class"
    return _gram_figure(stage.held[by_class], stage.expected[by_class], title, ax)


def plot_gram(measured: ArrayLike, exact: ArrayLike, *, ax: AxesLike = None) -> Figure:
    """Plot any measured kernel matrix, such as ``SwapTestKernel``'s, against the exact one."""
    held, expected = np.asarray(measured, dtype=float), np.asarray(exact, dtype=float)
    if held.ndim != 2 or held.shape != expected.shape or not held.size:
        raise ValueError(
            f"Expected two matrices of one shape, got {held.shape} and {expected.shape}."
        )
    if not (np.isfinite(held).all() and np.isfinite(expected).all()):
        raise ValueError("The matrices must hold finite numbers only.")
    return _gram_figure(held, expected, "The measured kernel matrix", ax)


@unicode_labels()
def plot_step_errors(model: QSVMClassifier, time: float = np.pi, *, ax: AxesLike = None) -> Figure:
    """Plot the DME and Trotter errors of exp(−iF̂ · time) against the number of steps."""
    errors = evolution_errors(model, time)
    figure, (axes,) = panels(ax, (6, 4.2))
    line = partial(axes.loglog, errors.steps)
    line(errors.whole, "o-", color=colour(0), mfc="none", ms=10, label="the circuit")
    line(errors.dme, "x--", color=colour(1), label="DME alone")
    if errors.splitting.max() > 1e-10:  # without an intercept all factors commute
        line(errors.splitting, "s-", color=colour(2), ms=4, label="Trotter alone")
    guide = 3 * errors.whole[-1] * errors.steps[-1] / errors.steps
    axes.plot(errors.steps[2:], guide[2:], ":", color=GREY, label="slope 1/n")
    axes.set(xlabel="steps n, one copy of ρ each", ylabel="error in operator norm")
    axes.set_title(f"The error of exp(−iF̂t) at t = {time:.3g}")
    axes.legend()
    return figure


@unicode_labels()
def _gram_figure(held: np.ndarray, expected: np.ndarray, title: str, ax: AxesLike) -> Figure:
    figure, (*images, against) = panels(ax, (11, 2.9), 1, 4)
    difference, reach = held - expected, max(np.abs(held).max(), np.abs(expected).max())
    matrices = {"circuit": held, "exact": expected, "difference": difference}
    for axes, (name, matrix) in zip(images, matrices.items(), strict=True):
        limit = np.abs(matrix).max() if name == "difference" else reach
        limit = limit if limit > 1e-12 * reach else reach or 1.0  # rounding is no pattern
        image = axes.imshow(matrix, "RdBu_r", vmin=-limit, vmax=limit, interpolation="nearest")
        axes.set(title=name, xlabel="row j")
        axes.grid(False)
        axes.locator_params(integer=True, nbins=5)
        if name != "circuit":
            figure.colorbar(image, ax=axes, shrink=0.8)
    images[0].set_ylabel("row i")
    _against(against, held.ravel(), expected.ravel(), "entries")
    verdict = Stage(title, "rows", np.arange(len(held)), held, expected).verdict
    finish(figure, ax, f"{title}: {verdict}")
    return figure


def _likely(stage: Stage) -> np.ndarray:
    """Return the stretch of clock readings outside of which hardly any chance lies."""
    found = np.flatnonzero(stage.expected > 1e-3 * stage.expected.max())
    largest = np.argsort(-stage.expected[found], kind="stable")[:_MOST_POINTS]
    return np.sort(found[largest])


def _entries(axes: Axes, stage: Stage, shown: np.ndarray | None = None) -> None:
    shown = shown_rows(len(stage.held), _MOST_POINTS) if shown is None else shown
    x, size = stage.positions[shown], 6 if len(shown) <= 150 else 3.5
    axes.axhline(0, color=GREY, lw=0.6)
    axes.plot(x, stage.expected[shown], "o", mfc="none", mec=ink(), mew=0.6, ms=size, label="exact")
    axes.plot(x, stage.held[shown], "o", color=colour(0), mew=0, ms=0.6 * size, label="circuit")
    axes.set_xlabel(stage.axis)
    axes.margins(y=0.1)
    axes.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=True))


def _against(axes: Axes, held: np.ndarray, expected: np.ndarray, label: str) -> None:
    shown = shown_rows(len(held), _MOST_POINTS)
    ends = min(held.min(), expected.min()), max(held.max(), expected.max())
    axes.plot(ends, ends, color=GREY, lw=0.8)
    x, y = expected[shown], held[shown]
    axes.plot(x, y, "o", color=colour(0), ms=3, mew=0, alpha=0.7, label=label)
    axes.set(xlabel="exact", ylabel="circuit", box_aspect=1)
