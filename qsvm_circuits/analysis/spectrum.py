"""How a solver sees F's spectrum: the clock's readings, and what stands in for 1/λ."""

import math
from dataclasses import dataclass

import numpy as np

from qsvm_circuits.arrays import Array
from qsvm_circuits.engines.compiled import CompiledSubspace, reading_chances
from qsvm_circuits.engines.inversion import clock_chances, read_inversion
from qsvm_circuits.engines.subspace import read_start
from qsvm_circuits.gates.compiled import CompiledProgram
from qsvm_circuits.gates.inversion import signed_readings
from qsvm_circuits.limits import LimitError
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.solvers.base import BinaryModel
from qsvm_circuits.solvers.hhl import HHLProgram
from qsvm_circuits.solvers.readout_model import ReadoutModel

MAX_CHANCES = 2**27  # eigenvalues times readings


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
    elif isinstance(program := getattr(model, "program", None), CompiledProgram):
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
    program = getattr(model, "program", None)
    if not isinstance(program, HHLProgram | CompiledProgram):
        return None
    eigenvalues, shares = label_spectrum(model)
    _check_size(len(eigenvalues), program.registers["clock"])
    if isinstance(program, HHLProgram):
        span, vector, blocks = read_start(program)
        inversion = read_inversion(next(blocks), blocks)
        chances = clock_chances(inversion, span, vector)
        window, gains, resolution = inversion.window, inversion.gains, program.resolution
    else:
        # With the squared labels as its terms, the readout loads Vᵀ|y⟩ and its sign is always 0.
        terms = program.modes.labels[None] ** 2
        chances = next(CompiledSubspace(program).distributions(terms))[::2]
        window, gains = program.window.vector, program.rotation.gains
        resolution = 2 * math.pi / (len(window) * program.evolutions[0].time)
    phases = 2 * math.pi * eigenvalues / (len(window) * resolution)
    inverses = gains * program.gain / math.sqrt(len(model.problem.labels))
    perfect, factors = np.zeros(len(window)), np.zeros(len(phases))
    for part in chunks(len(phases), len(window)):
        given_eigenvalue = reading_chances(phases[part], window)
        perfect += shares[part] @ given_eigenvalue
        factors[part] = given_eigenvalue @ inverses
    values = resolution * signed_readings(len(window).bit_length() - 1)
    values, chances, perfect, inverses = np.fft.fftshift([values, chances, perfect, inverses], 1)
    return Readings(values, chances, perfect, inverses, factors)


def _check_size(eigenvalues: int, clock_qubits: int) -> None:
    if (chances := eigenvalues << clock_qubits) > MAX_CHANCES:
        raise LimitError(
            f"Following {eigenvalues:,} eigenvalues on a clock of {clock_qubits} qubits takes "
            f"{chances:,} chances; the limit is {MAX_CHANCES:,}. Raise tol, or give fewer "
            "clock_qubits."
        )
