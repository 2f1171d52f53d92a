"""Quantum singular value transformation: its sequence of phases, and that of the encoded F."""

from itertools import cycle

import numpy as np
from qiskit.circuit import CircuitInstruction, QuantumCircuit
from qiskit.circuit.library import CRZGate, RZGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Bindable, Block, Wires
from qsvm_circuits.gates.inversion.block_encoding import BlockEncodingGate


class PhaseSequence(Block):
    """An encoding W or its inverse before each of an odd number of phases e^(±iφ(2Π − I)).

    Π projects on where W has led, which is *marked* by flipping the qubit "real". That qubit takes
    both signs in superposition, which leaves the real part of the sequence's polynomial. Without
    the phases the steps undo each other, so only the phases and the first W need the control.
    """

    phases = Bindable()

    def __init__(self, name: str, label: str, phases: Array, controlled: bool) -> None:
        phases = np.asarray(phases)
        if phases.ndim != 1 or len(phases) % 2 == 0:
            raise ValueError(f"Expected an odd number of phases, got shape {phases.shape}.")
        registers = {"control": 0, **self.steps[-1].registers} | {"control": int(controlled)}
        super().__init__(name, f"{label}, degree {len(phases):,}", **registers)
        self.phases = phases

    @property
    def steps(self) -> tuple[Block, ...]:
        """What lies between two phases, taking turns: unmark, W or its inverse, and mark."""
        raise NotImplementedError

    @property
    def repeated(self) -> tuple[Block, int]:
        """The step that makes up nearly all of it, and how often: its size, without building it."""
        return self.steps[-1], len(self.phases)

    def append_phases(self, circuit: QuantumCircuit, wires: Wires, marked: list) -> None:
        """Append all that follows the first W, which leads to where the ``marked`` qubits are 0."""
        turned, turn = wires.control + wires.real, CRZGate if wires.control else RZGate
        stepped = circuit.qubits[len(wires.control) :]
        steps = cycle([CircuitInstruction(step, stepped) for step in self.steps])
        circuit.append(marking := mark(wires, marked))
        for position, phase in enumerate(self.phases.tolist()):
            if position:
                circuit._append(next(steps))
            circuit._append(CircuitInstruction(turn(2 * phase), turned))
        circuit.append(marking)
        circuit.h(wires.real)


def mark(wires: Wires, tested: list) -> CircuitInstruction:
    """Return the flip of the qubit "real" where the tested qubits are 0."""
    return CircuitInstruction(ZeroFlipGate(len(tested)), tested + wires.real + wires.work[:1])


class QSVTStepGate(Block):
    """All that lies between two phases of a QSVT sequence: unmark the corner, W, and mark it.

    The mark flips the qubit "real" where select and feature are 0.
    Qubits: real, then the encoding's select, index, feature, work.
    """

    def __init__(self, encoding: BlockEncodingGate) -> None:
        self.encoding = encoding
        super().__init__("qsvt_step", "QSVT step", real=1, **encoding.registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(marking := mark(wires, wires.select + wires.feature))
        circuit.append(self.encoding, circuit.qubits[1:])
        circuit.append(marking)


class QSVTGate(PhaseSequence):
    """The unitary whose corner, real, select and feature at 0, is p(F / norm).

    With Π the projector on the corner of the encoding W, it applies e^(±iφ(2Π − I)) W for each of
    an odd number of phases. The qubit "real" takes both signs, which leaves the real part p of
    the sequence's polynomial (Gilyén, Su, Low and Wiebe, arXiv:1806.01838).

    Qubits: control (none or one), real, select, index, feature, work.
    """

    def __init__(
        self, encoding: BlockEncodingGate, phases: Array, *, controlled: bool = False
    ) -> None:
        if encoding.registers["control"]:
            raise ValueError("The encoding must have no control; pass controlled=True instead.")
        self.encoding, self.step = encoding, QSVTStepGate(encoding)
        super().__init__("qsvt", "QSVT p(F)", phases, controlled)

    @property
    def steps(self) -> tuple[Block]:
        return (self.step,)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        first = self.encoding
        if wires.control:
            first = BlockEncodingGate(first.loader, first.C, border=first.border, controls=1)
        circuit.h(wires.real)
        circuit.append(first, wires.control + circuit.qubits[len(wires.control) + 1 :])
        self.append_phases(circuit, wires, wires.select + wires.feature)
