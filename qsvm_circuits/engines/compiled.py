"""The two exact engines for compiled circuits: every gate on Aer, or mode by mode."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import fft

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_STATE_BYTES, check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines import aer
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits


def clock_states(phases: Array, window: Array) -> Array:
    """Return the clock's state before the QFT, for each phase λt that its lowest qubit sees."""
    high, low = _phase_factors(phases, len(window))
    return window * (high[..., None] * low[..., None, :]).reshape(*phases.shape, -1)


def readings_of(states: Array) -> Array:
    """Return each reading's chance, given the clock's states along the last axis."""
    return np.abs(fft.ifft(states, norm="ortho")) ** 2  # Qiskit's QFT sign


def reading_chances(phases: Array, window: Array) -> Array:
    """Return P(k | λ) along a new last axis, for each phase λt that the lowest clock qubit sees."""
    return readings_of(clock_states(phases, window))


class CompiledOnAer:
    """Aer's ``statevector`` method on the whole circuits."""

    name = "aer-literal"

    def __init__(self, program: EigenbasisCircuits) -> None:
        self.circuits = program
        self._training_qubits = sum(program.registers.values())

    def seconds(self, rows: int | None = None) -> float:
        """Roughly estimate the time of training, or else of classifying so many rows."""
        program = self.circuits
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
        state = aer.evolve(self.circuits.training_circuit())
        return state[1 :: 2 * len(self.circuits.window.vector)][
            : len(self.circuits.modes.basis)
        ].real

    def distributions(self, terms: Array) -> Iterator[Array]:
        """Yield each row's chance of each outcome."""
        self._check(self.circuits.qubits)
        for row in progress(terms, "Classifying on Aer"):
            state = aer.evolve(self.circuits.readout_circuit(row))
            yield (np.abs(state.reshape(2**self.circuits.mode_qubits, -1)) ** 2).sum(axis=0)

    def expectations(self, terms: Array) -> Array:
        """Return the mean weight of each row's outcomes."""
        weights = self.circuits.weights
        return np.array([chances @ weights for chances in self.distributions(terms)])

    def _check(self, qubits: int) -> None:
        instead = 'backend="subspace" runs the same circuit.'
        check_state_size(self.name, qubits, 16 * 2**qubits, instead)


class CompiledSubspace:
    """Follows the clock on each mode alone, since no gate before V mixes the modes."""

    name = "subspace"

    def __init__(self, program: EigenbasisCircuits) -> None:
        self.circuits = program
        lowest = program.evolutions[0]
        self.phases = lowest.time * lowest.eigenvalues
        self._labels = program.modes.labels / np.linalg.norm(program.modes.labels)

    @cached_property
    def mean_gains(self) -> Array:
        """Σₖ P(k | λ) gₖ for each mode: the undoing is the estimation's adjoint.

        It is a Fourier series in λt, of the window's autocorrelation times the gains' transform,
        so no mode needs a transform of its own.
        """
        window, gains = self.circuits.window.vector, self.circuits.rotation.gains
        size = len(window)
        series = fft.irfft(np.abs(fft.rfft(window, 2 * size)) ** 2)[:size] * fft.ifft(gains)
        series[1:] *= 2  # for the negative lags
        high, low = _phase_factors(self.phases, size)
        return ((high @ series.reshape(high.shape[1], -1)) * low).sum(axis=1).real

    def amplitudes(self) -> Array:
        """Run the training; return the index amplitudes with the flag at 1 and the others 0."""
        return self.circuits.modes.vectors @ (self._labels * self.mean_gains)

    def distributions(self, terms: Array) -> Iterator[Array]:
        """Yield each row's chance of each outcome."""
        for part in progress(list(chunks(len(terms), self.chances.shape[1] // 4)), "Sampling"):
            chances = np.tensordot(self.circuits.start(terms[part]), self.chances, (1, 0))
            yield from (each.T.ravel() for each in chances)

    def expectations(self, terms: Array) -> Array:
        """Return the mean weight of each row's outcomes."""
        return self.circuits.start(terms) @ [1, -1] @ self.mean_gains

    @cached_property
    def chances(self) -> Array:
        """P(k | λ), with a row for each mode."""
        window = self.circuits.window.vector
        chances = np.empty((len(self.phases), len(window)))
        for part in chunks(*chances.shape):
            chances[part] = reading_chances(self.phases[part], window)
        return chances


def _phase_factors(phases: Array, size: int) -> tuple[Array, Array]:
    """Return two tables of about √size columns whose outer product is exp(−iφt) for t < size."""
    step = 2 ** (size.bit_length() // 2)
    turns = -1j * phases[..., None]
    return np.exp(turns * np.arange(0, size, step)), np.exp(turns * np.arange(step))
