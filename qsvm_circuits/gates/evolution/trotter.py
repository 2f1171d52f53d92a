"""One Trotter step of the evolution under F."""

from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.gates.block import Channel, Wires
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.evolution.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.evolution.star_graph import StarGraphGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate


class TrotterStep(Channel):
    """exp(−iF̂Δt) + O(Δt²) for F̂ = F / tr F and F = J + K + P/C, from one copy of K / tr K.

    It is exp(−iJΔt/tr F) · exp(−iPΔt/(C tr F)) · DME(θ = Δt · tr K / tr F), the DME step first.
    A loader whose rows start at index 0 means no intercept, and no J. A channel has no inverse;
    ``mirrored()`` runs the factors backwards in the opposite order instead.

    Qubits: control (none or one), index, copy, feature, work. The last three start and end at 0.
    """

    def __init__(
        self,
        copy: KernelCopyGate,
        C: float,
        time: float,
        *,
        controlled: bool = False,
        mirror: bool = False,
    ) -> None:
        if not C > 0:
            raise ValueError(f"C must be positive, got {C}.")
        self.kernel_copy, self.C, self.time, self.mirror = copy, C, time, mirror
        loader, rows = copy.loader, len(copy.loader.features)
        span = (-time if mirror else time) / (loader.features.trace + rows / C)
        dme = DMEStep(copy, span * loader.features.trace, controlled=controlled)
        ridge = RidgePhaseGate(
            loader.index_qubits, span / C, intercept=bool(loader.row_offset), controlled=controlled
        )
        self.factors: list[Instruction] = [dme, ridge]
        if loader.row_offset:
            self.factors.append(StarGraphGate(rows, span, controlled=controlled))
        if mirror:
            self.factors.reverse()
        label = "exp(+iF̂Δt)" if mirror else "exp(−iF̂Δt)"
        super().__init__("trotter_step_back" if mirror else "trotter_step", label, **dme.registers)

    def mirrored(self) -> TrotterStep:
        """Return the step that undoes this one as far as a channel can, with a fresh copy."""
        controlled = bool(self.registers["control"])
        return TrotterStep(
            self.kernel_copy, self.C, self.time, controlled=controlled, mirror=not self.mirror
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        for factor in self.factors:  # between copies, the copy register is their work space
            circuit.append(factor, circuit.qubits[: factor.num_qubits])
