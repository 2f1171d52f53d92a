"""Drawing a circuit or a block as text, PNG, SVG, PDF or LaTeX."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from matplotlib import rcParams, style
from matplotlib.figure import Figure
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.diagram.canvas import Canvas
from qsvm_circuits.analysis.diagram.controlled_powers import group_runs
from qsvm_circuits.analysis.diagram.latex import canvas_latex
from qsvm_circuits.analysis.diagram.levels import (
    MAX_SYMBOLS,
    Node,
    TooLarge,
    open_level,
    read_nodes,
    shown_steps,
)
from qsvm_circuits.analysis.diagram.picture import picture_of
from qsvm_circuits.analysis.diagram.symbols import Diagram, make_diagram
from qsvm_circuits.analysis.diagram.text import diagram_text
from qsvm_circuits.analysis.figures import PICTURE_FORMATS, figure_bytes, format_of, printable
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.atomic import write_file

FORMATS = ("txt", *PICTURE_FORMATS, "tex")
MAX_WIRES = 80
MAX_CROSSINGS = 30_000  # symbols times wires, which is the area of the page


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
        for level, nodes in enumerate(_levels(whole)):
            drawing = Drawing(_fitting_diagram(whole, nodes), level, title)
            if level == depth or (depth is None and not _is_lone_block(nodes)):
                break
    except TooLarge as error:
        if drawing is None or depth is not None:
            raise LimitError(_refusal(error, depth or 0, drawing)) from None
    assert drawing is not None
    return drawing


def _levels(circuit: QuantumCircuit) -> Iterator[list[Node]]:
    nodes: list[Node] | None = group_runs(read_nodes(circuit))
    while nodes is not None:
        yield nodes
        nodes = open_level(nodes)


def _is_lone_block(nodes: list[Node]) -> bool:
    return sum(not step.clbits for step in shown_steps(nodes)) == 1


def _fitting_diagram(circuit: QuantumCircuit, nodes: list[Node]) -> Diagram:
    if (steps := len(shown_steps(nodes))) > MAX_SYMBOLS:
        raise TooLarge(steps)
    diagram = make_diagram(circuit, nodes)
    symbols, wires = len(diagram.symbols), len(diagram.wires)
    if wires > MAX_WIRES or symbols * wires > MAX_CROSSINGS:
        raise TooLarge(symbols, wires)
    return diagram


def _refusal(error: TooLarge, depth: int, deepest: Drawing | None) -> str:
    size = f"{error.steps:,} symbols" + (f" on {error.wires:,} wires" if error.wires else "")
    instead = f"Depth {deepest.depth} would work. " if deepest else ""
    return (
        f"At depth {depth} the drawing would have at least {size}; the limits are "
        f"{MAX_SYMBOLS:,} symbols, {MAX_WIRES} wires and {MAX_CROSSINGS:,} for their product. "
        f"{instead}To see more, draw a single block or use fewer rows."
    )
