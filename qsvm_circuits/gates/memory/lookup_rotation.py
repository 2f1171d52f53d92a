"""A Y rotation whose angle is looked up, and added into a phase gradient."""

import copy
import math

from numpy.typing import ArrayLike
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.erasure import AND, ERASE_AND
from qsvm_circuits.gates.memory.fixed_point import MAX_BITS, MIN_BITS, angle_words
from qsvm_circuits.gates.memory.lookup import LookupGate
from qsvm_circuits.gates.memory.select_swap import SelectSwap


class PhaseGradientGate(Block):
    """|0⟩ → |G⟩ ∝ Σ exp(2πi g / 2ᵇ) |g⟩. Adding w to it only multiplies it by exp(−2πi w / 2ᵇ).

    Qubits: gradient (b).
    """

    def __init__(self, bits: int) -> None:
        check_integer("bits", bits, MIN_BITS, MAX_BITS)
        super().__init__("phase_gradient", "phase gradient |G⟩", gradient=bits)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.h(wires.gradient)
        exact = (circuit.z, circuit.s, circuit.t)  # by name, so that they count as no rotation
        for place, qubit in enumerate(reversed(wires.gradient)):
            if place < len(exact):
                exact[place](qubit)
            else:
                circuit.p(math.pi / 2**place, qubit)


class GradientRotationGate(Block):
    """|w⟩|t⟩|G⟩ → |w⟩ RY(4π w / 2ᵇ)|t⟩ |G⟩, in b − 1 Toffolis and no rotation.

    The word is added to the phase gradient or, where the target is 1 in the Y basis, subtracted
    (Gidney, arXiv:1709.06648). Qubits: word (b), target, gradient (b), work (b − 1).
    """

    def __init__(self, bits: int) -> None:
        check_integer("bits", bits, MIN_BITS, MAX_BITS)
        super().__init__(
            "gradient_rotation", "RY(word)", word=bits, target=1, gradient=bits, work=bits - 1
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.sdg(wires.target)
        circuit.h(wires.target)
        circuit.cx(wires.target, wires.gradient)  # ¬(¬g + w) = g − w
        _add(circuit, wires.word, wires.gradient, [], wires.work)
        circuit.cx(wires.target, wires.gradient)
        circuit.h(wires.target)
        circuit.s(wires.target)


class LookupRotationGate(Block):
    """Σₛ |s⟩⟨s| ⊗ RY(angles[s]), the angles rounded to multiples of 4π / 2^``bits``.

    The angle's word is looked up, added into the phase gradient and erased. Only the lookup needs
    the control. A value of s beyond the last angle turns nothing.

    Qubits: control (none or one), select, target, gradient (which must hold |G⟩, and keeps it),
    work.
    """

    def __init__(self, angles: ArrayLike, bits: int, *, controls: int = 0) -> None:
        words = angle_words(angles, bits)
        self.turn: Block = GradientRotationGate(bits)
        self.lookup = LookupGate(words, bits, controls=controls)
        super().__init__(
            "lookup_rotation",
            "RY(θₛ) by lookup",
            control=controls,
            select=self.lookup.registers["address"],
            target=1,
            gradient=self.lookup.word_bits,
            work=lookup_rotation_work(len(words), self.lookup.word_bits, controls),
        )

    def inverse(self, annotated: bool = False) -> LookupRotationGate:
        """Return the opposite turns; run backwards, these gates would erase by a whole lookup."""
        opposite = copy.copy(self)
        opposite.turn = self.turn.inverse()
        return opposite

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        bits = self.lookup.word_bits
        bus, work = wires.work[:bits], wires.work[bits:]
        table = wires.control + wires.select + bus
        append_with_work(circuit, self.lookup, table, work)
        turned = bus + wires.target + wires.gradient
        append_with_work(circuit, self.turn, turned, work)
        append_with_work(circuit, self.lookup.erasure(), table, work)


def lookup_rotation_work(cells: int, bits: int, controls: int) -> int:
    """Return the work qubits of one of so many angles: the bus, then the lanes or the carries."""
    return bits + max(SelectSwap.options(cells, bits, controls)[0].work, bits - 1)


def _add(circuit: QuantumCircuit, word: list, total: list, carry: list, work: list) -> None:
    """Append total += word + carry, modulo the register's size. ``carry`` is one qubit or none."""
    low = [word[0], total[0]]
    if len(word) == 1:
        circuit.cx(carry + word, total)
        return
    for qubit in carry:
        circuit.cx(qubit, low)
    circuit.append(AND, [*low, work[0]], copy=False)
    for qubit in carry:
        circuit.cx(qubit, work[0])
    _add(circuit, word[1:], total[1:], work[:1], work[1:])
    for qubit in carry:
        circuit.cx(qubit, work[0])
    circuit.append(ERASE_AND, [*low, work[0]], copy=False)
    for qubit in carry:
        circuit.cx(qubit, word[0])
    circuit.cx(*low)
