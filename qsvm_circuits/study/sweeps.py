"""What a study varies: for each setting, the values to try and the models that they give.

Each sweep starts from a model fitted with everything chosen from ``tol``, and changes one thing in
every pair of classes. The pairs' problems are reused, so K is decomposed once a fold.
"""

import copy
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_CLOCK_QUBITS, MAX_LOOP_COUNT
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.estimators.pruning import prune
from qsvm_circuits.solvers.hhl import HHL
from qsvm_circuits.solvers.primal import MAX_DEGREE, Primal
from qsvm_circuits.solvers.solver import Solver

type Models = Sequence[QSVMClassifier]  # one for each fold
type Variant = Callable[[QSVMClassifier, Any], QSVMClassifier]  # a fold's model at one value
type Sweep = tuple[list[Any], Variant]

_MOST_VALUES = 14
_MOST_CLOCKS = 8  # each takes a search of its own
_FEWEST_ROWS = 4
_HALVINGS = 3


def readout_scales(model: QSVMClassifier) -> Array:
    """Return, for each pair, the standard error that one shot leaves in f at a median row."""
    pairs: list[Any] = model.models_
    return np.array([np.median(pair.circuits.scales(pair.loader.features)) for pair in pairs])


def _clocks(models: Models) -> Sweep:
    """Give each clock the time, steps and cut-off that suit it."""
    widest = max(model.report_.clock_qubits for model in models)
    values = _thinned(range(2, min(max(widest + 1, 6), MAX_CLOCK_QUBITS) + 1), _MOST_CLOCKS)
    return values, _replanning(lambda own, qubits: HHL(clock_qubits=qubits))


def _copies(models: Models) -> Sweep:
    """Keep the clock, and take as many steps as so many copies allow."""
    fewest = max(map(_copies_a_step, _solvers(models)))
    values = _powers_of_ten(fewest, 10 * max(model.report_.copies for model in models))
    return values, _replanning(lambda own, most: replace(own, steps=most // _copies_a_step(own)))


def _cutoffs(models: Models) -> Sweep:
    """Go from just below the chosen cut-off to the last that leaves each pair an eigenvalue."""
    lowest = min(solver.cutoff for solver in _solvers(models))
    highest = min(_largest_eigenvalue(pair) for model in models for pair in model.models_)
    decades = range(math.floor(math.log10(lowest)) - 1, math.ceil(math.log10(highest)) + 1)
    round_numbers = [float(f"{digit}e{decade}") for decade in decades for digit in (1, 2, 5)]
    first = max(value for value in round_numbers if value <= lowest)
    values = _thinned([value for value in round_numbers if first <= value <= highest])
    return values, _replanning(lambda own, cutoff: replace(own, cutoff=cutoff))


def _degrees(models: Models) -> Sweep:
    chosen = max(solver.degree for solver in _solvers(models))
    values = {min(int(2 * chosen * 0.6**k), MAX_DEGREE) | 1 for k in range(_MOST_VALUES)}
    return sorted(values), _replanning(lambda own, degree: Primal(degree))


def _shots(models: Models) -> Sweep:
    """End where the noise is a hundredth of the labels ±1."""
    values = _powers_of_ten(10, (100 * max(readout_scales(model).max() for model in models)) ** 2)
    # Each number of shots has a seed of its own, or their noise would be alike.
    seeds = np.random.default_rng(models[0].random_state).integers(2**31, size=len(values))

    def sampled(model: QSVMClassifier, shots: int) -> QSVMClassifier:
        return copy.copy(model).set_params(shots=shots, random_state=seeds[values.index(shots)])

    return values, sampled


def _rows(models: Models) -> Sweep:
    most = max(len(pair.support) for model in models for pair in model.pairs_)
    return [most >> k for k in range(_HALVINGS + 1) if most >> k >= _FEWEST_ROWS], _pruned


BY_NAME = {
    "clock_qubits": _clocks,
    "copies": _copies,
    "cutoff": _cutoffs,
    "degree": _degrees,
    "shots": _shots,
    "rows_kept": _rows,
}


def _pruned(model: QSVMClassifier, keep: int) -> QSVMClassifier:
    """Prune as ``prune_to`` does."""
    variant = copy.copy(model).set_params(prune_to=keep)
    variant.pairs_, variant.models_ = [], []
    for pair, whole in zip(model.pairs_, model.models_, strict=True):
        kept = pair.support[prune(whole.problem, keep)]
        pruned, problem = model.training_set_.problem(pair.classes, kept)
        variant.pairs_.append(pruned)
        variant.models_.append(type(whole.solver)().plan(problem, model.goal_))
    return variant.train()


def _replanning(settings: Callable[[Any, Any], Solver]) -> Variant:
    """Return the variant that gives each pair new settings, made from its own and the value."""

    def replanned(model: QSVMClassifier, value: Any) -> QSVMClassifier:
        variant, goal = copy.copy(model), model.goal_
        variant.models_ = [settings(m.solver, value).plan(m.problem, goal) for m in model.models_]
        return variant.train()

    return replanned


def _solvers(models: Models) -> list[Any]:
    return [pair.solver for model in models for pair in model.models_]


def _copies_a_step(solver: Any) -> int:
    return 2 * (2**solver.clock_qubits - 1)


def _largest_eigenvalue(pair: Any) -> float:
    return float(np.abs(pair.loaded.system.spectrum[0]).max())


def _powers_of_ten(low: float, high: float) -> list[int]:
    last = math.floor(math.log10(min(high, MAX_LOOP_COUNT)))
    return _thinned([10**k for k in range(math.ceil(math.log10(low)), last + 1)])


def _thinned(values: Sequence[Any], most: int = _MOST_VALUES) -> list[Any]:
    """Return every k-th value, back from the last, so that a sweep stays short."""
    return list(values[:: -max(1, math.ceil(len(values) / most))][::-1])
