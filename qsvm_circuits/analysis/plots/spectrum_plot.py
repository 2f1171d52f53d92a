"""The clock's histogram over F's spectrum, and the filter that replaces 1/λ."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from qsvm_circuits.analysis import spectrum
from qsvm_circuits.analysis.plots.panels import (
    GREY,
    AxesLike,
    colour,
    finish,
    ink,
    panels,
    unicode_labels,
)
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.solvers.primal_model import PrimalModel
from qsvm_circuits.solvers.qsvt import QSVTCircuits

_FLOOR = 1e-6  # the least chance shown


@unicode_labels()
def plot_spectrum(model: QSVMClassifier, *, ax: AxesLike = None) -> Figure:
    """Plot where |0, y⟩ lies in F's spectrum, what the clock reads, and what replaces 1/λ.

    The model needs only to be planned. ``"qsvt"`` has no clock, and its filter is a polynomial.
    ``"primal"`` shows the ridge filter over X's singular values instead.
    """
    if isinstance(binary := model.binary_model(), PrimalModel):
        return _ridge_figure(binary, ax)
    eigenvalues, shares = spectrum.label_spectrum(binary)
    readings, sizes = spectrum.clock_readings(binary), np.abs(eigenvalues)
    figure, (above, below) = panels(ax, (8, 5.4), 2, sharex=True)

    if readings is None:
        circuits: QSVTCircuits = binary.circuits  # type: ignore[attr-defined]
        norm, polynomial = circuits.encoding.norm, circuits.polynomial
        linear, reach = sizes.min(), min(1.5 * sizes.max(), norm)
        half = np.union1d(np.linspace(0, linear, 100), np.geomspace(linear, reach, 400))
        x = np.concatenate([-half[:0:-1], half])
        inverses, factors = (polynomial(points / norm) / norm for points in (x, eigenvalues))
        below.plot(x, inverses, color=colour(0), label="the polynomial")
        title = f"F's spectrum under a polynomial of degree {polynomial.degree:,}"
    else:
        resolution = readings.eigenvalues[1] - readings.eigenvalues[0]
        linear, reach = 4 * resolution, resolution / 2 - readings.eigenvalues[0]
        inverses, factors = readings.inverses, readings.factors
        _clock(above, below, readings, resolution)
        title = f"A {len(inverses).bit_length() - 1}-qubit clock over F's spectrum"
        if sizes.max() > reach:
            title += "; what lies beyond its range wraps around"

    labels = "|0, y⟩" if binary.problem.row_offset else "|y⟩"
    _shares(above, eigenvalues, shares, f"share of {labels} on each λ")
    above.vlines(eigenvalues, _FLOOR, shares, color=colour(1), lw=0.6)
    height, reach = 1.3 * np.abs(inverses).max(), max(reach, sizes.max())
    x = np.geomspace(0.5 / height, 1.05 * reach, 200)
    x = np.concatenate([-x, [np.nan], x])
    below.plot(x, 1 / x, "--", color=ink(), lw=0.9, label="1/λ")
    below.plot(eigenvalues, factors, "o", color=colour(1), ms=4, label="what each λ gets")
    below.axhline(0, color=GREY, lw=0.6)
    below.set(ylim=(-height, height), xlabel="eigenvalue λ of F", ylabel="factor")
    if reach > 40 * linear:
        _logarithmic(below, linear, reach)
    below.set_xlim(-1.05 * reach, 1.05 * reach)
    finish(figure, ax, title, (above, below))
    return figure


def _ridge_figure(model: PrimalModel, ax: AxesLike) -> Figure:
    singular, shares = spectrum.singular_spectrum(model.primal)
    C, root = model.problem.C, (model.loader.features.trace or 1) ** 0.5
    polynomial = model.circuits.polynomial
    figure, (above, below) = panels(ax, (8, 5.4), 2, sharex=True)
    title = f"X's singular values under a polynomial of degree {polynomial.degree:,}"
    _shares(above, singular, shares, "share of the labels on each σ")
    x = np.geomspace(min(C**-0.5, root) / 30, root, 2000)
    below.plot(x, C * root * polynomial(x / root), color=colour(0), label="the polynomial")
    below.plot(x, x / (x**2 + 1 / C), "--", color=ink(), lw=0.9, label="σ / (σ² + 1/C)")
    below.set(xscale="log", xlim=x[[0, -1]], xlabel="singular value σ of X", ylabel="factor")
    finish(figure, ax, title, (above, below))
    return figure


def _shares(axes: Axes, values: Array, shares: Array, label: str) -> None:
    axes.plot(values, shares, "o", color=colour(1), ms=4, label=label)
    axes.set(yscale="log", ylim=(_FLOOR, 2), ylabel="probability")


def _logarithmic(axes: Axes, linear: float, reach: float) -> None:
    """Make the axis logarithmic to either side, and pass smoothly through 0."""
    powers = np.arange(np.round(np.log10(linear)), np.log10(reach))
    ticks = 10 ** powers[:: 1 + len(powers) // 6]
    axes.set_xscale("asinh", linear_width=ticks[0] / 2)
    axes.set_xticks([*-ticks, 0, *ticks])
    axes.set_xticks([], minor=True)


def _clock(above: Axes, below: Axes, readings: spectrum.Readings, resolution: float) -> None:
    edges = np.append(readings.eigenvalues, readings.eigenvalues[-1] + resolution) - resolution / 2
    chances = np.maximum(readings.chances, _FLOOR)
    bars = above.stairs(*_merged(chances, edges), baseline=_FLOOR, fill=True)
    bars.set(fc=(colour(0), 0.3), ec=colour(0), lw=0.6, label="chance of each reading")
    # Steps too small to see are merged, or a long clock would need millions of them.
    coarse = np.round(readings.inverses / np.abs(readings.inverses).max(), 3)
    _, kept = _merged(coarse, np.arange(len(edges)))
    steps = below.stairs(readings.inverses[kept[:-1]], edges[kept], baseline=None)
    steps.set(color=colour(0), lw=1.4, label="the flag's rotation")


def _merged(values: Array, edges: Array) -> tuple[Array, Array]:
    starts = np.flatnonzero(np.diff(values, prepend=np.inf))
    return values[starts], np.append(edges[starts], edges[-1])
