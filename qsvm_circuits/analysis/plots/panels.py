"""The axes that a plot is drawn on, and its colours. All follow matplotlib's ``rcParams``."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib import rc_context, rcParams, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from qsvm_circuits.analysis.figures import NotebookFigure
from qsvm_circuits.common.arrays import Array

type AxesLike = Axes | Sequence[Axes] | Array | None

GREY = "#8a94a0"  # shows on white and on black


def colour(position: int) -> str:
    """Return a colour of the present cycle."""
    return to_hex(f"C{position}")


def ink() -> str:
    """Return the colour of text."""
    return to_hex(rcParams["text.color"])


@contextmanager
def unicode_labels() -> Iterator[None]:
    """Decorate a plot whose labels hold λ or ⟩, which TeX cannot set and many fonts lack."""
    fonts = list(dict.fromkeys([*rcParams["font.family"], "DejaVu Sans"]))
    with rc_context({"font.family": fonts, "text.usetex": False}):
        yield


def panels(
    ax: AxesLike,
    inches: tuple[float, float] = (6.4, 4.8),
    rows: int = 1,
    columns: int = 1,
    *,
    sharex: bool = False,
    **ratios: Sequence[float],
) -> tuple[Figure, list[Axes]]:
    """Return a figure and its panels, row by row.

    Args:
        ax: Axes for each panel, or one whose place the panels share. Without any, the figure is
            new and pyplot knows nothing of it.
        inches: A new figure's size at 10 points, unless ``figure.figsize`` has been changed.
        sharex: Whether the panels of a column share their x axis.
        ratios: ``width_ratios`` or ``height_ratios``.
    """
    if ax is None:
        width, height = rcParams["figure.figsize"]
        if [width, height] == rcParamsDefault["figure.figsize"]:
            width, height = (side * rcParams["font.size"] / 10 for side in inches)
        ax = NotebookFigure((width, height), layout="constrained").add_subplot()
    given, count = list(np.ravel(np.array(ax, object))), rows * columns
    if not all(isinstance(axes, Axes) for axes in given) or len(given) not in (1, count):
        raise ValueError(f"ax must be one Axes, or one for each of the {count} panels; got {ax!r}.")
    if len(given) < count:
        if (place := given[0].get_subplotspec()) is None:
            raise ValueError(f"An inset cannot be divided: give ax an Axes for {count} panels.")
        grid = place.subgridspec(rows, columns, **ratios)
        given[0].set_subplotspec(grid[0])
        given += [given[0].figure.add_subplot(grid[k]) for k in range(1, count)]
    for axes in given:
        for label in (axes.title, axes.xaxis.label, axes.yaxis.label):
            label.set(usetex=False, fontfamily=rcParams["font.family"])
    for above, below in zip(given, given[columns:] if sharex else (), strict=False):
        if not below.get_shared_x_axes().joined(above, below):
            below.sharex(above)
        above.tick_params(labelbottom=False)
    return given[0].get_figure(root=True), given


def finish(figure: Figure, ax: AxesLike, title: str, with_legends: Sequence[Axes] = ()) -> None:
    """Add legends and, to a new figure, a title. There the legends stand above their panels."""
    above: Any = {"loc": "lower left", "bbox_to_anchor": (0, 1), "ncols": 3, "frameon": False}
    for axes in with_legends:
        axes.legend(**above if ax is None else {})
    if ax is None:
        figure.suptitle(title)
