"""Running a QRAM's gates on Aer, and folding each query into the words that they returned.

A router tree is too wide for a state vector, and as a matrix product state it needs a bond as
large as the number of addresses in superposition. A query is linear, so its gates are run on a
few addresses at a time. The words that arrive on the bus then turn the target just as they do
between a layer's two queries, and the rest of the circuit no longer needs the work qubits.
"""

import math
from functools import lru_cache

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.aer_job import MPS, matrix_product_state, native_names, opened
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import InverseBlock, named_circuit
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.qram_loader import QRAMLoader
from qsvm_circuits.gates.lowering import flatten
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
    _check_seconds(_seconds(cells, memory.word_bits), cells)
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


def fold_queries(circuit: QuantumCircuit) -> QuantumCircuit:
    """Return an equal circuit whose QRAM rotations are multiplexers of the words read on Aer.

    It is opened for the ``statevector`` method. Qubits at the end of a last register "work" that
    nothing touches any more are left out.
    """
    keep = native_names("statevector") | {"multiplexed_ry"}
    flat = flatten(circuit, keep=keep, native=_folded_rotation)
    if not flat.qregs or flat.qregs[-1].name != "work":
        return flat
    touched = {qubit for item in flat.data for qubit in item.qubits}
    work = list(flat.qregs[-1])
    while work and work[-1] not in touched:
        work.pop()
    narrow = QuantumCircuit(*flat.qregs[:-1], work, *flat.cregs, global_phase=flat.global_phase)
    for item in flat.data:
        narrow._append(item)
    return narrow


def unfolded_work(loader: Loader) -> int:
    """Return the loader's work qubits that ``fold_queries`` leaves."""
    return 0 if isinstance(loader, QRAMLoader) else loader.work_qubits


def reading_seconds(loader: Loader) -> float:
    """Roughly estimate the time of reading all of a loader's QRAMs, if it has any."""
    if not isinstance(loader, QRAMLoader):
        return 0.0
    factors = {id(factor): k for k, factor in enumerate(loader.stored.factors)}.values()
    gates = [loader.norms_gate(), *map(loader.factor_gate, factors)]
    return sum(_seconds(cells, loader.bits) for gate in gates for cells in gate.memory_sizes)


def check_readable(loader: Loader) -> None:
    """Refuse a loader whose QRAMs would take Aer too long, before building any."""
    if isinstance(loader, QRAMLoader):
        _check_seconds(reading_seconds(loader), loader.widest_gate.cells)


def query_gates(cells: int, word_bits: int) -> int:
    """Return the gates of one query of random words."""
    return 2 * routing_turns(RouterTree(cells), word_bits) + (cells // 2 + 2) * word_bits


def _seconds(cells: int, word_bits: int) -> float:
    runs = math.ceil(cells / 2**_SUPERPOSED_BITS)
    return runs * (4e-3 + query_gates(cells, word_bits) * (4.5e-5 + 2e-7 * cells))


def _check_seconds(seconds: float, cells: int) -> None:
    if seconds > MAX_READING_SECONDS:
        raise LimitError(
            f"Aer would take about {seconds:.1e} s to run every address of a QRAM of {cells:,} "
            f"cells and {RouterTree(cells).qubits:,} work qubits; the limit is "
            f'{MAX_READING_SECONDS} s. Use fewer rows or features, loader="rotations", or '
            'backend="subspace", which uses the same rounded angles.'
        )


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


def _folded_rotation(operation: Instruction) -> QuantumCircuit | None:
    layer = operation.block if isinstance(operation, InverseBlock) else operation
    if not isinstance(layer, QRAMRotationGate):
        return None
    memory = layer.memory
    words = np.array(_words_on_aer(tuple(memory.words.tolist()), memory.word_bits))
    angles = sum((words >> bit & 1) * layer.turn(bit).angles for bit in range(memory.word_bits))
    circuit, wires = named_circuit(layer.registers, layer.name)
    table = np.pad(angles, (0, 2 ** len(wires.select) - len(words)))
    turn = MultiplexedRYGate(table if layer is operation else -table, controls=len(wires.control))
    circuit.append(turn, wires.control + wires.select + wires.target)
    return circuit
