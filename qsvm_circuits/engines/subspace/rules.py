"""The table of rules, and the states that every family of them starts from and ends in.

A rule says what one kind of block does to one kind of state. It checks the qubits that the
instruction names, may consume further instructions that belong with it, and returns the next
state. States compute their numbers only when asked, so reading a circuit costs next to nothing.
A qubit that a state does not mention holds 0.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from qiskit.circuit import CircuitInstruction, Qubit
from qiskit.circuit.library import HGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import Reader, Step, UnknownBlockError, kind_of
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.loading.qrom_loader import QROMNormsGate
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.krylov import Function
from qsvm_circuits.problem.system import Span

type Qubits = tuple[Qubit, ...]
type Rule = Callable[[Any, Step, Reader], Any]

RULES: dict[tuple[type, Hashable], Rule] = {}


def rule(state: type, *kinds: Hashable) -> Callable[[Rule], Rule]:
    """Enter the decorated function in the table, for this state and each kind of block."""

    def enter(function: Rule) -> Rule:
        RULES.update({(state, kind): function for kind in kinds})
        return function

    return enter


@dataclass(frozen=True)
class Blank:
    """All qubits hold 0, but for a ``readout`` qubit, if there is one, in |+⟩.

    Later states describe that qubit's branch 1. Its branch 0 stays all 0.
    """

    readout: Qubits = ()


@dataclass(frozen=True)
class Loaded:
    """The ``qubits`` hold the amplitudes that this gate prepares."""

    readout: Qubits
    qubits: Qubits
    gate: AmplitudeGate

    @property
    def vector(self) -> Array:
        """The amplitudes."""
        return np.pad(self.gate.vector, (self.gate.row_offset, 0)) / np.linalg.norm(
            self.gate.vector
        )

    def holds_labels_of(self, loader: Any) -> bool:
        """Say whether there is one amplitude for each of a loader's rows, and these are real."""
        if not loader.features.is_real:
            return False
        sizes = len(loader.features), loader.row_offset
        return (len(self.gate.vector), self.gate.row_offset) == sizes

    def in_span(
        self, features: FeatureRows, border: Array | float, function: Function | None = None
    ) -> tuple[Span, Array]:
        """Return the ``Span`` of these rows, and the amplitudes in its coordinates."""
        span = Span(features, self.gate.vector, self.gate.row_offset, function, border)
        return span, span.labels / np.linalg.norm(self.gate.vector)


@dataclass(frozen=True)
class Flagged:
    """Where the ``flags`` are all 1 and the ``entangled`` qubits 0, ``qubits`` hold amplitudes.

    The rest of the state is not followed, so nothing may act on the entangled qubits any more.

    Attributes:
        compute: Returns the amplitudes.
    """

    readout: Qubits
    qubits: Qubits
    flags: Qubits
    entangled: Qubits
    compute: Callable[[], Array]

    @cached_property
    def amplitudes(self) -> Array:
        """The amplitudes, without trailing zeros."""
        return self.compute()


@dataclass(frozen=True)
class Measurable:
    """A state of which the distribution of the ``measured`` qubits is known.

    Attributes:
        chances: Returns each outcome's chance, with a row for each place of the batch.
        shortcut: Returns their mean weight, if that is quicker or keeps more digits.
    """

    measured: Qubits
    chances: Callable[[], Array]
    shortcut: Callable[[Array], Array | None] = lambda weights: None

    @staticmethod
    def marked(qubit: Qubits, chance: Callable[[], Array]) -> Measurable:
        """Return the state in which one qubit reads 1 with this chance, however small."""
        return Measurable(qubit, lambda: np.array([1 - (ones := chance()), ones]).T)

    @staticmethod
    def one_bit(qubit: Qubits, polarisation: Callable[[], Array]) -> Measurable:
        """Return the state in which one qubit has this ⟨Z⟩ = P(0) − P(1)."""
        return Measurable(
            qubit,
            lambda: (1 + np.outer(polarisation(), [1, -1])) / 2,
            lambda weights: weights.mean() + polarisation() * (weights[0] - weights[1]) / 2,
        )


def follow(items: Iterable[CircuitInstruction], state: Any = None) -> Any:
    """Return the state after every instruction, by default from all qubits at 0."""
    reader, state = Reader(items), state or Blank()
    while reader:
        state = advance(state, reader.take(), reader)
    return state


def advance(state: Any, step: Step, reader: Reader) -> Any:
    """Return the state after one instruction, and any that its rule takes from the reader."""
    if (found := RULES.get((type(state), kind_of(step.block)))) is None:
        raise UnknownBlockError(step.block.name)
    step.expect(not step.block.is_parameterized())
    return found(state, step, reader)


@rule(Blank, HGate)
def _split(state: Blank, step: Step, reader: Reader) -> Blank:
    step.expect(not state.readout)
    return Blank(step.qubits)


@rule(Blank, AmplitudeGate)
def _load(state: Blank, step: Step, reader: Reader) -> Loaded:
    vector = step.block.vector
    step.expect(step.wires.control == state.readout, np.isrealobj(vector), vector.any())
    return Loaded(state.readout, step.wires.state, step.block)


@rule(Blank, QROMNormsGate)
def _look_up(state: Blank, step: Step, reader: Reader) -> Loaded:
    """Labels from lookups are the amplitudes of their rounded angles."""
    block, wires = step.block, step.wires
    step.expect(wires.control == state.readout, block.norms.any())
    same = AmplitudeGate(block.amplitudes, row_offset=block.row_offset, controls=len(wires.control))
    return Loaded(state.readout, wires.index, same)
