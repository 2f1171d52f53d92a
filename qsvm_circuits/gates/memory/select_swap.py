"""The two halves of a table lookup, and the trade between their qubits and Toffolis."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from qiskit.circuit import QuantumCircuit, Qubit

from qsvm_circuits.gates.erasure import AND, ERASE_AND, undone
from qsvm_circuits.problem.features import qubits_for


@dataclass(frozen=True)
class SelectSwap:
    """A way to bring a bus of ``width`` qubits to one of so many cells.

    The low address bits *swap* the bus into one of ``lanes`` registers. The high bits *select*
    one group of ``lanes`` cells after another. That takes about cells/lanes + width · lanes
    Toffolis (Low, Kliuchnikov and Schaeffer, arXiv:1812.00954).
    """

    cells: int
    width: int
    lanes: int = 1
    controls: int = 0

    @classmethod
    def options(cls, cells: int, width: int, controls: int = 0) -> list[Self]:
        """Return every choice of lanes, those with the fewest Toffolis first."""
        every = [cls(cells, width, 2**low, controls) for low in range(qubits_for(cells))]
        return sorted(every, key=lambda option: option.toffolis)

    @property
    def low_bits(self) -> int:
        """The address bits that choose a lane."""
        return self.lanes.bit_length() - 1

    @property
    def groups(self) -> int:
        """The groups of cells that the other address bits choose between."""
        return -(-self.cells // self.lanes)

    @property
    def swaps(self) -> int:
        """The controlled swaps, each into a work qubit of its own."""
        return self.width * (self.lanes - 1)

    @property
    def toffolis(self) -> int:
        """One for each swap, and one for each fork in the tree of groups but a free root."""
        levels = range(1, qubits_for(self.groups) + 1)
        return self.swaps + sum(-(-self.groups >> level) for level in levels) - 1 + self.controls

    @property
    def work(self) -> int:
        """The work qubits: the other lanes, and a flag for each level of that tree."""
        return self.swaps + qubits_for(self.groups) - 1 + self.controls

    def visit(
        self, circuit: QuantumCircuit, control: list, address: list, bus: list, work: list
    ) -> Iterator[tuple[Qubit, list]]:
        """Append the gates, and pause at each group to yield its flag and the lanes' qubits.

        The flag is 1 where the address lies in that group. Lane j, from qubit j · width on, holds
        the bus where the address is the group's j-th, and otherwise 0.
        """
        lanes, flags = bus + work[: self.swaps], work[self.swaps :]
        spread = QuantumCircuit(circuit.qubits)
        for level, bit in enumerate(address[: self.low_bits]):
            filled = self.width << level
            for source, empty in zip(lanes[:filled], lanes[filled : 2 * filled], strict=True):
                spread.append(AND, [bit, source, empty], copy=False)
                spread.cx(empty, source)
        with undone(circuit, spread):
            for flag in _each_value(circuit, control, address[self.low_bits :], self.groups, flags):
                yield flag, lanes


def _each_value(
    circuit: QuantumCircuit, control: list, bits: list, count: int, flags: list
) -> Iterator[Qubit]:
    """For each value below ``count``, yield a qubit that says "control, and the bits hold it".

    This is unary iteration (Babbush et al., arXiv:1805.03662).
    """
    if count <= 0:
        return
    if not bits:
        yield control[0]
        return
    *lower, top = bits
    half, flag = 2 ** len(lower), top
    if control:
        flag, *flags = flags
        circuit.append(AND, [*control, top, flag], copy=False)
    for below in (min(count, half), count - half):
        if control:
            circuit.cx(*control, flag)
        else:
            circuit.x(flag)
        yield from _each_value(circuit, [flag], lower, below, flags)
    if control:
        circuit.append(ERASE_AND, [*control, top, flag], copy=False)
