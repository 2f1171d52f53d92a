"""What a step does to the coherence between the readout's two branches.

On the other branch the clock is 0, so a controlled DME step multiplies this branch by
cos θ − i sin θ · ρ and nothing else, however many copies are burnt. With θ near 10⁻⁸, cos θ
rounds to 1, so every operator is held as its *increment* E, the operator being I + E.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from qiskit.circuit import Instruction

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import UnknownBlockError, kind_of
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.evolution.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.evolution.star_graph import StarGraphGate
from qsvm_circuits.gates.evolution.trotter import TrotterStep


@dataclass(frozen=True)
class Basis:
    """The index register's ingredients in some real basis; leading axes stack several bases.

    Attributes:
        rho: A copy's reduced state.
        origin: The intercept's state |0⟩, or zero without one.
        border: F's border, normalised.
    """

    rho: Array
    origin: Array
    border: Array

    @property
    def identity(self) -> Array:
        """I."""
        return np.eye(self.rho.shape[-1])


def then(first: Array, second: Array) -> Array:
    """Return the increment of (I + second)(I + first)."""
    return first + second + second @ first


def power(step: Array, count: int) -> Array:
    """Return the increment of (I + step) to the power ``count``, which is at least 1."""
    total = step
    for digit in f"{count:b}"[1:]:
        total = then(total, total)
        if digit == "1":
            total = then(total, step)
    return total


def increment(block: Instruction, basis: Basis) -> Array:
    """Return the increment of a block whose control is 1 on this branch and 0 on the other."""
    if (found := INCREMENTS.get(kind_of(block))) is None:
        raise UnknownBlockError(block.name)
    return found(block, basis)


def _dme(block: DMEStep, basis: Basis) -> Array:
    return _cos_minus_one(block.angle) * basis.identity - 1j * math.sin(block.angle) * basis.rho


def _ridge(block: RidgePhaseGate, basis: Basis) -> Array:
    phase = _cos_minus_one(block.angle) - 1j * math.sin(block.angle)
    return phase * (basis.identity - _outer(basis.origin, basis.origin))


def _star(block: StarGraphGate, basis: Basis) -> Array:
    origin, border = basis.origin, basis.border
    plane = _outer(origin, origin) + _outer(border, border)
    flip = _outer(origin, border) + _outer(border, origin)
    return _cos_minus_one(block.angle) * plane - 1j * math.sin(block.angle) * flip


def _trotter(block: TrotterStep, basis: Basis) -> Array:
    return reduce(then, (increment(factor, basis) for factor in block.factors))


INCREMENTS: dict[Hashable, Callable[[Any, Basis], Array]] = {
    DMEStep: _dme,
    RidgePhaseGate: _ridge,
    StarGraphGate: _star,
    TrotterStep: _trotter,
}


def _cos_minus_one(angle: float) -> float:
    return -2 * math.sin(angle / 2) ** 2


def _outer(left: Array, right: Array) -> Array:
    return left[..., :, None] * right[..., None, :]
