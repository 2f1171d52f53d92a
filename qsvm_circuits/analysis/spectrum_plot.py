"""The clock's histogram over F's spectrum, and the filter that stands in for 1/λ."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from qsvm_circuits.analysis.figures import BLUE, GREY, INK, ORANGE, house_style, new_figure
from qsvm_circuits.analysis.spectrum import Readings, clock_readings, label_spectrum
from qsvm_circuits.arrays import Array
from qsvm_circuits.classifier import QSVMClassifier
from qsvm_circuits.solvers.qsvt import QSVTProgram

_FLOOR = 1e-6  # the least chance shown


@house_style()
def plot_spectrum(model: QSVMClassifier) -> Figure:
    """Plot where |0, y⟩ lies in F's spectrum, what the clock reads, and what replaces 1/λ.

    The model needs only to be planned. ``"qsvt"`` has no clock, and its filter is a polynomial.
    """
    binary = model.binary_model()
    eigenvalues, shares = _distinct(*label_spectrum(binary))
    readings = clock_readings(binary)
    figure = new_figure(7.5, 5.6)
    above, below = figure.subplots(2, sharex=True, height_ratios=(3, 2))

    if readings is None:
        program: QSVTProgram = binary.program  # type: ignore[attr-defined]
        linear, reach = np.abs(eigenvalues).min(), 1.5 * np.abs(eigenvalues).max()
        norm = program.encoding.norm
        x = _grid(linear, reach := min(reach, norm))
        inverses = program.polynomial(x / norm) / norm
        below.plot(x, inverses, color=BLUE, label="the polynomial")
        figure.suptitle(
            f"F's spectrum under a polynomial of degree {program.polynomial.degree:,}", size=11
        )
    else:
        resolution = readings.eigenvalues[1] - readings.eigenvalues[0]
        linear, reach = 4 * resolution, resolution / 2 - readings.eigenvalues[0]
        inverses = readings.inverses
        _clock(above, below, readings, resolution)
        qubits = len(inverses).bit_length() - 1
        figure.suptitle(f"A clock of {qubits} qubits over F's spectrum", size=11)

    above.plot(eigenvalues, shares, "o", color=ORANGE, ms=4, label="share of |0, y⟩ on each λ")
    above.vlines(eigenvalues, _FLOOR, shares, color=ORANGE, lw=0.6)
    above.set(yscale="log", ylim=(_FLOOR, 2), ylabel="probability")
    x = _grid(linear, reach := max(reach, np.abs(eigenvalues).max()))
    below.plot(x, 1 / np.where(x, x, np.nan), "--", color=INK, lw=0.9, label="1/λ")
    below.plot(eigenvalues, 1 / eigenvalues, "o", color=ORANGE, ms=3)
    below.axhline(0, color=GREY, lw=0.6)
    height = 1.3 * np.abs(inverses).max()
    below.set(ylim=(-height, height), xlabel="eigenvalue λ of F", ylabel="factor")
    if reach > 10 * linear:
        below.set_xscale("symlog", linthresh=10 ** np.round(np.log10(linear)))
    below.set_xlim(-1.05 * reach, 1.05 * reach)
    for axes in (above, below):
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)
    return figure


def _distinct(eigenvalues: Array, shares: Array) -> tuple[Array, Array]:
    """Add up the shares of equal eigenvalues, and drop those that |0, y⟩ does not touch."""
    order = np.argsort(eigenvalues)
    eigenvalues, shares = eigenvalues[order], shares[order]
    starts = np.flatnonzero(np.diff(eigenvalues, prepend=-np.inf) > 1e-9 * np.abs(eigenvalues))
    totals = np.add.reduceat(shares, starts)
    return eigenvalues[starts][totals > 1e-20], totals[totals > 1e-20]


def _grid(linear: float, reach: float) -> Array:
    half = np.union1d(np.linspace(0, linear, 100), np.geomspace(linear, reach, 400))
    return np.concatenate([-half[:0:-1], half])


def _clock(above: Axes, below: Axes, readings: Readings, resolution: float) -> None:
    edges = np.append(readings.eigenvalues, readings.eigenvalues[-1] + resolution) - resolution / 2
    chances = np.maximum(readings.chances, _FLOOR)
    look = {"baseline": _FLOOR, "fill": True, "fc": "#b9d9ee", "ec": BLUE, "lw": 0.6}
    above.stairs(*_merged(chances, edges), label="chance of each reading", **look)
    # Steps too small to see are merged, or a long clock would need millions of them.
    coarse = np.round(readings.inverses / np.abs(readings.inverses).max(), 3)
    _, kept = _merged(coarse, np.arange(len(edges)))
    steps = readings.inverses[kept[:-1]]
    below.stairs(steps, edges[kept], baseline=None, color=BLUE, lw=1.4, label="the flag's rotation")


def _merged(values: Array, edges: Array) -> tuple[Array, Array]:
    starts = np.flatnonzero(np.diff(values, prepend=np.inf))
    return values[starts], np.append(edges[starts], edges[-1])
