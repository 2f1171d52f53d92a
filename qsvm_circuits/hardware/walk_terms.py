"""How many walks a device's noise leaves of a model, and what would fit if it leaves too few."""

import math
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from qsvm_circuits.gates.loading.rotation_loader import RotationLoader
from qsvm_circuits.hardware.native import ANYWAY, MIN_WALK_FIDELITY, Transpiler, UnfitError
from qsvm_circuits.problem.short_filter import MAX_FITTED_TERMS, ShortFilter, short_filter
from qsvm_circuits.solvers.walk import SHOT_VARIANCE, Walk, WalkModel, device_shots
from qsvm_circuits.solvers.walk_circuits import WalkCircuits

MAX_ERROR = 0.25  # of f; the nearest-centroid rule, which needs no device, is 0.3 to 0.5 off
_AS_GOOD = 1.05  # times the least error, for fewer walks
_LEFT_OVER = 0.01  # of a term, by mitigation, for each fault
_SHOT_VARIANCE = 2 * SHOT_VARIANCE  # mitigation also takes the noise of the noisier copy
_MEASURED_ROUNDS = 2
_REFERENCE_QUBITS = 5  # of 7 rows × 4 features
_MARGIN = 1.1  # on the error of a size that is only scaled from those
_MOST_MEASURED_QUBITS = 7  # wider walks are slow to transpile, and a smaller one tells enough
_KNOWN: WeakKeyDictionary[Transpiler, dict[tuple, WalkFaults]] = WeakKeyDictionary()


class WalkFaults(NamedTuple):
    """The faults to expect in a walk of no rounds, misread bits included, and in each round."""

    ends: float
    each_round: float

    @staticmethod
    def of(circuits: WalkCircuits, transpiler: Transpiler) -> WalkFaults:
        """Return those of these walks on the device, or of an earlier pair of the same shape."""
        loader, known = circuits.loader, _KNOWN.setdefault(transpiler, {})
        kind = type(loader.rows_gate()), circuits.round.excluded is None, *loader.features.qubits
        if (shape := (*kind, *circuits.start.registers.values())) not in known:
            natives = (transpiler.native(circuits.circuit(k)) for k in (0, _MEASURED_ROUNDS))
            short, long = (each.faults + sum(each.readout_errors) for each in natives)
            known[shape] = WalkFaults(short, max(long - short, 0) / _MEASURED_ROUNDS)
        return known[shape]

    def scaled(self, index_qubits: int, feature_qubits: int) -> WalkFaults:
        """Return those of a walk of another size, these being of 7 rows × 4 features."""
        factor = 2.0 ** (index_qubits + feature_qubits - _REFERENCE_QUBITS) * (
            1 if feature_qubits < 3 else 2
        )
        return WalkFaults(factor * self.ends, factor * self.each_round)

    def filter(self, condition: float, terms: range, shots: int | None) -> ShortFilter:
        """Return the filter of the fewest terms that is about as good as any in this range."""
        faults = np.minimum(self.ends + self.each_round * np.arange(terms[-1]), 100)
        clear = max(1, int(np.sum(np.exp(-faults) > 2 * MIN_WALK_FIDELITY)))
        filters = []
        for count in terms[:clear]:
            sampling = np.exp(faults) * math.sqrt(_SHOT_VARIANCE / (shots or device_shots(count)))
            filters.append(short_filter(condition, np.hypot(sampling, _LEFT_OVER * faults)[:count]))
        least = min(each.error for each in filters)
        return next(each for each in filters if each.error <= _AS_GOOD * least)


def walk_settings(model: WalkModel, transpiler: Transpiler, shots: int | None) -> Walk:
    """Return the terms and their weights that suit the device, or refuse a problem too large."""
    given, loader, condition = model.asked.terms, model.loader, model.primal.condition
    sizes = loader.index_qubits, loader.feature_qubits
    if sum(sizes) > transpiler.width:
        raise _too_large(model, transpiler, f"it needs {sum(sizes)} qubits")
    if model.asked.chebyshev or not transpiler.typical_error or (given or 0) > MAX_FITTED_TERMS:
        return model.solver
    terms = range(given or 1, (given or min(model.terms_for_tol, MAX_FITTED_TERMS)) + 1)
    if sum(sizes) > _MOST_MEASURED_QUBITS:
        faults = _reference(transpiler).scaled(*sizes)
    else:
        faults = WalkFaults.of(model.circuits, transpiler)
    found = faults.filter(condition, terms, shots)
    if found.error > MAX_ERROR and not transpiler.allow_noisy:
        most = f"{100 * MAX_ERROR:.0f} % is the most accepted"
        error = f"the expected error is {100 * found.error:.0f} % of f(x), and {most}"
        if (given or shots) and _fits(faults, condition):
            raise UnfitError(
                f"{transpiler.name} would return mostly noise: {error}. It needs more shots "
                f"(--shots) or other terms; leave both out. {ANYWAY}"
            )
        raise _too_large(model, transpiler, error)
    return replace(model.solver, terms=len(found.chebyshev), chebyshev=(*found.chebyshev.tolist(),))


def _fits(faults: WalkFaults, condition: float) -> bool:
    found = faults.filter(condition, range(1, MAX_FITTED_TERMS + 1), None)
    return _MARGIN * found.error <= MAX_ERROR


def _reference(transpiler: Transpiler) -> WalkFaults:
    rows = np.random.default_rng(0).normal(size=(7, 5))
    return WalkFaults.of(WalkCircuits.of(RotationLoader(rows[:, 1:], 1), rows[:, 0]), transpiler)


def _too_large(model: WalkModel, transpiler: Transpiler, reason: str) -> UnfitError:
    """Return the refusal, with the most rows that fit for each number of features."""
    rows, features = len(model.problem.labels), model.loader.features.width
    each_entry, widest = model.primal.condition / (rows * features), {}
    if transpiler.width >= _REFERENCE_QUBITS:
        reference = _reference(transpiler)
        for index, feature in product(range(2, 10), range(1, 6)):
            faults, count, width = reference.scaled(index, feature), 2**index - 1, 2**feature
            if index + feature <= transpiler.width and _fits(faults, each_entry * count * width):
                widest[count] = width
    longest = {width: count for count, width in widest.items()}
    sizes = ", ".join(f"{count} × {width}" for width, count in longest.items()) or "none"
    return UnfitError(
        f"{rows:,} rows × {features:,} features are too many for {transpiler.name}: {reason}. "
        f"What fits, in rows for each pair of classes (--rows) × features: {sizes}. {ANYWAY}"
    )
