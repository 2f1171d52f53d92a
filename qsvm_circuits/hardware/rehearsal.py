"""Finding out, before anything is paid for, whether a model's f(x) survives a device.

f(x) can be a small difference of large terms, so a high fidelity alone promises nothing. The model
is therefore trained, and a few of its rows classified, under the device's noise and mitigation.
"""

import copy
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.providers import BackendV2

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.execution import Device, Execution
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.hardware.batches import MAX_EXECUTIONS
from qsvm_circuits.hardware.density_matrix import DENSITY_MATRIX_QUBITS, NoisyDensityMatrix
from qsvm_circuits.hardware.mitigation import mitigated
from qsvm_circuits.hardware.native import ANYWAY, WHAT_FITS, Transpiler, UnfitError
from qsvm_circuits.hardware.readout_errors import Counts
from qsvm_circuits.hardware.requests import DEFAULT_SHOTS, Request
from qsvm_circuits.solvers.solver import BinaryModel

MAX_NOISE = 1 / 3  # of f(x); about one sign in ten is then wrong, if both are Gaussian
_ROWS, _REPEATS = 3, 6
_MOST_CIRCUITS, _MOST_FAULTS = 12, 5
_NOISELESS = Execution("subspace")
_CHANCES: WeakKeyDictionary[BackendV2, dict[bytes, Counts]] = WeakKeyDictionary()


class _TooLongError(Exception):
    """The circuits are too many, too wide or too deep to rehearse."""


class Rehearsal(Device):
    """Runs one model on a device's density matrices, which are kept for later rehearsals.

    What is too long for that is sampled without noise, and its scatter divided by the fidelity.
    A circuit too wide or deep is also taken to lose all of f(x) in each shot with a fault.
    """

    def __init__(self, model: BinaryModel, backend: BackendV2, transpiler: Transpiler) -> None:
        self.name, self._model, self._transpiler = backend.name, model, transpiler
        self._simulator = NoisyDensityMatrix(transpiler.calibration)
        self._chances = _CHANCES.setdefault(backend, {})
        rows = model.problem.rows
        self._rows = rows[np.unique(np.linspace(0, rows.shape[0] - 1, _ROWS).astype(int))]
        self._too_long: set[bytes] = set()
        self._shots, self._fidelity, self._lost = DEFAULT_SHOTS, 1.0, 0.0

    def expected_error(self, shots: int | None, *, allow_noisy: bool) -> float:
        """Return the relative error of f(x) to expect, or refuse if much of f(x) would be noise."""
        ideal = self._values(lambda step: step(_NOISELESS))

        def noisy(shots: int | None) -> Array:
            self._rng = np.random.default_rng(0)
            values = [self._values(lambda step: self._take(step, shots)) for _ in range(_REPEATS)]
            return (1 - self._lost) * ideal + (values - ideal) / max(self._fidelity, 1e-9)

        def enough(shots: int) -> bool:
            return _error(noisy(shots), ideal) <= MAX_NOISE

        if (share := _error(values := noisy(shots), ideal)) <= MAX_NOISE or allow_noisy:
            return _error(values, self._model.problem.decision(self._rows))
        shots, most = self._shots, MAX_EXECUTIONS // 2
        remedy = "Gate errors alone are too large, so more shots do not help."
        if enough(most):
            needed = next(filter(enough, (min(shots * 2**k, most) for k in count(1))))
            remedy = f"It needs about {needed:,} shots (--shots)."
        raise UnfitError(
            f"{self.name} would return mostly noise: at {shots:,} shots the expected error is "
            f"{100 * share:,.0f} % of f(x), and {100 * MAX_NOISE:.0f} % is the most accepted. "
            f"{remedy} {WHAT_FITS} {ANYWAY}"
        )

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        self._shots, found = shots or DEFAULT_SHOTS, []
        self._transpiler.check_size(circuits[-1])
        many = len(circuits) > _MOST_CIRCUITS
        for number in reversed(range(len(circuits))):  # the deepest come last
            key = (request := Request(circuits, number, 1)).digest
            if key not in self._too_long and (many or key not in self._chances):
                native = self._transpiler(request.circuit, amplify=not many)
                if len(native.qubits) > DENSITY_MATRIX_QUBITS or native.faults > _MOST_FAULTS:
                    self._lost = 1 - native.fidelity
                if many or self._lost:
                    self._fidelity = min(self._fidelity, native.fidelity)
                    self._too_long.add(key)
                else:
                    each = (self._simulator.probabilities(sent.circuit) for sent in native.sent)
                    self._chances[key] = native.counts(dict(enumerate(p)) for p in each)
            if key in self._too_long:
                raise _TooLongError
            found.append(self._drawn(self._chances[key]))
        return mitigated(found[::-1])

    def _values(self, take: Callable[..., Any]) -> Array:
        if not hasattr(model := copy.copy(self._model), "report"):
            take(model.train)
        return take(lambda execution: model.decide(self._rows, execution).values)

    def _take[T](self, step: Callable[[Execution], T], shots: int | None) -> T:
        try:
            return step(Execution(self, shots))
        except _TooLongError:
            return step(Execution("subspace", self._shots, int(self._rng.integers(2**31))))

    def _drawn(self, chances: Counts) -> Counts:
        seen = dict(enumerate(self._rng.multinomial(self._shots, chances.frequencies)))
        copied = chances.amplified and self._drawn(chances.amplified)
        return replace(chances, seen=seen, amplified=copied)


def _error(values: Array, reference: Array) -> float:
    """Return the root mean square of the repeats' relative errors."""
    size = np.linalg.norm(reference) * np.sqrt(len(values)) or np.inf
    return float(np.linalg.norm(values - reference) / size)
