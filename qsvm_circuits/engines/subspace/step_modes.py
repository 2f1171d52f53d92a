"""The eigenvectors of a Trotter step's operator, on which a loop of any length is one number."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.coherence import Basis, increment
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.problem.system import Span

_ROUNDING = 1e-13  # relative differences below this are noise


@dataclass(frozen=True)
class Frame:
    """Unit vectors of the span that share no coordinate.

    Each of the ``coordinates`` belongs to one of the vectors, its owner, and has an entry there.
    """

    coordinates: Array
    owners: Array
    entries: Array
    size: int

    def project(self, vector: Array) -> Array:
        """Return a real vector's inner product with each of them."""
        return np.bincount(self.owners, self.entries * vector[self.coordinates])

    def expand(self, weights: Array) -> Array:
        """Return their weighted sum."""
        vector = np.zeros(self.size, weights.dtype)
        vector[self.coordinates] = self.entries * weights[self.owners]
        return vector


@dataclass(frozen=True)
class StepModes:
    """A part of a vector, as a sum of the step's eigenvectors.

    Attributes:
        exponents: The logarithm of each eigenvalue.
        weights: Each eigenvector's coefficient.
        frame: Orthonormal vectors that hold this part.
        vectors: The eigenvectors in that frame; ``None`` if they are its own vectors. The copies'
            damping makes them not quite orthogonal.
    """

    exponents: Array
    weights: Array
    frame: Frame
    vectors: Array | None = None

    def with_overlaps(self, overlaps: Array) -> Array:
        """Return the vector of the span that has these inner products with the eigenvectors."""
        if self.vectors is not None:
            overlaps = np.linalg.solve(self.vectors.conj().T, overlaps)
        return self.frame.expand(overlaps)


def step_modes(step: TrotterStep, span: Span, vector: Array) -> list[StepModes]:
    """Split a vector into the part that the star graph leaves alone, and the part that it mixes."""
    rho, origin, uniform = _ingredients(span, step)
    mixed = _mixed_directions(span)
    rest = vector - mixed.expand(mixed.project(vector))
    alone = np.flatnonzero(np.abs(rest) > np.finfo(float).eps * np.abs(vector))
    nothing = np.zeros((len(alone), 1))
    increments = increment(step, Basis(rho[alone, None, None], nothing, nothing))
    frame = Frame(alone, np.arange(len(alone)), np.ones(len(alone)), len(vector))
    parts = [StepModes(_log1p(increments.ravel()), rest[alone], frame)]
    if span.row_offset:
        shares = np.bincount(mixed.owners, mixed.entries**2 * rho[mixed.coordinates])
        inside = Basis(np.diag(shares), mixed.project(origin), mixed.project(uniform))
        increments, vectors = linalg.eig(increment(step, inside), overwrite_a=True)
        weights = np.linalg.solve(vectors, mixed.project(vector))
        parts.append(StepModes(_log1p(increments), weights, mixed, vectors))
    return parts


def span_basis(span: Span, step: TrotterStep) -> Basis:
    """Return the step's ingredients in the span's coordinates."""
    rho, origin, uniform = _ingredients(span, step)
    return Basis(np.diag(rho), origin, uniform)


def _ingredients(span: Span, step: TrotterStep) -> tuple[Array, Array, Array]:
    """Return ρ's diagonal, |0⟩ and the border."""
    features = step.kernel_copy.loader.features
    shares = span.kernel / (features.trace or 1)  # with K = 0 the DME angle is 0, whatever ρ is
    return shares, 1 - span.on_rows, span.border


def coupled_coordinates(span: Span) -> Array:
    """Mark the coordinates that J mixes: on centred rows, only |0⟩ and the border."""
    touched = np.abs(span.border) > _ROUNDING
    return (touched & bool(span.row_offset)) | (span.on_rows == 0)


def _mixed_directions(span: Span) -> Frame:
    """Return |0⟩ and the border's part in each eigenspace of K.

    With one vector for a whole eigenspace, the step has no eigenvalue many times over, which
    would leave its eigenvectors ill-determined.
    """
    coupled = np.flatnonzero(coupled_coordinates(span))
    levels = np.rint(span.kernel / (_ROUNDING * span.kernel.max() or 1))
    _, owners = np.unique(np.where(span.on_rows, levels, -1)[coupled], return_inverse=True)
    entries = np.where(span.on_rows, span.border, 1)[coupled]
    lengths = np.sqrt(np.bincount(owners, entries**2))
    return Frame(coupled, owners, entries / lengths[owners], len(span.kernel))


def _log1p(increments: Array) -> Array:
    """Return log(1 + z); NumPy's complex log1p loses a damping of 10⁻¹⁶ and less."""
    real, imaginary = increments.real, increments.imag
    damping = np.log1p(np.maximum(real * (2 + real) + imaginary**2, -1 + 1e-16)) / 2
    return damping + 1j * np.arctan2(imaginary, 1 + real)
