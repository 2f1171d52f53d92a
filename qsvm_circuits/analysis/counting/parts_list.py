"""What a counting formula gives in place of a block's gates."""

from collections.abc import Mapping, Sequence
from functools import cache

from qiskit.circuit import Instruction

from qsvm_circuits.analysis.counting.depth import Timing, along_one_wire
from qsvm_circuits.gates.block import Block


class PartsList(Block):
    """A block, and its inverse, of which only the parts are known and not their order.

    Args:
        gates: How many standard gates of each name it holds directly.
        blocks: The blocks that it holds directly, each after the number of its uses.
        timing: What gives its exact depth. Without one, the depth is an estimate.
        depth: That estimate; by default the sum over its blocks.
        estimated: Whether ``gates`` is an estimate too.
        unlisted: Its work qubits beyond ``registers``, too many to put in a circuit.
    """

    def __init__(
        self,
        name: str,
        label: str,
        registers: Mapping[str, int],
        *,
        gates: Mapping[str, int] | None = None,
        blocks: Sequence[tuple[int, Instruction]] = (),
        timing: Timing | None = None,
        depth: int | None = None,
        estimated: bool = False,
        unlisted: int = 0,
    ) -> None:
        super().__init__(name, label, **registers)
        self.gates, self.blocks, self.timing, self.depth = gates or {}, blocks, timing, depth
        self.estimated, self.unlisted = estimated, unlisted

    def inverse(self, annotated: bool = False) -> PartsList:
        return self


@cache
def multiplexer(controls: int, select: int) -> PartsList:
    """RY and CX alternate on the target; selector s takes every 2ˢ⁺¹-th CX, from the 2ˢ-th."""
    selectors = controls + select
    gates = {"ry": 2**selectors, "cx": 2**selectors} if selectors else {"ry": 1}
    length = sum(gates.values())
    order = [*range(select, selectors), *range(select)]  # the controls are the highest selectors
    first = [2 << s for s in order]
    last = [length if s == selectors - 1 else length - (2 << s) for s in order]
    timing = along_one_wire([*first, 1], [*last, length])
    registers = {"control": controls, "select": select, "target": 1}
    return PartsList("multiplexed_ry", "RY(θₛ)", registers, gates=gates, timing=timing)
