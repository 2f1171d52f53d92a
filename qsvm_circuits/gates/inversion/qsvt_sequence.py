"""Quantum singular value transformation of the block-encoded F."""

import numpy as np
from qiskit.circuit import CircuitInstruction, QuantumCircuit
from qiskit.circuit.library import CRZGate, RZGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Bindable, Block, Wires
from qsvm_circuits.gates.inversion.block_encoding import BlockEncodingGate


class QSVTStepGate(Block):
    """All that lies between two phases of a QSVT sequence: unmark the corner, W, and mark it.

    The mark flips the qubit "real" where select and feature are 0.
    Qubits: real, then the encoding's select, index, feature, work.
    """

    def __init__(self, encoding: BlockEncodingGate) -> None:
        self.encoding = encoding
        super().__init__("qsvt_step", "QSVT step", real=1, **encoding.registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        mark = _mark(wires)
        circuit.append(mark)
        circuit.append(self.encoding, circuit.qubits[1:])
        circuit.append(mark)


class QSVTGate(Block):
    """The unitary whose corner, real, select and feature at 0, is p(F / norm).

    With Π the projector on the corner of the encoding W, it applies e^(±iφ(2Π − I)) W for each of
    an odd number of phases. The qubit "real" takes both signs in superposition, which leaves the
    real part p of the sequence's polynomial (Gilyén, Su, Low and Wiebe, arXiv:1806.01838).
    W is its own inverse, so only the phases and the first W need the control.

    Qubits: control (none or one), real, select, index, feature, work.
    """

    phases = Bindable()

    def __init__(
        self, encoding: BlockEncodingGate, phases: Array, *, controlled: bool = False
    ) -> None:
        self.encoding, phases = encoding, np.asarray(phases)
        if phases.ndim != 1 or len(phases) % 2 == 0:
            raise ValueError(f"Expected an odd number of phases, got shape {phases.shape}.")
        if encoding.registers["control"]:
            raise ValueError("The encoding must have no control; pass controlled=True instead.")
        self.step = QSVTStepGate(encoding)
        registers = {"control": 0, **self.step.registers} | {"control": int(controlled)}
        super().__init__("qsvt", f"QSVT p(F), degree {len(phases):,}", **registers)
        self.phases = phases

    @property
    def repeated(self) -> tuple[Block, int]:
        """The step that makes up nearly all of it, and how often: its size, without building it."""
        return self.step, len(self.phases)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        turned, encoded = wires.control + wires.real, circuit.qubits[len(wires.control) + 1 :]
        first, turn, mark = self.encoding, RZGate, _mark(wires)
        if wires.control:
            first = BlockEncodingGate(first.loader, first.C, border=first.border, controls=1)
            turn = CRZGate
        step = CircuitInstruction(self.step, wires.real + encoded)
        circuit.h(wires.real)
        circuit.append(first, wires.control + encoded)
        circuit.append(mark)
        for position, phase in enumerate(self.phases.tolist()):
            if position:
                circuit._append(step)
            circuit._append(CircuitInstruction(turn(2 * phase), turned))
        circuit.append(mark)
        circuit.h(wires.real)


def _mark(wires: Wires) -> CircuitInstruction:
    tested = wires.select + wires.feature
    return CircuitInstruction(ZeroFlipGate(len(tested)), tested + wires.real + wires.work[:1])
