"""Norm estimation: the lengths of two rows as the rotation of a flag."""

import math

import numpy as np
from numpy.typing import ArrayLike
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.gates.basic.multiplexer import gray_code_angles
from qsvm_circuits.gates.basic.rotation_tree import tree_angles
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.loading.rotation_loader import Rotations, RowLoaderGate
from qsvm_circuits.gates.overlap.pair_loader import PairLoaderGate

LARGEST_ANGLE = 5 * math.pi / 12  # |x|t: short of π/2, where noise would fold the arcsine


class NormEvolutionGate(Block):
    """exp(−iHt) with H = (|xᵢ| |0⟩⟨0| + |xⱼ| |1⟩⟨1|) ⊗ σx: the flag turns by RX(2|x|t).

    ``rotation`` loads (cos |x|t, sin |x|t), which is RY(2|x|t) whichever loader does it.
    Qubits: first (i), second (j), norm, flag, work.
    """

    def __init__(self, rotation: PairLoaderGate) -> None:
        self.rotation = rotation
        sizes = rotation.registers
        super().__init__(
            "norm_evolution",
            "exp(−i|x|t σx)",
            first=sizes["first"],
            second=sizes["second"],
            norm=1,
            flag=1,
            work=sizes["work"],
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        memory = self.rotation.memory
        if isinstance(memory, RowLoaderGate) and self.num_qubits == 2:
            (angles,) = tree_angles(memory.rows)
            for angle in gray_code_angles(angles.ravel()):
                circuit.rx(angle, wires.flag)
                circuit.cz(wires.norm, wires.flag)
        else:
            circuit.s(wires.flag)  # S† RY S = RX
            circuit.append(self.rotation, circuit.qubits)
            circuit.sdg(wires.flag)


class NormEstimationGate(Block):
    """|0⟩|0⟩ → exp(−iHt) |−⟩|0⟩ with H = (|xᵢ| |0⟩⟨0| + |xⱼ| |1⟩⟨1|) ⊗ σx.

    The outcome (norm 0, flag 1) has probability sin²(|xᵢ|t)/2 and (norm 1, flag 1) has
    sin²(|xⱼ|t)/2. An arcsine gives both lengths, and Z = |xᵢ|² + |xⱼ|², at any t with
    |x|t ≤ π/2 (Lloyd, Mohseni and Rebentrost, arXiv:1307.0411, take t small).

    Qubits: first (i), second (j), norm, flag, work. Two single lengths need no address
    registers, and with the rotation loader cost two CZ.

    Args:
        first, second: |xᵢ| and |xⱼ|, or a table of lengths for each address register.
        time: t; by default the longest row turns by 75°.
        loading: What supplies the angles; by default the rotation loader.
        addressed: If false, tables stand for a batch of circuits, one for each pair.
    """

    def __init__(
        self,
        first: ArrayLike,
        second: ArrayLike,
        time: float | None = None,
        loading: Loading | None = None,
        *,
        addressed: bool = True,
    ) -> None:
        check_positive("time", time, optional=True)
        lengths = [np.ravel(np.asarray(side, dtype=float)) for side in (first, second)]
        both = np.concatenate(lengths)
        if not (min(map(len, lengths)) and np.isfinite(both).all() and both.min() >= 0):
            raise ValueError(
                f"Lengths must be finite and not negative, got {lengths[0]} and {lengths[1]}."
            )
        self.time = time or LARGEST_ANGLE / (both.max() or 1)
        if both.max() * self.time > math.pi / 2:
            raise ValueError(
                f"time={time:g} turns a row of length {both.max():g} past π/2, where the flag no "
                f"longer tells its length. Use at most {math.pi / 2 / both.max():g}."
            )
        down, across = (_on_circle(side * self.time) for side in lengths)
        self.rotation = PairLoaderGate(
            down, across, loading or Rotations(), "RY(2|x|t)", addressed=addressed
        )
        registers = NormEvolutionGate(self.rotation).registers
        super().__init__("norm_estimation", "exp(−iHt)|−⟩", **registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.x(wires.norm)
        circuit.h(wires.norm)
        circuit.append(NormEvolutionGate(self.rotation), circuit.qubits)


def _on_circle(angles: Array) -> Array:
    return np.column_stack([np.cos(angles), np.sin(angles)])
