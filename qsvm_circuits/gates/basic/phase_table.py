"""A phase for each state of a register."""

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.gates.basic.multiplexer import append_rotation, select_qubits
from qsvm_circuits.gates.block import Bindable, Block, Wires


class PhaseTableGate(Block):
    """|s⟩ → exp(i·phases[s]) |s⟩, and the identity unless every control is 1.

    Qubits: control, select. With k of them it costs 2ᵏ − 2 CX. Unlike Qiskit's ``DiagonalGate``
    it keeps tiny angles. Phases may be ``Parameter``s.
    """

    phases = Bindable()

    def __init__(self, phases: ArrayLike, *, controls: int = 0) -> None:
        select = select_qubits(table := np.ravel(phases))
        super().__init__("phase_table", "exp(iφₛ)", control=controls, select=select)
        self.phases = table

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        qubits = wires.select + wires.control
        phases = np.pad(self.phases, (2 ** len(qubits) - self.phases.size, 0))
        for position, qubit in enumerate(qubits, start=1):
            low, high = phases[0::2], phases[1::2]
            append_rotation(circuit, "rz", high - low, [], [*qubits[position:], qubit])
            phases = (low + high) / 2
        circuit.global_phase = phases[0]
