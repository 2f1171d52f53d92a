"""A table lookup with few Toffolis, and its erasure by measurement."""

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import CircuitInstruction, QuantumCircuit
from qiskit.circuit.library import CZGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.common.limits import MAX_UNROLLED_GATES, LimitError
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.erasure import Erasure, measure_away
from qsvm_circuits.gates.memory.bucket_brigade import checked_words
from qsvm_circuits.gates.memory.select_swap import SelectSwap
from qsvm_circuits.problem.features import qubits_for


class LookupGate(Block):
    """|a⟩|b⟩ → |a⟩|b ⊕ words[a]⟩, with no phase. An address beyond the last word reads 0.

    In the X basis, adding a word only flips signs. So the bus is swapped into one of k empty
    lanes, meets its word's signs there, and is swapped back. The lanes are then empty again, and
    the way back is all erasures. For L = 2ⁿ words of w bits that takes L/k − 2 + w(k − 1)
    Toffolis, as the lookup of Berry et al. (arXiv:1902.02134) does, and leaves no other word
    behind.

    Qubits: control (none or one), address, bus, work.

    Args:
        words: One whole number for each address, from 0 to 2^``word_bits`` − 1.
        word_bits: The qubits of the bus.
        lanes: k, a power of two below 2ⁿ. By default it gives the fewest Toffolis; 1 gives the
            fewest qubits.
        controls: With 1, the bus is left alone unless the control is 1.
    """

    def __init__(
        self, words: ArrayLike, word_bits: int, *, lanes: int | None = None, controls: int = 0
    ) -> None:
        check_integer("word_bits", word_bits, 1)
        check_integer("lanes", lanes, 1, optional=True)
        check_integer("controls", controls, 0, 1)
        self.word_bits = int(word_bits)
        self.words = checked_words(words, self.word_bits)
        options = SelectSwap.options(len(self.words), self.word_bits, controls)
        by_lanes = {option.lanes: option for option in options}
        check_choice("lanes", lanes or 1, sorted(by_lanes))
        self.layout = by_lanes[lanes] if lanes else options[0]
        super().__init__(
            "lookup",
            "lookup",
            control=controls,
            address=qubits_for(len(self.words)),
            bus=self.word_bits,
            work=self.layout.work,
        )

    def inverse(self, annotated: bool = False) -> LookupGate:
        return self

    def erasure(self) -> Block:
        """Return the cheaper way to clear a bus that holds the word: measuring, or this again."""
        cheaper = erasing_layout(self.layout).toffolis < self.layout.toffolis
        return EraseLookupGate(self) if cheaper else self

    def bits_by_group(self, lanes: int) -> Array:
        """Return the words' bits, with the shape (group, lane, bit)."""
        if (size := self.words.size * self.word_bits) > 2 * MAX_UNROLLED_GATES:
            raise LimitError(
                f"A lookup of {self.words.size:,} words of {self.word_bits:,} bits has about "
                f"{size // 2:,} gates; the limit for building is {MAX_UNROLLED_GATES:,}. Use fewer "
                "words or bits, or count it with circuit_resources()."
            )
        bits = np.column_stack([self.words >> bit & 1 == 1 for bit in range(self.word_bits)])
        return np.pad(bits, ((0, -len(bits) % lanes), (0, 0))).reshape(-1, lanes, self.word_bits)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        table, flip = self.bits_by_group(self.layout.lanes), CZGate()
        circuit.h(wires.bus)
        groups = self.layout.visit(circuit, wires.control, wires.address, wires.bus, wires.work)
        for (flag, lanes), bits in zip(groups, table, strict=True):
            for position in np.flatnonzero(bits).tolist():
                circuit._append(CircuitInstruction(flip, (flag, lanes[position])))
        circuit.h(wires.bus)


class EraseLookupGate(Erasure):
    """|a⟩|words[a]⟩ → |a⟩|0⟩ in about 2√L Toffolis, however long the L words are.

    Measuring the bus in the X basis, with outcome m, leaves the sign (−1)^(m · words[a]). A lookup
    of that one bit removes it, with a bus of one qubit at 1 (Berry et al., arXiv:1902.02134).

    Qubits: those of the lookup.
    """

    def __init__(self, lookup: LookupGate) -> None:
        self.lookup, self.layout = lookup, erasing_layout(lookup.layout)
        self.outcomes = lookup.word_bits
        super().__init__("erase_lookup", "erase lookup", **lookup.registers)

    def inverse(self, annotated: bool = False) -> LookupGate:
        return self.lookup

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(self.lookup, circuit.qubits)

    def build_measured(self, circuit: QuantumCircuit, wires: Wires) -> None:
        table = self.lookup.bits_by_group(self.layout.lanes)
        for qubit, outcome in zip(wires.bus, circuit.clbits, strict=True):
            measure_away(circuit, qubit, outcome)
        one, *work = wires.bus + wires.work
        circuit.x(one)
        groups = self.layout.visit(circuit, wires.control, wires.address, [one], work)
        for (flag, lanes), bits in zip(groups, table, strict=True):
            for bit in np.flatnonzero(bits.any(axis=0)).tolist():
                with circuit.if_test((circuit.clbits[bit], 1)):
                    circuit.cz(flag, [lanes[lane] for lane in np.flatnonzero(bits[:, bit])])
        circuit.x(one)


def erasing_layout(lookup: SelectSwap) -> SelectSwap:
    """Return the cheapest one-bit lookup that fits on a lookup's bus and work qubits."""
    options = SelectSwap.options(lookup.cells, 1, lookup.controls)
    return next(option for option in options if option.work < lookup.width + lookup.work)
