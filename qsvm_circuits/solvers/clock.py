"""Predicting a clock's error from F's spectrum, to find the cheapest one that will do."""

import math
from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_CLOCK_QUBITS
from qsvm_circuits.gates.inversion.phase_estimation import reciprocal
from qsvm_circuits.problem.clock_response import reading_amplitudes, reading_below, signed
from qsvm_circuits.problem.features import lengths
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.loading import LoadedProblem

TIMES_PER_QUBIT = 6
_MAX_REACH = 4096


@dataclass(frozen=True)
class Clock:
    """A clock register whose lowest qubit controls exp(−iF̂ · time)."""

    qubits: int
    time: float

    @property
    def size(self) -> int:
        """T, the number of readings."""
        return 2**self.qubits

    def resolution(self, trace: float) -> float:
        """Return the eigenvalue of F that one reading stands for."""
        return 2 * math.pi * trace / (self.size * self.time)


def candidate_clocks(
    largest: float, qubits: int | None = None, time: float | None = None
) -> list[Clock]:
    """List clocks by rising total time; ``largest`` is the largest |eigenvalue| of F̂."""
    clocks = []
    for width in range(2, MAX_CLOCK_QUBITS + 1) if qubits is None else [qubits]:
        size = 2**width
        # The top eigenvalue stays a few readings clear of where the sign wraps round.
        longest = 2 * math.pi * max(size / 2 - 2.5, size / 4) / (size * float(largest))
        shorter = range(TIMES_PER_QUBIT * (1 if qubits is None else width))
        times = [longest * 2 ** (-k / TIMES_PER_QUBIT) for k in shorter] if time is None else [time]
        clocks += [Clock(width, each) for each in times]
    return sorted(clocks, key=lambda clock: clock.size * clock.time)


def responses(clock: Clock, eigenvalues: Array, trace: float, cutoffs: Array, reach: int) -> Array:
    """Return what a perfect evolution gives in place of 1/λ: a row a cutoff, a column a λ.

    Only the ``reach`` readings on either side of each eigenvalue are summed.
    """
    resolution = clock.resolution(trace)
    exponents, count = -1j * clock.time / trace * eigenvalues, min(2 * reach, clock.size)
    first = reading_below(exponents, clock.qubits) + 1 - count // 2
    chances = np.abs(reading_amplitudes(exponents, clock.qubits, first, count)) ** 2
    readings = signed(first[:, None] + np.arange(count), clock.qubits)
    gains = reciprocal(readings, cutoffs[:, None, None])
    return np.vecdot(gains, chances) / (cutoffs[:, None] * resolution)


class SpectralError:
    """The error that results when each 1/λ of F is replaced by something else.

    Column j of ``parts`` is eigenvector j's share of (b, α), but for its factor 1/λ.
    ``on_checks`` holds the f that each part gives on the problem's ``checks``.
    """

    def __init__(
        self,
        problem: Problem,
        target: str,
        eigenvalues: Array,
        parts: Array,
        on_checks: Array,
    ) -> None:
        self.eigenvalues, self._checks, self._on_checks = eigenvalues, problem.checks, on_checks
        self._parts = parts / np.linalg.norm(problem.solution) if target == "coefficients" else None

    @staticmethod
    def of(loaded: LoadedProblem, target: str) -> SpectralError:
        """Return the error model of a problem as it is loaded."""
        problem, system, span = loaded.problem, loaded.system, loaded.system.span
        eigenvalues, vectors = system.spectrum
        parts = vectors * (span.labels @ vectors)
        on_checks = system.decision_matrix(loaded.kernel.features(problem.checks.rows)) @ parts
        if target == "coefficients":  # in orthonormal coordinates, which are fewer than the rows
            parts = np.linalg.qr(system.units[:, None] * span.vector(parts), mode="r")
        return SpectralError(problem, target, eigenvalues, parts, on_checks)

    def __call__(self, inverses: Array) -> Array:
        """Return the error for each set of inverses along the last axis."""
        misses = (inverses - 1 / self.eigenvalues).reshape(-1, len(self.eigenvalues))
        errors = self._checks.errors(misses @ self._on_checks.T).max(axis=1)
        if self._parts is not None:
            errors = np.maximum(errors, lengths(misses @ self._parts.T))
        return errors.reshape(inverses.shape[:-1])

    def magnification(self, shares: Array) -> float:
        """Return the error, at least 1, per unit of these relative errors in each 1/λ.

        It is large where f is a small difference of large parts, as beside an outlier.
        """
        return max(1.0, float(self((1 + shares) / self.eigenvalues).max()))

    def first_hopeful(self, clocks: list[Clock], trace: float, error: float) -> int:
        """Return the position of the first clock that may reach this error, or 0 if none may.

        A clock of resolution r misses each 1/λ by about (r/2λ)². This hopes for a quarter of that.
        """
        blurs = np.array([[clock.resolution(trace) / 4] for clock in clocks])
        return int(np.argmax(self(self.eigenvalues / (self.eigenvalues**2 + blurs**2)) < error))

    def reach(self, error: float) -> int:
        """Return how many readings on either side of an eigenvalue matter at this error."""
        signs = np.random.default_rng(0).choice([-1, 1], (4, len(self.eigenvalues)))
        return min(_MAX_REACH, math.ceil(2 * (self.magnification(signs) / error) ** (1 / 3)))
