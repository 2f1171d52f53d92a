"""Drawing a circuit or a block as text, PNG, SVG, PDF or LaTeX."""

import os
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from matplotlib import rcParams, style
from matplotlib.figure import Figure
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.diagram.canvas import Canvas
from qsvm_circuits.analysis.diagram.latex import canvas_latex
from qsvm_circuits.analysis.diagram.levels import TooLarge, check_size, levels, shown_steps
from qsvm_circuits.analysis.diagram.picture import picture_of
from qsvm_circuits.analysis.diagram.symbols import Diagram, make_diagram
from qsvm_circuits.analysis.diagram.text import diagram_text
from qsvm_circuits.analysis.figures import PICTURE_FORMATS, figure_bytes, format_of, printable
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.atomic import write_file

FORMATS = ("txt", *PICTURE_FORMATS, "tex")


@dataclass(frozen=True, repr=False)
class Drawing:
    """One level of a circuit. ``print`` gives text, and a notebook shows the picture.

    Attributes:
        diagram: The wires and symbols.
        depth: How many levels are open.
        title: The heading, if any.
    """

    diagram: Diagram
    depth: int
    title: str | None = None

    def figure(self, width: float | None = None) -> Figure:
        """Return the picture as a matplotlib figure, folded to a ``width`` in inches."""
        with _own_style():
            return self._picture(width).figure()

    def latex(self, width: float | None = None) -> str:
        """Return the picture as a LaTeX document in TikZ, folded to a ``width`` in inches."""
        with _own_style():
            return canvas_latex(self._picture(width))

    def text(self, width: int = 120) -> str:
        """Return the drawing in box-drawing characters, folded at ``width`` columns."""
        check_integer("width", width, 1)
        heading = f"{printable(self.title)}\n" if self.title else ""
        return heading + diagram_text(self.diagram, width)

    def to_bytes(self, format: str, *, width: Any = None, dpi: float | None = None) -> bytes:
        """Return the content of a file in one of the ``FORMATS``. See ``save``."""
        check_choice("format", format, FORMATS)
        if format == "txt":
            return f"{self if width is None else self.text(width)}\n".encode()
        if format == "tex":
            return self.latex(width).encode()
        with _own_style():
            return figure_bytes(self.figure(width), format, dpi=dpi)

    def save(
        self, path: str | os.PathLike[str], *, width: float | None = None, dpi: float | None = None
    ) -> None:
        """Write a .txt, .png, .svg, .pdf or .tex file. The same drawing gives the same bytes.

        Args:
            path: The file.
            width: In inches, or for text in characters. A longer circuit is folded into rows.
            dpi: A PNG's dots per inch.
        """
        write_file(path, self.to_bytes(format_of(path, FORMATS), width=width, dpi=dpi))

    def _picture(self, width: float | None) -> Canvas:
        check_positive("width", width, optional=True)
        return picture_of(self.diagram, self.title, width)

    def __repr__(self) -> str:
        return self.text()

    def _repr_png_(self) -> bytes:
        with _own_style():
            return figure_bytes(self.figure(), "png", usual_dpi=100)


def _own_style() -> AbstractContextManager[None]:
    """Set the user's matplotlib settings aside, but for the letters that DejaVu Sans lacks."""
    fonts = {
        "font.family": list(dict.fromkeys(["DejaVu Sans", *rcParams["font.family"]])),
        "font.sans-serif": rcParams["font.sans-serif"],
    }
    return style.context(["default", fonts])


def draw(
    circuit: QuantumCircuit | Instruction, *, depth: int | None = None, title: str | None = None
) -> Drawing:
    """Draw a circuit or a block, with registers bundled into wires and loops shown as "× n".

    Args:
        circuit: Any circuit or block.
        depth: How many levels to open. At 0 each block is a box; a depth beyond the last level
            gives basic gates. The default is 0, but a lone block is opened if there is room.
        title: A heading, shown as plain text.

    Raises:
        LimitError: The drawing would be enormous. The message names a depth that would work.
    """
    check_integer("depth", depth, 0, optional=True)
    whole = as_circuit(circuit)
    if not whole.num_qubits:
        raise ValueError("The circuit has no qubits to draw.")
    drawing = None
    try:
        for level, nodes in enumerate(levels(whole)):
            diagram = make_diagram(whole, nodes)
            check_size(len(diagram.symbols), len(diagram.wires))
            drawing = Drawing(diagram, level, title)
            lone_block = sum(not step.clbits for step in shown_steps(nodes)) == 1
            if level == depth or (depth is None and not lone_block):
                break
    except TooLarge as size:
        if drawing is None or depth is not None:
            instead = f"Depth {drawing.depth} would work. " if drawing else ""
            raise LimitError(
                f"At depth {depth or 0} the drawing would have {size}. "
                f"{instead}To see more, draw a single block or use fewer rows."
            ) from None
    assert drawing is not None
    return drawing
