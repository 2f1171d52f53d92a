"""Evolution under a matrix whose eigenvectors are known, and the change back from their basis."""

import math
from numbers import Real

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import DiagonalGate
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate, append_rotation
from qsvm_circuits.gates.block import Angle, Bindable, Block, Wires
from qsvm_circuits.gates.lowering import flatten
from qsvm_circuits.problem.features import qubits_for

Layer = tuple[Array, list]  # a multiplexed RY's angles, and its select and target qubits


class EigenEvolutionGate(Block):
    """|j⟩|c⟩ → exp(−iλⱼt(c − ½)) |j⟩|c⟩: controlled exp(−iFt), written in F's eigenbasis.

    The extra phase exp(iλⱼt/2) halves the cost, to 2ᵐ CX for m mode qubits. The clock does not
    see it, and the undoing cancels it. Qubits: mode, clock (one).
    """

    time = Bindable()

    def __init__(self, eigenvalues: Array, time: Angle) -> None:
        self.eigenvalues = np.asarray(eigenvalues, dtype=float)
        label = "exp(+iΛt)" if isinstance(time, Real) and time < 0 else "exp(−iΛt)"
        super().__init__("eigen_evolution", label, mode=qubits_for(len(self.eigenvalues)), clock=1)
        self.time = time

    def inverse(self, annotated: bool = False) -> EigenEvolutionGate:
        return EigenEvolutionGate(self.eigenvalues, -self.time)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        unused = 2 ** len(wires.mode) - len(self.eigenvalues)
        angles = np.pad(self.eigenvalues, (0, unused)) * np.array(-self.time)
        append_rotation(circuit, "rz", angles, [], circuit.qubits)


class EigenbasisGate(Block):
    """|j⟩ → Σᵢ V[i, j] |i⟩ for each column j of a real matrix V with orthonormal columns.

    Cosine-sine decompositions split V into multiplexed Y rotations (Möttönen et al.,
    quant-ph/0404089). With n qubits and up to 2ᵐ columns it costs under 2ⁿ⁺ᵐ CX, and
    2ⁿ⁻¹(2ⁿ + 1) − 2 where m = n. Qubits: index.
    """

    def __init__(self, columns: Array) -> None:
        self.columns = np.asarray(columns, dtype=float)
        super().__init__("eigenbasis", "V", index=qubits_for(len(self.columns)))

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        used = qubits_for(self.columns.shape[1])
        padded = np.pad(self.columns, ((0, 2**self.num_qubits - len(self.columns)), (0, 0)))
        layers, signs = _layers(_completed(padded)[None, :, : 2**used], wires.index, [])
        # Qiskit's own definition nests a non-gate, which its OpenQASM 3 writer refuses.
        diagonal = flatten(DiagonalGate(signs[0].tolist()).definition)
        diagonal.name = "signs"  # Aer would take "diagonal" for its own instruction
        circuit.append(diagonal.to_gate(), wires.index[:used])
        for angles, qubits in layers:
            circuit.append(MultiplexedRYGate(angles), qubits)


def _completed(columns: Array) -> Array:
    """Return the orthogonal matrix, or stack of them, that begins with these columns."""
    rest = np.linalg.qr(columns, mode="complete").Q[..., columns.shape[-1] :]
    return np.concatenate([columns, rest], axis=-1)


def _layers(blocks: Array, qubits: list, select: list) -> tuple[list[Layer], Array]:
    """Split isometries on ``qubits``, one for each value of ``select``, into rotations.

    Rotations cannot reflect, so each isometry's input must first be multiplied by the signs
    that are returned.
    """
    count, rows, columns = blocks.shape
    *lower, top = qubits
    if rows == 2:
        angles = 2 * np.arctan2(blocks[:, 1, 0], blocks[:, 0, 0])
        signs = np.column_stack([np.ones(count), np.sign(np.linalg.det(blocks))])
        return [(angles, [*select, top])], signs

    if columns == rows:
        left, angles, right = _cosine_sine(blocks)
        inputs, right_select = lower, [top, *select]
    else:  # the top qubit starts at 0, and each half's columns span only a small space
        spans, small = np.linalg.qr(blocks.reshape(count, 2, rows // 2, columns))
        left, angles, right = _cosine_sine(_completed(small.reshape(count, 2 * columns, columns)))
        left, right = spans @ left, right[:, :1]
        inputs, right_select = lower[: int(math.log2(columns))], select

    after, signs = _layers(left.reshape(-1, *left.shape[2:]), lower, [top, *select])
    signs = signs.reshape(count, 2, -1)
    turn = (2 * angles * signs.prod(axis=1), [*inputs, *select, top])
    right = right * signs[:, : right.shape[1], :, None]
    before, signs = _layers(right.reshape(-1, *right.shape[2:]), inputs, right_select)
    return [*before, turn, *after], signs.reshape(count, columns)


def _cosine_sine(matrices: Array) -> tuple[Array, Array, Array]:
    """Write each as (L₀ ⊕ L₁) [[cos θ, −sin θ], [sin θ, cos θ]] (R₀ ⊕ R₁); return L, θ and R."""
    half = matrices.shape[-1] // 2
    parts = (linalg.cossin(matrix, half, half, separate=True) for matrix in matrices)
    left, angles, right = map(np.array, zip(*parts, strict=True))
    return left, angles, right
