"""Folding each QRAM query into the words that its gates return.

A router tree is too wide for a state vector, but a query is linear, so its gates are followed for
each address apart. The words that arrive on the bus then turn the target just as they do between
a layer's two queries, and the rest of the circuit no longer needs the work qubits.
"""

from functools import lru_cache

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.branches.permutations import PermutationCircuit
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM, routing_turns
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
from qsvm_circuits.gates.memory.routing import RouterTree

MAX_READING_SECONDS = 600
_ADDRESSES_AT_ONCE = 512


def read_words(memory: BucketBrigadeQRAM) -> list[int]:
    """Return the word that the gates put on the bus for each cell.

    In the X basis, adding w to a bus b is the sign (−1)^(w·b). So b is each bit alone and, as a
    check, none and all.

    Raises:
        RuntimeError: The gates added a phase, changed the address or left a work qubit set.
    """
    cells, levels, bits = memory.tree.cells, memory.tree.levels, memory.word_bits
    reading_seconds(cells, bits)
    query, qubits = PermutationCircuit(memory.definition), np.arange(levels + bits)
    buses = np.vstack([np.eye(bits), np.zeros(bits), np.ones(bits)]).astype(int)
    clean = np.array_equal([*query.opened, *query.closed], np.tile(qubits[levels:], 2))
    words = []
    for first in range(0, cells, _ADDRESSES_AT_ONCE):
        addresses = np.arange(first, min(cells, first + _ADDRESSES_AT_ONCE))
        start = np.empty((len(qubits), len(buses), len(addresses)), dtype=np.uint8)
        start[:levels] = addresses >> qubits[:levels, None, None] & 1
        start[levels:] = buses.T[..., None]
        end = query.follow(qubits, start)
        ones = end.phases[:bits].real < 0
        clean &= np.array_equal(end.bits(qubits), start) and not end.rows[len(qubits) :].any()
        if not (clean and np.allclose(end.phases, (-1) ** (buses @ ones))):
            raise RuntimeError("The gates of a QRAM query are no clean look-up.")
        words += [sum(1 << bit for bit in np.flatnonzero(word).tolist()) for word in ones.T]
    return words


def reading_seconds(cells: int, word_bits: int) -> float:
    """Roughly estimate the time of ``read_words``, and refuse a QRAM that would take too long."""
    tree = RouterTree(cells)
    swaps = routing_turns(tree, word_bits)
    if (seconds := 0.01 + swaps * (2e-5 + 6e-10 * cells * word_bits)) > MAX_READING_SECONDS:
        raise LimitError(
            f"It would take about {seconds:.1e} s to run every address of a QRAM of {cells:,} "
            f"cells and {tree.qubits:,} work qubits; the limit is {MAX_READING_SECONDS} s. Use "
            'fewer rows or features, loader="rotations", or backend="subspace", which uses the '
            "same rounded angles."
        )
    return seconds


@lru_cache(maxsize=1024)  # training, the readout and every inverse query the same memories
def _words_read(words: tuple[int, ...], word_bits: int) -> list[int]:
    return read_words(BucketBrigadeQRAM(words, word_bits))


def folded_rotation(layer: QRAMRotationGate) -> QuantumCircuit:
    """Return the multiplexer that turns the target by the words that the gates returned."""
    memory = layer.memory
    words = np.array(_words_read(tuple(memory.words.tolist()), memory.word_bits))
    angles = sum((words >> bit & 1) * layer.turn(bit).angles for bit in range(memory.word_bits))
    circuit, wires = named_circuit(layer.registers, layer.name)
    table = np.pad(angles, (0, 2 ** len(wires.select) - len(words)))
    turn = MultiplexedRYGate(table, controls=len(wires.control))
    circuit.append(turn, wires.control + wires.select + wires.target)
    return circuit
