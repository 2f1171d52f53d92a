"""Every solver and loader in one table, and the three published costs side by side."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from qsvm_circuits import registry
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.analysis.counting.tables import ESTIMATE_NOTE, duration, number, side_by_side
from qsvm_circuits.analysis.model_costs import Resources, binary_resources
from qsvm_circuits.analysis.physical import PhysicalCost
from qsvm_circuits.analysis.sizes import Sizes, check_sizes
from qsvm_circuits.common.progress import progress
from qsvm_circuits.common.text_table import aligned
from qsvm_circuits.estimators.estimator import QSVMEstimator

Choice = tuple[str, str]  # a solver and a loader
Costs = dict[Choice, Resources | str]  # the text is the reason why there is no cost

CHOICES = [
    (solver, loader)
    for solver in registry.KINDS["solver"]
    for loader in registry.KINDS["loader"]
    if loader == "rotations" or registry.find("solver", solver).loads_rows
]
_PUBLISHED = {
    ("kernel", "qram"): ("quantum kernel", "M³ + M² log N / ε"),
    ("hhl", "qram"): ("full algorithm", "κ³ ε⁻³ log MN"),
}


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


@dataclass(frozen=True, repr=False)
class Comparison:
    """The cost with each (solver, loader), or the reason why there is none. It prints as tables."""

    title: str
    choices: Costs
    published: list[PublishedCost]

    def as_dict(self) -> dict[str, Any]:
        """Return every figure as plain data."""
        published = [cost._asdict() for cost in self.published]
        return {"title": self.title, "choices": _plain(self.choices), "published": published}

    def physical(self, *args: float, **machine: float) -> PhysicalComparison:
        """Return ``Resources.physical``, with these arguments, for every choice."""
        costs = {
            choice: cost if isinstance(cost, str) else cost.physical(*args, **machine)
            for choice, cost in self.choices.items()
        }
        return PhysicalComparison(self.title, costs)

    def __repr__(self) -> str:
        choices = [([each["solver"], each["loader"]], each) for each in _plain(self.choices)]
        published = [["", "published order", "classical steps", "runs", "gate layers", "copies"]]
        for method, order, *values in self.published:
            published.append([method, order, *("~" * bool(n) + number(n) for n in values)])
        return "\n\n".join(
            [
                f"One run of one circuit, for {self.title}:",
                side_by_side(["solver", "loader"], choices),
                "To train and classify one row, with all shots, once the QRAM is filled:",
                aligned(published, text_columns=2),
                ESTIMATE_NOTE,
            ]
        )


@dataclass(frozen=True, repr=False)
class PhysicalComparison:
    """The machine that each (solver, loader) would need, or the reason why there is no estimate."""

    title: str
    choices: dict[Choice, PhysicalCost | str]

    def as_dict(self) -> dict[str, Any]:
        """Return every figure as plain data."""
        return {"title": self.title, "choices": _plain(self.choices)}

    def __repr__(self) -> str:
        rows, assumed = [["solver", "loader", "qubits", "distance", "factories", "time"]], ""
        for choice, cost in self.choices.items():
            if isinstance(cost, str):
                rows.append([*choice, cost])
                continue
            sizes = map(number, (cost.qubits, cost.code_distance, cost.factories))
            rows.append([*choice, *(f"~{each}" for each in (*sizes, duration(cost.seconds)))])
            assumed = cost.notes
        title = f"On a surface code, with all shots for one row, for {self.title}:"
        return "\n\n".join([title, aligned(rows, text_columns=2), assumed])


def compare(problem: Sizes | QSVMEstimator) -> Comparison:
    """Return the cost of every solver with every loader.

    Args:
        problem: Sizes alone, or a planned or fitted two-class model, on whose data and ``tol``
            the other solvers and loaders are then sized.
    """
    if isinstance(problem, QSVMEstimator):
        parts, tol, condition = CircuitParts(problem), problem.goal_.tol, ""
        rows, features = parts.problem.rows.shape
        costs = _costs(
            CHOICES, lambda solver, loader: binary_resources(parts.model_of(solver, loader))
        )
    else:
        sizes = check_sizes(problem)
        rows, features, tol = sizes.rows, sizes.features, sizes.tol
        costs, condition = _costs(CHOICES, sizes.resources), f", condition {sizes.condition:g}"
    title = f"{rows:,} rows × {features:,} features{condition}, tol {tol:g}"
    return Comparison(title, costs, _published(rows, features, costs))


def published_costs(sizes: Sizes) -> list[PublishedCost]:
    """Return the three costs on this library's counts, less any that is out of reach."""
    check_sizes(sizes)
    return _published(sizes.rows, sizes.features, _costs(_PUBLISHED, sizes.resources))


def _plain(choices: Mapping[Choice, Any]) -> list[dict[str, Any]]:
    return [
        {"solver": solver, "loader": loader}
        | ({"refused": cost} if isinstance(cost, str) else cost.as_dict())
        for (solver, loader), cost in choices.items()
    ]


def _costs(choices: Iterable[Choice], cost_of: Callable[[str, str], Resources]) -> Costs:
    costs: Costs = {}
    for choice in progress(choices, "Counting"):
        try:
            costs[choice] = cost_of(*choice)
        except ValueError as refusal:  # a limit, a tol out of reach, or a kernel not taken
            costs[choice] = str(refusal)
    return costs


def _published(rows: int, features: int, costs: Costs) -> list[PublishedCost]:
    published = [PublishedCost("classical", "M²(M + N)", rows**2 * (rows + features))]
    for choice, names in _PUBLISHED.items():
        if isinstance(cost := costs[choice], Resources):
            solve = rows**3 if choice[0] == "kernel" else 0
            total = cost.total
            published.append(PublishedCost(*names, solve, cost.runs, total.depth, total.copies))
    return published
