"""The device that solvers sample from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.providers import BackendV2

from qsvm_circuits.engines.base import Device, Outcomes
from qsvm_circuits.engines.ibm import noise
from qsvm_circuits.engines.ibm.account import FAKE_PREFIX, find_backend
from qsvm_circuits.engines.ibm.native import NativeCircuit, Transpiler
from qsvm_circuits.progress import progress

DEFAULT_SHOTS = 1024


@dataclass
class IBMDevice(Device):
    """A device's name, a fake's name or a ``BackendV2``."""

    source: str | BackendV2
    allow_noisy: bool = False
    max_qpu_seconds: float | None = None
    seed: int | None = None

    @cached_property
    def backend(self) -> BackendV2:
        if not isinstance(self.source, str):
            return self.source
        if not self.source.startswith(FAKE_PREFIX):
            raise ValueError(f"{self.source} cannot be used yet.")
        return find_backend(self.source)

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.backend.name

    def transpile(self, circuits: Sequence[QuantumCircuit]) -> list[NativeCircuit]:
        """Return the circuits as the device runs them, with their two-qubit gates and fidelity."""
        transpiler = Transpiler(self.backend, allow_noisy=self.allow_noisy)
        return [transpiler(circuit) for circuit in progress(circuits, "Transpiling")]

    @cached_property
    def _rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        natives = self.transpile(circuits)
        counts = noise.simulate(natives, self.backend.target, shots or DEFAULT_SHOTS, self._rng)
        return [each.mitigated() for each in counts]
