"""The exact distribution of a narrow circuit under a device's noise.

The state is held as the means of its Pauli strings, so every channel is a real matrix, and all
that happens to a qubit between two entangling gates is one 4 × 4 matrix. The channels are those
of Aer's model of a device.
"""

import math
from collections import defaultdict
from functools import cache, reduce

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.quantum_info import PTM

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.hardware.calibration import Calibration, steps_of

DENSITY_MATRIX_QUBITS = 10
_ZERO = np.array([[1.0], [0], [0], [1]])  # the means of I, X, Y and Z in |0⟩


class NoisyDensityMatrix:
    """Follows each gate by its calibrated error, and lets each qubit relax while it waits."""

    def __init__(self, calibration: Calibration) -> None:
        self.calibration = calibration
        self._relaxation, self._error = cache(self._relaxation_of), cache(self._error_of)
        self._fixed_gates: dict[tuple[str, tuple[int, ...]], Array] = {}

    def probabilities(self, circuit: QuantumCircuit) -> Array:
        """Return the chance of each reading, misread bits included, of a circuit as it is sent."""
        schedule = self.calibration.schedule(steps_of(circuit))
        axes = list({qubit for each in schedule for qubit in each.step.qubits})
        state = np.ones([1] * len(axes))  # an axis grows when its qubit is first entangled
        pending: dict[int, Array] = defaultdict(lambda: _ZERO)
        read: dict[int, int] = {}
        for (operation, qubits, clbits), _, pauses in schedule:
            if clbits:
                read[clbits[0]] = qubits[0]
            elif len(qubits) == 1:
                pending[qubits[0]] = self._gate(operation, qubits) @ pending[qubits[0]]
            else:
                low, high = qubits
                before = pending[high][:, None, :, None] * pending[low][None, :, None, :]
                matrix = self._gate(operation, qubits) @ before.reshape(16, -1)
                state, axes = _apply(matrix, state, axes, [high, low], (4, 4))
                pending[low] = pending[high] = np.eye(4)
            for qubit, pause in zip(qubits, pauses, strict=True):
                if nanoseconds := round(1e9 * pause):
                    pending[qubit] = self._relaxation(qubit, nanoseconds) @ pending[qubit]
        for qubit in set(axes) - set(read.values()):
            state, axes = _apply(pending[qubit][:1], state, axes, [qubit], (1,))
        for _, qubit in sorted(read.items()):
            contrast = 1 - 2 * self.calibration.misreads[qubit]
            reading = np.array([[1, 0, 0, contrast], [1, 0, 0, -contrast]]) / 2
            state, axes = _apply(reading @ pending[qubit], state, axes, [qubit], (2,))
        chances = state.ravel().clip(0)
        return chances / chances.sum()

    def _gate(self, operation: Instruction, qubits: tuple[int, ...]) -> Array:
        if operation.name == "rz":  # a change of frame, with no pulse and no error
            cos, sin = math.cos(operation.params[0]), math.sin(operation.params[0])
            return np.array([[1, 0, 0, 0], [0, cos, -sin, 0], [0, sin, cos, 0], [0, 0, 0, 1]])
        if operation.params or (operation.name, qubits) not in self._fixed_gates:
            noisy = self._error(operation.name, qubits) @ PTM(operation).data.real
            self._fixed_gates[operation.name, qubits] = noisy
        return self._fixed_gates[operation.name, qubits]

    def _error_of(self, name: str, qubits: tuple[int, ...]) -> Array:
        """Return relaxation in the gate's time, after depolarising by the rest of its error."""
        nanoseconds = 1e9 * self.calibration.seconds[name, qubits]
        relaxation = reduce(np.kron, [self._relaxation(q, nanoseconds) for q in qubits[::-1]])
        size, no_fault = len(relaxation), math.exp(-self.calibration.faults[name, qubits])
        kept = np.clip((size * no_fault - 1) / (np.trace(relaxation) - 1), 0, 1)
        return relaxation * np.r_[1, np.full(size - 1, kept)]

    def _relaxation_of(self, qubit: int, nanoseconds: float) -> Array:
        z, xy = np.exp(-1e-9 * nanoseconds / np.array(self.calibration.lifetimes(qubit)))
        return np.array([[1, 0, 0, 0], [0, xy, 0, 0], [0, 0, xy, 0], [1 - z, 0, 0, z]])


def _apply(
    matrix: Array, state: Array, axes: list[int], qubits: list[int], shape: tuple[int, ...]
) -> tuple[Array, list[int]]:
    """Multiply these qubits' axes by a matrix, and return the state with those axes in front."""
    moved = qubits + [qubit for qubit in axes if qubit not in qubits]
    state = state.transpose([axes.index(qubit) for qubit in moved])
    product = matrix @ state.reshape(matrix.shape[1], -1)
    return product.reshape(shape + state.shape[len(qubits) :]), moved
