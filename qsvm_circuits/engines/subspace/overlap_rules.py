"""The norm, distance and fidelity circuits, from the angles and states that their gates load.

Given tables of rows, a block stands for each row, or each pair, alone.
"""

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, is_ours
from qsvm_circuits.engines.subspace.rules import Blank, Measurable, advance, rule
from qsvm_circuits.gates.overlap.amplitude_estimation import AmplitudeEstimationGate
from qsvm_circuits.gates.overlap.distance import DistanceGate
from qsvm_circuits.gates.overlap.fidelity import FidelityGate
from qsvm_circuits.gates.overlap.norm_estimation import NormEstimationGate
from qsvm_circuits.problem.features import FeatureRows


def _turns(block: NormEstimationGate) -> list[Array]:
    """Return θ = |x|t for the rows of either side."""
    return [np.arctan2(sin, cos) for cos, sin in (side.T for side in block.rotation.directions())]


def _flag_chance(block: NormEstimationGate) -> Array:
    first, second = _turns(block)
    return (np.sin(first[: len(second)]) ** 2 + np.sin(second[: len(first)]) ** 2) / 2


def _test_chance(block: DistanceGate) -> Array:
    first, second = _turns(block.norms)
    down, across = map(FeatureRows, block.rows.directions())
    apart = np.outer(np.exp(1j * first), np.exp(-1j * second)).real  # cos(θₓ − θᵧ)
    return np.ravel(1 + down.gram(across) * apart) / 4


_CHANCES = {NormEstimationGate: ("flag", _flag_chance), DistanceGate: ("test", _test_chance)}


@rule(Blank, NormEstimationGate, DistanceGate)
def _measure_overlap(state: Blank, step: Step, reader: Reader) -> Measurable:
    block, (marked, chance) = step.block, _CHANCES[type(step.block)]
    norms = block.norms if isinstance(block, DistanceGate) else block
    step.expect(not state.readout, is_ours(norms.rotation.loading))
    return Measurable.marked(getattr(step.wires, marked), lambda: chance(block))


@rule(Blank, FidelityGate)
def _measure_fidelity(state: Blank, step: Step, reader: Reader) -> Measurable:
    gate, feature_map = step.block, step.block.feature_map
    step.expect(not state.readout, is_ours(feature_map))
    return Measurable.marked(
        step.wires.test, lambda: np.ravel(1 - feature_map.gram(gate.first, gate.second)).clip(0) / 2
    )


@rule(Blank, AmplitudeEstimationGate)
def _amplify(state: Blank, step: Step, reader: Reader) -> Measurable:
    """Any block that gives its marked qubit the chance sin²φ ends with sin²((2k + 1)φ)."""
    grover, calls = step.block.grover, 2 * step.block.iterations + 1
    alone = Step(grover.prepare, step.qubits[: grover.prepare.num_qubits])
    once = advance(state, alone, Reader((), step.block.name))
    step.expect(type(once) is Measurable and once.measured == getattr(step.wires, grover.marked))
    return Measurable.marked(
        once.measured,
        lambda: np.sin(calls * np.arcsin(np.sqrt(once.chances()[:, 1].clip(0, 1)))) ** 2,
    )
