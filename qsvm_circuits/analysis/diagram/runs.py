"""Finding the stretches of a circuit that one symbol can stand for."""

from collections.abc import Hashable

import numpy as np

from qsvm_circuits.analysis.diagram.levels import Loop, Node, Run, Step

_LONGEST_PATTERN = 12
_FEWEST_REPEATS = 3


def group_runs(nodes: list[Node]) -> list[Node]:
    """Group the doubling loops of phase estimation, and blocks that come round in a cycle."""
    shapes = [_shape(node) for node in nodes]
    grouped: list[Node] = []
    start = 0
    while start < len(nodes):
        run = _doubling(nodes, start) or _cycle(nodes, shapes, start)
        grouped.append(run or nodes[start])
        start += len(run.members) if run else 1
    return grouped


def _doubling(nodes: list[Node], start: int) -> Run | None:
    """Match loops of n·2ʲ equal steps, each controlled by the j-th of some adjacent qubits."""
    if not (first := _controlled_loop(nodes[start])):
        return None
    step, count = first
    for direction in (1, -1):
        loops = [first]
        for node in nodes[start + 1 :]:
            if not (found := _controlled_loop(node)):
                break
            shift = direction * len(loops)
            follows = found[0].qubits[0] == step.qubits[0] + shift and found[1] == count * 2**shift
            if not follows or _shape(found[0], skip=1) != _shape(step, skip=1):
                break
            loops.append(found)
        if len(loops) > 1:
            fewest, top = min(count, loops[-1][1]), len(loops) - 1
            lines = (
                "× 2ʲ" if fewest == 1 else f"× {fewest:,}·2ʲ",
                f"j = 0 … {top}" if direction == 1 else f"j = {top} … 0",
            )
            controls = np.array([each.qubits[0] for each, _ in loops])
            return Run(nodes[start : start + len(loops)], [step], lines, controls)
    return None


def _controlled_loop(node: Node) -> tuple[Step, int] | None:
    match node:
        case Loop([Step(operation) as step], count):
            if getattr(operation, "registers", {}).get("control") == 1:
                return step, count
    return None


def _cycle(nodes: list[Node], shapes: list[Hashable], start: int) -> Run | None:
    """Match the same few blocks on the same qubits again and again, whatever their angles."""
    for length in range(1, _LONGEST_PATTERN + 1):
        pattern, repeats = shapes[start : start + length], 1
        while shapes[start + repeats * length : start + (repeats + 1) * length] == pattern:
            repeats += 1
        shown = nodes[start : start + length]
        if repeats >= _FEWEST_REPEATS and not all(getattr(n, "is_basic", False) for n in shown):
            return Run(nodes[start : start + repeats * length], shown, (f"× {repeats:,}",))
    return None


def _shape(node: Node, skip: int = 0) -> Hashable:
    """Return what a node's symbol shows; a node with no equal is its own shape."""
    if not isinstance(node, Step):
        return node
    operation = node.operation
    angles = str(operation.params) if node.is_basic else None
    label = getattr(operation, "label", None)
    return operation.name, label, angles, node.qubits[skip:].tobytes(), node.clbits
