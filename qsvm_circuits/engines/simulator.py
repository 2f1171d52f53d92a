"""What the exact engines share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.program import Program
from qsvm_circuits.problem.features import FeatureRows


@dataclass(frozen=True)
class Trained:
    """What training leaves for the readout.

    Attributes:
        amplitudes: The index amplitudes, flags at 1 and all else 0, that stay coherent with the
            readout's other branch.
    """

    amplitudes: Array


class Simulator(ABC):
    """Runs a program's classification circuits exactly, sharing the training among the rows."""

    name: str

    @abstractmethod
    def check(self, program: Program) -> None:
        """Raise ``LimitError`` if the program is too large, before allocating anything."""

    @abstractmethod
    def seconds(self, program: Program, rows: int | None = None) -> float:
        """Roughly estimate the time of training, or else of reading out so many rows."""

    @abstractmethod
    def train(self, program: Program) -> Trained:
        """Run the training."""

    @abstractmethod
    def expectations(self, program: Program, trained: Trained, queries: FeatureRows) -> Array:
        """Return 1 − 2 P(1) of each query's classification circuit."""
