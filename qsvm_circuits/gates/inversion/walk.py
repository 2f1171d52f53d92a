"""A quantum walk on the data, whose k-th round gives the Chebyshev polynomial T₂ₖ₊₁ of it.

Index 0 holds no row. It has length 0 and the feature state |0⟩, so a round only flips its sign,
and it serves as the reference against which signs are read. Every block acts on the qubits index,
feature and work (the loader's), and takes a loader with ``row_offset=1``.
"""

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.reflection import ReflectionGate, append_zero_reflection
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.loading.loader import Loader


class WalkBlock(Block):
    """What the walk's blocks share: the loader and its registers."""

    def __init__(self, name: str, label: str, loader: Loader) -> None:
        if loader.row_offset != 1:
            raise ValueError(
                f"A walk keeps index 0 spare, so its loader needs row_offset=1, got "
                f"{loader.row_offset}."
            )
        self.loader = loader
        index, feature, work = loader.index_qubits, loader.feature_qubits, loader.work_qubits
        super().__init__(name, label, index=index, feature=feature, work=work)


class WalkStartGate(WalkBlock):
    """|0⟩|0⟩ → (|0⟩|0⟩ + Σᵢ ŷᵢ |i⟩|φ̂ᵢ⟩)/√2, with ŷ the labels at unit length."""

    def __init__(self, loader: Loader, labels: Array) -> None:
        self.labels = labels
        super().__init__("walk_start", "|0⟩ + |y, x̂⟩", loader)

    @property
    def vector(self) -> Array:
        """The amplitudes of the index, not normalised."""
        return np.append(np.linalg.norm(self.labels), self.labels)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(AmplitudeGate(self.vector, label="|0⟩ + |y⟩"), wires.index)
        append_with_work(circuit, self.loader.rows_gate(), wires.index + wires.feature, wires.work)


class WalkRoundGate(WalkBlock):
    """Reflect the index about the lengths |ν⟩, and then each index's feature about its row.

    The states Σᵢ uᵢ |i⟩|φ̂ᵢ⟩ and |ν⟩|v⟩ overlap by σ = cos θ, where u and v are singular vectors
    of A = X/√tr K. Two reflections turn their plane by 2θ, so after k rounds the overlap is
    cos (2k + 1)θ = T₂ₖ₊₁(σ) (Szegedy, quant-ph/0401053). If ``centred``, the second reflection
    leaves out the uniform u, so that A is that of the rows less their mean.
    """

    def __init__(self, loader: Loader, *, centred: bool = False) -> None:
        self.centred = centred
        super().__init__("walk_round", "walk round", loader)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        norms, rows = self.loader.norms_gate(), self.loader.rows_gate()
        both = wires.index + wires.feature
        filled = "state" if "state" in norms.registers else "index"
        append_with_work(circuit, ReflectionGate(norms, filled), wires.index, wires.work)
        if not self.centred:
            append_with_work(circuit, ReflectionGate(rows, "feature"), both, wires.work)
            return
        ones = np.broadcast_to(1.0, len(self.loader.features))
        uniform = AmplitudeGate(ones, row_offset=1, label="|u⟩")
        append_with_work(circuit, rows.inverse(), both, wires.work)
        append_zero_reflection(circuit, wires.feature)
        circuit.append(uniform.inverse(), wires.index)
        append_zero_reflection(circuit, both)
        circuit.append(uniform, wires.index)
        append_with_work(circuit, rows, both, wires.work)
        circuit.global_phase += np.pi


class WalkReadoutGate(WalkBlock):
    """Interfere what lies on |ν⟩ with the reference: −|0⟩ → |0⟩ + |1⟩ and |ν⟩ → |0⟩ − |1⟩, over √2.

    A reflection exchanges |ν⟩ and |1⟩. Hadamard gates follow on the index's lowest qubit and on
    the features, where they spread the reference over every component.
    """

    def __init__(self, loader: Loader) -> None:
        super().__init__("walk_readout", "|0⟩ ± |ν⟩", loader)

    @property
    def mirror(self) -> Array:
        """|ν⟩ + |1⟩, about which the index is reflected."""
        features = self.loader.features
        vector = np.append(0, features.norms / np.sqrt(features.trace or 1))
        vector[1] += 1
        return vector

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        mirror = AmplitudeGate(self.mirror, label="|ν⟩ + |1⟩")
        circuit.append(ReflectionGate(mirror, "state"), wires.index)
        circuit.h([wires.index[0], *wires.feature])
