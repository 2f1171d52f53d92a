"""The device that solvers sample from: one path of checks, then IBM's queue or a simulation."""

import logging
import sys
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.providers import BackendV2
from qiskit.providers.fake_provider import GenericBackendV2

from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import SIMULATORS, Device
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.hardware import local, service
from qsvm_circuits.hardware.account import (
    DEVICE_PREFIX,
    FAKE_PREFIX,
    LEAST_BUSY,
    contacting,
    find_backend,
)
from qsvm_circuits.hardware.batches import Batch, Cost, rep_delay, split, time_limit
from qsvm_circuits.hardware.budget import SPENDING, check_budget
from qsvm_circuits.hardware.native import NativeCircuit, Transpiler
from qsvm_circuits.hardware.noise_guard import Noise
from qsvm_circuits.hardware.readout_guard import check_model
from qsvm_circuits.hardware.record import Job, Record, locked, path_of, read_record
from qsvm_circuits.hardware.requests import Request, fingerprint, requests

Approval = Callable[[Record, Cost], None]  # raises to send nothing
_log = logging.getLogger(__name__)


@dataclass
class IBMDevice(Device):
    """A ``backend`` with options. Nothing is contacted until circuits are transpiled.

    Args:
        source: A device's name, ``"least_busy"``, a fake's name, or a ``BackendV2``.
        allow_noisy: Also run circuits that would return only noise.
        simulate: Run on Aer under the device's present calibration, and send nothing.
        max_qpu_seconds, seed: For ``sample``. A classifier puts its own in their place.
    """

    source: str | BackendV2
    _: KW_ONLY
    allow_noisy: bool = False
    simulate: bool = False
    max_qpu_seconds: float | None = None
    seed: int | None = None

    @cached_property
    def backend(self) -> BackendV2:
        """The backend itself."""
        if isinstance(self.source, str):
            return find_backend(self.source)
        with contacting():
            _ = self.source.target  # IBM's backends fetch their calibration on first use
        return self.source

    @property
    def name(self) -> str:  # type: ignore[override]
        """The name that reports give; ``"least_busy"`` only until a device is chosen."""
        known = vars(self).get("backend", self.source)
        name = getattr(known, "name", known)
        return f"{name} (simulated)" if self.simulate and not name.startswith(FAKE_PREFIX) else name

    @property
    def on_ibm(self) -> bool:
        """Whether jobs go to IBM's queue."""
        if isinstance(self.source, str):
            return not (self.simulate or self.source.startswith(FAKE_PREFIX))
        return not self.simulate and isinstance(self.source, _runtime_class("IBMBackend"))

    @property
    def is_real(self) -> bool:
        """Whether jobs may cost money: true of any backend that does not show itself simulated."""
        if self.on_ibm or self.simulate or isinstance(self.source, str | GenericBackendV2):
            return self.on_ibm
        return not hasattr(self.source.options, "seed_simulator")

    def transpile(self, circuits: Sequence[QuantumCircuit]) -> list[NativeCircuit]:
        """Return the circuits as the device runs them, with their two-qubit gates and fidelity."""
        transpiler = Transpiler(self.backend, allow_noisy=self.allow_noisy)
        return [transpiler(circuit) for circuit in progress(circuits, "Transpiling")]

    def check_signal(
        self, circuit: QuantumCircuit, shots: int, noise: Callable[[float], Noise]
    ) -> None:
        """Refuse a model, given one of its circuits and its noise at that circuit's fidelity."""
        (native,) = self.transpile([circuit])
        if not self.allow_noisy:
            noise(native.fidelity).check(self.name, shots)

    def check_model(self, model: Any, shots: int | None) -> None:
        self.check_may_spend()
        check_model(model, self, shots)

    def check_may_spend(self) -> None:
        """Refuse, before anything is contacted, a real device that ``sample`` may not use."""
        if self.is_real:
            SPENDING.check(self.max_qpu_seconds)

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        """Run the circuits and wait. On a real device, a repeated call resumes the same run."""
        if not circuits:
            return []
        self.check_may_spend()

        def approve(record: Record, cost: Cost) -> None:
            if self.is_real:
                sent, needed = record.reserved_seconds, cost.reserved_seconds
                SPENDING.reserve(self.max_qpu_seconds, record.name, sent, needed)
                announce(record, cost)

        work = requests(circuits, shots)
        self.transpile(circuits[-1:])  # most refusals come here, before the long work
        record = self.start(self.new_record(work), work, approve)
        if self.on_ibm:
            record = service.wait(record, self.backend.service)
        return [record.counts[position].mitigated() for position in range(len(work))]

    def cost(self, work: Sequence[Request]) -> Cost:
        """Return what all of the work would cost, having checked that it fits."""
        return Cost.of(self._batches(work, range(len(work))), self.name)

    def new_record(self, work: Sequence[Request], *context: object) -> Record:
        """Return an unsaved record, whose name is the same whenever the same work is asked for."""
        if self.is_real:  # a lower bound, before the long work of hashing and transpiling
            pauses = sum(request.shots for request in work) * rep_delay(self.backend)
            check_budget(self.max_qpu_seconds, pauses)
        asked = getattr(self.source, "name", self.source), self.is_real, self.seed
        name = fingerprint(work, *asked, *context)
        bits = [request.circuit.num_clbits for request in work]
        return Record(name, self.name, self.on_ibm, bits, self.allow_noisy, self.max_qpu_seconds)

    def start(self, new: Record, work: Sequence[Request], approve: Approval) -> Record:
        """Run or send what the run lacks, if its cost is approved, and return its record."""
        if not self.is_real:
            self.send_missing(new, work, approve)
            return new
        with locked(new.name):
            record = read_record(new.name) if path_of(new.name).exists() else new
            record.allow_noisy, record.max_qpu_seconds = self.allow_noisy, self.max_qpu_seconds
            if self.on_ibm:
                self.catch_up(record)
            if record.jobs:
                _log.warning(
                    "This is run %s again, so its jobs are used. Another seed measures afresh.",
                    record.name,
                )
            self.send_missing(record, work, approve)
        return record

    def catch_up(self, record: Record) -> None:
        """Learn of jobs that the record missed, fetch what is ready, and keep to their device."""
        account = self.backend.service
        service.refresh(record, account)
        if record.missing():
            service.adopt(record, self.backend)
            service.refresh(record, account)
        if record.missing() and record.device != self.backend.name:
            with contacting(record.advice()):
                self.source = account.backend(record.device)
            del self.backend

    def send_missing(self, record: Record, work: Sequence[Request], approve: Approval) -> None:
        """Send the circuits that have neither counts nor a job, if their cost is approved."""
        if not (missing := record.missing()):
            return
        batches = self._batches(work, missing)
        approve(record, Cost.of(batches, self.name))
        if self.on_ibm:
            service.send(record, batches, self.backend)
        else:
            self._run_here(record, batches)

    def _batches(self, work: Sequence[Request], positions: Sequence[int]) -> list[Batch]:
        shots = [work[position].shots for position in positions]
        natives = self.transpile([work[position].circuit for position in positions])
        return split(zip(positions, natives, shots, strict=True), self.backend)

    def _run_here(self, record: Record, batches: Sequence[Batch]) -> None:
        # Keyed by the work, so that training and each prediction have their own noise.
        keys = (int(record.name, 16),)
        rng = np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=keys))
        # A fake's own run would first model the noise of every qubit that it has.
        stock_fake = type(self.backend).__module__.startswith("qiskit_ibm_runtime.fake_provider")
        if self.simulate or stock_fake:
            jobs = local.simulate(batches, self.backend.target, rng)
        else:
            jobs = local.run_on(batches, self.backend, rng)
        for batch, job, counts in jobs:
            record.counts.update(enumerate(counts, batch.start))
            if self.is_real:
                limit = time_limit(batch.seconds)
                record.jobs.append(Job(job, batch.start, batch.stop, limit, "done"))
                record.save()


def named_device(backend: object, max_qpu_seconds: float | None, seed: int | None) -> Device:
    """Return the device that the ``backend`` option names. Nothing is contacted."""
    named = isinstance(backend, str) and backend.startswith(
        (LEAST_BUSY, DEVICE_PREFIX, FAKE_PREFIX)
    )
    if named or isinstance(backend, BackendV2):
        backend = IBMDevice(backend)
    if isinstance(backend, IBMDevice):
        return replace(backend, max_qpu_seconds=max_qpu_seconds, seed=seed)
    if isinstance(backend, Device):
        return backend
    raise ValueError(
        f"backend must be one of {', '.join(SIMULATORS)}, {LEAST_BUSY}, a name such as "
        f"ibm_kingston or fake_kingston, or a BackendV2, got {backend!r}."
    )


def announce(record: Record, cost: Cost) -> None:
    """Show what is about to be paid for."""
    _log.warning("Sending run %s.\n%s", record.name, cost)


def _runtime_class(name: str) -> Any:
    """Return a class for ``isinstance``. Without Runtime loaded, nothing can be one."""
    return getattr(sys.modules.get("qiskit_ibm_runtime"), name, ())
