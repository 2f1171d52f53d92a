"""The device that solvers sample from: one path of checks, then IBM's queue or a simulation."""

import hashlib
import logging
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.providers import BackendV2
from qiskit.providers.fake_provider import GenericBackendV2
from qiskit_aer import AerSimulator

from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import SIMULATORS, Device
from qsvm_circuits.engines.noisy.noise_models import in_noisy_gates
from qsvm_circuits.engines.outcomes import Outcomes
from qsvm_circuits.hardware import account, local, service
from qsvm_circuits.hardware.account import DEVICE_PREFIX, FAKE_PREFIX, LEAST_BUSY, SIMULATED
from qsvm_circuits.hardware.batches import Cost, PlannedJob, rep_delay, split
from qsvm_circuits.hardware.budget import check_budget, check_shared_budget, reserve
from qsvm_circuits.hardware.calibration import Calibration
from qsvm_circuits.hardware.density_matrix import NoisyDensityMatrix
from qsvm_circuits.hardware.mitigation import mitigated
from qsvm_circuits.hardware.native import NativeCircuit, Transpiler, UnfitError
from qsvm_circuits.hardware.record import NAME_LENGTH, Job, Record, locked, path_of, read_record
from qsvm_circuits.hardware.rehearsal import Rehearsal
from qsvm_circuits.hardware.requests import Request, requests_for
from qsvm_circuits.hardware.walk_terms import walk_settings
from qsvm_circuits.solvers.walk import WalkModel

type Confirmation = Callable[[Record, Cost], None]  # sees the cost, and raises to send nothing
_ESTIMATED_FROM, _ESTIMATED_FROM_GATES = 16, 12_000  # circuits, and gates in all
_log = logging.getLogger(__name__)


@dataclass
class IBMDevice(Device):
    """A ``backend`` with options. Nothing is contacted until circuits are transpiled.

    Args:
        source: A device's name, ``"least_busy"``, a fake's name, or a ``BackendV2``.
        allow_noisy: Also run circuits that would return only noise.
        simulate: Simulate the device under its present calibration, and send nothing.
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
        if self.has_noise_model:
            return in_noisy_gates(self.source)
        if self.source == LEAST_BUSY:
            return account.least_busy_first()[0]
        return account.find_backend(self.source) if isinstance(self.source, str) else self.source

    @cached_property
    def transpiler(self) -> Transpiler:
        """Turns circuits into those that are sent, and holds the calibration."""
        with account.contacting():
            _ = self.backend.target  # IBM's backends fetch their calibration on first use
        return Transpiler(self.backend, allow_noisy=self.allow_noisy)

    @property
    def name(self) -> str:  # type: ignore[override]
        """The name that reports give; ``"least_busy"`` only until a device is chosen."""
        known = vars(self).get("backend", self.source)
        return getattr(known, "name", known) + SIMULATED * (not self.is_real)

    @property
    def on_ibm(self) -> bool:
        """Whether jobs go to IBM's queue."""
        if isinstance(self.source, str):
            return not (self.simulate or self.source.startswith(FAKE_PREFIX))
        # Without Runtime loaded, nothing can be one of its backends.
        kind = getattr(sys.modules.get("qiskit_ibm_runtime"), "IBMBackend", ())
        return not self.simulate and isinstance(self.source, kind)

    @property
    def is_real(self) -> bool:
        """Whether jobs may cost money: true of any backend that does not show itself simulated."""
        if self.on_ibm or self.simulate or isinstance(self.source, str | GenericBackendV2):
            return self.on_ibm
        return not hasattr(self.source.options, "seed_simulator")

    @property
    def has_noise_model(self) -> bool:
        return isinstance(self.source, AerSimulator) and self.source.options.noise_model is not None

    def choosing[T](self, attempt: Callable[[], T]) -> T:
        """Return what ``attempt`` gives. ``"least_busy"`` settles on the first device it fits."""
        if self.source != LEAST_BUSY or "backend" in vars(self):
            return attempt()
        refusals = []
        for backend in account.least_busy_first():
            self._use(backend)
            try:
                return attempt()
            except UnfitError as refusal:
                refusals.append(refusal)
        del self.backend, self.transpiler
        raise refusals[0]

    def transpile(self, circuits: Sequence[QuantumCircuit]) -> list[NativeCircuit]:
        """Return the circuits as the device runs them, with their two-qubit gates and fidelity."""
        return self.choosing(lambda: [self.transpiler(circuit) for circuit in circuits])

    def check_model(self, model: Any, shots: int | None) -> float:
        self._check_may_spend()
        return self.choosing(lambda: self.rehearse(model, shots))

    def rehearse(self, model: Any, shots: int | None) -> float:
        """Do as ``check_model``, with no need of a budget."""
        if isinstance(model, WalkModel):  # which settings_for judges
            return 0.0
        rehearsal = Rehearsal(model, self.backend, self.transpiler)
        return rehearsal.expected_error(shots, allow_noisy=self.allow_noisy)

    def settings_for(self, model: Any, shots: int | None) -> Any:
        self._check_may_spend()
        return self.suited_settings(model, shots)

    def suited_settings(self, model: Any, shots: int | None) -> Any:
        """Do as ``settings_for``, with no need of a budget."""
        if not isinstance(model, WalkModel):
            return model.solver
        return self.choosing(lambda: walk_settings(model, self.transpiler, shots))

    def sample(self, circuits: Sequence[QuantumCircuit], shots: int | None) -> list[Outcomes]:
        """Run the circuits and wait. On a real device, a repeated call resumes the same run."""
        if not circuits:
            return []
        self._check_may_spend()
        requests = requests_for(circuits, shots)
        self.transpile([requests[-1].circuit])  # most refusals come here, before the long part
        self.check_least_cost(requests)
        bits = [request.circuit.num_clbits for request in requests]
        new = self.new_record(bits, [request.digest for request in requests])
        with self.resumed(new) as record:
            if record.missing():
                self.send_missing(record, requests)
        if self.on_ibm:
            record = service.wait(record, self.backend.service)
        return mitigated([record.counts[position] for position in range(len(requests))])

    def cost(self, requests: Sequence[Request]) -> Cost:
        """Return what the circuits would cost.

        Of many only a few are transpiled, and the others count as the longest of those.
        """
        chosen = np.linspace(len(requests) - 1, 0, _ESTIMATED_FROM).astype(int).tolist()
        known: dict[int, NativeCircuit] = {}
        for position in dict.fromkeys(chosen):
            if sum(len(native.steps) for native in known.values()) < _ESTIMATED_FROM_GATES:
                known[position] = self.transpiler(requests[position].circuit, amplify=True)
        longest = max(known.values(), key=lambda native: len(native.circuit.data))
        natives = (known.get(position, longest) for position in range(len(requests)))
        circuits = [
            (position, native if each.amplify else replace(native, amplified=None), each.shots)
            for position, (native, each) in enumerate(zip(natives, requests, strict=True))
        ]
        return self._cost(split(circuits, self.backend))

    def check_least_cost(self, requests: Sequence[Request]) -> None:
        """Refuse, before the long transpiling, shots whose pauses alone are past the budget."""
        if self.is_real:
            shots = sum(each.shots for each in requests)
            check_budget(self.max_qpu_seconds, shots * rep_delay(self.backend))

    def new_record(self, bits: list[int], identity: object) -> Record:
        """Return an unsaved record, whose name is the same for the same identity."""
        asked = getattr(self.source, "name", self.source), self.is_real, self.seed, identity
        name = hashlib.sha256(repr(asked).encode()).hexdigest()[:NAME_LENGTH]
        return Record(name, self.name, self.on_ibm, bits, self.allow_noisy, self.max_qpu_seconds)

    @contextmanager
    def resumed(self, new: Record) -> Iterator[Record]:
        """Give the run's record, locked and up to date: an earlier one, if a real device has it."""
        if not self.is_real:
            yield new
            return
        with locked(new.name):
            record = read_record(new.name) if path_of(new.name).exists() else new
            record.allow_noisy, record.max_qpu_seconds = self.allow_noisy, self.max_qpu_seconds
            if self.on_ibm:
                self.catch_up(record)
                service.check_none_may_be_running(record)
            if record.jobs:
                _log.warning(
                    "This is run %s again, so its jobs are used. Another seed measures afresh.",
                    record.name,
                )
            yield record

    def catch_up(self, record: Record) -> None:
        """Learn of jobs that the record missed, fetch what is ready, and keep to their device."""
        ibm = self.backend.service
        service.refresh(record, ibm)
        if record.missing():
            service.adopt(record, self.backend)
            service.refresh(record, ibm)
        if record.missing() and record.device != self.backend.name:
            with account.contacting(record.advice()):
                self._use(ibm.backend(record.device, instance=self.backend._instance))

    def send_missing(
        self, record: Record, requests: Sequence[Request], confirm: Confirmation | None = None
    ) -> None:
        """Send the circuits that have neither counts nor a job, if the budget covers them."""
        circuits = []
        for position in progress(record.missing(), "Transpiling"):
            request = requests[position]
            native = self.transpiler(request.circuit, amplify=request.amplify and record.mitigated)
            circuits.append((position, native, request.shots))
        batches = split(circuits, self.backend)
        for batch in batches:
            batch.overruns = max(map(record.overruns, range(batch.start, batch.stop)))
        cost = self._cost(batches)
        if self.is_real:
            reserve(record, cost)
        if confirm is not None:
            confirm(record, cost)
        elif self.is_real:
            _log.warning("Sending run %s.\n%s", record.name, cost)
        if self.on_ibm:
            service.send(record, batches, self.backend)
        else:
            self._run_here(record, batches)

    def _use(self, backend: BackendV2) -> None:
        self.backend = backend
        vars(self).pop("transpiler", None)

    def _check_may_spend(self) -> None:
        if self.is_real:
            check_shared_budget(self.max_qpu_seconds)

    def _cost(self, batches: Sequence[PlannedJob]) -> Cost:
        return Cost.of(batches, self.name, account.allowance(self.backend) if self.on_ibm else {})

    def _run_here(self, record: Record, batches: Sequence[PlannedJob]) -> None:
        # Keyed by the run, so that training and each prediction have their own noise.
        keys = (int(record.name, 16),)
        rng = np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=keys))
        # A fake's own run would first model the noise of every qubit that it has.
        stock_fake = type(self.backend).__module__.startswith("qiskit_ibm_runtime.fake_provider")
        if self.simulate or stock_fake:
            run = partial(local.simulate, NoisyDensityMatrix(Calibration(self.backend.target)))
        else:
            run = partial(local.run_on, self.backend)
        for batch in progress(batches, f"Sampling on {self.name}"):
            job, counts = run(batch, rng)
            record.counts.update(enumerate(counts, batch.start))
            if self.is_real:
                record.jobs.append(Job(job, batch.start, batch.stop, batch.limit, "done"))
                record.save()


def named_device(backend: object, max_qpu_seconds: float | None, seed: int | None) -> Device:
    """Return the device that the ``backend`` option names. Nothing is contacted."""
    if isinstance(backend, str) and backend.startswith(FAKE_PREFIX):
        backend = IBMDevice(backend.removesuffix(SIMULATED))
    named = isinstance(backend, str) and backend.startswith((LEAST_BUSY, DEVICE_PREFIX))
    if named or isinstance(backend, BackendV2):
        # A study of noise on a simulator of one's own is never refused for being noisy.
        backend = IBMDevice(backend, allow_noisy=isinstance(backend, AerSimulator))
    if isinstance(backend, IBMDevice):
        return replace(backend, max_qpu_seconds=max_qpu_seconds, seed=seed)
    if isinstance(backend, Device):
        return backend
    raise ValueError(
        f"backend must be one of {', '.join(SIMULATORS)}, {LEAST_BUSY}, a name such as "
        f"ibm_kingston or fake_kingston, or a BackendV2, got {backend!r}."
    )
