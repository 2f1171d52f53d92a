"""The exact outcome probabilities of the norm and distance circuits.

Each engine returns the chance that the qubit that counts reads 1, with an axis for the rounds of
amplitude estimation, one for the first rows and, unless ``second`` is ``None``, one for the second.
"""

import itertools
import math

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines import aer_job, qram
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.loading.qram_loader import QRAM
from qsvm_circuits.gates.overlap.norm_estimation import loaded_angles
from qsvm_circuits.gates.overlap.pair_loader import loaded_directions
from qsvm_circuits.problem.features import FeatureRows, dense, qubits_for
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits, mantissas

MAX_AER_FEATURES = 2**14
MAX_LITERAL_QRAM_FEATURES = 16
MAX_BATCH_SECONDS = 600
_BATCH_QUBITS = 17  # larger states fall out of the cache, and smaller ones wait for Python
_BATCH_CELLS = 16  # of a QRAM; a larger one takes longer to read for each pair that it serves


def closed_form(program: OverlapCircuits, first: Rows, second: Rows | None) -> Array:
    """Apply ``DistanceGate``'s formula to the angles and directions that the gates load."""

    def angles(rows: Rows) -> Array:
        return loaded_angles(FeatureRows(mantissas(rows)).norms, program.loading)

    def directions(rows: Rows) -> FeatureRows:
        return FeatureRows(loaded_directions(mantissas(rows), program.loading))

    turned = angles(first)
    if second is not None:
        overlap = directions(first).gram(directions(second))
        overlap *= np.cos(turned[:, None] - angles(second))
        turned = np.arcsin(np.sqrt(np.maximum(1 + overlap, 0) / 4))
    return np.sin(np.multiply.outer(program.calls, turned)) ** 2


class AerBatches:
    """Aer on many pairs at once: their addresses are in superposition, and one run gives each.

    A QRAM's gates run apart, and the words that they return turn the batch (``"aer-folded"``).
    If ``literal``, each pair's whole circuit runs instead, as a matrix product state.
    """

    def __init__(self, program: OverlapCircuits, features: int, literal: bool = False) -> None:
        self.circuits, self.features = program, features
        has_qram = isinstance(program.loading, QRAM)
        self._wide, self._folded = has_qram and literal, has_qram and not literal
        self.name = "aer-folded" if self._folded else "aer-literal"

    def __call__(self, first: Rows, second: Rows | None, wanted: Array) -> Array:
        """Return the chances; those of a batch without a ``wanted`` entry are left at 0."""
        side = self._side(1 if second is None else self.features)
        chances = np.zeros((len(self.circuits.iterations), *wanted.shape))
        cuts = [[slice(low, low + side) for low in range(0, size, side)] for size in wanted.shape]
        for parts in itertools.product(*cuts):
            if wanted[parts].any():
                # Dense, since a state vector has no room for the sparse loader's work qubits.
                across = None if second is None else dense(second[parts[1]])
                chances[:, *parts] = self._run(first[parts[0]], across)
        return chances

    def seconds(self, pairs: int) -> float:
        """Roughly estimate the time for so many pairs; infinite where ``check`` refuses."""
        if self.features > MAX_AER_FEATURES:
            return math.inf
        side = self._side(self.features)
        table = FeatureRows(np.ones((2 * side, self.features)))
        reading = qram.reading_seconds(self.circuits.loading.loader(table))
        gates = 0.02 + pairs * 2e-6 * 2 ** qubits_for(self.features)
        return float(self.circuits.calls.sum() * gates + reading * math.ceil(pairs / side**2))

    def check(self) -> None:
        """Refuse circuits too wide or too deep for Aer, before building any."""
        widest = MAX_LITERAL_QRAM_FEATURES if self._wide else MAX_AER_FEATURES
        if self.features > widest:
            qubits = 4 + qubits_for(self.features)
            fault = (
                f"takes at most {widest:,} features with this loader, got {self.features:,} "
                f"({qubits} qubits and {16 * 2**qubits:,} bytes a pair, without any QRAM)"
            )
        elif (seconds := self.seconds(self._side(self.features) ** 2)) > MAX_BATCH_SECONDS:
            fault = (
                f"would take about {seconds:.0e} s for one batch of distance circuits; the limit "
                f"is {MAX_BATCH_SECONDS} s. Use fewer features or rounds of amplitude estimation"
            )
        else:
            return
        raise LimitError(f'{self.name} {fault}. backend="subspace" gives the same outcomes.')

    def _side(self, features: int) -> int:
        """Return how many rows of each set one batch takes."""
        if self._wide:
            return 1
        if self._folded:
            return max(1, _BATCH_CELLS >> qubits_for(features))
        return 2 ** max(0, (_BATCH_QUBITS - 4 - qubits_for(features)) // 2)

    def _run(self, first: Rows, second: Array | None) -> Array:
        circuits = []
        for iterations in self.circuits.iterations:
            rows = first if second is None else dense(first)
            block, marked = self.circuits.block(rows, second, iterations)
            circuit, wires = named_circuit(block.registers, block.name)
            for qubit in wires.first + wires.second:
                circuit.h(qubit)
            circuit.append(block, circuit.qubits)
            circuit.save_probabilities(wires.second + wires.first + vars(wires)[marked])
            circuits.append(qram.fold_queries(circuit) if self._folded else circuit)
        method = aer_job.MPS if self._wide else "statevector"
        result = aer_job.run(circuits, method, fusion_enable=False, max_parallel_threads=1)
        shape = (len(circuits), 2, 2 ** len(wires.first), 2 ** len(wires.second))
        joint = np.reshape([result.data(k)["probabilities"] for k in range(len(circuits))], shape)
        chances = (joint[:, 1] / joint.sum(axis=1))[:, : first.shape[0]]
        return chances.diagonal(axis1=1, axis2=2) if second is None else chances[..., : len(second)]
