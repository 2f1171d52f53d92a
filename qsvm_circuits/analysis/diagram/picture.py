"""A diagram as a picture.

Qiskit's own picture drawer cannot bundle qubits, let a wire pass a block or bracket a loop, and
it works through pyplot.
"""

import textwrap

from matplotlib.path import Path

from qsvm_circuits.analysis.diagram import layout
from qsvm_circuits.analysis.diagram.canvas import LOOP_INK, Canvas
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
from qsvm_circuits.analysis.figures import printable

_MARGIN, _ROW_GAP, _TITLE_SIZE, _TITLE_LINE = 10.0, 18.0, 11.0, 15.0
_FAINT = "#52606d"


def picture_of(diagram: Diagram, title: str | None, inches: float | None) -> Canvas:
    """Return the picture of a diagram, folded and if need be shrunk to a width in ``inches``."""
    left = _MARGIN + PADDING + max(text_width(wire.label, NAME_SIZE) for wire in diagram.wires)
    widest = max(wire.size for wire in diagram.wires)
    lead = 0 if widest == 1 else 8 + text_width(f"{widest:,}", NOTE_SIZE)
    rows = layout.rows_of(diagram, inches and 72 * inches - left - lead - _MARGIN)
    width = max(left + lead + max(map(layout.row_width, rows)) + _MARGIN, 72 * (inches or 0))

    canvas, top = Canvas(), _MARGIN
    if title:
        for line in _wrapped(printable(title), width if inches else max(width, 300)):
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
    canvas.width, canvas.height = width, top - _ROW_GAP + _MARGIN
    canvas.scale = 72 * inches / width if inches else 1.0
    return canvas


def _wrapped(title: str, width: float) -> list[str]:
    letters = int(width / (0.56 * _TITLE_SIZE))
    return [line for part in title.splitlines() for line in textwrap.wrap(part, letters)]


class _Row:
    """One row of the picture, whose first wire lies at height ``top``."""

    def __init__(self, canvas: Canvas, top: float) -> None:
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
                    self.canvas.text(left + 4, y, symbol.lines[0], NAME_SIZE, "left", LOOP_INK)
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
