"""What a model tells ``resources()``: the circuits behind one decision value, and their shots."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.loading.loader import Loader, Loading
from qsvm_circuits.problem.features import FeatureRows

STANDARD_ERROR = 0.1  # of f, whose targets are ±1


class Runs(NamedTuple):
    """A circuit, and how often it runs to train a model and classify one row.

    Attributes:
        circuit: All of one shot, with any iterations of amplitude estimation in a loop.
        shots: Its shots.
        circuits: How many circuits of this cost there are, such as one for each pair of rows.
        success_probability: The chance that its training succeeds.
    """

    circuit: QuantumCircuit
    shots: int
    circuits: int = 1
    success_probability: float = 1.0


@dataclass(frozen=True)
class BlankData:
    """Rows of which only the shape matters. Circuits built on them are counted and never run.

    There may be 10⁹ rows, so nothing may copy them or compute with them.
    """

    features: FeatureRows
    loading: Loading
    row_offset: int = 1  # of the problem: 1 with an intercept

    @classmethod
    def of_shape(cls, rows: int, features: int, loading: Loading) -> Self:
        """Return M rows of N ones."""
        blank = FeatureRows(ones(rows, features))
        blank.norms, blank.trace = np.broadcast_to(features**0.5, rows), float(rows * features)
        return cls(blank, loading)

    @property
    def labels(self) -> Array:
        """A label for each row."""
        return ones(len(self.features))

    @property
    def query(self) -> FeatureRows:
        """A row to classify."""
        return self.features[:1]

    def loader(self, row_offset: int = 0) -> Loader:
        """Return the loader of these rows."""
        return self.loading.loader(self.features, row_offset)


def ones(*shape: int) -> Array:
    """Return an array of ones that takes no memory."""
    return np.broadcast_to(1.0, shape)
