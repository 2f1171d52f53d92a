"""The engine that runs many rows, or pairs of rows, at once, their addresses in superposition."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from qiskit.circuit import Clbit, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.aer_states import INSTEAD, AerStates
from qsvm_circuits.engines.batch import Batch, without_measurements
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Simulator
from qsvm_circuits.problem.features import dense

MAX_JOB_SECONDS = 600
_MAX_PAIR_QUBITS = 18  # of one pair's circuit, without its work qubits
_JOB_QUBITS = 17  # larger states fall out of the cache, and smaller ones wait for Python
_JOB_CELLS = 16  # of a QRAM; a larger one takes longer to read for each pair that it serves
_folded = AerStates(fold=True)


class AerPairs(Simulator):
    """Runs a batch's ``addressed`` circuit, with registers "first" and "second".

    Its blocks are folded, and one run gives each address its own chances. Sparse rows are loaded
    as dense ones, since a state vector has no room for the sparse loader's work qubits.
    """

    name = "aer-batched"

    def seconds(self, batch: Batch, enough: float = np.inf) -> float:
        side = self._layout(batch)[0]
        job = _job(batch, [slice(side)] * len(batch.tables))
        if (seconds := _folded.seconds(Batch.of(job))) > MAX_JOB_SECONDS:
            raise LimitError(
                f"{self.name} would take about {seconds:.0e} s for one batch; the limit is "
                f"{MAX_JOB_SECONDS} s. Use fewer features or rounds of amplitude estimation. "
                f"{INSTEAD}"
            )
        return seconds * max(1, len(batch) / math.prod(min(side, size) for size in batch.shape))

    def probabilities(self, batch: Batch) -> Iterator[Array]:
        side, outcomes = self._layout(batch)
        chances = np.zeros((*batch.shape, outcomes))
        cuts = [[slice(low, low + side) for low in range(0, size, side)] for size in batch.shape]
        for parts in itertools.product(*cuts):
            if batch.wanted is None or batch.wanted[parts].any():
                job = _job(batch, parts)
                (joint,) = _folded.probabilities(Batch.of(job))
                joint = joint.reshape(2 ** len(_register(job, "first")), -1, outcomes)
                if len(parts) == 1:  # a row meets itself
                    joint = joint.diagonal().T
                joint = joint[tuple(map(slice, chances[parts].shape))]
                chances[parts] = joint / joint.sum(axis=-1, keepdims=True)
        yield chances.reshape(-1, outcomes)

    def amplitudes(self, circuit: QuantumCircuit, register: str) -> Array:
        raise UnknownBlockError(circuit.name)

    def _layout(self, batch: Batch) -> tuple[int, int]:
        """Return how many rows of each table one job takes, and the outcomes of each pair."""
        if not batch.tables or batch.start or not batch.addressed:
            raise UnknownBlockError(batch.first_ending.name)
        first = batch.ending(*(dense(table[:1]) for table in batch.tables))
        if (qubits := first.num_qubits - len(_register(first, "work"))) > _MAX_PAIR_QUBITS:
            raise LimitError(
                f"{self.name} takes circuits of up to {_MAX_PAIR_QUBITS} qubits without their work "
                f"qubits, got {qubits} qubits and {16 * 2**qubits:,} bytes a pair. {INSTEAD}"
            )
        if len(_register(first, "work")) > 1:
            side = max(1, _JOB_CELLS >> max(1, len(_register(first, "feature"))))
        else:
            side = 2 ** max(0, (_JOB_QUBITS - qubits) // 2)
        return side, 2**first.num_clbits


def _job(batch: Batch, parts: list[slice] | tuple[slice, ...]) -> QuantumCircuit:
    """Return the circuit of these parts of the tables, which measures their addresses too."""
    tables = (dense(table[part]) for table, part in zip(batch.tables, parts, strict=True))
    assert batch.addressed
    body, measured = without_measurements(batch.addressed(*tables))
    job, addresses = body.copy_empty_like(), _register(body, "second") + _register(body, "first")
    job.add_bits([Clbit() for _ in addresses])
    for qubit in addresses:
        job.h(qubit)
    job.compose(body, inplace=True, copy=False)
    job.measure(measured + addresses, job.clbits)
    return job


def _register(circuit: QuantumCircuit, name: str) -> list:
    return [qubit for each in circuit.qregs if each.name == name for qubit in each]
