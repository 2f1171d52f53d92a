"""Checking an estimator's options and turning them into a solver, a kernel and a training set."""

import math
from dataclasses import fields, replace
from numbers import Real
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse
from sklearn.preprocessing import StandardScaler
from sklearn.utils import check_array

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice, check_integer, check_positive, check_tol
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.estimators.class_pairs import Targets, TrainingSet
from qsvm_circuits.estimators.feature_map_kernel import FeatureMapKernel
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.loading.map_loader import read_map
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.features import dense
from qsvm_circuits.problem.given_kernel import CallableKernel, Precomputed
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.scaling import Scaling, columns_to_centre
from qsvm_circuits.solvers.solver import Goal, Solver

_NESTED = {"solver": Solver, "loader": Loading}


def solver_and_goal(options: Any) -> tuple[Solver, Goal]:
    """Return the solver that an estimator's options name, and what it must reach."""
    check_positive("C", options.C)
    check_tol(options.tol)
    check_integer("prune_to", options.prune_to, 2, optional=True)
    check_choice("target", options.target, ("decision", "coefficients"))
    check_choice("fit_intercept", _plain(options.fit_intercept), (True, False))
    check_choice("standardize", _plain(options.standardize), ("auto", True, False))
    solver = _object("solver", options.solver)
    return solver, Goal(float(options.tol), options.target, loading_of(options))


def loading_of(options: Any) -> Loading:
    """Return the loader that the options name."""
    return _object("loader", options.loader)


def execution_of(options: Any) -> Execution:
    """Return where the options say that circuits run, and how they are sampled."""
    return Execution.of(
        options.backend,
        options.shots,
        options.random_state,
        options.n_jobs,
        options.max_qpu_seconds,
    )


def nested_settings(options: Any) -> dict[str, Any]:
    """Return the settings of a solver or loader object under names like ``solver__steps``."""
    objects = {kind: getattr(options, kind) for kind in _NESTED}
    return {
        f"{kind}__{name}": value
        for kind, chosen in objects.items()
        if isinstance(chosen, Solver | Loading)
        for name, value in vars(chosen).items()
    }


def with_settings_applied(options: Any, changes: dict[str, Any]) -> dict[str, Any]:
    """Return changes of options with each ``solver__steps`` or the like made a new object."""
    changes = dict(changes)
    for key in list(changes):
        kind, _, name = key.partition("__")
        if name and kind in _NESTED:
            chosen = _object(kind, changes.get(kind, getattr(options, kind)))
            if name not in vars(chosen):
                able = [n for n in registry.KINDS[kind] if name in vars(_object(kind, n))]
                has = ", ".join(vars(chosen)) or "no settings"
                advice = f'; {kind}="{able[0]}" has it' if able else ""
                raise ValueError(f'{kind}="{chosen.name}" has {has}, so not {name}{advice}.')
            if (value := changes.pop(key)) is not getattr(chosen, name):
                changes[kind] = replace(chosen, **{name: value})
    return changes


def checked_weights(name: str, weights: Any, rows: int) -> Array | None:
    """Return a weight for each row, or refuse what is none."""
    if weights is None:
        return None
    weights = np.full(rows, weights) if isinstance(weights, Real) else weights
    weights = check_array(weights, ensure_2d=False, dtype=np.float64, copy=True, input_name=name)
    if weights.shape != (rows,):
        raise ValueError(
            f"{name} must have one entry for each of {rows:,} rows, got shape {weights.shape}."
        )
    if (weights < 0).any():
        row = weights.argmin()
        raise ValueError(f"{name} must not be negative, but row {row} has {weights[row]:g}.")
    if not weights.any():
        raise ValueError(f"{name} must not be zero for all rows: every weight is zero.")
    return weights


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


def training_set(
    options: Any, X: Rows, targets: Targets, weights: Array | None
) -> tuple[Scaling, TrainingSet]:
    """Return the scaling that the options ask for, and the scaled rows with their kernel.

    ``weights`` are those of the samples alone, which count in the columns' means and variances.
    """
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
        scaling = Scaling.standardizing(X, weights, centre=centred and columns_to_centre(X, kind))
    rows = scaling(X)
    kernel = own or kernel_of(options, rows, centred, weights)
    if isinstance(kernel, FeatureMap):
        kernel.check_columns(rows)
    check_loader(options, kernel)
    C, fit_intercept = float(options.C), bool(options.fit_intercept)
    return scaling, TrainingSet(rows, targets, kernel, C, fit_intercept, centred)


def own_kernel(kernel: Any) -> FeatureMap | CallableKernel | None:
    """Return the kernel that a user's circuit or function stands for; none for a name."""
    if isinstance(kernel, FeatureMapKernel):
        return kernel.feature_map
    if isinstance(kernel, QuantumCircuit | FeatureMap):
        return read_map(kernel)
    return CallableKernel(kernel) if callable(kernel) or hasattr(kernel, "evaluate") else None


def kernel_of(
    options: Any, rows: Rows, centred: bool = False, weights: Array | None = None
) -> Kernel:
    """Return the kernel that the options name; the scaled rows fix ``gamma="scale"``."""
    kind = registry.find("kernel", options.kernel)
    wanted = {field.name for field in fields(kind)}
    settings: dict[str, Any] = {}
    if "degree" in wanted:
        settings["degree"] = options.degree
    if "gamma" in wanted:
        settings["gamma"] = _gamma(options.gamma, rows, centred, weights)
    if "coef0" in wanted:
        if not (isinstance(options.coef0, Real) and math.isfinite(options.coef0)):
            raise ValueError(f"coef0 must be a finite number, got {options.coef0!r}.")
        settings["coef0"] = float(options.coef0)
    return kind(**settings)


def _object(kind: str, option: Any) -> Any:
    return option if isinstance(option, _NESTED[kind]) else registry.find(kind, option)()


def _plain(value: Any) -> Any:
    return bool(value) if isinstance(value, np.bool_) else value


def _gamma(gamma: Any, rows: Rows, centred: bool, weights: Array | None) -> float:
    if not isinstance(gamma, str):
        check_positive("gamma", gamma)
        return float(gamma)
    check_choice("gamma", gamma, ("scale", "auto"))
    if gamma == "auto":
        return 1 / rows.shape[1]
    # The variance of all the entries. Columns that only sparsity left uncentred count as centred.
    columns = StandardScaler(with_mean=False).fit(rows, sample_weight=weights)
    variance = columns.var_.mean() + (0 if centred else columns.mean_.var())
    return float(1 / (rows.shape[1] * variance)) if variance > 0 else 1.0
