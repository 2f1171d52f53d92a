"""What a study varies: for each setting, the values to try and the models that they give.

Each sweep starts from a model fitted with everything chosen from ``tol``, and changes one thing in
every pair of classes. The pairs' problems are reused, so K is decomposed once a fold.
"""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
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

Models = Sequence[QSVMClassifier]
Variants = Iterator[QSVMClassifier]

_MOST_VALUES = 14
_MOST_CLOCKS = 8  # each takes a search of its own
_FEWEST_ROWS = 4
_HALVINGS = 3


def readout_scales(model: QSVMClassifier) -> Array:
    """Return, for each pair, the standard error that one shot leaves in f at a median row."""
    pairs: list[Any] = model.models_
    return np.array([np.median(pair.circuits.scales(pair.loader.features)) for pair in pairs])


def _clock_values(models: Models) -> list[int]:
    widest = max(model.report_.clock_qubits for model in models)
    return _thinned(range(2, min(max(widest + 1, 6), MAX_CLOCK_QUBITS) + 1), _MOST_CLOCKS)


def _with_clocks(model: QSVMClassifier, values: list[int]) -> Variants:
    """Give each clock the time, steps and cut-off that suit it."""
    for qubits in values:
        yield _replanned(model, [HHL(clock_qubits=qubits)] * len(model.models_))


def _copies_values(models: Models) -> list[int]:
    fewest = max(_copies_a_step(solver) for model in models for solver in _solvers(model))
    chosen = max(model.report_.copies for model in models)
    return _powers_of_ten(fewest, 10 * chosen)


def _with_copies(model: QSVMClassifier, values: list[int]) -> Variants:
    """Keep the clock, and take as many steps as so many copies allow."""
    for copies in values:
        solvers = [replace(own, steps=copies // _copies_a_step(own)) for own in _solvers(model)]
        yield _replanned(model, solvers)


def _cutoff_values(models: Models) -> list[float]:
    """Go from just below the chosen cut-off to the last that leaves each pair an eigenvalue."""
    lowest = min(solver.cutoff for model in models for solver in _solvers(model))
    highest = min(_largest_eigenvalue(pair) for model in models for pair in model.models_)
    decades = range(math.floor(math.log10(lowest)) - 1, math.ceil(math.log10(highest)) + 1)
    round_numbers = [float(f"{digit}e{decade}") for decade in decades for digit in (1, 2, 5)]
    first = max(value for value in round_numbers if value <= lowest)
    return _thinned([value for value in round_numbers if first <= value <= highest])


def _with_cutoffs(model: QSVMClassifier, values: list[float]) -> Variants:
    for cutoff in values:
        yield _replanned(model, [replace(own, cutoff=cutoff) for own in _solvers(model)])


def _degree_values(models: Models) -> list[int]:
    chosen = max(solver.degree for model in models for solver in _solvers(model))
    return sorted({min(int(2 * chosen * 0.6**k), MAX_DEGREE) | 1 for k in range(_MOST_VALUES)})


def _with_degrees(model: QSVMClassifier, values: list[int]) -> Variants:
    for degree in values:
        yield _replanned(model, [Primal(degree)] * len(model.models_))


def _shots_values(models: Models) -> list[int]:
    """End where the noise is a hundredth of the labels ±1."""
    return _powers_of_ten(10, (100 * max(readout_scales(model).max() for model in models)) ** 2)


def _with_shots(model: QSVMClassifier, values: list[int]) -> Variants:
    """Draw each number of shots with a seed of its own, or their noise would be alike."""
    seeds = np.random.default_rng(model.random_state).integers(2**31, size=len(values))
    for shots, seed in zip(values, seeds, strict=True):
        yield copy.copy(model).set_params(shots=shots, random_state=seed)


def _rows_values(models: Models) -> list[int]:
    most = max(len(pair.support) for model in models for pair in model.pairs_)
    return [most >> k for k in range(_HALVINGS + 1) if most >> k >= _FEWEST_ROWS]


def _pruned(model: QSVMClassifier, values: list[int]) -> Variants:
    """Prune as ``prune_to`` does."""
    training, goal = model.training_set_, model.goal_
    solver = type(model.models_[0].solver)()
    whole = list(zip(model.pairs_, model.models_, strict=True))
    for keep in values:
        problems = [
            training.problem(pair.classes, pair.support[prune(binary.problem, keep)])
            for pair, binary in whole
        ]
        variant = copy.copy(model)
        variant.pairs_ = [pair for pair, _ in problems]
        variant.models_ = [solver.plan(problem, goal) for _, problem in problems]
        yield variant.set_params(prune_to=keep).train()


# For each setting: the values to try, given every fold's model; and one fold's model at each value.
BY_NAME: dict[str, tuple[Callable[[Models], list[Any]], Callable[..., Variants]]] = {
    "clock_qubits": (_clock_values, _with_clocks),
    "copies": (_copies_values, _with_copies),
    "cutoff": (_cutoff_values, _with_cutoffs),
    "degree": (_degree_values, _with_degrees),
    "shots": (_shots_values, _with_shots),
    "rows_kept": (_rows_values, _pruned),
}


def _replanned(model: QSVMClassifier, solvers: Sequence[Solver]) -> QSVMClassifier:
    variant, pairs = copy.copy(model), zip(solvers, model.models_, strict=True)
    variant.models_ = [solver.plan(pair.problem, model.goal_) for solver, pair in pairs]
    return variant.train()


def _solvers(model: QSVMClassifier) -> list[Any]:
    return [pair.solver for pair in model.models_]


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
