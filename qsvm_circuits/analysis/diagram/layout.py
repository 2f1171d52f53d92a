"""Where a diagram's symbols go on the page. Lengths are in points."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from qsvm_circuits.analysis.diagram.symbols import Diagram, Symbol

PITCH, GAP, PADDING = 30.0, 9.0, 6.0
NAME_SIZE, NOTE_SIZE, PORT_SIZE, LINE_HEIGHT = 10.0, 8.0, 6.5, 11.0
BOX_HEIGHT, METER_WIDTH = 22.0, 24.0
_ROW_WIDTH = 920.0


@dataclass
class Column:
    """Symbols above one another."""

    symbols: list[Symbol] = field(default_factory=list)
    width: float = 0.0


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """Measure one line of text."""
    font = FontProperties(family="DejaVu Sans", size=size)
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]


def boxes(symbol: Symbol) -> list[list[int]]:
    """Split a symbol's targets into runs of adjacent wires, the one that carries the name first."""
    ordered = enumerate(sorted(symbol.targets))
    runs = [[wire for _, wire in run] for _, run in groupby(ordered, lambda p: p[1] - p[0])]
    return sorted(runs, key=len, reverse=True)


def port_width(symbol: Symbol) -> float:
    """Return the room that the names of a block's wires take at its left edge."""
    widest = max(text_width(port, PORT_SIZE) if port else 0 for port in symbol.targets.values())
    return widest and widest + 2


def box_lines(symbol: Symbol) -> tuple[str, ...]:
    """Return a box's text, its notes on one line where it is too low for more."""
    name, *notes = symbol.lines
    if len(boxes(symbol)[0]) == 1 and len(notes) > 1:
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
    widest = max([text_width(name, NAME_SIZE), *(text_width(n, NOTE_SIZE) for n in notes)])
    return max(BOX_HEIGHT, widest + 2 * PADDING + port_width(symbol))


def rows_of(diagram: Diagram) -> list[list[Column]]:
    """Push each symbol as far left as it goes, and fold the columns into rows of even length."""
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
    for column in columns:
        closing = column.symbols[0].kind == "end"
        if rows[-1] and not closing and reached + column.width / 2 > even * len(rows):
            rows.append([])
        rows[-1].append(column)
        reached += column.width + GAP
    return rows


def row_width(columns: list[Column]) -> float:
    """Return the length of wire under these columns."""
    return GAP + sum(column.width + GAP for column in columns)
