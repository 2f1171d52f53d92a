"""The signed readout, which classifies a row without reading α.

A readout qubit in |+⟩ holds the trained state on its branch 1 and a reference on its branch 0:

    branch 0:  cos u |bias 0⟩|0⟩|0⟩ + sin u |bias 1⟩|χ⟩
    branch 1:  (b, α) ⊗ (cos w |bias 0⟩|0⟩ + sin w |bias 1⟩|φ̂(x)⟩)

Since ⟨χ|α, φ̂(x)⟩ ∝ Σ αᵢ k(xᵢ, x), their overlap, which is the readout qubit's ⟨X⟩, is f(x) up to
a known scale. The lengths |φᵢ| come from the same copy that training uses.
"""

import math

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.rotation_tree import append_tree
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.loading.loader import Loader, check_one_row
from qsvm_circuits.gates.loading.map_loader import MapLoaderGate
from qsvm_circuits.problem.feature_map import MappedRows
from qsvm_circuits.problem.features import FeatureRows, dense


class ReferenceGate(Block):
    """Where the readout qubit is 0, set the flags and prepare branch 0's state.

    The intercept counts as one more feature, of length s√β here and √β/s in the query, where the
    trained state holds b/β. s = M^¼ makes the scale smallest for a row of typical length.

    Qubits: readout, flag, bias, index, feature, work.
    """

    def __init__(self, loader: Loader, flags: int = 1, border_weight: float = 1.0) -> None:
        self.loader = loader
        length, split = loader.row_offset * math.sqrt(border_weight), len(loader.features) ** 0.25
        self.intercept_length, self.query_intercept_length = length * split, length / split
        self.rows_length = math.sqrt(loader.features.trace)
        super().__init__(
            "reference", "reference |χ⟩", readout=1, flag=flags, bias=1, **loader.registers()
        )

    def scales(self, queries: FeatureRows) -> Array:
        """Return (b + Σ αᵢ k(xᵢ, x)) / ⟨X⟩ for each query, where branch 1 holds (b, α) itself."""
        length = math.hypot(self.intercept_length, self.rows_length)
        return length * np.hypot(self.query_intercept_length, queries.norms)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.x(wires.readout)
        circuit.cx(wires.readout, wires.flag)
        angle = 2 * math.atan2(self.rows_length, self.intercept_length)
        circuit.cry(angle, wires.readout, wires.bias)
        circuit.x(wires.readout)
        copy = KernelCopyGate(self.loader, controls=1)
        circuit.append(copy, wires.bias + wires.index + wires.feature + wires.work)


class QueryGate(Block):
    """Where the readout qubit is 1: |0⟩|0⟩ → cos w |0⟩|0⟩ + sin w |1⟩|φ̂(x)⟩.

    tan w = |φ(x)| / ``intercept_length``. Qubits: readout, bias, feature. With several rows it
    stands for a batch, and has no gates.
    """

    def __init__(self, query: FeatureRows, intercept_length: float) -> None:
        self.query, self.intercept_length = query, intercept_length
        super().__init__("query", "query |x⟩", readout=1, bias=1, feature=sum(query.qubits))

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        check_one_row(len(self.query))
        angle = 2 * math.atan2(self.query.norms[0], self.intercept_length)
        circuit.cry(angle, wires.readout, wires.bias)
        if isinstance(mapped := self.query, MappedRows):
            turns = MapLoaderGate(mapped.feature_map, mapped.rows, controls=2, indexed=False)
            circuit.append(turns, circuit.qubits)
            return
        free = wires.feature
        for factor, width in zip(self.query.factors, self.query.qubits, strict=True):
            state = AmplitudeGate(dense(factor)[0], controls=2, label="|x̂⟩")
            circuit.append(state, wires.readout + wires.bias + free[:width])
            free = free[width:]


class SignedTermsGate(Block):
    """|0⟩ → Σⱼ √|tⱼ| |j⟩|sign of tⱼ⟩, normalised, so that a mean of ± g(j) gives Σⱼ tⱼ g(j).

    Qubits: sign, mode. With several rows of terms it stands for a batch, and has no gates.

    Attributes:
        chances: The squared amplitudes, at [row, mode, sign].
    """

    def __init__(self, terms: Array) -> None:
        terms = np.atleast_2d(terms)
        parts = np.stack([np.maximum(terms, 0), np.maximum(-terms, 0)], axis=-1)
        parts[:, 0, 0] += ~terms.any(axis=1)  # nothing to load leaves |0⟩
        self.chances = parts / parts.sum(axis=(1, 2), keepdims=True)
        modes = (terms.shape[1] - 1).bit_length()
        super().__init__("signed_terms", "√(yⱼkⱼ(x))", sign=1, mode=modes)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        check_one_row(len(self.chances))
        append_tree(circuit, np.sqrt(self.chances).reshape(1, -1), [], [], circuit.qubits)
