"""Where a diagram's symbols go on the page. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from qsvm_circuits.analysis.diagram.symbols import Diagram, Symbol

PITCH, GAP, PADDING = 30.0, 9.0, 6.0
NAME_SIZE, NOTE_SIZE, PORT_SIZE, LINE_HEIGHT = 10.0, 8.5, 7.0, 11.0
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
