"""Running a QRAM's gates on Aer, and folding each query into the words that they returned.

A router tree is too wide for a state vector, and as a matrix product state it needs a bond as
large as the number of addresses in superposition. A query is linear, so its gates are run on a
few addresses at a time. The words that arrive on the bus then turn the target just as they do
between a layer's two queries, and the rest of the circuit no longer needs the work qubits.
"""

import math
from functools import lru_cache

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.aer_job import MPS, matrix_product_state, opened
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM, routing_turns
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
from qsvm_circuits.gates.memory.routing import RouterTree

MAX_READING_SECONDS = 600
_SUPERPOSED_BITS = 3  # fewer take more runs, and more take larger bonds


def read_words(memory: BucketBrigadeQRAM, superposed_bits: int = _SUPERPOSED_BITS) -> list[int]:
    """Return the word that the gates put on the bus for each cell.

    Each run on Aer holds the lowest ``superposed_bits`` of the address in superposition.

    Raises:
        RuntimeError: The gates added a phase, changed the address or left a work qubit set.
    """
    cells, levels = memory.tree.cells, memory.tree.levels
    reading_seconds(cells, memory.word_bits)
    query, low = opened(memory.definition, MPS), min(superposed_bits, levels)
    words = []
    for first in progress(range(0, cells, 2**low), "Querying the QRAM on Aer"):
        circuit = query.copy_empty_like()
        circuit.global_phase = 0
        circuit.h(range(low))
        for bit in range(low, levels):
            if first >> bit & 1:
                circuit.x(bit)
        circuit.compose(query, inplace=True, copy=False)
        words += _words_in(matrix_product_state(circuit), first + np.arange(2**low), memory)
    return words[:cells]


def reading_seconds(cells: int, word_bits: int) -> float:
    """Roughly estimate the time of ``read_words``, and refuse a QRAM that would take too long."""
    tree, runs = RouterTree(cells), math.ceil(cells / 2**_SUPERPOSED_BITS)
    gates = 2 * routing_turns(tree, word_bits) + (cells // 2 + 2) * word_bits
    if (seconds := runs * (4e-3 + gates * (4.5e-5 + 2e-7 * cells))) > MAX_READING_SECONDS:
        raise LimitError(
            f"Aer would take about {seconds:.1e} s to run every address of a QRAM of {cells:,} "
            f"cells and {tree.qubits:,} work qubits; the limit is {MAX_READING_SECONDS} s. Use "
            'fewer rows or features, loader="rotations", or backend="subspace", which uses the '
            "same rounded angles."
        )
    return seconds


def _words_in(state: list[Array], addresses: Array, memory: BucketBrigadeQRAM) -> list[int]:
    """Follow each address through the matrix product state, taking the likelier bus bits."""
    bus = range(memory.tree.levels, memory.tree.levels + memory.word_bits)
    amplitudes, words = np.ones((len(addresses), 1)), np.zeros(len(addresses), dtype=object)
    for qubit, matrices in enumerate(state):
        either = amplitudes @ matrices
        if qubit in bus:
            bits = np.linalg.norm(either, axis=-1).argmax(axis=0)
            words += bits.astype(object) << (qubit - bus.start)
        else:
            bits = addresses >> qubit & 1 if qubit < bus.start else np.zeros_like(addresses)
        amplitudes = either[bits, np.arange(len(addresses))]
    if (miss := np.abs(amplitudes * math.sqrt(len(addresses)) - 1).max()) > 1e-6:
        raise RuntimeError(f"On Aer, a QRAM query is off a clean look-up by {miss:.1e}.")
    return words.tolist()


@lru_cache(maxsize=1024)  # training, the readout and every inverse query the same memories
def _words_on_aer(words: tuple[int, ...], word_bits: int) -> list[int]:
    return read_words(BucketBrigadeQRAM(words, word_bits))


def folded_rotation(layer: QRAMRotationGate) -> QuantumCircuit:
    """Return the multiplexer that turns the target by the words that Aer read."""
    memory = layer.memory
    words = np.array(_words_on_aer(tuple(memory.words.tolist()), memory.word_bits))
    angles = sum((words >> bit & 1) * layer.turn(bit).angles for bit in range(memory.word_bits))
    circuit, wires = named_circuit(layer.registers, layer.name)
    table = np.pad(angles, (0, 2 ** len(wires.select) - len(words)))
    turn = MultiplexedRYGate(table, controls=len(wires.control))
    circuit.append(turn, wires.control + wires.select + wires.target)
    return circuit
