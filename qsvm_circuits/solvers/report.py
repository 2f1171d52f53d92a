"""What a fit and a prediction report."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array


@dataclass(frozen=True)
class Report:
    """How a model was trained. With several classes each figure is that of the worst pair.

    Attributes:
        solver: The solver's name.
        engine: The name of the simulator, such as ``"subspace"``, or of the device.
        loader: The loader's name.
        qubits: The width of the classification circuit.
        error: The relative 2-norm error of ``target`` against the exact LS-SVM.
        classical_help: What was computed classically.
        clock_qubits: Phase-estimation qubits, where there are any.
        copies: Copies of K / tr K that one run of the circuit burns.
        success_probability: The chance that the training circuit's flag reads 1 and its other
            work reads 0; a lower bound where copies are burnt.
        settings: The settings that were given or chosen; with several classes, see each of
            ``estimators_``.
    """

    solver: str
    engine: str
    loader: str
    qubits: int
    error: float
    classical_help: tuple[str, ...]
    clock_qubits: int = 0
    copies: int = 0
    success_probability: float = 1.0
    settings: dict[str, Any] = field(default_factory=dict)

    @staticmethod
    def worst(reports: Sequence[Report]) -> Report:
        """Return one report for several pairs of classes."""
        return replace(
            reports[0],
            engine=_names([report.engine for report in reports]),
            qubits=max(report.qubits for report in reports),
            error=max(report.error for report in reports),
            clock_qubits=max(report.clock_qubits for report in reports),
            copies=max(report.copies for report in reports),
            success_probability=min(report.success_probability for report in reports),
            settings=reports[0].settings if len(reports) == 1 else {},
        )


@dataclass(frozen=True)
class Decisions:
    """Decision values f(x): one a row or, with several classes, one a row and pair of classes.

    Attributes:
        values: f(x) on its true scale.
        standard_errors: Their shot noise; zero for exact probabilities.
        engine: What ran the circuits.
    """

    values: Array
    standard_errors: Array
    engine: str

    @property
    def unresolved(self) -> int:
        """How many values lie within two standard errors of zero, so that the sign is open."""
        return int(np.count_nonzero(np.abs(self.values) < 2 * self.standard_errors))

    @staticmethod
    def columns(pairs: Sequence[Decisions]) -> Decisions:
        """Return the decisions of several pairs of classes side by side."""
        return Decisions(
            np.column_stack([pair.values for pair in pairs]),
            np.column_stack([pair.standard_errors for pair in pairs]),
            _names([pair.engine for pair in pairs]),
        )


def check_squares(sizes: Array) -> None:
    """Refuse the first new row whose length has overflowed."""
    if not (finite := np.isfinite(sizes)).all():
        raise ValueError(f"Row {finite.argmin()} holds values too large to square.")


def _names(engines: list[str]) -> str:
    return ", ".join(dict.fromkeys(engines))
