"""The decision boundary in the plane of two columns."""

import textwrap
from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from scipy import sparse
from sklearn.base import is_regressor
from sklearn.utils.validation import check_is_fitted

from qsvm_circuits.analysis.circuit_parts import column_names
from qsvm_circuits.analysis.figures import plain
from qsvm_circuits.analysis.plots.panels import AxesLike, colour, ink, panels, unicode_labels
from qsvm_circuits.analysis.stages import noiseless_decisions, shown_rows
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.problem.features import dense

MAX_COLUMNS = 5_000
MAX_CLASSES = 10
_GRID, _MOST_ROWS = 64, 2_000
_EXACT = "#f2cf4a"


@unicode_labels()
def plot_boundary(
    model: QSVMClassifier, columns: Sequence[int | str] | None = None, *, ax: AxesLike = None
) -> Figure:
    """Plot the training rows, the circuits' noiseless boundary and the exact LS-SVM's.

    Args:
        model: A fitted classifier, with two or more classes.
        columns: Two columns, by name or position; by default those that part the classes best.
            Across the plane, any other column follows its least-squares fit to these two.
        ax: The axes to draw on; by default those of a new figure.
    """
    _check(model)
    training = model.training_set_  # one of estimators_ shares it with the other pairs
    classes = np.unique([pair.classes for pair in model.pairs_])
    own = np.flatnonzero(np.isin(training.targets.codes, classes))
    shown = own[shown_rows(len(own), _MOST_ROWS)]
    rows = dense(training.rows[shown])
    codes = np.searchsorted(classes, training.targets.codes[shown])
    given = column_names(model) or [""] * model.n_features_in_
    names = [name or f"feature {position}" for position, name in enumerate(given)]
    pair = _best_columns(rows, codes) if columns is None else _positions(columns, names)

    points = rows[:, pair]
    margin = 0.12 * np.where(np.ptp(points, axis=0), np.ptp(points, axis=0), 1)
    ticks = np.linspace(points.min(axis=0) - margin, points.max(axis=0) + margin, _GRID)
    plane = np.stack(np.meshgrid(*ticks.T), axis=-1).reshape(-1, 2)
    centre = rows.mean(axis=0)
    slopes = np.linalg.lstsq(points - centre[pair], rows - centre)[0]
    grid = centre + (plane - centre[pair]) @ slopes
    grid[:, pair] = plane
    grid = sparse.csr_array(grid) if sparse.issparse(training.rows) else grid
    circuit = _leads(model, grid, noiseless_decisions)
    exact = _leads(model, grid, lambda binary, rows: binary.problem.decision(rows))

    def raw(scaled: Array) -> Array:
        return (scaled * model.scaling_.scale[pair] + model.scaling_.offset[pair]).T

    figure, (axes,) = panels(ax, (7.2, 4.8))
    curves = ((ink(), 1.3, 1.8), (_EXACT, 4.0, 1.6))  # shade, width and layer: circuit, then exact
    handles = []
    x, y = raw(ticks)
    for code, marker in zip(range(len(model.classes_)), cycle("os^Dv")):
        if circuit[code].max() > 0:
            axes.contourf(x, y, circuit[code], [0, np.inf], colors=[colour(code)], alpha=0.13)
        for margins, (shade, width, layer) in zip((circuit, exact), curves, strict=True):
            if margins[code].min() < 0 < margins[code].max() and (code or len(margins) > 2):
                axes.contour(x, y, margins[code], [0], colors=shade, linewidths=width, zorder=layer)
        look: Any = {"color": colour(code), "mec": axes.get_facecolor(), "mew": 0.4}
        handles += axes.plot(*raw(points[codes == code]), marker, **look)
    handles += [Line2D([], [], color=shade, lw=width) for shade, width, _ in curves]
    labels = [*(_short(name, 22) for name in model.classes_), "circuit", "exact LS-SVM"]
    beside: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)} if ax is None else {}
    axes.legend(handles, labels, **beside)
    axes.set(xlabel=_short(names[pair[0]], 44), ylabel=_short(names[pair[1]], 44))
    others = f"\nin the least-squares plane through all {len(names):,} columns"
    axes.set_title("Decision boundary" + (others if len(names) > 2 else ""))
    return figure


def _check(model: QSVMClassifier) -> None:
    check_is_fitted(model)
    if is_regressor(model):
        raise ValueError("A regressor has no boundary to plot.")
    if model.kernel == "precomputed":
        raise ValueError("A precomputed kernel has no columns to draw a boundary in.")
    if model.n_features_in_ < 2:
        raise ValueError("A boundary needs two columns; the data has one.")
    for name, size, limit in (
        ("columns", model.n_features_in_, MAX_COLUMNS),
        ("classes", len(model.classes_), MAX_CLASSES),
    ):
        if size > limit:
            raise LimitError(f"A boundary is drawn for at most {limit:,} {name}, got {size:,}.")


def _best_columns(rows: Array, codes: Array) -> list[int]:
    """Return the two columns with the largest share of their variance between the classes."""
    centred = rows - rows.mean(axis=0)
    between = sum(centred[codes == c].sum(axis=0) ** 2 / np.sum(codes == c) for c in set(codes))
    shares = between / np.maximum((centred**2).sum(axis=0), 1e-300)
    return sorted(np.argsort(-shares, kind="stable")[:2].tolist())


def _positions(columns: Sequence[int | str], names: list[str]) -> list[int]:
    positions = []
    for column in columns:
        if not isinstance(column, str):
            check_integer("A column's position", column, 0, len(names) - 1)
        elif column not in names:
            known = ", ".join(map(repr, names[:30])) + (", …" if names[30:] else "")
            raise ValueError(f"There is no column {column!r}. Known: {known}.")
        positions.append(names.index(column) if isinstance(column, str) else int(column))
    if len(positions) != 2 or positions[0] == positions[1]:
        raise ValueError(f"columns must name two different columns, got {columns!r}.")
    return positions


def _leads(model: QSVMClassifier, grid: Array, decide: Callable[[Any, Array], Array]) -> Array:
    """Return each class's least decision value against another: positive where it wins all."""
    pairs, classes = zip(model.pairs_, model.models_, strict=True), len(model.classes_)
    values = np.array([decide(binary, pair.view(grid)) for pair, binary in pairs])
    duels = np.full((classes, classes, _GRID**2), np.inf)
    first, second = np.triu_indices(classes, 1)
    duels[first, second], duels[second, first] = -values, values
    return duels.min(axis=1).reshape(-1, _GRID, _GRID)


def _short(name: object, width: int) -> str:
    """Return a user's name as plain text of at most three lines."""
    lines = [part for line in str(name).split("\n") for part in textwrap.wrap(line, width)]
    return plain("\n".join(lines[:3]) + ("…" if lines[3:] else ""))
