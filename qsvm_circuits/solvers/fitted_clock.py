"""Choosing the clock of a compiled circuit, and the gain of each of its readings."""

import math
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.gates.inversion.phase_estimation import (
    FittedReciprocalGate,
    FlatClockGate,
    ReciprocalGate,
    SineClockGate,
)
from qsvm_circuits.problem.clock_response import reading_chances
from qsvm_circuits.problem.given_kernel import Precomputed
from qsvm_circuits.problem.modes import Modes
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.clock import (
    TIMES_PER_QUBIT,
    Clock,
    SpectralError,
    candidate_clocks,
    responses,
)
from qsvm_circuits.solvers.eigenbasis_circuits import EigenbasisCircuits
from qsvm_circuits.solvers.fault_model import faulty_chances
from qsvm_circuits.solvers.solver import Goal, PrecisionError

MAX_COMPILED_CLOCK_QUBITS = 22
MAX_FITTED_MODES = 32
MAX_FITTED_CLOCK_QUBITS = 7
MAX_AMPLITUDES = 2**26  # modes times clock readings

_FITTED_TIMES = np.linspace(0.5, 1, 48, endpoint=False)  # in turns of the clock over the spectrum
_LARGEST_GAIN = 2.5  # in units of the largest 1/|λ|; more would cost shots and magnify noise
_FIT_CONDITION = 1e3
_PROMISING_TIMES = 6
# Past a few modes noise matters, and of the narrowest clocks a wider one can repay its gates.
_QUIET_MODES, _COMPARED_CLOCKS = 4, 4
_FAULTY_SHARE = 0.3  # of the shots, at the depths that devices can run
_SHOT_WEIGHT = 0.1  # of the shots' variance beside the faults' squared bias
_SLACK = 1.1  # how far the circuit may miss the error predicted for it

Proposal = tuple[str, Clock, float]  # the kind of gains, the clock and the predicted error


def widest_clock(modes: Modes, gains: str) -> int:
    """Return the most clock qubits that these modes can have with this kind of gains."""
    if gains == "fitted":
        return MAX_FITTED_CLOCK_QUBITS if len(modes) <= MAX_FITTED_MODES else 0
    return min(MAX_COMPILED_CLOCK_QUBITS, int(math.log2(MAX_AMPLITUDES / len(modes))))


def check_clock(modes: Modes, gains: str, qubits: int) -> None:
    """Refuse a clock beyond ``widest_clock``."""
    if qubits <= (widest := widest_clock(modes, gains)):
        return
    if gains == "fitted":
        raise LimitError(
            f'gains="fitted" takes up to {MAX_FITTED_MODES} distinct eigenvalues and '
            f"{MAX_FITTED_CLOCK_QUBITS} clock qubits, got {len(modes)} and {qubits}. "
            'Use gains="reciprocal".'
        )
    raise LimitError(
        f"With {len(modes)} distinct eigenvalues the limit is {widest} clock qubits, got {qubits}."
    )


def compile_circuits(modes: Modes, gains: str, clock: Clock) -> EigenbasisCircuits:
    """Return the circuits with this clock and kind of gains."""
    check_clock(modes, gains, clock.qubits)
    if gains == "fitted":
        inverses = _fit(modes, clock.qubits, np.array([clock.time]))[0][0]
        unit = float(np.abs(inverses).max()) or 1.0
        rotation = FittedReciprocalGate(inverses / unit)
        return EigenbasisCircuits(modes, clock.time, FlatClockGate(clock.qubits), rotation, unit)
    cutoff = _cutoff(modes.eigenvalues, clock)
    rotation, unit = ReciprocalGate(clock.qubits, cutoff), 1 / (cutoff * clock.resolution(1))
    return EigenbasisCircuits(modes, clock.time, SineClockGate(clock.qubits), rotation, unit)


def choose_clock(
    problem: Problem,
    goal: Goal,
    modes: Modes,
    gains: str | None,
    qubits: int | None,
    time: float | None,
) -> tuple[str, Clock]:
    """Return the gains and a small clock that meet the goal, keeping to the settings given."""
    on_checks = modes.terms(problem, problem.checks.rows)
    error_of = SpectralError(problem, goal.target, modes.eigenvalues, modes.parts, on_checks)
    # Of a given kernel only values are known, and probes made of those are less like new rows.
    aim, tried = problem.aim(goal.tol) / (2 if isinstance(problem.kernel, Precomputed) else 1), []
    for kind, clock, error in _proposals(modes, error_of, aim, gains, qubits, time):
        if error <= aim:  # the prediction leaves out the clock's far tails
            circuits = compile_circuits(modes, kind, clock)
            error = float(error_of(circuits.unit * circuits.mean_gains))
            if error <= _SLACK * aim:
                return kind, clock
        tried.append((error, kind, clock))
    least, kind, best = min(tried, key=lambda attempt: attempt[0])
    if qubits or time:
        return kind, best
    sizes = np.abs(modes.eigenvalues)
    miss = f"leaves an error of {least:.1e}" if math.isfinite(least) else "misses it"
    raise PrecisionError(
        f"tol={goal.tol:g} is out of reach: the best circuit with up to {clock.qubits} clock "
        f"qubits {miss}, and new rows are safe only below {aim:.1e}. F's eigenvalues range in "
        f"size from {sizes.min():.1e} to {sizes.max():.1e}."
    )


def _proposals(
    modes: Modes,
    error_of: SpectralError,
    aim: float,
    gains: str | None,
    qubits: int | None,
    time: float | None,
) -> Iterator[Proposal]:
    """Yield the best clock of each kind and width that the settings allow, the preferred first."""
    if gains or qubits:
        check_clock(modes, gains or "reciprocal", qubits or 2)

    def widths(kind: str) -> list[int]:
        every = range(1 if qubits else 2, widest_clock(modes, kind) + 1)
        return [width for width in every if gains in (None, kind) and qubits in (None, width)]

    fitted = (_best_fitted(modes, error_of, aim, width, time) for width in widths("fitted"))
    compared = _COMPARED_CLOCKS if len(modes) > _QUIET_MODES else 0
    narrow = sorted(islice(fitted, compared), key=lambda best: best[2])
    for clock, error, _ in chain(narrow, fitted):
        yield "fitted", clock, error
    if allowed := widths("reciprocal"):
        for clock, error in _best_reciprocals(modes.eigenvalues, error_of, aim, allowed, time):
            yield "reciprocal", clock, error


def _fit(modes: Modes, qubits: int, times: Array) -> tuple[Array, Array, Array]:
    """For each time, return the readings' values, their mean at each λ, and their noise.

    The mean must be 1/λ. There are more readings than modes, so of all such values these are the
    ones to which faults and shots add least: the shortest solution in the metric of that noise.
    """
    eigenvalues, window = modes.eigenvalues, FlatClockGate(qubits).vector
    phases = np.outer(times, eigenvalues)
    chances = reading_chances(-1j * phases, qubits, "flat")
    sizes = np.abs(modes.labels * eigenvalues)  # of a typical row's terms
    sizes /= np.linalg.norm(sizes)
    faults = faulty_chances(phases, window) * sizes[:, None]
    # The faults' mean is the bias if all are equally likely; their spread covers other devices.
    biases = np.concatenate([2 * faults.mean(axis=0), *(faults / np.sqrt(len(faults)))], axis=1)
    seen = (1 - _FAULTY_SHARE) * (sizes / sizes.sum()) @ chances + _FAULTY_SHARE / len(window)
    metric = biases.mT @ biases + _SHOT_WEIGHT * seen[:, None] * np.eye(len(window))
    whitening = np.linalg.inv(np.linalg.cholesky(metric)).mT
    shortest = _shortest((chances * eigenvalues[:, None]) @ whitening)
    inverses = np.vecdot(whitening, shortest[:, None])
    return inverses, np.vecdot(chances, inverses[:, None]), np.vecdot(shortest, shortest)


def _best_fitted(
    modes: Modes, error_of: SpectralError, aim: float, qubits: int, time: float | None
) -> tuple[Clock, float, float]:
    """Return the least noisy clock that meets the aim, its error, and its noise on a device."""
    # The spectrum and 0 fit in one turn, so each reading stands for one stretch of eigenvalues.
    turn = 2 * math.pi / np.ptp(np.append(modes.eigenvalues, 0))
    times = turn * _FITTED_TIMES if time is None else np.array([time])
    if 2**qubits > len(times):  # the fit takes time as the cube of the readings
        times = _promising(modes.eigenvalues, error_of, aim, qubits, times)
    inverses, means, noise = _fit(modes, qubits, times)
    errors = error_of(means)
    errors[np.abs(inverses).max(axis=1) * np.abs(modes.eigenvalues).min() > _LARGEST_GAIN] = np.inf
    best = np.lexsort([noise.astype(np.float32), np.maximum(errors, aim)])[0]
    return Clock(qubits, float(times[best])), float(errors[best]), noise[best] * qubits**1.5


def _promising(
    eigenvalues: Array, error_of: SpectralError, aim: float, qubits: int, times: Array
) -> Array:
    """Return the few times at which a plain fit meets the aim with the smallest values."""
    chances = reading_chances(-1j * np.outer(times, eigenvalues), qubits, "flat")
    inverses = _shortest(chances * eigenvalues[:, None])
    errors = np.maximum(error_of(np.vecdot(chances, inverses[:, None])), aim)
    return times[np.lexsort([np.abs(inverses).max(axis=1), errors])[:_PROMISING_TIMES]]


def _shortest(matrices: Array) -> Array:
    """Return the shortest least-squares solution of A x = 1 for each A."""
    return np.linalg.pinv(matrices, rtol=1 / _FIT_CONDITION).sum(axis=-1)


def _best_reciprocals(
    eigenvalues: Array, error_of: SpectralError, aim: float, widths: list[int], time: float | None
) -> Iterator[tuple[Clock, float]]:
    """Yield each width's best clock and its error, from the first width that may meet the aim."""
    largest, reach = np.abs(eigenvalues).max(), error_of.reach(aim)
    by_width = [candidate_clocks(largest, width, time)[-TIMES_PER_QUBIT:] for width in widths]
    first = error_of.first_hopeful([clocks[-1] for clocks in by_width], 1, aim)
    for clocks in by_width[first:]:
        cutoffs = np.array([[_cutoff(eigenvalues, clock)] for clock in clocks])
        pairs = zip(clocks, cutoffs, strict=True)
        errors = error_of(np.vstack([responses(c, eigenvalues, 1, cut, reach) for c, cut in pairs]))
        yield clocks[np.argmin(errors)], float(errors.min())


def _cutoff(eigenvalues: Array, clock: Clock) -> int:
    """Return the reading halfway to the smallest |λ|: higher filters less and succeeds more."""
    return int(np.clip(np.abs(eigenvalues).min() / clock.resolution(1) / 2, 1, clock.size // 2))
