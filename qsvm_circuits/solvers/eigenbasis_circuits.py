"""The circuits of phase-estimation inversion with an evolution compiled from the known matrix."""

from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import measure_into, named_circuit
from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate, EigenEvolutionGate
from qsvm_circuits.gates.inversion.phase_estimation import (
    FlatClockGate,
    ReciprocalGate,
    SineClockGate,
    append_estimation,
    append_undoing,
)
from qsvm_circuits.gates.readout import SignedTermsGate
from qsvm_circuits.problem.clock_response import mean_gains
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
        resolution: The eigenvalue that one reading stands for.
    """

    def __init__(
        self,
        modes: Modes,
        time: float,
        window: SineClockGate | FlatClockGate,
        rotation: ReciprocalGate,
        unit: float,
    ) -> None:
        self.modes, self.window, self.rotation, self.unit = modes, window, rotation, unit
        self.evolutions = [
            EigenEvolutionGate(modes.eigenvalues, time * 2**bit) for bit in range(window.num_qubits)
        ]
        self.basis = EigenbasisGate(modes.basis)
        self.mode_qubits = qubits_for(len(modes))
        self.resolution = 2 * np.pi / (2**window.num_qubits * time)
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

    @cached_property
    def _listed_weights(self) -> list[float]:
        return self.weights.tolist()

    def scales(self, terms: Array) -> Array:
        """Return f(x) over the mean of ``weights``, for each row of terms."""
        return self.unit * np.abs(terms).sum(axis=-1)

    @property
    def response(self) -> tuple[Array, int, str]:
        """What ``clock_response`` takes: each mode's exponent, the clock's width and its window."""
        exponents = -1j * self.evolutions[0].time * self.modes.eigenvalues
        return exponents, self.window.num_qubits, self.window.shape

    @property
    def mean_gains(self) -> Array:
        """The mean gain of each mode's readings, by which a clock is sized."""
        return mean_gains(*self.response, self.rotation.gains)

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

    def classification_circuit(self, terms: Array) -> QuantumCircuit:
        """Return the circuit of f(x) = Σⱼ termsⱼ / λⱼ: bit 0 is the sign, the rest the clock.

        f(x) = metadata["scale"] · Σ metadata["weights"][outcome] · P(outcome). Loading y and k(x)
        on two branches of a Hadamard test would give the same mean from more shots.
        """
        registers = {"sign": 1, "clock": self.window.num_qubits, "mode": self.mode_qubits}
        circuit, wires = named_circuit(registers, "classification")
        loaded = SignedTermsGate(terms)
        circuit.append(loaded, (wires.sign + wires.mode)[: loaded.num_qubits])
        self._append_estimation(circuit, wires.clock, wires.mode)
        measure_into(circuit, outcome=wires.sign + wires.clock)
        scale = float(np.ravel(self.scales(terms))[0])
        circuit.metadata = {"scale": scale, "weights": self._listed_weights}
        return circuit

    def _append_estimation(self, circuit: QuantumCircuit, clock: list, mode: list) -> None:
        def evolve() -> None:
            for evolution, qubit in zip(self.evolutions, clock, strict=True):
                circuit.append(evolution, [*mode, qubit])

        append_estimation(circuit, clock, evolve, [], window=self.window)
