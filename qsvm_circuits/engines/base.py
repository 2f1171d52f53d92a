"""What solvers ask of whatever runs their circuits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.arrays import Array

SIMULATORS = ("auto", "aer", "aer-literal", "aer-folded", "subspace")


@dataclass(frozen=True)
class Outcomes:
    """One circuit's measured distribution; entry k is the outcome whose bit j is clbit j."""

    probabilities: Array
    shots: int


class Device(ABC):
    """Hardware, or a noisy model of it: it can only sample circuits that end in measurements."""

    name: str

    @abstractmethod
    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        """Run the circuits, blocks and loops and all; ``None`` takes the default shots."""


@dataclass(frozen=True)
class Run:
    """Where circuits run and how they are sampled.

    Attributes:
        backend: One of ``SIMULATORS``, or a device.
        shots: Shots a circuit; ``None`` gives exact probabilities on a simulator.
        seed: Fixes the sampling; ``None`` draws afresh each time.
        n_jobs: joblib's number of workers, where the work can be split.
    """

    backend: str | Device = "auto"
    shots: int | None = None
    seed: int | None = None
    n_jobs: int | None = None

    def generator(self, *keys: int) -> np.random.Generator:
        """Return this seed's random stream for ``keys``; other keys give independent streams."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=keys))
