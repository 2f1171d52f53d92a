"""One step of density-matrix exponentiation."""

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.basic.amplitudes import as_amplitudes
from qsvm_circuits.gates.block import Angle, Bindable, Channel, Wires
from qsvm_circuits.gates.evolution.partial_swap import PartialSwapGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate

_ROUNDING = 1e-6  # admits a matrix made in single precision


class DMEStep(Channel):
    """σ → cos²θ σ + sin²θ ρ − i sin θ cos θ [ρ, σ], which is exp(−iρθ) to first order.

    It prepares one copy of ρ, swaps it in by the angle θ and discards it (Lloyd, Mohseni and
    Rebentrost, arXiv:1307.0401). The coherence between control 1 and control 0 is multiplied by
    cos θ − i sin θ · ρ.

    Qubits: control (none or one), index (σ), copy (ρ), feature (what purifies ρ; at least one),
    work. The last three start and end at 0.

    Args:
        rho: A density matrix or a state vector, as an array or as Qiskit's class; a circuit that
            prepares ρ from |0⟩; or a ``KernelCopyGate``, for ρ = K / tr K.
        angle: θ, a number or a ``Parameter``.
        controlled: Whether a control qubit comes first.
        qubits: How many of a circuit's lowest qubits hold ρ; by default all. The others are
            discarded.
    """

    angle = Bindable()

    def __init__(
        self,
        rho: KernelCopyGate | QuantumCircuit | Instruction | ArrayLike,
        angle: Angle,
        *,
        controlled: bool = False,
        qubits: int | None = None,
    ) -> None:
        self.kernel_copy: Instruction
        if isinstance(rho, QuantumCircuit | Instruction) and not isinstance(rho, KernelCopyGate):
            self.kernel_copy = _preparation(rho)
            check_integer("qubits", qubits, 1, rho.num_qubits, optional=True)
            index = int(qubits or rho.num_qubits)
            sizes = {"index": index, "feature": max(1, rho.num_qubits - index), "work": 0}
        else:
            if qubits is not None:
                raise ValueError("qubits applies only where rho is a circuit.")
            copy = rho if isinstance(rho, KernelCopyGate) else KernelCopyGate(_purified(rho))
            if copy.registers["control"]:
                raise ValueError("The copy must have no control; pass controlled=True instead.")
            self.kernel_copy, sizes = copy, copy.registers
        super().__init__(
            "dme_step",
            "DME exp(−iρθ)",
            control=int(controlled),
            index=sizes["index"],
            copy=sizes["index"],
            feature=sizes["feature"],
            work=sizes["work"],
        )
        self.angle = angle

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        fresh = wires.copy + wires.feature + wires.work
        circuit.append(self.kernel_copy, fresh[: self.kernel_copy.num_qubits])
        circuit.reset(wires.feature)  # which frees a work qubit for the swap
        swap = PartialSwapGate(len(wires.index), self.angle, controlled=bool(wires.control))
        circuit.append(swap, wires.control + wires.index + wires.copy + wires.feature[:1])
        circuit.reset(wires.copy)


def _preparation(rho: QuantumCircuit | Instruction) -> Instruction:
    operation = rho.to_instruction(label="ρ") if isinstance(rho, QuantumCircuit) else rho
    if operation.num_clbits:
        raise ValueError(
            "The circuit that prepares rho must have no measurements or classical bits. To "
            "discard qubits, put them last and give qubits=."
        )
    if operation.is_parameterized():
        raise ValueError("The circuit that prepares rho has unbound parameters; assign them first.")
    return operation


def _purified(rho: ArrayLike) -> Array:
    """Return rows X with X X† = ρ, and as many columns as ρ's rank."""
    if np.ndim(rho) == 1:
        vector = as_amplitudes("rho", rho, 1)
        _check_trace(np.vdot(vector, vector).real)
        return vector[:, None]
    matrix = as_amplitudes("rho", rho, 2)
    if matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"rho is no state: it must be square, got shape {matrix.shape}.")
    if np.abs(matrix - matrix.conj().T).max() > _ROUNDING:
        raise ValueError("rho is no state: it is not Hermitian.")
    _check_trace(float(matrix.trace().real))
    values, vectors = np.linalg.eigh(matrix)
    if values[0] < -_ROUNDING:
        raise ValueError(f"rho is no state: it has the negative eigenvalue {values[0]:.3g}.")
    kept = values > len(values) * np.finfo(float).eps
    return vectors[:, kept] * np.sqrt(values[kept])


def _check_trace(trace: float) -> None:
    if abs(trace - 1) > _ROUNDING:
        raise ValueError(f"rho is no state: its trace is {trace:.7g}, not 1. Normalise it.")
