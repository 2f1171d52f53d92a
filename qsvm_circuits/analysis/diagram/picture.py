"""A diagram as a picture. Lengths are in points.

Qiskit's own picture drawer cannot bundle qubits, let a wire pass a block or bracket a loop, and
it works through pyplot.
"""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from qsvm_circuits.analysis.diagram.canvas import LOOP_INK, Canvas
from qsvm_circuits.analysis.diagram.symbols import Diagram, Symbol
from qsvm_circuits.analysis.figures import printable

PITCH, GAP, PADDING = 30.0, 9.0, 6.0
NAME_SIZE, NOTE_SIZE, PORT_SIZE, LINE_HEIGHT = 10.0, 8.5, 7.0, 11.0
BOX_HEIGHT, METER_WIDTH = 22.0, 24.0
_ROW_WIDTH = 920.0
_MARGIN, _ROW_GAP, _TITLE_SIZE, _TITLE_LINE = 10.0, 18.0, 11.0, 15.0
_FAINT = "#52606d"


@dataclass
class Column:
    """Symbols above one another."""

    symbols: list[Symbol] = field(default_factory=list)
    width: float = 0.0


def picture_of(diagram: Diagram, title: str | None, inches: float | None) -> Canvas:
    """Return the picture of a diagram, folded and if need be shrunk to a width in ``inches``."""
    left = _MARGIN + PADDING + max(text_width(wire.label, NAME_SIZE) for wire in diagram.wires)
    widest = max(wire.size for wire in diagram.wires)
    lead = 0 if widest == 1 else 8 + text_width(f"{widest:,}", NOTE_SIZE)
    rows = rows_of(diagram, inches and 72 * inches - left - lead - _MARGIN)
    width = max(left + lead + max(map(row_width, rows)) + _MARGIN, 72 * (inches or 0))

    canvas, top = Canvas(), _MARGIN
    if title:
        letters = int((width if inches else max(width, 300)) / (0.56 * _TITLE_SIZE))
        parts = printable(title).splitlines()
        for line in [line for part in parts for line in textwrap.wrap(part, letters)]:
            canvas.text(_MARGIN, top + _TITLE_LINE / 2, line, _TITLE_SIZE, align="left")
            width = max(width, text_width(line, _TITLE_SIZE) + 2 * _MARGIN)
            top += _TITLE_LINE
        top += PADDING
    loops: list[Symbol] = []
    for columns in rows:
        row = _Row(canvas, top + PITCH / 2)
        end = width - _MARGIN if len(rows) > 1 else left + lead + row_width(columns)
        row.symbols(columns, left + lead, end, loops)
        row.wires(diagram, left, end, last=columns is rows[-1])
        top += PITCH * len(diagram.wires) + _ROW_GAP
    canvas.width, canvas.height = width, top - _ROW_GAP + _MARGIN
    canvas.scale = 72 * inches / width if inches else 1.0
    return canvas


def rows_of(diagram: Diagram, room: float | None = None) -> list[list[Column]]:
    """Push each symbol as far left as it goes, and fold the columns into rows.

    The rows fill the ``room``, or without one are about equally long.
    """
    columns: list[Column] = []
    free = [0] * len(diagram.wires)
    for symbol in diagram.symbols:
        span = symbol.span
        position = max(free[span.start : span.stop])
        free[span.start : span.stop] = [position + 1] * len(span)
        if position == len(columns):
            columns.append(Column())
        columns[position].symbols.append(symbol)
        columns[position].width = max(columns[position].width, symbol_width(symbol))

    total = row_width(columns)
    even = total / -(-total // _ROW_WIDTH)
    rows: list[list[Column]] = [[]]
    reached = 0.0
    for piece in _pieces(columns, room or _ROW_WIDTH / 2):
        closing, width = piece[0].symbols[0].kind == "end", row_width(piece) - GAP
        full = reached + width / 2 > even * len(rows)
        if room is not None:
            full = row_width(rows[-1]) + width > room
        if full and rows[-1] and not closing:
            rows.append([])
        rows[-1] += piece
        reached += width
    return rows


def _pieces(columns: list[Column], longest: float) -> Iterator[list[Column]]:
    """Yield the columns one by one, but those of a short loop together, so that it stays whole."""
    piece, open_loops = [], 0
    for column in columns:
        piece.append(column)
        kinds = [symbol.kind for symbol in column.symbols]
        if not (open_loops := open_loops + kinds.count("begin") - kinds.count("end")):
            yield from [piece] if row_width(piece) < longest else ([each] for each in piece)
            piece = []


def row_width(columns: list[Column]) -> float:
    """Return the length of wire under these columns."""
    return GAP + sum(column.width + GAP for column in columns)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """Measure one line of text."""
    font = FontProperties(size=size)
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]


def named_wires(symbol: Symbol) -> list[int]:
    """Return the longest run of adjacent targets, across which a box's name is written."""
    ordered = enumerate(sorted(symbol.targets))
    runs = ([wire for _, wire in run] for _, run in groupby(ordered, lambda p: p[1] - p[0]))
    return max(runs, key=len)


def box_lines(symbol: Symbol) -> tuple[str, ...]:
    """Return a box's text, its notes on one line where it is too low for more."""
    name, *notes = symbol.lines
    if len(named_wires(symbol)) == 1 and len(notes) > 1:
        return name, ", ".join(notes)
    return symbol.lines


def symbol_width(symbol: Symbol) -> float:
    """Return the room that a symbol takes along the wires."""
    if symbol.kind in ("not", "swap", "begin"):
        return 12.0 if symbol.kind != "begin" else 2.0
    if symbol.kind in ("measure", "end"):
        start = METER_WIDTH if symbol.kind == "measure" else 0
        return start + PADDING + text_width(symbol.lines[0], NAME_SIZE)
    name, *notes = box_lines(symbol)
    text = max([text_width(name, NAME_SIZE), *(text_width(n, NOTE_SIZE) for n in notes)])
    ports = max(text_width(port, PORT_SIZE) if port else 0 for port in symbol.targets.values())
    return max(BOX_HEIGHT, 2 * PADDING + max(text + indent(symbol), ports))


def indent(symbol: Symbol) -> float:
    """Return the room that the names of a block's wires take to the left of its own."""
    wires, reach = named_wires(symbol), len(symbol.lines) * LINE_HEIGHT / PITCH
    beside = [symbol.targets[w] for w in wires if abs(w - (wires[0] + wires[-1]) / 2) < reach]
    return max((text_width(port, PORT_SIZE) + 2 for port in beside if port), default=0)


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
        canvas, lines, width = self.canvas, box_lines(symbol), symbol_width(symbol)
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
        named = named_wires(symbol)
        spacing = LINE_HEIGHT if len(named) == 1 else LINE_HEIGHT + 3
        for k, line in enumerate(lines):
            y = self.y((named[0] + named[-1]) / 2) + spacing * (k - (len(lines) - 1) / 2)
            canvas.text(x + indent(symbol) / 2, y, line, NOTE_SIZE if k else NAME_SIZE)


def _fill(symbol: Symbol) -> str:
    name = symbol.lines[0]
    if symbol.kind != "block":
        return "gate"
    if "exp(" in name:
        return "evolution"
    return "state" if "⟩" in name or name.startswith(("load", "QRAM", "√(")) else "other"
