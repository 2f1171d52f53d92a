"""A quantum walk on the data, whose k-th round gives the Chebyshev polynomial T₂ₖ₊₁ of it.

Index 0 holds no row. It has length 0 and the feature state |0⟩, so a round only flips its sign,
and it serves as the reference against which signs are read. The blocks take a loader with
``row_offset=1``.
"""

import math

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.reflection import ReflectionGate, append_zero_reflection
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.loading.loader import Loader


def _registers(loader: Loader) -> dict[str, int]:
    if loader.row_offset != 1:
        raise ValueError(
            f"A walk keeps index 0 spare, so it needs row_offset=1, got {loader.row_offset}."
        )
    return loader.registers()


class WalkStartGate(Block):
    """|0⟩|0⟩ → (v₀ |0⟩|0⟩ + Σᵢ vᵢ |i⟩|φ̂ᵢ⟩) / |v|. The solver's v is |y|, followed by the labels y.

    Qubits: index, feature, work.
    """

    def __init__(self, loader: Loader, vector: Array) -> None:
        self.loader, self.vector = loader, vector
        super().__init__("walk_start", "|0⟩ + |y, x̂⟩", **_registers(loader))

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(AmplitudeGate(self.vector, label="|0⟩ + |y⟩"), wires.index)
        append_with_work(circuit, self.loader.rows_gate(), wires.index + wires.feature, wires.work)


class WalkRoundGate(Block):
    """Reflect the index about the lengths |ν⟩, and then each index's feature about its row.

    The states Σᵢ uᵢ |i⟩|φ̂ᵢ⟩ and |ν⟩|v⟩ overlap by σ = cos θ, where u and v are singular vectors
    of A = X/√tr K. Two reflections turn their plane by 2θ, so after k rounds the overlap is
    cos (2k + 1)θ = T₂ₖ₊₁(σ) (Szegedy, quant-ph/0401053). The second reflection leaves out any
    ``excluded`` u. If that is uniform, A belongs to the rows less their mean.

    Qubits: index, feature, work.
    """

    def __init__(self, loader: Loader, excluded: Array | None = None) -> None:
        self.loader, self.excluded = loader, excluded
        super().__init__("walk_round", "walk round", **_registers(loader))

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        norms, rows = self.loader.norms_gate(), self.loader.rows_gate()
        both = wires.index + wires.feature
        filled = "state" if "state" in norms.registers else "index"
        append_with_work(circuit, ReflectionGate(norms, filled), wires.index, wires.work)
        if self.excluded is None:
            append_with_work(circuit, ReflectionGate(rows, "feature"), both, wires.work)
            return
        excluded = AmplitudeGate(self.excluded, row_offset=1, label="|u⟩")
        append_with_work(circuit, rows.inverse(), both, wires.work)
        append_zero_reflection(circuit, wires.feature)
        circuit.append(excluded.inverse(), wires.index)
        append_zero_reflection(circuit, both)
        circuit.append(excluded, wires.index)
        append_with_work(circuit, rows, both, wires.work)
        circuit.global_phase += math.pi


class WalkReadoutGate(Block):
    """Reflect the index about the ``mirror``, and apply H to its lowest qubit and to the features.

    The mirror |ν⟩ + |1⟩ moves what lies on |ν⟩ to index 1, where it interferes with the reference
    at index 0. The H on the features spread that reference over every component.

    Qubits: index, feature.
    """

    def __init__(self, mirror: Array, feature_qubits: int) -> None:
        self.mirror, index = mirror, AmplitudeGate(mirror).num_qubits
        super().__init__("walk_readout", "|0⟩ ± |ν⟩", index=index, feature=feature_qubits)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        mirror = AmplitudeGate(self.mirror, label="|ν⟩ + |1⟩")
        circuit.append(ReflectionGate(mirror, "state"), wires.index)
        circuit.h([wires.index[0], *wires.feature])
