"""A bucket-brigade query under controls."""

from types import SimpleNamespace
from typing import TYPE_CHECKING

from qiskit.circuit import QuantumCircuit, Qubit
from qiskit.circuit.library import ZGate

from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.block import Block, Wires

if TYPE_CHECKING:
    from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM

_FEW_CELLS = 8


class ControlledQRAM(Block):
    """|c⟩|a⟩|b⟩ → |c⟩|a⟩|b ⊕ words[a]⟩ if c is ``ctrl_state``, and nothing otherwise.

    The routing undoes itself, so it needs no control. In a memory of few cells the sign flips
    take the controls. In a larger one that would run them one after another, and let a fault at
    any cell reach the control. There the controls only decide whether the bus enters the tree:
    if not, it waits in the root's right child, which has been emptied for it.

    Qubits: control, address, bus, work.
    """

    def __init__(
        self,
        memory: BucketBrigadeQRAM,
        controls: int = 1,
        ctrl_state: int | str | None = None,
        label: str | None = None,
    ) -> None:
        check_integer("num_ctrl_qubits", controls, 1)
        state = int(ctrl_state, 2) if isinstance(ctrl_state, str) else ctrl_state
        check_integer("ctrl_state", state, 0, 2**controls - 1, optional=True)
        self.memory, self.words = memory, memory.words
        self.ctrl_state = 2**controls - 1 if state is None else int(state)
        label = label or "controlled QRAM"
        super().__init__("controlled_qram", label, control=controls, **memory.registers)

    def inverse(self, annotated: bool = False) -> ControlledQRAM:
        return self

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        tree, plain = self.memory.tree, self.memory.definition
        place = dict(zip(plain.qubits, wires.address + wires.bus + wires.work, strict=True))
        gates = [(item.operation, [place[qubit] for qubit in item.qubits]) for item in plain.data]
        inverted = [qubit for k, qubit in enumerate(wires.control) if not self.ctrl_state >> k & 1]
        for qubit in inverted:
            circuit.x(qubit)
        if tree.cells <= _FEW_CELLS:
            for gate, qubits in gates:
                if gate.name in {"z", "cz"}:
                    qubits = wires.control + qubits
                    gate = ZGate().control(len(qubits) - 1, annotated=False)
                circuit.append(gate, qubits)
        else:
            root, left = wires.address[-1], wires.address[-2]
            right = tree.qubit(SimpleNamespace(tree=wires.work), 1, 1, 1)
            for gate, qubits in gates:
                if gate.name == "route_bus":
                    _swap_unless(circuit, wires.control, qubits[tree.levels], right)
                elif gate.name == "route_address_dg":
                    _swap_unless(circuit, wires.control, left, right, root)
                circuit.append(gate, qubits, copy=False)
                if gate.name == "route_bus_dg":
                    _swap_unless(circuit, wires.control, qubits[tree.levels], right)
                elif gate.name == "route_address":
                    _swap_unless(circuit, wires.control, left, right, root)
        for qubit in inverted:
            circuit.x(qubit)


def _swap_unless(
    circuit: QuantumCircuit, controls: list[Qubit], a: Qubit, b: Qubit, *needed: Qubit
) -> None:
    """Swap two qubits if all that are ``needed`` are 1, unless the controls are all 1 too."""
    circuit.cx(b, a)
    circuit.mcx([*needed, a], b)
    circuit.mcx([*controls, *needed, a], b)
    circuit.cx(b, a)
