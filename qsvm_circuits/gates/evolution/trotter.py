"""One Trotter step of the evolution under F."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.block import Angle, Bindable, Channel, Lazy, Wires
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.evolution.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.evolution.star_graph import StarGraphGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.loading.loader import Loader


class TrotterStep(Channel):
    """exp(−iF̂Δt) + O(Δt²) for F̂ = F / tr F and F = J + K + P/C, from one copy of K / tr K.

    It is exp(−iJΔt/tr F) · exp(−iPΔt/(C tr F)) · DME(θ = Δt · tr K / tr F), the DME step first.
    J's edges are the ``border``. A loader whose rows start at index 0 means no intercept, and no J.
    A channel has no inverse; ``mirrored()`` runs the factors backwards in the opposite order.

    Qubits: control (none or one), index, copy, feature, work. The last three start and end at 0.
    """

    time = Bindable()

    def __init__(
        self,
        copy: KernelCopyGate | Loader | Rows,
        C: float,
        time: Angle,
        *,
        border: Array | float = 1.0,
        controlled: bool = False,
        mirror: bool = False,
    ) -> None:
        if not C > 0:
            raise ValueError(f"C must be positive, got {C}.")
        self.kernel_copy = copy if isinstance(copy, KernelCopyGate) else KernelCopyGate(copy)
        self.C, self.border, self.mirror = C, border, mirror
        self._factors = self._factors_at(time, controlled)
        label = "exp(+iF̂Δt)" if mirror else "exp(−iF̂Δt)"
        registers = self._factors[-1 if mirror else 0].registers
        super().__init__("trotter_step_back" if mirror else "trotter_step", label, **registers)
        self.time = time

    @property
    def factors(self) -> tuple[Lazy, ...]:
        """The evolutions that make up the step, in the order in which they act."""
        controlled = bool(self.registers["control"])
        return self._factors_at(self.time, controlled) if self.params else self._factors

    def _factors_at(self, time: Angle, controlled: bool) -> tuple[Lazy, ...]:
        loader = self.kernel_copy.loader
        rows, trace, intercept = len(loader.features), loader.features.trace, loader.row_offset > 0
        span = (-time if self.mirror else time) / (trace + rows / self.C)
        factors: list[Lazy] = [
            DMEStep(self.kernel_copy, span * trace, controlled=controlled),
            RidgePhaseGate(
                loader.index_qubits, span / self.C, intercept=intercept, controlled=controlled
            ),
        ]
        if intercept:
            factors.append(StarGraphGate(rows, span, border=self.border, controlled=controlled))
        return tuple(reversed(factors) if self.mirror else factors)

    def mirrored(self) -> TrotterStep:
        """Return the step that undoes this one as far as a channel can, with a fresh copy."""
        controlled = bool(self.registers["control"])
        return TrotterStep(
            self.kernel_copy,
            self.C,
            self.time,
            border=self.border,
            controlled=controlled,
            mirror=not self.mirror,
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        for factor in self.factors:  # between copies, the copy register is their work space
            circuit.append(factor, circuit.qubits[: factor.num_qubits])
        # What a fault has left in that work space would spoil the next copy too.
        circuit.reset(wires.feature[:1] if self.mirror else wires.copy + wires.feature[:1])
