"""The two exact engines for compiled circuits: every gate on Aer, or mode by mode."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import fft

from qsvm_circuits.arrays import Array
from qsvm_circuits.engines import aer
from qsvm_circuits.gates.compiled import CompiledProgram
from qsvm_circuits.limits import MAX_STATE_BYTES, check_state_size
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.progress import progress


def reading_chances(phases: Array, window: Array) -> Array:
    """Return P(k | λ) along a new last axis, for each phase λt that the lowest clock qubit sees."""
    states = window * np.exp(-1j * phases[..., None] * np.arange(len(window)))
    return np.abs(fft.ifft(states, norm="ortho", overwrite_x=True)) ** 2  # Qiskit's QFT sign


class CompiledOnAer:
    """Aer's ``statevector`` method on the whole circuits."""

    name = "aer-literal"

    def __init__(self, program: CompiledProgram) -> None:
        self.program = program
        self._training_qubits = sum(program.registers.values())

    def seconds(self, rows: int | None = None) -> float:
        """Roughly estimate the time of training, or else of classifying so many rows."""
        program = self.program
        qubits = self._training_qubits if rows is None else program.qubits
        if 16 * 2**qubits > MAX_STATE_BYTES:
            return math.inf
        clock, modes = program.window.num_qubits, 2**program.mode_qubits
        layers, angles = clock * (clock + 9) / 2, 2**clock + (clock + 3) * modes
        if rows is None:
            layers, angles = 2 * layers + 2 * modes, 3 * angles + modes * len(program.modes.basis)
        seconds = layers * (1e-4 + 3e-9 * 2**qubits) + 1e-5 * angles
        return seconds * (1 if rows is None else rows)

    def amplitudes(self) -> Array:
        """Run the training; return the index amplitudes with the flag at 1 and the others 0."""
        self._check(self._training_qubits)
        state = aer.evolve(self.program.training_circuit())
        return state[1 :: 2 * len(self.program.window.vector)][: len(self.program.modes.basis)].real

    def distributions(self, terms: Array) -> Iterator[Array]:
        """Yield each row's chance of each outcome."""
        self._check(self.program.qubits)
        for row in progress(terms, "Classifying on Aer"):
            state = aer.evolve(self.program.readout_circuit(row))
            yield (np.abs(state.reshape(2**self.program.mode_qubits, -1)) ** 2).sum(axis=0)

    def expectations(self, terms: Array) -> Array:
        """Return the mean weight of each row's outcomes."""
        weights = self.program.weights
        return np.array([chances @ weights for chances in self.distributions(terms)])

    def _check(self, qubits: int) -> None:
        instead = 'backend="subspace" runs the same circuit.'
        check_state_size(self.name, qubits, 16 * 2**qubits, instead)


class CompiledSubspace:
    """Follows the clock on each mode alone, since no gate before V mixes the modes."""

    name = "subspace"

    def __init__(self, program: CompiledProgram) -> None:
        self.program = program
        lowest = program.evolutions[0]
        self._phases = lowest.time * lowest.eigenvalues
        self._labels = program.modes.labels / np.linalg.norm(program.modes.labels)

    @cached_property
    def _mean_gains(self) -> Array:
        """The undoing is the estimation's adjoint, so each reading counts with its chance."""
        gains = self.program.rotation.gains
        return np.concatenate([chances @ gains for chances in self._chances()])

    def amplitudes(self) -> Array:
        """Run the training; return the index amplitudes with the flag at 1 and the others 0."""
        return self.program.modes.vectors @ (self._labels * self._mean_gains)

    def distributions(self, terms: Array) -> Iterator[Array]:
        """Yield each row's chance of each outcome."""
        chances = np.concatenate(list(self._chances()))
        for start in progress(self.program.start(terms), "Sampling"):
            yield (chances.T @ start).ravel()

    def expectations(self, terms: Array) -> Array:
        """Return the mean weight of each row's outcomes."""
        return self.program.start(terms) @ [1, -1] @ self._mean_gains

    def _chances(self) -> Iterator[Array]:
        window = self.program.window.vector
        for part in chunks(len(self._phases), len(window)):
            yield reading_chances(self._phases[part], window)
