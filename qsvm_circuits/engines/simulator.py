"""What the exact engines share."""

import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.batch import Batch


class Simulator(ABC):
    """Runs circuits exactly. Each method raises what ``seconds`` raises."""

    name: str

    @abstractmethod
    def seconds(self, batch: Batch, enough: float = np.inf) -> float:
        """Roughly estimate the time; once it is known to pass ``enough``, any larger one will do.

        Raises:
            LimitError: The circuits are too large. Nothing has been allocated.
            UnknownBlockError: They hold an instruction that this engine cannot reproduce.
        """

    @abstractmethod
    def probabilities(self, batch: Batch) -> Iterator[Array]:
        """Yield each outcome's chance, with a row for each place of the batch, a few at a time."""

    @abstractmethod
    def amplitudes(self, circuit: QuantumCircuit, register: str) -> Array:
        """Return a register's amplitudes where "flag" is all 1 and every other qubit is 0.

        In a circuit with a qubit "readout" in |+⟩, they are those of its branch 1, as far as they
        stay coherent with a branch 0 that is all 0. Trailing zeros may be left out.
        """

    def means(self, batch: Batch, weights: Array) -> Array:
        """Return ``Outcomes.mean`` of the exact distribution, at each place of the batch."""
        return np.concatenate([p[:, : len(weights)] @ weights for p in self.probabilities(batch)])


class Memo[Value]:
    """What an engine has made of the parts that circuits share, for as long as those last."""

    def __init__(self) -> None:
        self._known: dict[int, Value] = {}

    def __contains__(self, circuit: QuantumCircuit) -> bool:
        return id(circuit) in self._known

    def __reduce__(self) -> tuple:
        return Memo, ()  # the keys mean nothing in another process

    def get(self, circuit: QuantumCircuit, make: Callable[[], Value]) -> Value:
        """Return what is kept for the circuit, or else what ``make`` returns."""
        if circuit not in self:
            self._known[id(circuit)] = make()
            weakref.finalize(circuit, self._known.pop, id(circuit), None)
        return self._known[id(circuit)]
