"""Drawing a circuit or a block as text, PNG, SVG or PDF."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from matplotlib.figure import Figure
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.diagram.controlled_powers import group_runs
from qsvm_circuits.analysis.diagram.levels import (
    MAX_SYMBOLS,
    Node,
    TooLarge,
    open_level,
    read_nodes,
    shown_steps,
)
from qsvm_circuits.analysis.diagram.picture import diagram_figure
from qsvm_circuits.analysis.diagram.symbols import Diagram, make_diagram
from qsvm_circuits.analysis.diagram.text import diagram_text
from qsvm_circuits.analysis.figures import PICTURE_FORMATS, figure_bytes, format_of, printable
from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.atomic import atomic_write

FORMATS = ("txt", *PICTURE_FORMATS)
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

    def figure(self) -> Figure:
        """Return the picture as a matplotlib figure."""
        return diagram_figure(self.diagram, self.title)

    def text(self, width: int = 120) -> str:
        """Return the drawing in box-drawing characters, folded at ``width`` columns."""
        check_integer("width", width, 1)
        heading = f"{printable(self.title)}\n" if self.title else ""
        return heading + diagram_text(self.diagram, width)

    def to_bytes(self, format: str) -> bytes:
        """Return the content of a ``"txt"``, ``"png"``, ``"svg"`` or ``"pdf"`` file."""
        check_choice("format", format, FORMATS)
        return f"{self}\n".encode() if format == "txt" else figure_bytes(self.figure(), format)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .txt, .png, .svg or .pdf file. The same drawing gives the same bytes."""
        content = self.to_bytes(format_of(path, FORMATS))
        with atomic_write(path) as file:
            file.write(content)

    def __repr__(self) -> str:
        return self.text()

    def _repr_png_(self) -> bytes:
        return figure_bytes(self.figure(), "png", dpi=100)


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
