"""Phase estimation of a diagonal evolution, where the clock can be followed on each mode alone."""

import math
from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit.library import HGate, QFTGate, XGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, inverse_of, kind_of
from qsvm_circuits.engines.subspace.estimation_rules import (
    WINDOWS,
    Clocked,
    rotated_flag,
    start_clock,
)
from qsvm_circuits.engines.subspace.rules import Blank, Flagged, Measurable, Qubits, rule
from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate, EigenEvolutionGate
from qsvm_circuits.gates.inversion.phase_estimation import FittedReciprocalGate, ReciprocalGate
from qsvm_circuits.gates.readout import SignedTermsGate
from qsvm_circuits.problem.clock_response import mean_gains, reading_chances


@dataclass(frozen=True)
class SignedTerms:
    """The ``qubits`` hold a sign and a mode, with these chances at [row, mode, sign]."""

    qubits: Qubits
    chances: Array
    readout: Qubits = ()


@dataclass(frozen=True)
class ModesEstimated:
    """Clock qubit j has controlled 2ʲ times this evolution of the ``mode`` qubits."""

    clocked: Clocked
    evolution: EigenEvolutionGate
    mode: Qubits

    def response(self, modes: int) -> tuple[Array, int, str]:
        """Return the exponents of the first modes, the clock's width and its window's shape."""
        exponents = -1j * self.evolution.time * self.evolution.eigenvalues[:modes]
        padded = np.pad(exponents, (0, modes - len(exponents)))
        return padded, len(self.clocked.clock), self.clocked.window.shape

    def expect_evolution(self, step: Step, bit: int, sign: int) -> None:
        """Refuse any instruction but this clock qubit's evolution, forwards or backwards."""
        step.expect(kind_of(step.block) is EigenEvolutionGate)
        step.expect(
            step.qubits == (*self.mode, self.clocked.clock[bit]),
            step.block.time == sign * self.evolution.time * 2**bit,
            np.array_equal(step.block.eigenvalues, self.evolution.eigenvalues),
        )

    def clock_chances(self) -> Array:
        """Return the chance of each clock state."""
        shares = self.clocked.loaded.vector**2
        return shares @ reading_chances(*self.response(len(shares)))


@rule(Blank, SignedTermsGate)
def _load_terms(state: Blank, step: Step, reader: Reader) -> SignedTerms:
    step.expect(not state.readout)
    return SignedTerms(step.qubits, step.block.chances)


rule(SignedTerms, *WINDOWS)(start_clock)


@rule(Clocked, EigenEvolutionGate)
def _estimate(state: Clocked, first: Step, reader: Reader) -> ModesEstimated | Measurable:
    loaded, estimated = state.loaded, ModesEstimated(state, first.block, first.wires.mode)
    sign = loaded.qubits[: isinstance(loaded, SignedTerms)]
    first.expect(
        not loaded.readout,
        loaded.qubits == (sign + estimated.mode)[: len(loaded.qubits)],
        set(sign + state.clock).isdisjoint(estimated.mode),
    )
    for bit in range(len(state.clock)):
        estimated.expect_evolution(reader.take() if bit else first, bit, +1)
    reader.take(QFTGate, on=state.clock)
    if not sign:
        return estimated
    response = estimated.response(loaded.chances.shape[1])

    def chances() -> Array:
        joint = np.tensordot(loaded.chances, reading_chances(*response), (1, 0))
        return joint.transpose(0, 2, 1).reshape(len(joint), -1)

    def mean(weights: Array) -> Array:
        return np.tensordot(loaded.chances, mean_gains(*response, weights.reshape(-1, 2)))

    return Measurable(sign + state.clock, chances, mean)


@rule(ModesEstimated, ReciprocalGate, FittedReciprocalGate)
def _invert(state: ModesEstimated, step: Step, reader: Reader) -> Flagged:
    clock, vector = state.clocked.clock, state.clocked.loaded.vector
    flag = rotated_flag(state.clocked, step, state.mode, reader)
    for bit in reversed(range(len(clock))):
        state.expect_evolution(reader.take(), bit, -1)
    reader.take(inverse_of(kind_of(state.clocked.window)), on=clock)

    def amplitudes() -> Array:
        return vector * mean_gains(*state.response(len(vector)), step.block.gains)

    return Flagged((), state.mode, flag, clock, amplitudes)


@rule(Flagged, HGate)
def _subtract_pairs(state: Flagged, step: Step, reader: Reader) -> Flagged:
    """H and X on the lowest qubit leave the difference of each two neighbours where it is 0."""
    step.expect(not state.readout, step.qubits == state.qubits[:1])
    reader.take(XGate, on=step.qubits)

    def differences() -> Array:
        pairs = np.pad(state.amplitudes, (0, len(state.amplitudes) % 2)).reshape(-1, 2)
        return pairs @ [1, -1] / math.sqrt(2)

    entangled = state.entangled + step.qubits
    return replace(state, qubits=state.qubits[1:], entangled=entangled, compute=differences)


@rule(Flagged, EigenbasisGate)
def _change_basis(state: Flagged, step: Step, reader: Reader) -> Flagged:
    step.expect(
        not state.readout,
        step.qubits[: len(state.qubits)] == state.qubits,
        set(state.flags + state.entangled).isdisjoint(step.qubits),
    )

    def amplitudes() -> Array:
        columns = step.block.columns
        step.expect(len(state.amplitudes) <= columns.shape[1])
        return columns[:, : len(state.amplitudes)] @ state.amplitudes

    return replace(state, qubits=step.qubits, compute=amplitudes)
