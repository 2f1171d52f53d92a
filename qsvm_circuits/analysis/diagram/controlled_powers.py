"""Finding the controlled powers of a phase estimation, for which one symbol can stand."""

from dataclasses import dataclass

import numpy as np

from qsvm_circuits.analysis.diagram.levels import Loop, Node, Run, Step
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.evolution.eigenbasis import EigenEvolutionGate


@dataclass(frozen=True)
class _Power:
    """A step, the place of its control among its qubits, and how long it acts."""

    step: Step
    place: int
    length: float

    @property
    def control(self) -> int:
        return self.step.qubits[self.place]

    @property
    def evolved(self) -> Array:
        return np.delete(self.step.qubits, self.place)

    def follows(self, last: _Power, direction: int) -> bool:
        shorter, longer = (last.length, self.length)[::direction]
        return (
            longer == 2 * shorter
            and self.step.operation.label == last.step.operation.label
            and self.control == last.control + direction
            and np.array_equal(self.evolved, last.evolved)
        )


def group_runs(nodes: list[Node]) -> list[Node]:
    """Return the nodes with each stretch of doubling, or halving, powers as one ``Run``."""
    grouped: list[Node] = []
    start = 0
    while start < len(nodes):
        run = _run(nodes, start, 1) or _run(nodes, start, -1)
        grouped.append(run or nodes[start])
        start += len(run.members) if run else 1
    return grouped


def _run(nodes: list[Node], start: int, direction: int) -> Run | None:
    powers: list[_Power] = []
    for position in range(start, len(nodes)):
        power = _power(nodes[position])
        if power is None or (powers and not power.follows(powers[-1], direction)):
            break
        powers.append(power)
    if len(powers) < 2:
        return None
    lowest, top = powers[::direction][0], len(powers) - 1
    times = f"× {lowest.length:,}·2ʲ" if isinstance(nodes[start], Loop) else "× 2ʲ"
    notes = (times.replace("× 1·", "× "), f"j = 0 … {top}" if direction == 1 else f"j = {top} … 0")
    controls = np.array([power.control for power in powers])
    return Run(nodes[start : start + len(powers)], lowest.step, controls, notes)


def _power(node: Node) -> _Power | None:
    match node:
        case Loop([Step(operation) as step], count):
            if getattr(operation, "registers", {}).get("control") == 1:
                return _Power(step, 0, count)
        case Step(EigenEvolutionGate(time=time)):
            return _Power(node, -1, time)
    return None
