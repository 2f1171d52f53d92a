"""Preparing a real state on a line of qubits with about the fewest CZ that can do it.

A tree of rotations takes 2ⁿ − 2 CX between distant qubits. A real state has only 2ⁿ − 1 degrees
of freedom, and each CZ between neighbours makes room for two RY angles, so half as many suffice,
in parallel layers and with no routing. The angles are fitted.
"""

import math
from functools import lru_cache
from itertools import count, cycle, islice

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import optimize

from qsvm_circuits.common.arrays import Array

_EXACT = 1e-9
_ROOM = 1.2  # times the angles that are needed; a tighter fit takes ten times as long to find
_TRIES, _EVALUATIONS = 3, 60  # for each number of CZ


def line_state(vector: Array, width: int) -> QuantumCircuit:
    """Return gates between qubits k and k + 1 that turn |0⟩ into the vector, normalised."""
    padded = np.pad(vector, (0, 2**width - len(vector)))
    return _fitted(tuple(padded / np.linalg.norm(padded)), width)


@lru_cache(maxsize=16)  # each circuit of a model needs the same few states
def _fitted(state: tuple[float, ...], width: int) -> QuantumCircuit:
    rng = np.random.default_rng(0)
    bricks = [*range(0, width - 1, 2), *range(1, width - 1, 2)]
    fewest = math.ceil(_ROOM * (2**width - 1 - width) / 2)
    for attempt in count():
        bonds = list(islice(cycle(bricks), fewest + attempt // _TRIES))
        evaluate = lru_cache(maxsize=1)(lambda angles, on=bonds: _evolved(angles, on, width))
        fit = optimize.least_squares(
            lambda angles, at=evaluate: at(tuple(angles))[0] - state,
            rng.uniform(-math.pi, math.pi, width + 2 * len(bonds)),
            lambda angles, at=evaluate: at(tuple(angles))[1:].T,
            xtol=None,
            gtol=_EXACT**1.5,
            max_nfev=_EVALUATIONS,
        )
        if np.linalg.norm(fit.fun) < _EXACT:
            break
    circuit, angles = QuantumCircuit(width), iter(fit.x)
    for qubit in range(width):
        circuit.ry(next(angles), qubit)
    for low in bonds:
        circuit.cz(low, low + 1)
        circuit.ry(next(angles), low)
        circuit.ry(next(angles), low + 1)
    return circuit


def _evolved(angles: tuple[float, ...], bonds: list[int], width: int) -> Array:
    """Return the circuit's state in the first row, and its derivative by each angle below."""
    rows = np.zeros((1 + len(angles), 2**width))
    rows[0, 0] = 1
    turned = [*range(width), *(qubit for low in bonds for qubit in (low, low + 1))]
    for position, (qubit, angle) in enumerate(zip(turned, angles, strict=True)):
        if position >= width and (position - width) % 2 == 0:
            rows.reshape(-1, 4, 2**qubit)[:, 3] *= -1
        cos, sin = math.cos(angle / 2), math.sin(angle / 2)
        pairs = np.array([[cos, -sin], [sin, cos]]) @ rows.reshape(len(rows), -1, 2, 2**qubit)
        pairs[1 + position] = np.array([[0, -0.5], [0.5, 0]]) @ pairs[0]
        rows = pairs.reshape(rows.shape)
    return rows
