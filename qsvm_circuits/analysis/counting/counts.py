"""The counts of one circuit or block, in standard gates of at most three qubits."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from qiskit.circuit import Gate, QuantumCircuit
from qiskit.circuit.library import get_standard_gate_name_mapping

from qsvm_circuits.gates.lowering import flatten


class GateCost(NamedTuple):
    """A standard operation's width, and what lowering makes of it."""

    qubits: int = 0
    cx: int = 0
    t: int = 0
    rotations: int = 0


@cache
def gate_cost(name: str) -> GateCost:
    """Return the cost of a standard operation at generic angles; nothing if it is no gate."""
    gate = get_standard_gate_name_mapping().get(name)
    if not isinstance(gate, Gate) or not gate.num_qubits:
        return GateCost()
    circuit = QuantumCircuit(gate.num_qubits)
    angles = [math.sqrt(prime) for prime in (2, 3, 5, 7)[: len(gate.params)]]
    circuit.append(gate.base_class(*angles), circuit.qubits)
    lowered = flatten(circuit, keep={"u", "cx"})
    eighths = [4 * angle / math.pi for item in lowered.data for angle in item.params]
    whole = [round(turn) for turn in eighths if abs(turn - round(turn)) < 1e-9]
    t, rotations = sum(turn % 2 for turn in whole), len(eighths) - len(whole)
    return GateCost(gate.num_qubits, lowered.count_ops().get("cx", 0), t, rotations)


class Part(NamedTuple):
    """All uses of one kind of block directly inside another, added up."""

    name: str
    label: str
    uses: int
    counts: Counts


@dataclass(frozen=True)
class Counts:
    """What a circuit holds once every block is opened and every loop written out.

    Attributes:
        qubits: Its width.
        operations: How often each standard operation occurs, by Qiskit's name.
        depth: Its depth in those operations.
        blocks: How often each block occurs at any level, by name.
        inner: The blocks that it holds directly, each after the number of its uses.
        folded: Its operations with each loop's body counted once.
        gates_estimated: Whether ``operations`` is an estimate.
        depth_estimated: Whether ``depth`` is an estimate.
    """

    qubits: int
    operations: Mapping[str, int]
    depth: int
    blocks: Mapping[str, int] = field(default_factory=dict, repr=False)
    inner: tuple[tuple[int, Part], ...] = field(default=(), repr=False, compare=False)
    folded: int = field(default=0, repr=False)
    gates_estimated: bool = False
    depth_estimated: bool = False

    @property
    def parts(self) -> tuple[Part, ...]:
        """Each kind of block that it is made of. A part's depth is the sum over its uses."""
        kinds: dict[tuple[str, str], list[tuple[int, Counts]]] = {}
        for uses, part in self.inner:
            kinds.setdefault((part.name, part.label), []).append((uses, part.counts))
        return tuple(Part(*k, sum(n for n, _ in same), added(same)) for k, same in kinds.items())

    @property
    def gates(self) -> int:
        """All operations, resets and measurements included."""
        return sum(self.operations.values())

    @property
    def one_qubit(self) -> int:
        """The gates on one qubit."""
        return self._of_width(1)

    @property
    def two_qubit(self) -> int:
        """The gates on two qubits."""
        return self._of_width(2)

    @property
    def toffolis(self) -> int:
        """The gates on three qubits: Toffolis, relative-phase Toffolis and controlled swaps."""
        return self._of_width(3)

    @property
    def cx(self) -> int:
        """The CX gates once everything is lowered to ``u`` and ``cx``, with nothing optimised."""
        return sum(n * gate_cost(name).cx for name, n in self.operations.items())

    @property
    def rotations(self) -> int:
        """The one-qubit rotations that a fault-tolerant machine would have to synthesise."""
        return sum(n * gate_cost(name).rotations for name, n in self.operations.items())

    @property
    def lone_t_gates(self) -> int:
        """The T gates outside of Toffolis and rotations."""
        costs = ((n, gate_cost(name)) for name, n in self.operations.items())
        return sum(n * cost.t for n, cost in costs if cost.qubits < 3)

    @property
    def measurements(self) -> int:
        """The measurements of single qubits, erasing ones included."""
        return self.operations.get("measure", 0)

    @property
    def resets(self) -> int:
        """The resets of single qubits."""
        return self.operations.get("reset", 0)

    @property
    def copies(self) -> int:
        """The copies of K / tr K that are burnt."""
        return self.blocks.get("dme_step", 0)

    @property
    def qram_queries(self) -> int:
        """The queries of a bucket-brigade QRAM, erasing ones included."""
        return self.blocks.get("qram", 0)

    def t_gates_at(self, rotation_error: float) -> int:
        """Estimate the T gates, at 3 log₂(1/error) a rotation (Ross and Selinger, 1403.2975)."""
        fixed = sum(n * gate_cost(name).t for name, n in self.operations.items())
        return fixed + self.rotations * math.ceil(-3 * math.log2(rotation_error))

    def _of_width(self, qubits: int) -> int:
        return sum(n for name, n in self.operations.items() if gate_cost(name).qubits == qubits)


def as_block(counts: Counts, name: str, label: str) -> Counts:
    """Return the counts of one use of the block that holds these."""
    blocks = Counter(counts.blocks) + Counter([name.removesuffix("_dg")])
    whole = replace(counts, blocks=blocks)
    return replace(whole, inner=((1, Part(name, label, 1, whole)),))


def added(terms: list[tuple[int, Counts]]) -> Counts:
    """Return the counts of circuits run one after another, each so many times."""
    if len(terms) == 1 and terms[0][0] == 1:
        return terms[0][1]
    operations: Counter[str] = Counter()
    blocks: Counter[str] = Counter()
    for times, counts in terms:
        operations.update({name: times * n for name, n in counts.operations.items()})
        blocks.update({name: times * n for name, n in counts.blocks.items()})
    return Counts(
        qubits=max((counts.qubits for _, counts in terms), default=0),
        operations=dict(+operations),
        depth=sum(times * counts.depth for times, counts in terms),
        blocks=dict(+blocks),
        inner=tuple((times * n, part) for times, counts in terms for n, part in counts.inner),
        folded=sum(times * counts.folded for times, counts in terms),
        gates_estimated=any(counts.gates_estimated for _, counts in terms),
        depth_estimated=any(counts.depth_estimated for _, counts in terms),
    )
