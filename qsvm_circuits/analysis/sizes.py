"""Costs from sizes alone.

Each solver sizes itself, as it would for any data, on a small system with the given condition
number. Its clock or degree is then put on blank rows of the given shape, and that circuit is
counted.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from scipy.fft import dct
from scipy.optimize import brentq

from qsvm_circuits import registry
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.analysis.counting.memories import by_shape
from qsvm_circuits.analysis.model_costs import Resources, binary_resources
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive
from qsvm_circuits.common.limits import MAX_FEATURES, LimitError
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.solvers.runs import BlankData
from qsvm_circuits.solvers.solver import BinaryModel, PrecisionError, Solver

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

    def resources(self, solver: str | Solver = "hhl", loader: str = "rotations") -> Resources:
        """Return the estimated cost with this solver, by name or with settings, and loader.

        Raises:
            LimitError: The solver does not reach these sizes.
        """
        settings = solver if isinstance(solver, Solver) else registry.find("solver", solver)()
        check_choice("loader", loader, registry.KINDS["loader"])
        try:
            model = _small_model(self.condition, self.tol, settings, loader)
        except (LimitError, PrecisionError) as error:
            raise LimitError(
                f'"{settings.name}" cannot reach tol={self.tol:g} at condition {self.condition:g}.'
            ) from error
        blank = BlankData.of_shape(self.rows, self.features, by_shape(model.loading))
        cost = binary_resources(model, blank)
        title = f"{cost.title}, condition {self.condition:g}, tol {self.tol:g}"
        return replace(cost, title=title, from_sizes=True)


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
    ridge = 0.9 * eigenvalues[0]  # as with real rows, 1/C sets the smallest eigenvalue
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


@lru_cache(maxsize=32)
def _small_model(condition: float, tol: float, solver: Solver, loader: str) -> BinaryModel:
    parts = _small_system(condition, tol)
    return solver.plan(parts.problem, parts.goal(loader))
