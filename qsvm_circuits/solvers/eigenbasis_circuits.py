"""The circuits of phase-estimation inversion with an evolution compiled from the known matrix."""

import numpy as np
from qiskit.circuit import ClassicalRegister, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate, EigenEvolutionGate
from qsvm_circuits.gates.inversion.phase_estimation import (
    ReciprocalGate,
    append_estimation,
    append_undoing,
)
from qsvm_circuits.problem.features import qubits_for
from qsvm_circuits.problem.modes import Modes


class EigenbasisCircuits:
    """Phase estimation of F in its eigenbasis, where every controlled power is diagonal.

    Attributes:
        modes: F's eigenvalues and eigenvectors.
        window: Prepares the clock.
        evolutions: What each clock qubit controls.
        rotation: Holds the gain of each clock reading.
        unit: The value of 1/λ that a gain of 1 stands for.
    """

    def __init__(
        self,
        modes: Modes,
        time: float,
        window: AmplitudeGate,
        rotation: ReciprocalGate,
        unit: float,
    ) -> None:
        self.modes, self.window, self.rotation, self.unit = modes, window, rotation, unit
        self.evolutions = [
            EigenEvolutionGate(modes.eigenvalues, time * 2**bit) for bit in range(window.num_qubits)
        ]
        self.basis = EigenbasisGate(modes.basis)
        self.mode_qubits = qubits_for(len(modes))
        self.gain = unit * float(np.linalg.norm(modes.labels))

    @property
    def registers(self) -> dict[str, int]:
        """The training circuit's registers."""
        clock, index = self.window.num_qubits, self.basis.num_qubits
        return {"flag": 1, "clock": clock, "index": index, "dilation": int(self.modes.dilated)}

    @property
    def qubits(self) -> int:
        """The width of a classification circuit."""
        return 1 + self.window.num_qubits + self.mode_qubits

    @property
    def weights(self) -> Array:
        """What each outcome of a classification circuit counts: ± its reading's gain."""
        return np.kron(self.rotation.gains, [1, -1])

    def scales(self, terms: Array) -> Array:
        """Return f(x) over the mean of ``weights``, for each row of terms."""
        return self.unit * np.abs(terms).sum(axis=-1)

    @staticmethod
    def start(terms: Array) -> Array:
        """Return the chances of (mode j, sign s) with which a classification circuit starts."""
        parts = np.stack([np.maximum(terms, 0), np.maximum(-terms, 0)], axis=-1)
        parts[..., 0, 0] += ~terms.any(axis=-1)  # nothing to load leaves |0⟩
        return parts / parts.sum(axis=(-2, -1), keepdims=True)

    def training_circuit(self) -> QuantumCircuit:
        """Return the circuit that prepares |b, α⟩ on "index", with "flag" 1 and the others 0.

        The amplitudes times ``metadata["scale"]`` are the coefficients.
        """
        circuit, wires = named_circuit(self.registers, "training")
        mode = (wires.dilation + wires.index)[: self.mode_qubits]

        def evolve_back() -> None:
            for evolution, qubit in zip(self.evolutions[::-1], wires.clock[::-1], strict=True):
                circuit.append(evolution.inverse(), [*mode, qubit])

        circuit.append(AmplitudeGate(self.modes.labels, label="Vᵀ|y⟩"), mode)
        self._append_estimation(circuit, wires.clock, mode)
        circuit.append(self.rotation, wires.clock + wires.flag)
        append_undoing(circuit, wires.clock, evolve_back, [], window=self.window)
        if wires.dilation:  # the solution is the difference of the modes at +σ and −σ
            circuit.h(wires.dilation)
            circuit.x(wires.dilation)
        circuit.append(self.basis, wires.index)
        circuit.metadata = {"scale": self.gain}
        return circuit

    def readout_circuit(self, terms: Array) -> QuantumCircuit:
        """Return the classification circuit of f(x) = Σⱼ termsⱼ / λⱼ, up to its measurements.

        It loads Σⱼ √|termsⱼ| |j⟩|sign of termsⱼ⟩ and estimates λⱼ, which it alone supplies. Loading
        y and k(x) on two branches of a Hadamard test would give the same mean from more shots.
        """
        registers = {"sign": 1, "clock": self.window.num_qubits, "mode": self.mode_qubits}
        circuit, wires = named_circuit(registers, "classification")
        amplitudes = np.sqrt(self.start(terms)).ravel()
        loaded = wires.sign + wires.mode[: qubits_for(len(amplitudes)) - 1]
        circuit.append(AmplitudeGate(amplitudes, label="√(yⱼkⱼ(x))"), loaded)
        self._append_estimation(circuit, wires.clock, wires.mode)
        return circuit

    def classification_circuit(self, terms: Array) -> QuantumCircuit:
        """Return the circuit that measures the sign as bit 0, and then the clock.

        f(x) = metadata["scale"] · Σ metadata["weights"][outcome] · P(outcome).
        """
        circuit = self.readout_circuit(terms)
        circuit.add_register(bits := ClassicalRegister(1 + self.window.num_qubits, "outcome"))
        circuit.measure(circuit.qubits[: len(bits)], bits)
        circuit.metadata = {"scale": float(self.scales(terms)), "weights": self.weights.tolist()}
        return circuit

    def _append_estimation(self, circuit: QuantumCircuit, clock: list, mode: list) -> None:
        def evolve() -> None:
            for evolution, qubit in zip(self.evolutions, clock, strict=True):
                circuit.append(evolution, [*mode, qubit])

        append_estimation(circuit, clock, evolve, [], window=self.window)
