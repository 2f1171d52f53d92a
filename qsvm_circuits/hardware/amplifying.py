"""A copy of a circuit that does the same with more noise: stretches G become G G† G."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
from qiskit.circuit.library import RZGate, XGate

from qsvm_circuits.hardware.calibration import Calibration, Step

_MOST_ADDED_FAULTS = 1.0  # a decay by 1/e is the easiest to measure
_STRETCHES = 8  # folded at most, evenly spread, so that early and late faults grow alike


def amplified(plain: Sequence[Step], faults: float, calibration: Calibration) -> list[Step]:
    """Return steps with three times the faults, or at most about one more."""
    share = min(1.0, _MOST_ADDED_FAULTS / (2 * faults))
    edges = np.linspace(0, len(plain), (1 if share == 1 else _STRETCHES) + 1).astype(int)
    steps: list[Step] = []
    for start, stop in pairwise(edges):
        left_alone = round((1 - share) * (stop - start) / 2)
        first, last = start + left_alone, stop - left_alone
        steps += plain[start:first]
        steps += _folded(plain[first:last], calibration)
        steps += plain[last:stop]
    return sorted(steps, key=lambda step: bool(step.clbits))


def _folded(steps: Sequence[Step], calibration: Calibration) -> list[Step]:
    """Fold each run of gates that lies between resets or measurements."""
    folded: list[Step] = []
    undone = [(step, _inverse(step, calibration)) for step in steps]
    for reversible, group in groupby(undone, lambda pair: bool(pair[1])):
        forth, back = zip(*group, strict=True)
        folded += forth
        if reversible:
            folded += [step for inverse in back[::-1] for step in inverse] + list(forth)
    return folded


def _inverse(step: Step, calibration: Calibration) -> list[Step]:
    """Return steps that undo this one with the same pulses, or none if the device has none."""
    name, first = step.operation.name, step.qubits[:1]
    if name in ("sx", "rzz"):  # a device has no sx†, and takes no negative angle for rzz
        flip = Step(RZGate(math.pi) if name == "sx" else XGate(), first)
        return [flip, step, flip]
    if (
        name in ("measure", "reset")
        or (inverse := step.operation.inverse()).name not in calibration.target
    ):
        return []
    return [step._replace(operation=inverse)]
