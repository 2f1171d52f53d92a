"""One step of density-matrix exponentiation."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.gates.block import Channel, Wires
from qsvm_circuits.gates.evolution.partial_swap import PartialSwapGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate


class DMEStep(Channel):
    """σ → cos²θ σ + sin²θ ρ − i sin θ cos θ [ρ, σ], which is exp(−iρθ) to first order.

    It prepares one copy of ρ = K / tr K, swaps it in by the angle θ and discards it (Lloyd,
    Mohseni and Rebentrost, arXiv:1307.0401). The coherence between control 1 and control 0 is
    multiplied by cos θ − i sin θ · ρ.

    Qubits: control (none or one), index, copy, feature, work. The last three start and end at 0.
    """

    def __init__(self, copy: KernelCopyGate, angle: float, *, controlled: bool = False) -> None:
        self.kernel_copy, self.angle = copy, angle
        loader = copy.loader
        super().__init__(
            "dme_step",
            "DME exp(−iρθ)",
            control=int(controlled),
            index=loader.index_qubits,
            copy=loader.index_qubits,
            feature=loader.feature_qubits,
            work=loader.work_qubits,
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(self.kernel_copy, wires.copy + wires.feature + wires.work)
        circuit.reset(wires.feature)  # which frees a work qubit for the swap
        swap = PartialSwapGate(len(wires.index), self.angle, controlled=bool(wires.control))
        circuit.append(swap, wires.control + wires.index + wires.copy + wires.feature[:1])
        circuit.reset(wires.copy)
