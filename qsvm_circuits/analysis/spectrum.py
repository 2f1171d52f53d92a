"""How a solver sees F's spectrum: the clock's readings, and what stands in for 1/λ."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.batch import with_instructions
from qsvm_circuits.engines.subspace.engine import state_after
from qsvm_circuits.problem.clock_response import stretches
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from qsvm_circuits.solvers.primal_problem import PrimalProblem
from qsvm_circuits.solvers.readout_model import ReadoutModel
from qsvm_circuits.solvers.solver import BinaryModel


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
    elif isinstance(circuits := getattr(model, "circuits", None), EigenbasisCircuits):
        eigenvalues, amplitudes = circuits.modes.eigenvalues, circuits.modes.labels
    else:
        raise ValueError(
            f'solver="{model.solver.name}" has no circuit that sees F\'s spectrum. '
            'Use "hhl", "qsvt", "compiled" or "primal".'
        )
    order = np.argsort(eigenvalues)
    eigenvalues, shares = eigenvalues[order], amplitudes[order] ** 2 / (amplitudes @ amplitudes)
    starts = np.flatnonzero(np.diff(eigenvalues, prepend=-np.inf) > 1e-9 * np.abs(eigenvalues))
    shares = np.add.reduceat(shares, starts)
    return eigenvalues[starts][shares > 1e-20], shares[shares > 1e-20]


def singular_spectrum(primal: PrimalProblem) -> tuple[Array, Array]:
    """Return the singular values of X as the gates see it, and the labels' share on each."""
    features = primal.loader.features
    values, vectors = features.eigenbasis
    if primal.centred_by_gates:
        unit = features.uniform / np.linalg.norm(features.uniform)
        vectors = vectors - np.outer(unit, unit @ vectors)
    vectors, singular, _ = np.linalg.svd(vectors * np.sqrt(values), full_matrices=False)
    return singular, (primal.labels @ vectors) ** 2 / (primal.labels @ primal.labels or 1)


def clock_readings(model: Any) -> Readings | None:
    """Run the circuit up to the end of its phase estimation; ``None`` if it has none."""
    circuit = model.training_circuit()
    names = [item.name for item in circuit.data]
    if "qft" not in names:
        return None
    end = names.index("qft") + 1
    estimated = state_after(with_instructions(circuit, circuit.data[:end]))
    chances, gains = estimated.clock_chances(), circuit.data[end].operation.gains
    resolution, window = model.circuits.resolution, estimated.clocked.window
    eigenvalues, shares = label_spectrum(model)
    length = np.linalg.norm(model.problem.roots * model.problem.labels)
    inverses = gains * circuit.metadata["scale"] / length
    perfect, factors = np.zeros(len(gains)), np.zeros(len(shares))
    exponents = -2j * math.pi / len(gains) * eigenvalues / resolution
    for near, readings, amplitudes in stretches(exponents, window.num_qubits, window.shape):
        perfect[readings] += shares[near] @ np.abs(amplitudes) ** 2
        factors[near] += np.abs(amplitudes) ** 2 @ inverses[readings]
    values = resolution * np.arange(-len(gains) // 2, len(gains) // 2)
    chances, perfect, inverses = map(np.fft.fftshift, (chances, perfect, inverses))
    return Readings(values, chances, perfect, inverses, factors)
