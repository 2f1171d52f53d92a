"""Costs as plain-text tables. A figure that is an estimate carries a tilde."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from qsvm_circuits.common.text_table import aligned

Figures = Mapping[str, Any]  # as Resources.as_dict gives them

COLUMNS = {
    "qubits": "qubits",
    "one_qubit": "1-qubit",
    "two_qubit": "2-qubit",
    "toffolis": "Toffoli",
    "cx": "as CX",
    "t_gates": "T",
    "depth": "depth",
    "resets": "resets",
    "copies": "copies",
    "qram_queries": "queries",
}
RUN_COLUMNS = {
    "circuits": ("circuits", "Circuits to train and classify one row"),
    "shots": ("shots", "Shots of each, on average"),
    "success_probability": ("success", "Success probability"),
    "total_cx": ("total CX", "CX in all shots"),
    "total_toffolis": ("total Toffoli", "Toffolis in all shots"),
}
ESTIMATE_NOTE = "~ marks an estimate."
_UNITS = {"µs": 1e-6, "ms": 1e-3, "s": 1, "hours": 3600, "days": 86_400, "years": 31_557_600}
_DETAILS = ("one_qubit", "two_qubit", "t_gates", "resets")  # left out of costs side by side


def number(value: float) -> str:
    """Return a figure in full up to a million, and to three digits beyond."""
    if isinstance(value, int) and value < 10**6:
        return f"{value:,}"
    return f"{value:.2e}".replace("e+0", "e").replace("e+", "e") if value > 1 else f"{value:.3g}"


def duration(seconds: float) -> str:
    """Return a time in the largest unit that it fills."""
    filled = [(unit, size) for unit, size in _UNITS.items() if seconds >= size]
    unit, size = filled[-1] if filled else ("ns", 1e-9)
    value = float(f"{seconds / size:.3g}")
    return f"{number(value) if value >= 1e6 else f'{value:,g}'} {unit}"


def cell(figures: Figures, name: str) -> str:
    """Return one figure, marked if it is an estimate."""
    value = figures[name]
    return "~" * bool(value and name in figures["estimated"]) + number(value)


def by_block(total: Figures, levels: int) -> str:
    """Return the total, and below it each kind of block with all its uses added up."""
    names = [name for name in COLUMNS if total[name] or name == "two_qubit"]

    def rows(figures: Figures, level: int) -> Iterator[list[str]]:
        for block in figures["blocks"] if level <= levels else ():
            label = "  " * level + block["label"]
            yield [label, number(block["uses"]), *(cell(block, name) for name in names)]
            yield from rows(block, level + 1)

    header = ["", "uses", *(COLUMNS[name] for name in names)]
    table = [header, ["total", "", *(cell(total, name) for name in names)], *rows(total, 1)]
    lines = [total["title"], "", aligned(table, text_columns=1), ""]
    if total["shots"] is not None:
        lines += [f"{title}: {cell(total, name)}" for name, (_, title) in RUN_COLUMNS.items()]
    if pairs := [(list(map(repr, pair["classes"])), pair) for pair in total["pairs"]]:
        lines += ["", side_by_side(["class", "against"], pairs), ""]
    return "\n".join([*lines, ESTIMATE_NOTE])


def side_by_side(headings: list[str], costs: Sequence[tuple[list[str], Figures]]) -> str:
    """Return a line for each cost, after the words that name it. One that is refused says why."""
    counted = [figures for _, figures in costs if "refused" not in figures]
    titles = COLUMNS | {name: title for name, (title, _) in RUN_COLUMNS.items()}
    names = [n for n in titles if n not in _DETAILS and any(figures[n] for figures in counted)]
    rows = [[*headings, *(titles[name] for name in names)]]
    for words, figures in costs:
        refused = figures.get("refused")
        rows.append([*words, *([refused] if refused else (cell(figures, n) for n in names))])
    return aligned(rows, text_columns=len(headings))
