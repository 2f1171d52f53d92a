"""Costs as plain-text tables. A figure that is an estimate carries a tilde."""

from collections.abc import Iterator, Mapping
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
RUN_COLUMNS = {"circuits": "circuits", "shots": "shots", "success_probability": "success"}
ESTIMATE_NOTE = "~ marks an estimate."
_DETAILS = ("one_qubit", "two_qubit", "resets")  # left out where costs stand side by side


def number(value: float) -> str:
    """Return a figure in full up to a million, and to three digits beyond."""
    if isinstance(value, int) and value < 10**6:
        return f"{value:,}"
    return f"{value:.2e}".replace("e+0", "e").replace("e+", "e") if value > 1 else f"{value:.3g}"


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
        titles = ("Circuits to train and classify one row", "Shots of each", "Success probability")
        lines += [f"{t}: {cell(total, name)}" for t, name in zip(titles, RUN_COLUMNS, strict=True)]
    if pairs := [(list(map(repr, pair["classes"])), pair) for pair in total["pairs"]]:
        lines += ["", side_by_side(["class", "against"], pairs), ""]
    return "\n".join([*lines, ESTIMATE_NOTE])


def side_by_side(headings: list[str], costs: list[tuple[list[str], Figures]]) -> str:
    """Return a line for each cost, after the words that name it. One that is refused says why."""
    counted = [figures for _, figures in costs if "refused" not in figures]
    titles = {n: t for n, t in (COLUMNS | RUN_COLUMNS).items() if n not in _DETAILS}
    names = [name for name in titles if any(figures[name] for figures in counted)]
    rows = [[*headings, *(titles[name] for name in names)]]
    for words, figures in costs:
        refused = figures.get("refused")
        rows.append([*words, *([refused] if refused else (cell(figures, n) for n in names))])
    return aligned(rows, text_columns=len(headings))
