"""The engines that hold a circuit's whole state on Aer, and so run any gates."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit, Qubit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import (
    MAX_STATE_BYTES,
    MAX_UNROLLED_GATES,
    LimitError,
    check_state_size,
)
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines import aer, qram
from qsvm_circuits.engines.aer import MPS
from qsvm_circuits.engines.batch import Batch, joined, without_measurements
from qsvm_circuits.engines.folding import check_clean_work, folded, workload
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Memo, Simulator
from qsvm_circuits.gates.lowering import flatten
from qsvm_circuits.problem.features import chunks

INSTEAD = 'backend="subspace" runs the same circuit.'
JOB_SECONDS = 0.02  # of the smallest job
ANGLE_SECONDS = 5e-6  # to hand Aer one angle of a multiplexer
PURE, MIXED = "statevector", "density_matrix"

_STAGE_SECONDS = 2.0  # of one job: Aer holds a copy of every table of angles in it
_ONE_JOB_GATES = 1_000
_MAX_WIDTH = 4_096  # the circuits of a wider QRAM take minutes to open
_QUICK_WORK = 128  # qubits; "auto" leaves a larger memory to the subspace engine
# A matrix product state is quick only while few qubits outside the work register are entangled.
_MPS_DATA_QUBITS, _MPS_WIDTH, _MPS_GATES = 16, 400, 50_000


class AerStates(Simulator):
    """Aer's ``statevector`` method or, with resets, its ``density_matrix`` method.

    ``"aer-literal"`` gets every gate; a wide, shallow circuit runs as a matrix product state.
    ``"aer-folded"`` gets each multiplexer and each block of ``FOLDS`` as one instruction.
    """

    def __init__(self, *, fold: bool) -> None:
        self.fold, self.name = fold, "aer-folded" if fold else "aer-literal"
        self._states = Memo[Array]()

    def seconds(self, batch: Batch, enough: float = np.inf) -> float:
        data = _data_qubits(batch.first_ending)
        if _handing_seconds(PURE, min(data, 64)) > enough:
            return np.inf
        if batch.first_ending.num_qubits - data > _QUICK_WORK and enough < np.inf:
            return np.inf
        ending = without_measurements(batch.first_ending)[0]
        method, width, shared, each = self._plan(batch.start, ending)
        queries = sorted((key for key in shared + each if isinstance(key, tuple)), reverse=True)
        reading = sum(qram.reading_seconds(*key[:2]) for key in queries)
        if not batch.start or method == MPS:
            return JOB_SECONDS + reading + len(batch) * _seconds(shared + each, method, width)
        few = len({qubit for item in ending.data for qubit in item.qubits})
        rows = len(batch) * min(_seconds(each, MIXED, min(few, 64)), _seconds(each, method, width))
        start = reading + _seconds(shared, method, width)
        return JOB_SECONDS + start + rows

    def probabilities(self, batch: Batch) -> Iterator[Array]:
        ending = without_measurements(batch.first_ending)[0]
        method = self._plan(batch.start, ending)[0]
        if batch.start and method != MPS and ending.qubits == batch.start[0].qubits:
            return self.endings(batch, self._state(batch.start, method), ending.qubits)
        return self._each_alone(batch, method)

    def amplitudes(self, circuit: QuantumCircuit, register: str) -> Array:
        method = self._plan((), circuit)[0]
        places = {each.name: circuit.find_bit(each[0]).index for each in circuit.qregs}
        sizes = {each.name: each.size for each in circuit.qregs}
        if method == MPS or (method == MIXED and "readout" not in places):
            raise LimitError(f"{self.name} cannot read this circuit's amplitudes. {INSTEAD}")
        state = self._state((circuit,), method)
        ones = sum(2 ** sizes[n] - 1 << places[n] for n in ("flag", "readout") if n in places)
        wanted = ones + (np.arange(2 ** sizes[register]) << places[register])
        wanted = wanted[wanted < len(state)]
        if "readout" not in places:
            return state[wanted]
        return 2 * (state[wanted] * state[0].conj() if state.ndim == 1 else state[wanted, 0])

    def endings(self, batch: Batch, state: Array, qubits: Sequence[Qubit]) -> Iterator[Array]:
        """Yield each ending's chances, from a state of the first of these qubits; others hold 0."""
        body, measured = without_measurements(batch.first_ending)
        flat, held = self._opened(body), list(qubits[: len(state).bit_length() - 1])
        used = list(dict.fromkeys(qubit for item in flat.data for qubit in item.qubits))
        used += [qubit for qubit in dict.fromkeys(measured) if qubit and qubit not in used]
        if fresh := [qubit for qubit in used if qubit not in held]:
            state, held = np.pad(state, (0, len(state) * (2 ** len(fresh) - 1))), held + fresh
        if state.ndim == 2 or 4 ** len(used) * len(flat.data) < 8 * len(state):
            state, held = _reduced(state, [held.index(qubit) for qubit in used]), used
        places = range(math.prod(batch.shape))
        for part in progress(list(chunks(len(places), max(2**14, state.size))), "Running on Aer"):
            jobs = []
            for place in places[part]:
                flat = self._opened(without_measurements(batch.ending_at(place))[0])
                jobs.append(_on_qubits(aer.starting_from(state), flat, held))
            yield _chances(
                jobs, [q and held.index(q) for q in measured], PURE if state.ndim == 1 else MIXED
            )

    def _each_alone(self, batch: Batch, method: str) -> Iterator[Array]:
        wanted, outcomes = set(batch.places), 2**batch.first_ending.num_clbits
        for place in progress(range(math.prod(batch.shape)), "Running on Aer"):
            if place not in wanted:
                yield np.eye(1, outcomes)
                continue
            body, measured = without_measurements(joined(*batch.start, batch.ending_at(place)))
            job = self._opened(body)
            if method != MPS and len(job.data) > _ONE_JOB_GATES:
                job = aer.starting_from(_evolved(job, method))
            yield _chances([job], [q and body.find_bit(q).index for q in measured], method)

    def _state(self, parts: tuple[QuantumCircuit, ...], method: str) -> Array:
        def evolve() -> Array:
            before = self._state(parts[:-1], method) if len(parts) > 1 else None
            return _evolved(self._opened(parts[-1]), method, before)

        state = self._states.get(parts[-1], evolve)
        return np.outer(state, state.conj()) if method == MIXED and state.ndim == 1 else state

    def _opened(self, circuit: QuantumCircuit) -> QuantumCircuit:
        return folded(circuit) if self.fold else flatten(circuit)

    def _plan(
        self, start: tuple[QuantumCircuit, ...], ending: QuantumCircuit
    ) -> tuple[str, int, Counter[Any], Counter[Any]]:
        """Return Aer's method, the width it holds, and the work to do once and for each row."""
        width, data = ending.num_qubits, _data_qubits(ending)
        check_state_size(self.name, width, 16 * 2 ** (data if width <= _MAX_WIDTH else 64), INSTEAD)
        if self.fold:
            check_clean_work(joined(*start, ending))
        *parts, each = (workload(part, fold=self.fold) for part in (*start, ending))
        total, method = sum(parts, each), PURE
        new = (work for work, part in zip(parts, start, strict=True) if part not in self._states)
        shared = sum(new, Counter[Any]())
        if total["resets"] and self.fold:
            raise UnknownBlockError("reset")
        if total["resets"]:
            method = MIXED
        elif total["lookups"] or any(isinstance(key, tuple) for key in total):
            width = data
        elif not self.fold and 16 * 2**width > MAX_STATE_BYTES:
            shallow = data <= _MPS_DATA_QUBITS and total["gates"] <= _MPS_GATES
            method = MPS if shallow and width <= _MPS_WIDTH else PURE
        if method != MPS:
            check_state_size(self.name, width, 16 * _entries(method, width), INSTEAD)
        if (gates := total["gates"] + total["multiplexers"]) > MAX_UNROLLED_GATES:
            raise LimitError(
                f"{self.name} would run about {gates:.1e} gates; the limit is "
                f"{MAX_UNROLLED_GATES:,}. {INSTEAD}"
            )
        return method, width, shared, each


def _data_qubits(circuit: QuantumCircuit) -> int:
    return circuit.num_qubits - sum(each.size for each in circuit.qregs if each.name == "work")


def _entries(method: str, width: int) -> int:
    return (4 if method == MIXED else 2) ** width


def _handing_seconds(method: str, width: int) -> float:
    return 1e-7 * _entries(method, width)


def _seconds(work: Counter[Any], method: str, width: int) -> float:
    """Roughly estimate one circuit's time: the model behind every choice of an engine."""
    if method == MPS:
        return 2e-4 * work["gates"]
    passes = 2e-9 * work["gates"] + 7e-9 * work["multiplexers"]
    python = 1e-3 + 2e-5 * work["gates"] + 2e-4 * work["multiplexers"]
    python += ANGLE_SECONDS * work["angles"]
    return python + passes * _entries(method, width) + _handing_seconds(method, width)


def _evolved(flat: QuantumCircuit, method: str, state: Array | None = None) -> Array:
    """Return the state after an opened circuit, which runs in stages so that memory stays flat."""
    width = max(flat.num_qubits, 0 if state is None else len(state).bit_length() - 1)
    state = None if state is None else np.pad(state, (0, 2**width - len(state)))
    angles = np.array([2 ** len(i.qubits) * (i.name == "multiplexed_ry") for i in flat.data])
    each = 2e-5 + ANGLE_SECONDS * angles + _entries(method, width) * np.where(angles, 7e-9, 2e-9)
    stages = np.cumsum(each) // max(_STAGE_SECONDS, 20 * _handing_seconds(method, width))
    starts = [0, *(1 + np.flatnonzero(np.diff(stages))).tolist(), len(stages)]
    for number in progress(range(len(starts) - 1), "Running on Aer"):
        stage = QuantumCircuit([*flat.qubits, *(Qubit() for _ in range(flat.num_qubits, width))])
        for item in flat.data[starts[number] : starts[number + 1]]:
            stage._append(item)
        state = aer.evolve(stage, state, method)
    assert state is not None
    return state * np.exp(1j * flat.global_phase) if method == PURE else state


def _reduced(state: Array, qubits: list[int]) -> Array:
    """Return the density matrix of these qubits, in this order."""
    width = len(state).bit_length() - 1
    order = np.arange(len(state)).reshape([2] * width)
    axes = [width - 1 - qubit for qubit in reversed(qubits)]
    order = np.moveaxis(order, axes, range(-len(axes), 0)).reshape(-1, 2 ** len(axes))
    if state.ndim == 1:
        return state[order].T @ state[order].conj()
    return state[order[:, :, None], order[:, None, :]].sum(axis=0)


def _on_qubits(job: QuantumCircuit, flat: QuantumCircuit, held: list[Qubit]) -> QuantumCircuit:
    places = dict(zip(held, job.qubits, strict=True))
    for item in flat.data:
        job._append(item.replace(qubits=[places[qubit] for qubit in item.qubits]))
    return job


def _chances(jobs: list[QuantumCircuit], read: list[int | None], method: str) -> Array:
    """Run jobs of one width. ``read`` gives the qubit behind each classical bit, if any."""
    qubits = sorted({q for q in read if q is not None and q < jobs[0].num_qubits}) or [0]
    values = np.arange(2 ** len(qubits))
    bits = ((values >> qubits.index(q) & 1) << k for k, q in enumerate(read) if q in qubits)
    outcomes = sum(bits, np.zeros_like(values))
    for job in jobs:
        job.save_probabilities(qubits)
    result = aer.run(jobs, method, max_parallel_threads=1, fusion_enable=False)
    found = (result.data(k)["probabilities"] for k in range(len(jobs)))
    return np.array([np.bincount(outcomes, each, 2 ** len(read)) for each in found])
