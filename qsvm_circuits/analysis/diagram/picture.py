"""A diagram as a matplotlib figure.

Qiskit's own picture drawer cannot bundle qubits, let a wire pass a block or bracket a loop, and
it works through pyplot.
"""

import textwrap
from collections import defaultdict

from matplotlib.figure import Figure
from matplotlib.patches import BoxStyle, PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from qsvm_circuits.analysis.diagram import layout
from qsvm_circuits.analysis.diagram.layout import (
    BOX_HEIGHT,
    GAP,
    LINE_HEIGHT,
    METER_WIDTH,
    NAME_SIZE,
    NOTE_SIZE,
    PADDING,
    PITCH,
    PORT_SIZE,
    Column,
    text_width,
)
from qsvm_circuits.analysis.diagram.symbols import Diagram, Symbol
from qsvm_circuits.analysis.figures import INK, house_style, new_figure, printable

_MARGIN, _ROW_GAP, _TITLE_SIZE, _TITLE_LINE = 10.0, 18.0, 11.0, 15.0
_FAINT, _LOOP = "#52606d", "#b45309"
# Each layer is one path, which keeps files small: fill, outline and line width, back to front.
_LAYERS = {
    "band": ("#fdf6ec", "none", 0.0),
    "wire": ("none", INK, 0.7),
    "bundle": ("none", INK, 1.5),
    "link": ("none", INK, 0.9),
    "bracket": ("none", _LOOP, 1.4),
    "shadow": ("white", INK, 0.7),
    "state": ("#d6e9f8", INK, 0.9),
    "evolution": ("#fde0c2", INK, 0.9),
    "other": ("#d5efe2", INK, 0.9),
    "gate": ("white", INK, 0.9),
    "passing": ("none", INK, 0.7),
    "white": ("white", INK, 0.9),
    "black": (INK, INK, 0.9),
    "detail": ("none", INK, 0.9),
}


@house_style()
def diagram_figure(diagram: Diagram, title: str | None) -> Figure:
    """Return the picture of a diagram."""
    rows = layout.rows_of(diagram)
    left = _MARGIN + PADDING + max(text_width(wire.label, NAME_SIZE) for wire in diagram.wires)
    widest = max(wire.size for wire in diagram.wires)
    lead = 0 if widest == 1 else 8 + text_width(f"{widest:,}", NOTE_SIZE)
    width = left + lead + max(map(layout.row_width, rows)) + _MARGIN

    canvas, top = _Canvas(), _MARGIN
    if title:
        for line in _wrapped(printable(title), max(width, 300)):
            canvas.text(_MARGIN, top + _TITLE_LINE / 2, line, _TITLE_SIZE, align="left")
            width = max(width, text_width(line, _TITLE_SIZE) + 2 * _MARGIN)
            top += _TITLE_LINE
        top += PADDING
    loops: list[Symbol] = []
    for columns in rows:
        row = _Row(canvas, top + PITCH / 2)
        end = width - _MARGIN if len(rows) > 1 else left + lead + layout.row_width(columns)
        row.symbols(columns, left + lead, end, loops)
        row.wires(diagram, left, end, last=columns is rows[-1])
        top += PITCH * len(diagram.wires) + _ROW_GAP
    return canvas.figure(width, top - _ROW_GAP + _MARGIN)


def _wrapped(title: str, width: float) -> list[str]:
    letters = int(width / (0.56 * _TITLE_SIZE))
    return [line for part in title.splitlines() for line in textwrap.wrap(part, letters)]


class _Canvas:
    """Shapes and text in points, with y running down the page."""

    def __init__(self) -> None:
        self.paths: dict[str, list[Path]] = defaultdict(list)
        self.texts: list[tuple[float, float, str, dict]] = []

    def line(self, layer: str, *points: tuple[float, float]) -> None:
        self.paths[layer].append(Path(points))

    def box(self, layer: str, x: float, y: float, width: float, height: float) -> None:
        """Add a rounded box around the centre (x, y)."""
        rounded = BoxStyle.Round(pad=0, rounding_size=min(3, width / 8))
        self.paths[layer].append(rounded(x - width / 2, y - height / 2, width, height, 1))

    def shape(self, layer: str, unit: Path, x: float, y: float, radius: float) -> None:
        self.paths[layer].append(unit.transformed(Affine2D().scale(radius).translate(x, y)))

    def text(
        self, x: float, y: float, text: str, size: float, align: str = "center", colour: str = INK
    ) -> None:
        """Add a line of text whose capitals are centred on y."""
        options = {"fontsize": size, "ha": align, "color": colour}
        self.texts.append((x, y + 0.36 * size, text, options))

    def figure(self, width: float, height: float) -> Figure:
        figure = new_figure(width / 72, height / 72, layout=None)
        page = Affine2D().scale(1 / width, -1 / height).translate(0, 1) + figure.transFigure
        for layer, (fill, outline, thickness) in _LAYERS.items():
            if self.paths[layer]:
                path = Path.make_compound_path(*self.paths[layer])
                look = {"facecolor": fill, "edgecolor": outline, "linewidth": thickness}
                figure.add_artist(PathPatch(path, transform=page, snap=False, **look))
        for x, y, text, options in self.texts:
            figure.text(x, y, text, transform=page, parse_math=False, **options)
        return figure


class _Row:
    """One row of the picture, whose first wire lies at height ``top``."""

    def __init__(self, canvas: _Canvas, top: float) -> None:
        self.canvas, self.top = canvas, top
        self.measured: dict[int, float] = {}  # where the wires end that end in a meter

    def y(self, wire: float) -> float:
        return self.top + PITCH * wire

    def wires(self, diagram: Diagram, left: float, end: float, *, last: bool) -> None:
        canvas = self.canvas
        for number, wire in enumerate(diagram.wires):
            y = self.y(number)
            canvas.text(left - PADDING, y, wire.label, NAME_SIZE, align="right")
            stop = self.measured.get(number, end) if last else end
            canvas.line("wire" if wire.size == 1 else "bundle", (left, y), (stop, y))
            if wire.size > 1:
                canvas.line("link", (left + 3, y + 4), (left + 8, y - 4))
                canvas.text(left + 9, y - 7, f"{wire.size:,}", NOTE_SIZE, "left", _FAINT)

    def symbols(self, columns: list[Column], left: float, end: float, loops: list[Symbol]) -> None:
        """Draw the columns. ``loops`` holds the loops still open, from one row to the next."""
        starts = dict.fromkeys(map(id, loops), left)
        left += GAP
        for column in columns:
            x = left + column.width / 2
            for symbol in column.symbols:
                for wire in symbol.span:
                    self.measured.pop(wire, None)
                if symbol.kind == "begin":
                    loops.append(symbol)
                    starts[id(symbol)] = left
                    self._bracket(symbol, left, 5)
                elif symbol.kind == "end":
                    begin = next(each for each in loops[::-1] if each.span == symbol.span)
                    loops[:] = [each for each in loops if each is not begin]
                    self._band(symbol, starts[id(begin)], left)
                    self._bracket(symbol, left, -5)
                    y = self.y(symbol.span[-1]) + 9
                    self.canvas.text(left + 4, y, symbol.lines[0], NAME_SIZE, "left", _LOOP)
                elif symbol.kind == "measure":
                    self._meter(symbol, left)
                else:
                    self._operation(symbol, x)
            left += column.width + GAP
        for begin in loops:
            self._band(begin, starts[id(begin)], end)

    def _edges(self, symbol: Symbol) -> tuple[float, float]:
        return self.y(symbol.span[0] - 0.48), self.y(symbol.span[-1] + 0.48)

    def _bracket(self, symbol: Symbol, x: float, hook: float) -> None:
        high, low = self._edges(symbol)
        self.canvas.line("bracket", (x + hook, high), (x, high), (x, low), (x + hook, low))

    def _band(self, symbol: Symbol, left: float, right: float) -> None:
        high, low = self._edges(symbol)
        self.canvas.box("band", (left + right) / 2, (high + low) / 2, right - left, low - high)

    def _meter(self, symbol: Symbol, left: float) -> None:
        (wire,) = symbol.targets
        x, y = left + METER_WIDTH / 2, self.y(wire)
        self.canvas.box("white", x, y, METER_WIDTH, BOX_HEIGHT)
        self.canvas.shape("detail", Path.arc(180, 360), x, y + 5, 8)
        self.canvas.line("detail", (x, y + 5), (x + 7, y - 6))
        self.canvas.text(left + METER_WIDTH + 4, y - 7, symbol.lines[0], NOTE_SIZE, "left", _FAINT)
        self.measured[wire] = x

    def _operation(self, symbol: Symbol, x: float) -> None:
        canvas, circle = self.canvas, Path.unit_circle()
        if len(symbol.span) > 1:
            canvas.line("link", (x, self.y(symbol.span[0])), (x, self.y(symbol.span[-1])))
        for wire, mark in symbol.controls.items():
            if mark == "select":
                canvas.box("white", x, self.y(wire), 7, 7)
                canvas.box("black", x + 1.75, self.y(wire), 3.5, 7)
            else:
                canvas.shape("white" if mark == "0" else "black", circle, x, self.y(wire), 3)
            if mark == "j":
                canvas.text(x + 5, self.y(wire) - 8, "qubit j", NOTE_SIZE, "left", _FAINT)
        if symbol.kind not in ("not", "swap"):
            self._box(symbol, x)
            return
        for y in map(self.y, symbol.targets):
            if symbol.kind == "not":
                canvas.shape("white", circle, x, y, 6)
            for dx, dy in ((6, 0), (0, 6)) if symbol.kind == "not" else ((4, 4), (4, -4)):
                canvas.line("detail", (x - dx, y - dy), (x + dx, y + dy))

    def _box(self, symbol: Symbol, x: float) -> None:
        canvas, lines, width = self.canvas, layout.box_lines(symbol), layout.symbol_width(symbol)
        first, last, left = min(symbol.targets), max(symbol.targets), x - width / 2
        y = self.y((first + last) / 2)
        height = PITCH * (last - first) + BOX_HEIGHT + 3 * (len(lines) > 1)
        if symbol.repeated:
            canvas.box("shadow", x + 2.5, y + 2.5, width, height)
        canvas.box(_fill(symbol), x, y, width, height)
        for wire in range(first, last + 1):
            if wire not in symbol.targets:
                canvas.line("passing", (left, self.y(wire)), (left + width, self.y(wire)))
            elif port := symbol.targets[wire]:
                canvas.text(left + 3, self.y(wire), port, PORT_SIZE, "left", _FAINT)
        named = layout.named_wires(symbol)
        spacing = LINE_HEIGHT if len(named) == 1 else LINE_HEIGHT + 3
        for k, line in enumerate(lines):
            y = self.y((named[0] + named[-1]) / 2) + spacing * (k - (len(lines) - 1) / 2)
            canvas.text(x + layout.indent(symbol) / 2, y, line, NOTE_SIZE if k else NAME_SIZE)


def _fill(symbol: Symbol) -> str:
    name = symbol.lines[0]
    if symbol.kind != "block":
        return "gate"
    if "exp(" in name:
        return "evolution"
    return "state" if "⟩" in name or name.startswith(("load", "QRAM", "√(")) else "other"
