"""What a step does to the coherence between the readout's two branches.

On the other branch the clock is 0, so a controlled DME step multiplies this branch by
cos θ − i sin θ · ρ and nothing else, however many copies are burnt. With θ near 10⁻⁸, cos θ
rounds to 1, so every operator is held as its *increment* E, the operator being I + E.
"""

import math
from dataclasses import dataclass
from functools import reduce, singledispatch

import numpy as np
from qiskit.circuit import ForLoopOp, Instruction

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.evolution.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.evolution.star_graph import StarGraphGate
from qsvm_circuits.gates.evolution.trotter import TrotterStep


class UnknownBlockError(ValueError):
    """A fast engine met a block that it cannot reproduce."""

    def __init__(self, block: Instruction) -> None:
        super().__init__(
            f"This engine does not know the block {block.name!r} in this place. "
            'backend="aer-literal" runs any gates.'
        )


@dataclass(frozen=True)
class Basis:
    """The index register's ingredients in some real basis; leading axes stack several bases.

    Attributes:
        rho: A copy's reduced state.
        origin: The intercept's state |0⟩, or zero without one.
        uniform: The uniform state on the rows.
    """

    rho: Array
    origin: Array
    uniform: Array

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


def loop_step(loop: ForLoopOp) -> tuple[TrotterStep, int]:
    """Return the controlled Trotter step that a loop repeats, and how often."""
    body = loop.blocks[0]
    for position, item in enumerate(body.data):
        step = item.operation
        known = isinstance(step, TrotterStep) and step.registers["control"]
        if position or not (known or item.name == loop.name) or list(item.qubits) != body.qubits:
            raise UnknownBlockError(step)
    step, inner = (step, 1) if known else loop_step(step)
    return step, inner * len(loop.params[0])


@singledispatch
def increment(block: Instruction, basis: Basis) -> Array:
    """Return the increment of a block whose control is 1 on this branch and 0 on the other."""
    raise UnknownBlockError(block)


@increment.register
def _(block: DMEStep, basis: Basis) -> Array:
    return _cos_minus_one(block.angle) * basis.identity - 1j * math.sin(block.angle) * basis.rho


@increment.register
def _(block: RidgePhaseGate, basis: Basis) -> Array:
    phase = _cos_minus_one(block.angle) - 1j * math.sin(block.angle)
    return phase * (basis.identity - _outer(basis.origin, basis.origin))


@increment.register
def _(block: StarGraphGate, basis: Basis) -> Array:
    origin, uniform = basis.origin, basis.uniform
    plane = _outer(origin, origin) + _outer(uniform, uniform)
    flip = _outer(origin, uniform) + _outer(uniform, origin)
    return _cos_minus_one(block.angle) * plane - 1j * math.sin(block.angle) * flip


@increment.register
def _(block: TrotterStep, basis: Basis) -> Array:
    return reduce(then, (increment(factor, basis) for factor in block.factors))


def _cos_minus_one(angle: float) -> float:
    return -2 * math.sin(angle / 2) ** 2


def _outer(left: Array, right: Array) -> Array:
    return left[..., :, None] * right[..., None, :]
