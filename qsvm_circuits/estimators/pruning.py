"""Sparse models: dropping the rows that matter least."""

from dataclasses import replace

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.estimators.class_pairs import TrainingSet
from qsvm_circuits.solvers.solver import Goal, Solver

CLASSICAL_HELP = "α read from noiseless simulations of the circuit, to choose the rows to keep"
_KEPT_EACH_ROUND = 0.95


def prune(
    training: TrainingSet,
    classes: tuple[int, int],
    support: Array,
    solver: Solver,
    goal: Goal,
    keep: int,
) -> Array:
    """Return the ``keep`` rows left by refitting and dropping the 5 % of smallest |α|.

    The method is that of Suykens, Lukas and Vandewalle (2000). Most of α lies where the cheapest
    circuit filters it out, so these rounds aim at the coefficients, with settings of their own.
    """
    sizes = [len(support)]
    while sizes[-1] > keep:
        sizes.append(max(keep, int(sizes[-1] * _KEPT_EACH_ROUND)))
    for size in progress(sizes[1:], "Pruning"):
        _, problem = training.problem(classes, support)
        model = type(solver)().plan(problem, replace(goal, target="coefficients"))
        model.train(Execution("subspace"))
        weights = np.abs(problem.split(model.coefficients)[1])
        for label in (-1, 1):  # each class keeps at least its weightiest row
            weights[np.argmax(np.where(problem.labels == label, weights, -1))] = np.inf
        support = np.sort(support[np.argsort(-weights, kind="stable")[:size]])
    return support
