"""Reading a circuit instruction by instruction, and refusing by name what is not expected."""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from qiskit.circuit import CircuitInstruction, ForLoopOp, Instruction, Qubit

from qsvm_circuits.gates.block import InverseBlock, Wires
from qsvm_circuits.problem.features import FeatureRows


class UnknownBlockError(ValueError):
    """A fast engine met an instruction that it cannot reproduce."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"This engine does not know the block {name!r} in this place. "
            'backend="aer-literal" runs any gates.'
        )
        self.name = name

    def __reduce__(self) -> tuple:
        return type(self), (self.name,)


def kind_of(block: Instruction) -> Hashable:
    """Return a block's exact type, by which its rule is found. Any subclass is another kind."""
    if getattr(block, "redefined", False):
        return None
    return inverse_of(kind_of(block.block)) if type(block) is InverseBlock else block.base_class


def inverse_of(kind: Hashable) -> Hashable:
    """Return the kind of a block's inverse."""
    return InverseBlock, kind


def is_ours(thing: object) -> bool:
    """Say whether a block or a loader is the package's own, whose gates the tests vouch for."""
    if type(thing) is InverseBlock and not is_ours(thing.block):
        return False
    in_package = str(type(thing).__module__).startswith("qsvm_circuits.")
    return in_package and not getattr(thing, "redefined", False)


def loaded_rows(block: Any) -> FeatureRows:
    """Return the rows that a block's loader really loads, any rounding included."""
    if not (is_ours(block) and is_ours(block.loader)):
        raise UnknownBlockError(block.name)
    return block.loader.features


@dataclass(frozen=True)
class Step:
    """One instruction: a block, on these qubits."""

    block: Any
    qubits: tuple[Qubit, ...]

    @cached_property
    def wires(self) -> Wires:
        """The qubits of each of the block's registers."""
        sizes = self.block.registers
        spans = zip(sizes.items(), accumulate(sizes.values()), strict=True)
        return Wires(**{name: self.qubits[end - size : end] for (name, size), end in spans})

    def expect(self, *conditions: object) -> None:
        """Refuse this instruction unless every condition holds."""
        if not all(conditions):
            raise UnknownBlockError(self.block.name)

    def looped(self) -> tuple[Any, int]:
        """Return the one block that a loop repeats on all its qubits, and how often."""
        self.expect(type(self.block) is ForLoopOp)
        body, count = self.block.blocks[0], len(self.block.params[0])
        self.expect(count, len(body.data), not body.global_phase)
        for position, item in enumerate(body.data):
            inner = Step(item.operation, item.qubits)
            inner.expect(not position, list(item.qubits) == body.qubits)
        block, times = inner.looped() if inner.block.name == "for_loop" else (inner.block, 1)
        return block, times * count


class Reader:
    """The instructions of a circuit that are still to be consumed."""

    def __init__(self, items: Iterable[CircuitInstruction], last_name: str = "") -> None:
        self._steps = deque(Step(i.operation, i.qubits) for i in items if i.name != "barrier")
        self.last_name = last_name

    def __bool__(self) -> bool:
        return bool(self._steps)

    def take(self, kind: Hashable = ..., on: Sequence[Qubit] | None = None) -> Step:
        """Consume the next instruction, which must be of any kind given, on any qubits given."""
        if not self._steps:
            raise UnknownBlockError(self.last_name)
        step = self._steps.popleft()
        self.last_name = step.block.name
        step.expect(kind in (..., kind_of(step.block)), on is None or step.qubits == tuple(on))
        return step
