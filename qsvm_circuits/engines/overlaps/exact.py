"""The exact outcome probabilities of the norm and distance circuits.

Both engines return the chance that the qubit that counts reads 1, with an axis for the rounds of
amplitude estimation, one for the first rows and, unless ``second`` is ``None``, one for the second.
"""

import itertools
import math

import numpy as np

from qsvm_circuits.arrays import Array, Rows
from qsvm_circuits.engines import aer
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.norm_estimation import loaded_angles
from qsvm_circuits.gates.pair_loader import loaded_directions
from qsvm_circuits.gates.pair_program import PairProgram, mantissas
from qsvm_circuits.limits import LimitError
from qsvm_circuits.problem.features import FeatureRows, qubits_for

MAX_AER_FEATURES = 2**14
_BATCH_QUBITS = 16  # larger states fall out of the cache, and smaller ones wait for Python
_INSTEAD = 'backend="subspace" gives the same outcomes.'


def closed_form(program: PairProgram, first: Rows, second: Rows | None) -> Array:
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


def on_aer(program: PairProgram, first: Rows, second: Rows | None) -> Array:
    """Run every gate, for many pairs at once with their addresses in superposition."""
    side = _batch_side(first.shape[1])
    count = first.shape[0]
    parts = [slice(start, start + side) for start in range(0, count, side)]
    if second is None:
        blocks = [_batch(program, first[part], None) for part in parts]
        return np.concatenate([block.diagonal(axis1=1, axis2=2) for block in blocks], axis=1)
    chances = np.empty((len(program.iterations), count, second.shape[0]))
    for down, start in itertools.product(parts, range(0, second.shape[0], side)):
        across = slice(start, start + side)
        chances[:, down, across] = _batch(program, first[down], second[across])
    return chances


def check_aer(program: PairProgram, features: int) -> None:
    """Refuse rows too wide for Aer."""
    if features > MAX_AER_FEATURES:
        raise LimitError(
            f"On Aer a distance circuit takes at most {MAX_AER_FEATURES:,} features, got "
            f"{features:,} ({4 + qubits_for(features)} qubits). {_INSTEAD}"
        )


def aer_seconds(program: PairProgram, pairs: int, features: int) -> float:
    """Roughly estimate the time of ``on_aer``; infinite where it would be refused."""
    if features > MAX_AER_FEATURES:
        return math.inf
    return float(program.calls.sum() * (0.02 + pairs * 2e-6 * 2 ** qubits_for(features)))


def _batch_side(features: int) -> int:
    return 2 ** max(0, (_BATCH_QUBITS - 4 - qubits_for(features) + 1) // 2)


def _batch(program: PairProgram, first: Rows, second: Rows | None) -> Array:
    circuits = []
    for iterations in program.iterations:
        block, marked = program.block(first, second, iterations)
        circuit, wires = named_circuit(block.registers, block.name)
        for qubit in wires.first + wires.second:
            circuit.h(qubit)
        circuit.append(block, circuit.qubits)
        circuit.save_probabilities(wires.second + wires.first + vars(wires)[marked])
        circuits.append(circuit)
    result = aer.run(circuits, "statevector", fusion_enable=False, max_parallel_threads=1)
    shape = (len(circuits), 2, 2 ** len(wires.first), 2 ** len(wires.second))
    joint = np.reshape([result.data(k)["probabilities"] for k in range(len(circuits))], shape)
    across = (first if second is None else second).shape[0]
    return (joint[:, 1] / joint.sum(axis=1))[:, : first.shape[0], :across]
