"""Figures that need no display, leave pyplot alone, and give the same bytes every time."""

import io
import math
import os
from pathlib import Path
from typing import Any

from matplotlib import rc_context, rcParams
from matplotlib.figure import Figure

from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.atomic import write_file

PICTURE_FORMATS = ("png", "svg", "pdf")

_UNDATED = {"png": {"Software": None}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}
_REPEATABLE: Any = {"pdf.fonttype": 42, "svg.hashsalt": "qsvm"}  # journals refuse Type 3 fonts
_DPI, _USUAL_PIXELS, _MAX_PIXELS = 170, 3e7, 2e8


class NotebookFigure(Figure):
    """A figure that a notebook shows without ``%matplotlib``."""

    def _repr_png_(self) -> bytes:
        return figure_bytes(self, "png", usual_dpi=100)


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


def figure_bytes(
    figure: Figure, format: str, *, dpi: float | None = None, usual_dpi: float = _DPI
) -> bytes:
    """Return the figure as PNG, SVG or PDF. Without ``dpi``, a huge one gets fewer dots."""
    check_positive("dpi", dpi, optional=True)
    area = figure.get_size_inches().prod()
    if dpi is None:
        chosen = rcParams["savefig.dpi"]
        dpi = min(usual_dpi if chosen == "figure" else chosen, math.sqrt(_USUAL_PIXELS / area))
    if format == "png" and dpi > (most := math.sqrt(_MAX_PIXELS / area)):
        raise LimitError(f"A PNG of this size takes at most dpi={int(most)}; a PDF has no limit.")
    file = io.BytesIO()
    with rc_context(_REPEATABLE):
        figure.savefig(file, format=format, dpi=dpi, metadata=_UNDATED[format])
    return file.getvalue()


def save_figure(figure: Figure, path: str | os.PathLike[str], *, dpi: float | None = None) -> None:
    """Write the figure to a .png, .svg or .pdf file, by default at ``savefig.dpi`` or else 170."""
    write_file(path, figure_bytes(figure, format_of(path), dpi=dpi))
