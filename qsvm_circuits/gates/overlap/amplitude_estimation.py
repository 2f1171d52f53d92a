"""Amplitude estimation without a clock (Suzuki et al., arXiv:1904.10246).

If a block A makes a qubit read 1 with probability sin²φ, then after k Grover iterations it does
so with probability sin²((2k + 1)φ). Sampling k = 0, 1, 2, 4, … fixes φ to within ε with
O(1/ε) calls of A, where sampling A alone takes O(1/ε²).
"""

import math

from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import XGate

from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Block, Wires, append_with_work

MAX_ROUNDS = 16
_NOT_REFLECTED = ("first", "second", "work")  # A only reads addresses, and leaves work at 0


class GroverGate(Block):
    """Q = A (2|0⟩⟨0| − I) A† Z, with Z on the marked qubit.

    Qubits: those of A. If A has no work qubit and acts on more than three, the reflection adds one.
    """

    def __init__(self, prepare: Block, marked: str) -> None:
        check_choice("marked", marked, [n for n, size in prepare.registers.items() if size == 1])
        self.prepare, self.marked = prepare, marked
        registers = dict(prepare.registers)
        self._reflected = [name for name in registers if name not in _NOT_REFLECTED]
        others = sum(registers[name] for name in self._reflected) - 1
        self._flip = ZeroFlipGate(others, work=others > 2) if others else XGate()
        registers["work"] = max(registers.get("work", 0), int(others > 2))
        super().__init__("grover", "Q", **registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        state = [qubit for name in self._reflected for qubit in vars(wires)[name]]
        own = circuit.qubits[: self.prepare.num_qubits]
        circuit.z(vars(wires)[self.marked])
        circuit.append(self.prepare.inverse(), own)
        circuit.ry(-math.pi / 2, state[-1])  # |0⟩ → |−⟩, on which a flip is a sign
        append_with_work(circuit, self._flip, state, wires.work)
        circuit.ry(math.pi / 2, state[-1])
        circuit.append(self.prepare, own)
        circuit.global_phase = math.pi


class AmplitudeEstimationGate(Block):
    """Qᵏ A: one round of amplitude estimation, which calls A or A† 2k + 1 times.

    Qubits: those of ``GroverGate``.

    Args:
        prepare: A, such as a ``NormEstimationGate`` or a ``DistanceGate``.
        marked: The name of its one-qubit register whose chance of 1 is wanted.
        iterations: k.
    """

    def __init__(self, prepare: Block, marked: str, iterations: int) -> None:
        check_integer("iterations", iterations, 0, 2 ** (MAX_ROUNDS - 1))
        self.grover, self.iterations = GroverGate(prepare, marked), iterations
        super().__init__("amplitude_estimation", f"Q^{iterations} A", **self.grover.registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        prepare = self.grover.prepare
        circuit.append(prepare, circuit.qubits[: prepare.num_qubits])
        for _ in range(self.iterations):
            circuit.append(self.grover, circuit.qubits)
