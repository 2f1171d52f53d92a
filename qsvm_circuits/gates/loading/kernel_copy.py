"""One copy of the state whose index register holds K / tr K."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Rows
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.rotation_loader import as_loader


class KernelCopyGate(Block):
    """|0⟩|0⟩ → |χ⟩ = Σᵢ |φᵢ| |i⟩|φ̂ᵢ⟩ / √tr K. Discarding the features leaves ρ = K / tr K.

    A plain table of rows is loaded by rotations. Qubits: control, index, feature, work.
    """

    def __init__(self, loader: Loader | Rows, *, controls: int = 0) -> None:
        self.loader = loader = as_loader(loader)
        super().__init__("kernel_copy", "copy |χ⟩", control=controls, **loader.registers())

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        controls, address = len(wires.control), wires.control + wires.index
        append_with_work(circuit, self.loader.norms_gate(controls), address, wires.work)
        rows = self.loader.rows_gate(controls)
        append_with_work(circuit, rows, address + wires.feature, wires.work)
