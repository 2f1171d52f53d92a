"""The one seam between solvers and engines: circuits go in, and outcomes come out."""

import statistics
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from qiskit.circuit import QuantumCircuit
from qiskit_aer import AerSimulator
from scipy import sparse
from sklearn.utils import check_random_state

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_integer, check_positive
from qsvm_circuits.common.limits import LimitError, check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.batch import Batch, Interleaved
from qsvm_circuits.engines.choice import ENGINES, choose
from qsvm_circuits.engines.noisy.noise_models import DEPOLARIZING, depolarizing
from qsvm_circuits.engines.noisy.noisy_states import NoisyStates
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.engines.simulator import Simulator

SIMULATORS = tuple(ENGINES)
QUICK_SECONDS = 2.0
MAX_DEVICE_CIRCUITS = 50_000
_KEYING_ROWS = 128


class Device(ABC):
    """Hardware, or a noisy model of it: it can only sample circuits that end in measurements."""

    name: str

    @property
    def has_noise_model(self) -> bool:
        """Whether it is a simulator with the user's own noise, which no calibration describes."""
        return False

    @abstractmethod
    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        """Run the circuits, blocks and loops and all; ``None`` takes the default shots."""

    def check_model(self, model: Any, shots: int | None) -> float:
        """Return the error of f(x) to expect, or refuse a model that the noise would drown."""
        return 0.0

    def settings_for(self, model: Any, shots: int | None) -> Any:
        """Return a model's ``solver``, with whatever it leaves to the noise chosen."""
        return model.solver


@dataclass(frozen=True)
class Execution:
    """Where circuits run and how they are sampled.

    Attributes:
        backend: One of ``SIMULATORS``, a simulator itself, or a device.
        shots: Shots a circuit; ``None`` gives exact probabilities on a simulator.
        seed: Fixes the sampling; ``None`` draws afresh each time.
        n_jobs: joblib's number of workers, where the work can be split.
        quick_seconds: The time that ``"auto"`` may spend on Aer.
        stream: Keeps the samples of different pairs of classes independent.
    """

    backend: str | Simulator | Device = "auto"
    shots: int | None = None
    seed: int | None = None
    n_jobs: int | None = None
    quick_seconds: float = QUICK_SECONDS
    stream: tuple[int, ...] = ()

    @staticmethod
    def of(
        backend: Any,
        shots: int | None = None,
        random_state: Any = None,
        n_jobs: int | None = None,
        max_qpu_seconds: float | None = None,
    ) -> Execution:
        """Return the execution that a user's options name. Nothing is contacted."""
        check_integer("shots", shots, 1, 2**62, optional=True)
        check_positive("max_qpu_seconds", max_qpu_seconds, optional=True)
        seed = random_state
        if seed is not None and not (isinstance(seed, Integral) and int(seed) >= 0):
            seed = check_random_state(seed).randint(2**31)
        seed = None if seed is None else int(seed)
        return Execution(resolve_backend(backend, max_qpu_seconds, seed), shots, seed, n_jobs)

    @property
    def on_device(self) -> bool:
        """Whether circuits can only be sampled."""
        return isinstance(self.backend, Device)

    @property
    def noisy(self) -> bool:
        """Whether the backend is a simulator with a noise model."""
        if isinstance(self.backend, Device):
            return self.backend.has_noise_model
        return isinstance(self.backend, NoisyStates)

    @property
    def engine(self) -> str:
        """The backend's name."""
        return self.backend if isinstance(self.backend, str) else self.backend.name

    def for_pair(self, classes: tuple[int, int], pairs: int = 1) -> Execution:
        """Return the execution of one pair of classes, with its own samples and time."""
        return replace(self, stream=classes, quick_seconds=self.quick_seconds / pairs)

    def generator(self, *keys: int) -> np.random.Generator:
        """Return this seed's random stream for ``keys``; other keys give independent streams."""
        return np.random.default_rng(
            np.random.SeedSequence(self.seed, spawn_key=self.stream + keys)
        )

    def check_model(self, model: Any) -> float:
        """Return the error of f(x) to expect on a device, which may refuse; 0 on a simulator."""
        device = self.backend
        return device.check_model(model, self.shots) if isinstance(device, Device) else 0.0

    def settings_for(self, model: Any) -> Any:
        """Return a model's ``solver`` as a device fills it in, which may refuse."""
        device = self.backend
        return (
            device.settings_for(model, self.shots) if isinstance(device, Device) else model.solver
        )

    def settled(self, batch: Batch, batches: float = 1) -> Execution:
        """Return the execution with the one engine that is to run so many batches like this."""
        if not isinstance(self.backend, str):
            return self
        return replace(self, backend=choose(self.backend, batch, self.quick_seconds / batches))

    def amplitudes(self, circuit: QuantumCircuit, register: str = "index") -> tuple[Array, str]:
        """Return ``Simulator.amplitudes`` and the engine's name.

        A device cannot read amplitudes, so for one they come from the subspace engine.
        """
        engine = (Execution("subspace") if self.on_device else self).settled(Batch.of(circuit))
        assert isinstance(engine.backend, Simulator)
        return engine.backend.amplitudes(circuit, register), (
            self if self.on_device else engine
        ).engine

    def means(self, batch: Batch, weights: Array) -> Array:
        """Return each circuit's mean of the outcomes' weights and, below, its standard error."""
        engine = self.settled(batch).backend
        if isinstance(engine, Device):
            return np.transpose([found.mean(weights) for found in engine.sample(batch, self.shots)])
        assert isinstance(engine, Simulator)
        if self.shots is None:
            return np.outer([1, 0], engine.means(batch, weights))
        generator = self._generator_for(batch)
        parts = (self._sampled(p, engine, generator) for p in engine.probabilities(batch))
        return np.hstack([part.mean(weights) for part in parts])

    def means_of_each(
        self, circuits: Sequence[QuantumCircuit], weights: Array
    ) -> tuple[Array, str]:
        """Return each circuit's ``Outcomes.mean``, and the engine's name. The longest is last."""
        engine = self.settled(Batch.of(circuits[-1]), len(circuits)).backend
        if isinstance(engine, Device):
            found = [each.mean(weights) for each in engine.sample(circuits, self.shots)]
            return np.array(found), engine.name
        assert isinstance(engine, Simulator)
        seen, weighted = [], np.eye(len(weights))
        for circuit in progress(circuits, "Running circuits"):
            (chances,) = engine.means(Batch.of(circuit), weighted)  # all other outcomes count alike
            seen.append(np.append(chances, 1 - chances.sum()))
        outcomes = self._sampled(np.array(seen), engine, self.generator())
        return np.stack(outcomes.mean(weights), axis=1), engine.name

    def outcomes(self, circuits: QuantumCircuit | Batch) -> Outcomes:
        """Return the distribution of one measured circuit, or those of a batch."""
        if isinstance(device := self.backend, Device) and isinstance(circuits, QuantumCircuit):
            return replace(device.sample([circuits], self.shots)[0], engine=device.name)
        batch = Batch.of(circuits)
        (found,) = replace(self.settled(batch), n_jobs=1).outcomes_of_groups([[batch]])
        return replace(found, probabilities=found.probabilities[0])

    def outcomes_of_groups(self, groups: Iterable[Sequence[Batch]]) -> Iterator[Outcomes]:
        """Yield the outcomes of each group of batches on the same rows, with an axis for those.

        A simulator shares the groups among the workers. A device gets all circuits in one call,
        and its ``shots`` are the ``noiseless_shots``, so that errors cover what mitigation leaves.
        """
        if not isinstance(device := self.backend, Device):
            jobs = (delayed(self._simulated)(group) for group in groups)
            return Parallel(self.n_jobs, return_as="generator")(jobs)
        circuits = Interleaved(groups := list(groups))
        if len(circuits) > MAX_DEVICE_CIRCUITS:
            raise LimitError(
                f"This would send {len(circuits):,} circuits to {device.name}; the limit is "
                f"{MAX_DEVICE_CIRCUITS:,}. Use fewer rows, or a simulator."
            )
        found, results = device.sample(circuits, self.shots), []
        chances = np.array([each.probabilities for each in found])
        for group, start in zip(groups, circuits.starts.tolist(), strict=False):
            rows = np.zeros(group[0].shape, dtype=int)
            rows.flat[list(group[0].places)] = start + len(group) * np.arange(len(group[0]))
            places = np.add.outer(np.arange(len(group)), rows) % len(found)
            own = found[start : start + len(group) * len(group[0])] or found
            # Nearly certain outcomes count as few; a harmonic mean would let them drown the rest.
            shots = statistics.fmean([each.noiseless_shots for each in own])
            results.append(Outcomes(chances[places], max(1, round(shots)), device.name))
        return iter(results)

    def _simulated(self, group: Sequence[Batch]) -> Outcomes:
        engine, first = self.settled(group[-1]).backend, group[0]
        assert isinstance(engine, Simulator)
        chances = np.array([np.vstack(list(engine.probabilities(batch))) for batch in group])
        chances = chances.reshape(len(group), *first.shape, -1)
        if first.wanted is not None:
            chances[:, ~first.wanted] = np.eye(1, chances.shape[-1])
        return self._sampled(chances, engine, self._generator_for(first))

    def _generator_for(self, batch: Batch) -> np.random.Generator:
        """Keyed by place and rows: no worker's turn matters, and other rows get other noise."""
        return self.generator(
            *batch.position, *map(_fingerprint, batch.tables if self.shots else ())
        )

    def _sampled(self, chances: Array, engine: Simulator, rng: np.random.Generator) -> Outcomes:
        if self.shots is None:
            return Outcomes(chances, 0, engine.name)
        # Rounded, so that the engines' last digits cannot change the draws.
        chances = np.clip(chances.round(11), 0, 1)
        if chances.shape[-1] == 2:
            ones = rng.binomial(self.shots, chances[..., 1])
            counts = np.stack([self.shots - ones, ones], axis=-1)
        else:
            counts = rng.multinomial(self.shots, chances / chances.sum(axis=-1, keepdims=True))
        return Outcomes(counts / self.shots, self.shots, engine.name)


def run(
    circuit: QuantumCircuit,
    backend: Any = "auto",
    shots: int | None = None,
    *,
    random_state: Any = None,
    max_qpu_seconds: float | None = None,
) -> Outcomes:
    """Run a measured circuit, edited or not, and return its ``probabilities`` and ``engine``.

    A fast engine reproduces every instruction or refuses by name, and ``"auto"`` then takes Aer.

    Args:
        circuit: Any circuit that ends in measurements.
        backend, shots, random_state, max_qpu_seconds: As in ``QSVMClassifier``.
    """
    if not isinstance(circuit, QuantumCircuit):
        raise TypeError(f"run takes a QuantumCircuit, got {type(circuit).__name__}.")
    if not circuit.num_clbits:
        raise ValueError("This circuit measures nothing. Add measurements, as measure_all() does.")
    if circuit.parameters:
        raise ValueError(f"Assign the circuit's parameters first, such as {circuit.parameters[0]}.")
    bits = circuit.num_clbits
    check_state_size("The result", bits, 8 * 2**bits, "Measure fewer qubits.")
    return Execution.of(backend, shots, random_state, None, max_qpu_seconds).outcomes(circuit)


def resolve_backend(
    backend: Any, max_qpu_seconds: float | None, seed: int | None = None
) -> str | Simulator | Device:
    """Return a simulator or its name, or the device that the option names."""
    if isinstance(backend, Simulator) or (isinstance(backend, str) and backend in SIMULATORS):
        return backend
    if isinstance(backend, str) and backend.startswith(DEPOLARIZING):
        return NoisyStates(depolarizing(backend))
    if type(backend) is AerSimulator:
        if (noise := backend.options.noise_model) is None:
            return "aer"
        if backend.coupling_map is None:  # else it models a device, onto which circuits are routed
            return NoisyStates(noise)
    return registry.downstream("device")(backend, max_qpu_seconds, seed)


def _fingerprint(rows: Rows) -> int:
    entries = sparse.coo_array(rows[:_KEYING_ROWS])
    return zlib.crc32(np.stack([entries.row, entries.col, entries.data]).tobytes())
