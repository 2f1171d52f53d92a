"""What a study found, as data and as a table."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import compress
from statistics import fmean, median, stdev
from typing import Any

import pandas as pd

from qsvm_circuits.common.text_table import aligned
from qsvm_circuits.common.wording import counted
from qsvm_circuits.estimators.classifier import QSVMClassifier

type Scores = dict[str, Any]  # of one fold, named as in a Point

QUANTUM, EXACT, SVC = "quantum", "exact", "svc"
TITLES = {
    QUANTUM: "quantum LS-SVM",
    EXACT: "exact LS-SVM",
    SVC: "scikit-learn SVC",
    "clock_qubits": "clock qubits",
    "copies": "copies allowed",
    "cutoff": "eigenvalue cut-off",
    "degree": "degree",
    "shots": "shots a row",
    "rows_kept": "rows kept",
}
_COUNTED = ("title", "qubits", "copies", "two_qubit", "toffolis", "cx", "t_gates", "shots")
_JOINS: dict[str, Any] = dict.fromkeys(("accuracy", "training_accuracy", "decision_error"), fmean)
_JOINS |= {"shots_needed": median, "clock_qubits": max, "copies": max, "degree": max}
_FORMS = {"copies": ".0e", "shots": ".0e", "degree": ",", "rows_kept": ","}
_HEADER = "|held out, %|training|f off by, %|clock|copies|degree|shots needed"


@dataclass(frozen=True)
class Point:
    """One model's scores over all folds.

    Attributes:
        setting: What was varied, or else ``"quantum"``, ``"exact"`` or ``"svc"``.
        value: The setting's value; copies and rows count for each pair of classes.
        accuracy: The mean accuracy on held-out rows.
        standard_error: That mean's standard error, from the spread of the folds.
        training_accuracy: The mean accuracy on the folds' training rows, pruned ones included.
        decision_error: The mean relative 2-norm distance of held-out f from the exact LS-SVM's.
        shots_needed: The shots a row that bring the standard error down to a tenth of this model's
            own median |f|: the median over folds, for the worst pair of classes. 1e32 stands
            for that or more.
        clock_qubits, copies, degree: The most that any fold's circuit took.
    """

    setting: str
    value: float | None
    accuracy: float
    standard_error: float
    training_accuracy: float
    decision_error: float | None = None
    shots_needed: float | None = None
    clock_qubits: int | None = None
    copies: int | None = None
    degree: int | None = None


def over_folds(setting: str, value: float | None, folds: Sequence[Scores]) -> Point:
    """Return the point that sums up each fold's scores."""
    known = {name: [fold[name] for fold in folds if fold[name] is not None] for name in folds[0]}
    joined = {name: _JOINS[name](figures) for name, figures in known.items() if figures}
    spread = stdev(known["accuracy"]) / math.sqrt(len(folds))
    return Point(setting, value, standard_error=spread, **joined)


@dataclass(frozen=True, kw_only=True, repr=False)
class Study:
    """The result of ``run_study``. Printed, it is a table.

    Attributes:
        options: The classifier's options that stayed fixed.
        points: The three baselines, then each sweep.
        skipped: What could not be measured, and why.
        cost: See ``cost_of``; it is for the model of all rows.
    """

    name: str
    rows: int
    features: int
    classes: list[Any]
    folds: int
    options: dict[str, Any]
    engine: str
    classical_help: tuple[str, ...]
    points: list[Point]
    skipped: list[str]
    cost: dict[str, Any]

    def of(self, setting: str) -> list[Point]:
        """Return the points of one sweep, or the one point of a baseline."""
        return [point for point in self.points if point.setting == setting]

    @property
    def settings(self) -> list[str]:
        """The settings that were varied."""
        return list(dict.fromkeys(p.setting for p in self.points if p.value is not None))

    def as_dict(self) -> dict[str, Any]:
        """Return everything as plain data."""
        plain = {
            name: value if isinstance(value, str | int | float | None) else repr(value)
            for name, value in self.options.items()
        }
        return asdict(self) | {"options": plain}

    def frame(self) -> pd.DataFrame:
        """Return a row for each point."""
        frame = pd.DataFrame(map(asdict, self.points))
        return frame.astype(dict.fromkeys(("clock_qubits", "copies", "degree"), "Int64"))

    def heading(self) -> str:
        """Return one line on the data and the method."""
        return (
            f"{self.name}: {self.rows:,} rows, {counted(self.features, 'feature')}, "
            f"{len(self.classes)} classes; {self.options['kernel']} kernel, "
            f"C = {self.options['C']:g}; "
            f"{self.folds} folds on the {self.engine} engine"
        )

    def __repr__(self) -> str:
        rows = [tuple(_HEADER.split("|"))]
        rows += [_cells(TITLES[p.setting], p) for p in self.points if p.value is None]
        for setting in self.settings:
            form = _FORMS.get(setting, "g")
            rows += [(), (TITLES[setting],)]
            rows += [_cells(f"  {point.value:{form}}", point) for point in self.of(setting)]
        filled = [bool(cell) for cell in rows[1]]  # the solver's own line
        table = aligned([tuple(compress(row, filled)) for row in rows], text_columns=1)
        return "\n".join([self.heading(), "", table, "", *_cost_lines(self.cost), *self.skipped])


def cost_of(model: QSVMClassifier) -> dict[str, Any]:
    """Return the main figures of ``model.resources()``, and the rank of the largest K."""
    figures = model.resources().as_dict()
    pairs: list[Any] = model.models_
    largest = max(pairs, key=lambda pair: len(pair.problem.labels))
    rank = len(largest.loader.features.eigenbasis[0])
    return {name: figures[name] for name in _COUNTED} | {"rank": rank}


def _cells(title: str, point: Point) -> tuple[str, ...]:
    return (
        title,
        f"{100 * point.accuracy:.1f} ± {100 * point.standard_error:4.1f}",
        f"{100 * point.training_accuracy:.1f}",
        "" if point.decision_error is None else _percent(point.decision_error),
        str(point.clock_qubits or ""),
        f"{point.copies:.1e}" if point.copies else "",
        f"{point.degree:,}" if point.degree else "",
        f"{point.shots_needed:.1e}" if point.shots_needed else "",
    )


def _percent(share: float) -> str:
    return f"{100 * share:,.{2 if share < 0.1 else 0}f}"


def _cost_lines(cost: dict[str, Any]) -> list[str]:
    copies = f", {cost['copies']:.1e} copies" if cost["copies"] else ""
    return [
        "A real run, trained on every row",
        f"  {cost['title']}; K has rank {cost['rank']:,}",
        f"  {cost['qubits']:,} qubits{copies} and {cost['cx']:.1e} CX a shot",
        f"  {cost['shots']:.1e} shots a row for a standard error of 0.1 in f",
    ]
