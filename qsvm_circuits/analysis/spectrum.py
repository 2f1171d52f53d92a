"""How a solver sees F's spectrum: the clock's readings, and what stands in for 1/λ."""

import math
from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.compiled import CompiledSubspace, reading_chances
from qsvm_circuits.engines.inversion import clock_chances, read_inversion
from qsvm_circuits.engines.subspace import read_start
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.inversion.phase_estimation import SineClockGate, reading_amplitudes
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from qsvm_circuits.solvers.hhl import HHLCircuits
from qsvm_circuits.solvers.readout_model import ReadoutModel
from qsvm_circuits.solvers.solver import BinaryModel

_PEAK_WIDTH = 4096  # a sine clock's readings beyond these have a chance of 10⁻¹¹ in all


@dataclass(frozen=True)
class Readings:
    """The clock after phase estimation, from its lowest signed reading to its highest.

    Attributes:
        eigenvalues: The eigenvalue of F that each reading stands for.
        chances: Each reading's chance. Where copies are burnt these are lower bounds, and what
            their sum lacks of 1 has lost its coherence.
        perfect: The chances that a perfect evolution under F would give.
        inverses: What the flag's rotation puts in place of 1/λ.
        factors: For each eigenvalue of ``label_spectrum``, the mean of ``inverses`` over the
            readings of a perfect evolution.
    """

    eigenvalues: Array
    chances: Array
    perfect: Array
    inverses: Array
    factors: Array


def label_spectrum(model: BinaryModel) -> tuple[Array, Array]:
    """Return F's distinct eigenvalues that |0, y⟩ touches, as loaded, and its share on each."""
    if isinstance(model, ReadoutModel):
        system = model.loaded.system
        eigenvalues, vectors = system.spectrum
        amplitudes = system.span.labels @ vectors
    elif isinstance(program := getattr(model, "circuits", None), EigenbasisCircuits):
        eigenvalues, amplitudes = program.modes.eigenvalues, program.modes.labels
    else:
        raise ValueError(
            f'solver="{model.solver.name}" inverts F classically, so no circuit sees its spectrum. '
            'Use "hhl", "qsvt" or "compiled".'
        )
    order = np.argsort(eigenvalues)
    eigenvalues, shares = eigenvalues[order], amplitudes[order] ** 2 / (amplitudes @ amplitudes)
    starts = np.flatnonzero(np.diff(eigenvalues, prepend=-np.inf) > 1e-9 * np.abs(eigenvalues))
    shares = np.add.reduceat(shares, starts)
    return eigenvalues[starts][shares > 1e-20], shares[shares > 1e-20]


def clock_readings(model: BinaryModel) -> Readings | None:
    """Run the circuit up to the end of its phase estimation; ``None`` if it has none."""
    program = getattr(model, "circuits", None)
    if isinstance(program, HHLCircuits):
        span, vector, blocks = read_start(program)
        inversion = read_inversion(next(blocks), blocks)
        chances = clock_chances(inversion, span, vector)
        window, gains, resolution = inversion.clock, inversion.gains, program.resolution
    elif isinstance(program, EigenbasisCircuits):
        # With the squared labels as its terms, the readout loads Vᵀ|y⟩ and its sign is always 0.
        terms = program.modes.labels[None] ** 2
        chances = next(CompiledSubspace(program).distributions(terms))[::2]
        window, gains = program.window, program.rotation.gains
        resolution = 2 * math.pi / (len(gains) * program.evolutions[0].time)
    else:
        return None
    eigenvalues, shares = label_spectrum(model)
    inverses = gains * program.gain / math.sqrt(len(model.problem.labels))
    perfect, factors = np.zeros(len(gains)), np.zeros(len(shares))
    for k, eigenvalue in enumerate(eigenvalues):
        states, given_eigenvalue = _peak(eigenvalue / resolution, window)
        perfect[states] += shares[k] * given_eigenvalue
        factors[k] = given_eigenvalue @ inverses[states]
    values = resolution * np.arange(-len(gains) // 2, len(gains) // 2)
    chances, perfect, inverses = map(np.fft.fftshift, (chances, perfect, inverses))
    return Readings(values, chances, perfect, inverses, factors)


def _peak(centre: float, window: AmplitudeGate) -> tuple[Array, Array]:
    """Return the clock states that a perfect estimate of this reading gives, and their chances."""
    size = 2**window.num_qubits
    phase = np.array([2 * math.pi * centre / size])
    if size <= _PEAK_WIDTH or not isinstance(window, SineClockGate):
        return np.arange(size), reading_chances(phase, window.vector)[0]
    first = math.floor(centre) - _PEAK_WIDTH // 2
    amplitudes = reading_amplitudes(-1j * phase, window.num_qubits, first, _PEAK_WIDTH)[0]
    return (first + np.arange(_PEAK_WIDTH)) % size, np.abs(amplitudes) ** 2
