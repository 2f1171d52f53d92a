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
from qsvm_circuits.problem.features import chunks
from qsvm_circuits.solvers.base import BinaryModel
from qsvm_circuits.solvers.hhl import HHLProgram
from qsvm_circuits.solvers.readout_model import ReadoutModel


@dataclass(frozen=True)
class Readings:
    """The clock after phase estimation, from its lowest signed reading to its highest.

    Attributes:
        eigenvalues: The eigenvalue of F that each reading stands for.
        chances: Each reading's chance. Where copies are burnt these are lower bounds, and what
            their sum lacks of 1 has lost its coherence.
        perfect: The chances that a perfect evolution under F would give.
        inverses: What the flag's rotation puts in place of 1/λ.
    """

    eigenvalues: Array
    chances: Array
    perfect: Array
    inverses: Array


def label_spectrum(model: BinaryModel) -> tuple[Array, Array]:
    """Return F's eigenvalues, with the rows as loaded, and the share of |0, y⟩ on each."""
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
    return eigenvalues, amplitudes**2 / (amplitudes @ amplitudes)


def clock_readings(model: BinaryModel) -> Readings | None:
    """Run the circuit up to the end of its phase estimation; ``None`` if it has none."""
    program = getattr(model, "program", None)
    if isinstance(program, HHLProgram):
        span, vector, blocks = read_start(program)
        inversion = read_inversion(next(blocks), blocks)
        chances = clock_chances(inversion, span, vector)
        window, gains, resolution = inversion.window, inversion.gains, program.resolution
    elif isinstance(program, CompiledProgram):
        # With the labels on both of the readout's branches, its outcome is always 0.
        chances = next(CompiledSubspace(program).distributions(program.modes.labels[None]))[::2]
        window, gains = program.window.vector, program.rotation.gains
        resolution = 2 * math.pi / (len(window) * program.evolutions[0].time)
    else:
        return None
    eigenvalues, shares = label_spectrum(model)
    phases = 2 * math.pi * eigenvalues / (len(window) * resolution)
    parts = chunks(len(phases), len(window))
    perfect = sum(shares[part] @ reading_chances(phases[part], window) for part in parts)
    values = resolution * signed_readings(len(window).bit_length() - 1)
    inverses = gains * program.gain / math.sqrt(len(model.problem.labels))
    return Readings(*map(np.fft.fftshift, (values, chances, perfect, inverses)))
