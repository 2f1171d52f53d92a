"""Every solver and loader in one table, and the three published costs side by side."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from qsvm_circuits import registry
from qsvm_circuits.analysis import cost_tables
from qsvm_circuits.analysis.cost_tables import COLUMNS, RUN_COLUMNS, aligned, cell, number
from qsvm_circuits.analysis.resources import Resources
from qsvm_circuits.analysis.sizes import Sizes
from qsvm_circuits.limits import LimitError
from qsvm_circuits.progress import progress

CHOICES = [
    (solver, loader)
    for solver in registry.KINDS["solver"]
    for loader in registry.KINDS["loader"]
    if solver != "compiled" or loader == "rotations"  # it loads no rows
]


class PublishedCost(NamedTuple):
    """One of the three ways to train in Rebentrost, Mohseni and Lloyd, and to classify one row.

    Attributes:
        method: Its name.
        order: The order of its cost.
        classical: Its classical operations: that order with a constant of 1.
        runs: The runs of a circuit: circuits times shots.
        layers: The gate layers of all those runs, with a QRAM.
        copies: The copies of K / tr K in all those runs.
    """

    method: str
    order: str
    classical: int
    runs: int = 0
    layers: int = 0
    copies: int = 0


def published_costs(sizes: Sizes) -> list[PublishedCost]:
    """Return the three costs on this library's counts; the last only if "hhl" reaches them."""

    def quantum(solver: str) -> tuple[int, int, int]:
        cost = sizes.resources(solver, "qram")
        runs = cost.circuits * (cost.shots or 1)
        return runs, runs * cost.depth, runs * cost.copies

    M, N = sizes.rows, sizes.features
    costs = [PublishedCost("classical", "M²(M + N)", M**2 * (M + N))]
    with suppress(LimitError):
        costs.append(PublishedCost("quantum kernel", "M³ + M² log N / ε", M**3, *quantum("kernel")))
        costs.append(PublishedCost("full algorithm", "κ³ ε⁻³ log MN", 0, *quantum("hhl")))
    return costs


@dataclass(frozen=True, repr=False)
class Comparison:
    """The cost with each (solver, loader), or the reason why there is none. It prints as tables."""

    sizes: Sizes
    choices: dict[tuple[str, str], Resources | str]
    published: list[PublishedCost]

    def as_dict(self) -> dict[str, Any]:
        """Return every figure as plain data."""
        choices = [
            {"solver": solver, "loader": loader}
            | ({"refused": cost} if isinstance(cost, str) else cost.as_dict())
            for (solver, loader), cost in self.choices.items()
        ]
        published = [cost._asdict() for cost in self.published]
        return {**vars(self.sizes), "choices": choices, "published": published}

    def __repr__(self) -> str:
        columns = {n: title for n, title in (COLUMNS | RUN_COLUMNS).items() if n not in _LEFT_OUT}
        choices = [["solver", "loader", *columns.values()]]
        for figures in self.as_dict()["choices"]:
            refused = figures.get("refused")
            cells = [refused] if refused else [cell(figures, name) for name in columns]
            choices.append([figures["solver"], figures["loader"], *cells])
        published = [["", "published order", "classical steps", "runs", "gate layers", "copies"]]
        for method, order, *values in self.published:
            published.append([method, order, *("~" * bool(n) + number(n) for n in values)])
        return "\n\n".join(
            [
                _TITLE.format(**vars(self.sizes)),
                aligned(choices, text_columns=2),
                "To train and classify one row, all shots included; the QRAM is not yet filled:",
                aligned(published, text_columns=2),
                cost_tables.ESTIMATE_NOTE,
            ]
        )


_LEFT_OUT = ("one_qubit", "two_qubit", "resets")
_TITLE = (
    "One run of one circuit, for {rows:,} rows × {features:,} features, "
    "condition {condition:g}, tol {tol:g}:"
)


def compare(sizes: Sizes) -> Comparison:
    """Return the estimated cost of every solver with every loader."""
    choices: dict[tuple[str, str], Resources | str] = {}
    for choice in progress(CHOICES, "Counting"):
        try:
            choices[choice] = sizes.resources(*choice)
        except LimitError as error:
            choices[choice] = str(error)
    return Comparison(sizes, choices, published_costs(sizes))
