"""Checking the classifier's options and turning them into a solver, a kernel and a training set."""

import math
from dataclasses import fields
from numbers import Real
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse
from sklearn.utils.sparsefuncs import mean_variance_axis

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive
from qsvm_circuits.common.limits import MAX_CLASSES, LimitError
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.estimators.class_pairs import TrainingSet
from qsvm_circuits.estimators.feature_map_kernel import FeatureMapKernel
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.loading.map_loader import read_map
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.features import dense
from qsvm_circuits.problem.given_kernel import CallableKernel, Precomputed
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.scaling import Scaling, columns_to_centre
from qsvm_circuits.solvers.solver import Goal, Solver

_SMALLEST_TOL = 1e-9


def solver_and_goal(options: Any) -> tuple[Solver, Goal]:
    """Return the solver that a classifier's options name, and what it must reach."""
    check_positive("C", options.C)
    check_positive("tol", options.tol)
    if not _SMALLEST_TOL <= options.tol < 1:
        raise ValueError(f"tol must be at least {_SMALLEST_TOL} and below 1, got {options.tol!r}.")
    check_integer("prune_to", options.prune_to, 2, optional=True)
    check_choice("target", options.target, ("decision", "coefficients"))
    check_choice("fit_intercept", _plain(options.fit_intercept), (True, False))
    check_choice("standardize", _plain(options.standardize), ("auto", True, False))
    solver = options.solver
    if not isinstance(solver, Solver):
        solver = registry.find("solver", solver)()
    return solver, Goal(float(options.tol), options.target, loading_of(options))


def loading_of(options: Any) -> Loading:
    """Return the loader that the options name."""
    loading = options.loader
    return loading if isinstance(loading, Loading) else registry.find("loader", loading)()


def execution_of(options: Any) -> Execution:
    """Return where the options say that circuits run, and how they are sampled."""
    return Execution.of(
        options.backend,
        options.shots,
        options.random_state,
        options.n_jobs,
        options.max_qpu_seconds,
    )


def check_classes(classes: Array) -> None:
    """Refuse one class, or more than can be paired."""
    if len(classes) < 2:
        raise ValueError(f"Training needs two classes, but y holds only one class: {classes[0]}.")
    if len(classes) > MAX_CLASSES:
        raise LimitError(
            f"y holds {len(classes):,} classes; the limit is {MAX_CLASSES}. "
            "Is it a label, and not a measurement or an identifier?"
        )


def check_loader(options: Any, kernel: Kernel) -> None:
    """Refuse a memory where there are no amplitudes to store in it."""
    loading = loading_of(options)
    if loading.name != "rotations" and (isinstance(kernel, FeatureMap) or not kernel.has_states):
        raise ValueError(
            f'loader="{loading.name}" stores amplitudes, and a {kernel.name} kernel has none to '
            "store. Leave the loader out."
        )


def check_kernel(solver: Solver, kernel: Kernel) -> None:
    """Refuse a kernel that the solver cannot take, naming the solvers that can."""
    if not solver.takes(kernel):
        names = registry.KINDS["solver"]
        able = [f'"{n}"' for n in names if registry.find("solver", n).takes(kernel)]
        raise ValueError(
            f'solver="{solver.name}" cannot take a {kernel.name} kernel; '
            f"use solver={' or '.join(able)}."
        )


def training_set(options: Any, X: Rows, codes: Array) -> tuple[Scaling, TrainingSet]:
    """Return the scaling that the options ask for, and the scaled rows with their kernel."""
    own = own_kernel(options.kernel)
    kind = type(own) if own else registry.find("kernel", options.kernel)
    if kind is Precomputed and X.shape[0] != X.shape[1]:
        raise ValueError(f"A precomputed kernel must be a square matrix, got shape {X.shape}.")
    half_filled = sparse.issparse(X) and 2 * X.nnz >= math.prod(X.shape)
    if kind is Precomputed or (half_filled and kind is not CallableKernel):
        X = dense(X)
    asked = kind.scaled_by_default if options.standardize == "auto" else options.standardize
    scaling, centred = Scaling.identity(X.shape[1]), False
    if asked and kind is not Precomputed:
        centred = bool(options.fit_intercept)
        scaling = Scaling.standardizing(X, centre=centred and columns_to_centre(X, kind))
    rows = scaling(X)
    kernel = own or kernel_of(options, rows, centred)
    if isinstance(kernel, FeatureMap):
        kernel.check_columns(rows)
    check_loader(options, kernel)
    C, fit_intercept = float(options.C), bool(options.fit_intercept)
    return scaling, TrainingSet(rows, codes, kernel, C, fit_intercept, centred)


def own_kernel(kernel: Any) -> FeatureMap | CallableKernel | None:
    """Return the kernel that a user's circuit or function stands for; none for a name."""
    if isinstance(kernel, FeatureMapKernel):
        return kernel.feature_map
    if isinstance(kernel, QuantumCircuit | FeatureMap):
        return read_map(kernel)
    return CallableKernel(kernel) if callable(kernel) or hasattr(kernel, "evaluate") else None


def kernel_of(options: Any, rows: Rows, centred: bool = False) -> Kernel:
    """Return the kernel that the options name; the scaled rows fix ``gamma="scale"``."""
    kind = registry.find("kernel", options.kernel)
    wanted = {field.name for field in fields(kind)}
    settings: dict[str, Any] = {}
    if "degree" in wanted:
        settings["degree"] = options.degree
    if "gamma" in wanted:
        settings["gamma"] = _gamma(options.gamma, rows, centred)
    if "coef0" in wanted:
        if not (isinstance(options.coef0, Real) and math.isfinite(options.coef0)):
            raise ValueError(f"coef0 must be a finite number, got {options.coef0!r}.")
        settings["coef0"] = float(options.coef0)
    return kind(**settings)


def _plain(value: Any) -> Any:
    return bool(value) if isinstance(value, np.bool_) else value


def _gamma(gamma: Any, rows: Rows, centred: bool) -> float:
    if not isinstance(gamma, str):
        check_positive("gamma", gamma)
        return float(gamma)
    check_choice("gamma", gamma, ("scale", "auto"))
    if gamma == "auto":
        return 1 / rows.shape[1]
    # The variance of all the entries. Columns that only sparsity left uncentred count as centred.
    stored_sparse = sparse.issparse(rows)
    means, spreads = mean_variance_axis(rows, 0) if stored_sparse else (rows.mean(0), rows.var(0))
    variance = spreads.mean() + (0 if centred else means.var())
    return float(1 / (rows.shape[1] * variance)) if variance > 0 else 1.0
