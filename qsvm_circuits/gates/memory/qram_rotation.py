"""A Y rotation whose fixed-point angle is fetched from a QRAM and erased again."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM, check_buildable
from qsvm_circuits.gates.memory.fixed_point import angle_step, angle_words, rounded_angles
from qsvm_circuits.gates.memory.routing import RouterTree


@cache
def rotation_work(cells: int, bits: int) -> int:
    """Return the work qubits that fetching one of so many angles takes: the bus and the tree."""
    return bits + RouterTree(cells).qubits


class QRAMRotationGate(Block):
    """Σₛ |s⟩⟨s| ⊗ RY(angles[s]), the angles rounded to multiples of 4π / 2^``bits``.

    One query fetches the angle's word, each of its bits turns the target by its own share, and a
    second query erases the word. Only the turns need the controls. The two highest bits are the
    signs of the two amplitudes. A value of s beyond the last angle turns nothing.

    Qubits: control, select, target, work.
    """

    def __init__(self, angles: ArrayLike, bits: int, *, controls: int = 0) -> None:
        angle_words(angles, bits)  # which checks both
        self.bits = int(bits)
        self.angles = rounded_angles(np.ravel(angles), self.bits)
        self.tree = RouterTree(self.angles.size)
        super().__init__(
            "qram_rotation",
            "RY(θₛ) from QRAM",
            control=controls,
            select=self.tree.levels,
            target=1,
            work=rotation_work(self.angles.size, self.bits),
        )

    @property
    def memory(self) -> BucketBrigadeQRAM:
        """The QRAM of the angles' words, without the high bits that are 0 in all of them."""
        words = angle_words(self.angles, self.bits)
        return BucketBrigadeQRAM(words, max(1, int(words.max()).bit_length()))

    def turn(self, bit: int) -> MultiplexedRYGate:
        """Return the rotation that a bit of the word controls. Qubits: control, bit, target."""
        controls = self.registers["control"] + 1
        return MultiplexedRYGate([2**bit * angle_step(self.bits)], controls=controls)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        memory = self.memory
        bus, tree = wires.work[: memory.word_bits], wires.work[self.bits :]
        append_with_work(circuit, memory, wires.select + bus, tree)
        for bit, qubit in enumerate(bus):
            circuit.append(self.turn(bit), [*wires.control, qubit, *wires.target])
        append_with_work(circuit, memory, wires.select + bus, tree)

    def _define(self) -> None:
        check_buildable(self.tree, self.bits)
        super()._define()
