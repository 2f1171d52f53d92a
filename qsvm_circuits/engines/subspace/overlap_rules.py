"""The norm and distance circuits, from the angles and directions that their gates load.

Given tables of rows, a block stands for each row, or each pair, alone.
"""

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, is_ours, kind_of
from qsvm_circuits.engines.subspace.rules import Blank, Measurable, rule
from qsvm_circuits.gates.overlap.amplitude_estimation import AmplitudeEstimationGate
from qsvm_circuits.gates.overlap.distance import DistanceGate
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
    return np.ravel(1 + down.gram(across) * np.cos(first[:, None] - second)) / 4


_CHANCES = {NormEstimationGate: ("flag", _flag_chance), DistanceGate: ("test", _test_chance)}


@rule(Blank, NormEstimationGate, DistanceGate, AmplitudeEstimationGate)
def _measure_overlap(state: Blank, step: Step, reader: Reader) -> Measurable:
    block, calls = step.block, 1
    if amplified := isinstance(block, AmplitudeEstimationGate):
        block, calls = block.grover.prepare, 2 * block.iterations + 1
    step.expect(not state.readout, kind_of(block) in _CHANCES)
    marked, chance = _CHANCES[type(block)]
    norms = block.norms if isinstance(block, DistanceGate) else block
    step.expect(
        is_ours(norms.rotation.loading), not amplified or step.block.grover.marked == marked
    )

    def chances() -> Array:
        ones = chance(block)
        if amplified:
            ones = np.sin(calls * np.arcsin(np.sqrt(np.clip(ones, 0, 1)))) ** 2
        return np.column_stack([1 - ones, ones])

    return Measurable(getattr(step.wires, marked), chances)
