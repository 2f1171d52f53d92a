"""Costs from sizes alone.

Each solver sizes itself, as it would for any data, on a small system with the given condition
number. Its clock or degree is then put on blank rows of the given shape, and that circuit is
counted.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy.fft import dct
from scipy.optimize import brentq

from qsvm_circuits import registry
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.analysis.counting.gate_count import count
from qsvm_circuits.analysis.counting.placeholders import CountedQRAM, blank_rows, on_loader, ones
from qsvm_circuits.analysis.model_costs import Resources, describe, kernel_runs, runs
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive
from qsvm_circuits.common.limits import MAX_FEATURES, LimitError
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from qsvm_circuits.problem.modes import Modes
from qsvm_circuits.solvers.compiled import MAX_COMPILED_ROWS, Compiled
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from qsvm_circuits.solvers.fitted_clock import MAX_FITTED_MODES
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits
from qsvm_circuits.solvers.solver import PrecisionError

MAX_COUNTED_ROWS = 10**9
MIN_CONDITION, MAX_CONDITION = 4, 1e12
_EIGENVALUES = 8


@dataclass(frozen=True)
class Sizes:
    """A problem of which only the sizes are known, with a linear kernel and an intercept.

    Args:
        rows: M.
        features: N.
        condition: tr F over the smallest eigenvalue, in size, that must be inverted: the κ_eff of
            Rebentrost, Mohseni and Lloyd, since the circuits see F / tr F.
        tol: The relative error allowed in (b, α).
    """

    rows: int
    features: int
    condition: float = 100.0
    tol: float = 1e-2

    def __post_init__(self) -> None:
        check_integer("rows", self.rows, 2, MAX_COUNTED_ROWS)
        check_integer("features", self.features, 1, MAX_FEATURES)
        check_positive("condition", self.condition)
        check_positive("tol", self.tol)
        if not MIN_CONDITION <= self.condition <= MAX_CONDITION:
            raise ValueError(
                f"condition must be from {MIN_CONDITION} to {MAX_CONDITION:.0e}, "
                f"got {self.condition!r}."
            )
        for name in ("rows", "features"):  # NumPy's integers would overflow
            object.__setattr__(self, name, int(getattr(self, name)))
        _small_system(self.condition, self.tol)  # which checks tol as the classifier does

    def resources(self, solver: str = "hhl", loader: str = "rotations") -> Resources:
        """Return the estimated cost with this solver and loader.

        Raises:
            LimitError: The solver does not reach these sizes.
        """
        check_choice("solver", solver, registry.KINDS["solver"])
        check_choice("loader", loader, registry.KINDS["loader"])
        if solver == "compiled" and loader != Rotations.name:
            raise ValueError('solver="compiled" loads no rows, so it takes no other loader.')
        if solver == "compiled" and self.rows > MAX_COMPILED_ROWS:
            raise LimitError(f'"compiled" takes up to {MAX_COMPILED_ROWS:,} rows.')
        try:
            circuit, figures = self._circuit(solver, self._loading(loader))
        except (LimitError, PrecisionError) as error:
            raise LimitError(
                f'"{solver}" cannot reach tol={self.tol:g} at condition {self.condition:g}.'
            ) from error
        title = describe(solver, loader, self.rows, self.features)
        title += f", condition {self.condition:g}, tol {self.tol:g}"
        return Resources(**vars(count(circuit)), title=title, from_sizes=True, **figures)

    def _loading(self, name: str) -> Loading:
        if name == Rotations.name:
            return Rotations()
        return CountedQRAM(_small_system(self.condition, self.tol).loader_of(name).bits)

    def _circuit(self, solver: str, loading: Loading) -> tuple[QuantumCircuit, dict[str, Any]]:
        if solver == "kernel":
            pairs, row = OverlapCircuits(loading), ones(1, self.features)
            return pairs.circuit(row, row), kernel_runs(pairs, self.rows, self.tol)
        if solver == "compiled":
            return self._compiled()
        model, figures = _small_model(self.condition, self.tol, registry.find("solver", solver)())
        loader = loading.loader(blank_rows(self.rows, self.features), row_offset=1)
        program = on_loader(model.circuits, loader, ones(self.rows))
        return program.classification_circuit(blank_rows(1, self.features)), figures

    def _compiled(self) -> tuple[QuantumCircuit, dict[str, Any]]:
        size = min(self.rows + 1, self.features + 3)  # F's distinct eigenvalues
        solver = Compiled(gains="reciprocal" if size > MAX_FITTED_MODES else None)
        model, figures = _small_model(self.condition, self.tol, solver)
        small = model.circuits
        modes = Modes(ones(size), ones(size), ones(self.rows + 1, size), dilated=False)
        program = EigenbasisCircuits(modes, 1.0, small.window, small.rotation, small.unit)
        return program.classification_circuit(ones(size)), figures


def check_sizes(sizes: object) -> Sizes:
    """Return the sizes; refuse a model, or anything else, in their place."""
    if not isinstance(sizes, Sizes):
        raise ValueError(f"Expected Sizes(rows, features), got {type(sizes).__name__}.")
    return sizes


@lru_cache(maxsize=8)
def _small_system(condition: float, tol: float) -> CircuitParts:
    """Return a system of trace 1 whose eigenvalues rise evenly in ratio from 1 / ``condition``.

    y is even on them all, so none can be filtered out.
    """
    powers = np.arange(min(_EIGENVALUES, int(math.log2(condition))))
    ratio = brentq(lambda ratio: (ratio**powers).sum() - condition, 1, condition)
    eigenvalues = ratio**powers / condition
    ridge = eigenvalues[0] / 2
    labels, waves = 2 * (powers % 2) - 1, dct(np.eye(len(powers)), norm="ortho")
    normal = labels @ waves - 1  # reflecting in it makes y even
    vectors = waves - 2 * np.outer(waves @ normal, normal) / (normal @ normal)
    rows = vectors * np.sqrt(eigenvalues - ridge) @ waves
    # The kernel solver sizes nothing, so it is the quickest to plan.
    model = QSVMClassifier(
        "kernel",
        C=1 / ridge,
        fit_intercept=False,
        standardize=False,
        tol=tol,
        target="coefficients",
    )
    return CircuitParts(model.plan(rows, labels))


@lru_cache(maxsize=16)
def _small_model(condition: float, tol: float, solver: Any) -> tuple[Any, dict[str, Any]]:
    parts = _small_system(condition, tol)
    model = solver.plan(parts.problem, parts.goal())
    return model, runs(model, tol)
