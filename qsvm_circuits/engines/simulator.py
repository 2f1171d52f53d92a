"""What the exact engines share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits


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
    def check(self, program: ReadoutCircuits) -> None:
        """Raise ``LimitError`` if the program is too large, before allocating anything."""

    @abstractmethod
    def seconds(self, program: ReadoutCircuits, rows: int | None = None) -> float:
        """Roughly estimate the time of training, or else of reading out so many rows."""

    @abstractmethod
    def train(self, program: ReadoutCircuits) -> Trained:
        """Run the training."""

    @abstractmethod
    def expectations(
        self, program: ReadoutCircuits, trained: Trained, queries: FeatureRows
    ) -> Array:
        """Return 1 − 2 P(1) of each query's classification circuit."""
