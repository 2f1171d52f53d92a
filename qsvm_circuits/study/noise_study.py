"""How good the gates must be: each solver's error, and a memory's infidelity, under gate noise."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from scipy import optimize, sparse
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_X_y

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress
from qsvm_circuits.common.text_table import aligned
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.engines.noisy.noise_models import DEPOLARIZING, check_chance
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.solvers.solver import PrecisionError
from qsvm_circuits.study.memory_noise import CELLS, FAULT_CHANCE, memory_infidelities

RATES = tuple(float(f"1e{power}") for power in range(-12, 0))
TOLERATED = 0.1
_NEW_ROWS = 24


@dataclass(frozen=True, kw_only=True, repr=False)
class NoiseStudy:
    """The result of ``run_noise_study``. Printed, it is a table.

    Attributes:
        rows, features: Of the training set.
        rates: The depolarizing error of each CX.
        errors: For each solver and rate, the relative 2-norm error of f on new rows.
        tolerated: For each solver, the rate at which that is 10 %, if it lies among ``rates``.
        memories: For each kind of memory and number of cells, one query's infidelity.
        skipped: The solvers that could not be run, and why.
    """

    name: str
    rows: int
    features: int
    rates: list[float]
    errors: dict[str, list[float]]
    tolerated: dict[str, float | None]
    memories: dict[str, dict[int, float]]
    skipped: list[str]

    def as_dict(self) -> dict[str, Any]:
        """Return everything as plain data."""
        return asdict(self)

    def frame(self) -> pd.DataFrame:
        """Return a row for each solver at each rate, and for each memory at each size."""
        solvers = [
            (solver, rate, None, error)
            for solver, errors in self.errors.items()
            for rate, error in zip(self.rates, errors, strict=True)
        ]
        memories = [
            (memory, FAULT_CHANCE, *point)
            for memory, points in self.memories.items()
            for point in points.items()
        ]
        frame = pd.DataFrame(solvers + memories, columns=["circuit", "rate", "cells", "error"])
        return frame.astype({"cells": "Int64"})

    def __repr__(self) -> str:
        solvers = [("CX error", *self.errors)]
        for rate, *errors in zip(self.rates, *self.errors.values(), strict=True):
            solvers.append((f"{rate:.0e}", *(f"{100 * error:,.2f}" for error in errors)))
        solvers.append(("10 % at", *(f"{r:.1e}" if r else "" for r in self.tolerated.values())))
        lines = [
            f"{self.name}, trained on {self.rows} rows of {self.features} features",
            "\nHow far f is off on new rows, in %",
            aligned(solvers, text_columns=1),
            *self.skipped,
        ]
        if sizes := sorted({cells for points in self.memories.values() for cells in points}):
            memories = [("cells", *self.memories)]
            for cells in sizes:
                found = (points.get(cells, 0) / FAULT_CHANCE for points in self.memories.values())
                memories.append((f"{cells:,}", *(f"{n:,.0f}" if n else "" for n in found)))
            lines += ["\nOne query's infidelity over the gate error", aligned(memories, 1)]
        return "\n".join(lines)


def run_noise_study(
    X: Any,
    y: Any,
    model: QSVMClassifier | None = None,
    *,
    solvers: Sequence[Any] | None = None,
    rates: Sequence[float] = RATES,
    rows: int = 3,
    features: int = 2,
    cells: Sequence[int] = CELLS,
    seed: int = 0,
    name: str = "data",
) -> NoiseStudy:
    """Measure each solver's error against the error of its CX gates, exactly and without shots.

    A density matrix holds few qubits, so all solvers train on a few random rows of the first two
    classes, and are judged on 24 others.

    Args:
        X, y: The rows and their labels.
        model: Gives C, the kernel, scaling and ``tol``. It is left as it is.
        solvers: Names or solver objects; by default every solver.
        rates: The depolarizing errors to try; by default 10⁻¹² to 10⁻¹.
        rows: The rows to train on.
        features: Wider data is reduced to so many principal components.
        cells: The sizes at which a QRAM is compared with a plain multiplexer.
        seed: Fixes the rows, and the QRAM's faults.
        name: What the table and the plot call the data.
    """
    check_integer("rows", rows, 2)
    check_integer("features", features, 1)
    for size in cells:
        check_integer("cells", size, 2)
    for rate in rates:
        check_chance("A rate", rate)
    rates, model = sorted(map(float, rates)), QSVMClassifier() if model is None else model
    training, labels, new = _small_problem(X, y, rows, features, seed)
    errors, tolerated, skipped = {}, {}, []
    for solver in progress(solvers or list(registry.KINDS["solver"]), "Solvers"):
        title = getattr(solver, "name", solver)
        try:
            planned = clone(model).set_params(solver=solver, shots=None).plan(training, labels)
            error_at = cache(lambda rate, planned=planned: _error(planned, new, rate))
            errors[title] = [error_at(rate) for rate in progress(rates, title)]
            tolerated[title] = _tolerated(error_at, rates)
        except (LimitError, PrecisionError) as refusal:
            skipped.append(f'"{title}" is left out. {refusal}')
    return NoiseStudy(
        name=name,
        rows=rows,
        features=training.shape[1],
        rates=rates,
        errors=errors,
        tolerated=tolerated,
        memories=memory_infidelities(cells, seed),
        skipped=skipped,
    )


def _small_problem(X: Any, y: Any, rows: int, features: int, seed: int) -> tuple[Array, ...]:
    """Return training rows of two classes in turn, their labels, and new rows."""
    X, y = check_X_y(X, y, accept_sparse="csr", dtype=np.float64)
    check_classification_targets(y)
    order = np.random.default_rng(seed).permutation(len(y))
    classes = [order[y[order] == label] for label in np.unique(y)[:2]]
    kept = np.concatenate(classes)
    if len(classes) < 2 or len(kept) <= rows:
        raise ValueError(f"A noise study needs two classes, and more than {rows} rows of them.")
    kept = kept[np.argsort(np.concatenate([np.arange(len(each)) for each in classes]), stable=True)]
    if (X := X[kept]).shape[1] > features:
        X = PCA(features, random_state=seed).fit_transform(scale(X, with_mean=False))
    X = X[: rows + _NEW_ROWS].toarray() if sparse.issparse(X) else X
    return X[:rows], y[kept[:rows]], X[rows : rows + _NEW_ROWS]


def _error(model: QSVMClassifier, new: Array, rate: float) -> float:
    """Train and classify under noise, without the circuits that ``report_.error`` would add."""
    model.set_params(backend=f"{DEPOLARIZING}{rate}")
    model.binary_model().train(Execution.of(model.backend))
    exact = model.gather().exact_decision(new)
    return float(np.linalg.norm(model.decide(new).values - exact) / np.linalg.norm(exact))


def _tolerated(error_at: Callable[[float], float], rates: list[float]) -> float | None:
    first = next((k for k, rate in enumerate(rates) if error_at(rate) > TOLERATED), 0)
    if not first:
        return None
    low, high = rates[first - 1 : first + 1]
    return optimize.brentq(lambda rate: error_at(rate) - TOLERATED, low, high, xtol=high / 500)
