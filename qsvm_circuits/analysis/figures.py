"""Figures that need no display, leave pyplot alone, and give the same bytes every time."""

import io
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from matplotlib import rcParams, style
from matplotlib.figure import Figure

from qsvm_circuits.files.atomic import atomic_write

INK, GREY, BLUE, ORANGE, GREEN = "#1f2933", "#8a94a0", "#0072b2", "#d55e00", "#009e73"
PICTURE_FORMATS = ("png", "svg", "pdf")

_UNDATED = {"png": {"Software": None}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}
_DPI, _MAX_PIXELS = 170, 3e7
_STYLE = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 11,
    "legend.fontsize": 9,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "svg.hashsalt": "qsvm",
}


class NotebookFigure(Figure):
    """A figure that a notebook shows without ``%matplotlib``."""

    def _repr_png_(self) -> bytes:
        return figure_bytes(self, "png", dpi=100)


@contextmanager
def house_style() -> Iterator[None]:
    """Set the user's matplotlib settings aside meanwhile. It also serves as a decorator.

    Their fonts still supply the letters that DejaVu Sans lacks.
    """
    fonts = {
        "font.family": list(dict.fromkeys(["DejaVu Sans", *rcParams["font.family"]])),
        "font.sans-serif": rcParams["font.sans-serif"],
    }
    with style.context(["default", _STYLE, fonts]):
        yield


def new_figure(
    width: float, height: float, layout: Literal["constrained"] | None = "constrained"
) -> NotebookFigure:
    """Return an empty figure of this size in inches, of which pyplot knows nothing."""
    return NotebookFigure((width, height), layout=layout, facecolor="white")


def plain(text: object) -> str:
    """Return a user's text for matplotlib to show as it is, not as a formula."""
    return printable(text).replace("$", r"\$")


def printable(text: object) -> str:
    """Return the text with control characters, line breaks apart, written as escapes."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(text))


def format_of(path: str | os.PathLike[str], known: tuple[str, ...] = PICTURE_FORMATS) -> str:
    """Return the format that a file's ending names."""
    ending = Path(path).suffix.lower().removeprefix(".")
    if ending not in known:
        endings = ", ".join(f".{name}" for name in known)
        raise ValueError(f"Cannot tell the format of {os.fspath(path)!r}; end it in {endings}.")
    return ending


@house_style()
def figure_bytes(figure: Figure, format: str, *, dpi: float = _DPI) -> bytes:
    """Return the figure as PNG, SVG or PDF."""
    dpi = min(dpi, math.sqrt(_MAX_PIXELS / figure.get_size_inches().prod()))
    file = io.BytesIO()
    figure.savefig(file, format=format, dpi=dpi, metadata=_UNDATED[format])
    return file.getvalue()


def save_figure(figure: Figure, path: str | os.PathLike[str]) -> None:
    """Write the figure to a .png, .svg or .pdf file."""
    content = figure_bytes(figure, format_of(path))
    with atomic_write(path) as file:
        file.write(content)
