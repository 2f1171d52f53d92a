"""The whole circuits of the solver "walk"."""

import math

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.block import append_wide, measure_into, named_circuit
from qsvm_circuits.gates.inversion.quantum_walk import WalkReadoutGate, WalkRoundGate, WalkStartGate
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.lowering import repeat


class WalkCircuits:
    """After k rounds, the mean of ``signs`` over the outcomes is −(−1)ᵏ T₂ₖ₊₁(Aᵀ) y / |y|."""

    def __init__(self, loader: Loader, start: Array, mirror: Array, excluded: Array | None) -> None:
        self.loader, self.start = loader, WalkStartGate(loader, start)
        self.round = WalkRoundGate(loader, excluded)
        self.readout = WalkReadoutGate(mirror, loader.feature_qubits)

    @staticmethod
    def of(loader: Loader, labels: Array, excluded: Array | None = None) -> WalkCircuits:
        """Return the walks that start from these labels."""
        mirror = np.append(0, loader.features.norms / math.sqrt(loader.features.trace or 1))
        mirror[1] += 1
        return WalkCircuits(loader, np.append(linalg.norm(labels) or 1, labels), mirror, excluded)

    @property
    def signs(self) -> Array:
        """A column for each weight, and a row for each outcome in which "elsewhere" is 0."""
        hadamard = linalg.hadamard(2**self.loader.feature_qubits, float)
        return np.kron(hadamard[:, self.loader.features.register_positions], [[1], [-1]])

    def circuit(self, rounds: int) -> QuantumCircuit:
        """Return the walk of so many rounds, with the bits sign, component and elsewhere."""
        circuit, wires = named_circuit(self.start.registers, "walk")
        append_wide(circuit, self.start, circuit.qubits)
        if rounds:
            repeat(circuit, self.round, rounds, circuit.qubits)
        circuit.append(self.readout, wires.index + wires.feature, copy=False)
        sign, *elsewhere = wires.index
        measure_into(circuit, sign=[sign], component=wires.feature, elsewhere=elsewhere)
        return circuit
