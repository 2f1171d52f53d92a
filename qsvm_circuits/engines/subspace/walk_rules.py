"""The walk, which stays in a plane for each singular value σ = cos θ of A = X/√tr K.

Its state is r |0⟩|0⟩ + Σᵢ aᵢ |i⟩|φ̂ᵢ⟩ + |ν⟩|v⟩. From a = y and v = 0, k rounds leave
a = sin (2k + 1)θ / sin θ · y and v = −sin 2kθ / sin θ · y in each plane.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from qiskit.circuit import ForLoopOp
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.engines.reader import Reader, Step, kind_of, loaded_rows
from qsvm_circuits.engines.subspace.rules import Blank, Measurable, rule
from qsvm_circuits.gates.inversion.quantum_walk import WalkReadoutGate, WalkRoundGate, WalkStartGate
from qsvm_circuits.problem.features import FeatureRows, dense

_INSTEAD = 'solver="primal" takes more rows and features.'
_hadamard = lru_cache(maxsize=1)(lambda size: linalg.hadamard(size, float))


@dataclass(frozen=True, kw_only=True)
class Walked(Measurable):
    """A whole walk: its ``start``, so many ``rounds`` that leave out ``excluded``, its readout."""

    start: WalkStartGate
    rounds: int
    excluded: Array | None
    mirror: Array


@rule(Blank, WalkStartGate)
def _walk(state: Blank, step: Step, reader: Reader) -> Walked:
    start, wires, rows = step.block, step.wires, loaded_rows(step.block)
    step.expect(not state.readout, rows.is_real, _is_state(start.vector, len(rows) + 1))
    rounds, excluded = 0, None
    if kind_of((end := reader.take()).block) is ForLoopOp:
        block, rounds = end.looped()
        end.expect(kind_of(block) is WalkRoundGate, end.qubits == step.qubits)
        end.expect(loaded_rows(block) is rows)
        if (excluded := block.excluded) is not None:
            end.expect(_is_state(excluded, len(rows)))
            end.expect(abs(_unit(excluded) @ _unit(start.vector)[1:]) < 1e-12)
        end = reader.take()
    end.expect(kind_of(end.block) is WalkReadoutGate, end.qubits == wires.index + wires.feature)
    end.expect(_is_state(mirror := end.block.mirror, len(rows) + 1))
    bits, components = len(end.qubits), 2 ** len(wires.feature)

    def chances(indices: int) -> Array:
        """Return those of the outcomes on the first indices, whose number is a power of two."""
        check_state_size("subspace", bits, 32 * 2**bits, _INSTEAD)
        directions, lengths = _states(rows)
        a, v = _evolved(rows, _unit(start.vector), rounds, excluded)
        normal, first = _unit(mirror), slice(indices)
        along = (normal * a) @ directions + (normal @ lengths) * v
        held = a[first, None] * directions[first] + np.outer(lengths[first], v)
        found = 2 * np.outer(normal[first], along) - held
        pairs = np.pad(found, ((0, indices - len(found)), (0, 0))).reshape(-1, 2, components)
        amplitudes = np.array([[1, 1], [1, -1]]) @ pairs @ _hadamard(components)
        return amplitudes.mT.reshape(1, -1) ** 2 / (2 * components)

    def everything() -> Array:
        # A row whose length is rounded to 0 keeps a direction, which ``rows`` has lost.
        step.expect(not getattr(start.loader, "stored", rows).norms[rows.norms == 0].any())
        return chances(2 ** len(wires.index))

    def shortcut(weights: Array) -> Array | None:
        return chances(2) @ weights if len(weights) == 2 * components else None

    measured = wires.index[:1] + wires.feature + wires.index[1:]
    parts = {"start": start, "rounds": rounds, "excluded": excluded, "mirror": mirror}
    return Walked(measured, everything, shortcut, **parts)


def _evolved(
    rows: FeatureRows, start: Array, rounds: int, excluded: Array | None
) -> tuple[Array, Array]:
    """Return (r, a) and v."""
    left, angles, right = _planes(rows, None if excluded is None else _unit(excluded).tobytes())
    parts, sign = start @ left, (-1) ** rounds
    a = sign * start + left @ (parts * (np.sin((2 * rounds + 1) * angles) / np.sin(angles) - sign))
    if not rows.trace:  # then |ν⟩ is |0⟩
        a[0] = start[0]
    return a, -(parts * np.sin(2 * rounds * angles) / np.sin(angles)) @ right


@lru_cache(maxsize=1)  # all circuits of a model share these two
def _states(rows: FeatureRows) -> tuple[Array, Array]:
    """Return the feature state at each index, and the amplitudes of |ν⟩."""
    factors = [np.array(dense(factor)) for factor in rows.factors]
    for factor in factors:
        factor[~factor.any(axis=1), 0] = 1
        factor /= np.hypot.reduce(abs(factor), axis=1, keepdims=True)
    directions = np.zeros((1 + len(rows), 2 ** sum(rows.qubits)))
    directions[0, 0] = 1
    directions[1:, rows.register_positions] = FeatureRows(*factors).dot(np.eye(rows.width))
    return directions, np.append(0, rows.norms) / math.sqrt(rows.trace or 1)


@lru_cache(maxsize=1)
def _planes(rows: FeatureRows, excluded: bytes | None) -> tuple[Array, Array, Array]:
    """Return A's singular vectors on the index, each θ, and its vectors on the features."""
    directions, lengths = _states(rows)
    matrix = lengths[:, None] * directions
    if excluded:
        vector = np.append(0, np.frombuffer(excluded))
        matrix -= np.outer(vector, vector @ matrix)
    left, sigma, right = linalg.svd(matrix, full_matrices=False)
    return left, np.arccos(sigma.clip(0, 1)).clip(1e-9), right


def _is_state(vector: Array, size: int) -> bool:
    return np.shape(vector) == (size,) and np.isrealobj(vector) and bool(np.any(vector))


def _unit(vector: Array) -> Array:
    return vector / np.linalg.norm(vector)
