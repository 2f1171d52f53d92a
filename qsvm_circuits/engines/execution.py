"""What solvers ask of whatever runs their circuits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.engines.outcomes import Outcomes

SIMULATORS = ("auto", "aer", "aer-literal", "aer-folded", "subspace")
QUICK_SECONDS = 2.0


class Device(ABC):
    """Hardware, or a noisy model of it: it can only sample circuits that end in measurements."""

    name: str

    @abstractmethod
    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        """Run the circuits, blocks and loops and all; ``None`` takes the default shots."""

    def check_model(self, model: Any, shots: int | None) -> None:  # noqa: B027
        """Refuse, before anything is paid for, a model whose f(x) would drown in the noise."""


@dataclass(frozen=True)
class Execution:
    """Where circuits run and how they are sampled.

    Attributes:
        backend: One of ``SIMULATORS``, or a device.
        shots: Shots a circuit; ``None`` gives exact probabilities on a simulator.
        seed: Fixes the sampling; ``None`` draws afresh each time.
        n_jobs: joblib's number of workers, where the work can be split.
        quick_seconds: The time that ``"auto"`` may spend on Aer.
        stream: Keeps the samples of different pairs of classes independent.
    """

    backend: str | Device = "auto"
    shots: int | None = None
    seed: int | None = None
    n_jobs: int | None = None
    quick_seconds: float = QUICK_SECONDS
    stream: tuple[int, ...] = ()

    def for_pair(self, classes: tuple[int, int]) -> Execution:
        """Return this run with the random streams of one pair of classes."""
        return replace(self, stream=classes)

    def generator(self, *keys: int) -> np.random.Generator:
        """Return this seed's random stream for ``keys``; other keys give independent streams."""
        return np.random.default_rng(
            np.random.SeedSequence(self.seed, spawn_key=self.stream + keys)
        )
