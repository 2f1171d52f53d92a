"""Blocks that Aer can apply as one instruction, and how much work a circuit then is."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import Any

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit, Qubit

from qsvm_circuits.engines import qram
from qsvm_circuits.engines.reader import Step, UnknownBlockError, inverse_of, is_ours, kind_of
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.phase_table import PhaseTableGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate
from qsvm_circuits.gates.loading.qrom_loader import QROMNormsGate, QROMRowLoaderGate, QROMTreeGate
from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten
from qsvm_circuits.gates.memory.fixed_point import rounded_angles
from qsvm_circuits.gates.memory.lookup import LookupGate
from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
from qsvm_circuits.problem.features import qubits_for

# Aer applies each of these in one pass over the state.
_WHOLE = STANDARD_GATES | {"multiplexed_ry", "mcx", "pauli"}


def _native_flip(block: ZeroFlipGate) -> QuantumCircuit:
    circuit, wires = named_circuit(block.registers, block.name)
    circuit.pauli("X" * len(wires.tested), wires.tested)
    circuit.mcx(wires.control + wires.tested, wires.target)
    circuit.pauli("X" * len(wires.tested), wires.tested)
    return circuit


def _lookup_by_phases(block: LookupGate) -> QuantumCircuit:
    """In the X basis, each bus qubit's sign flips where the word's bit is 1."""
    circuit, wires = named_circuit(block.registers, block.name)
    table = block.bits_by_group(2 ** len(wires.address))[0]
    circuit.h(wires.bus)
    for qubit, bits in zip(wires.bus, table.T, strict=True):
        flips = PhaseTableGate(np.pi * bits, controls=1 + len(wires.control))
        circuit.append(flips, [qubit, *wires.control, *wires.address])
    circuit.h(wires.bus)
    return circuit


def _tree_of_multiplexers(block: QROMTreeGate) -> QuantumCircuit:
    circuit, wires = named_circuit(block.registers, block.name)
    tables = (rounded_angles(angles, block.bits).ravel() for angles in block.angles())
    padded = (np.pad(each, (0, 2 ** (each.size - 1).bit_length() - each.size)) for each in tables)
    layers = (MultiplexedRYGate(each, controls=len(wires.control)) for each in padded)
    block.append_layers(circuit, wires, layers)
    return circuit


def _undone(block: Any) -> QuantumCircuit:
    return FOLDS[kind_of(block.block)](block.block).inverse()


# What each block does where its work qubits hold 0, without them.
FOLDS: dict[Hashable, Callable[[Any], QuantumCircuit]] = {
    ZeroFlipGate: _native_flip,
    QRAMRotationGate: qram.folded_rotation,
    LookupGate: _lookup_by_phases,
    QROMNormsGate: _tree_of_multiplexers,
    QROMRowLoaderGate: _tree_of_multiplexers,
    **{inverse_of(kind): _undone for kind in (QRAMRotationGate, QROMNormsGate, QROMRowLoaderGate)},
}


def folded(circuit: QuantumCircuit) -> QuantumCircuit:
    """Return the circuit opened down to multiplexers and ``FOLDS``; see ``check_clean_work``.

    The qubits at the end that nothing touches any more are left out.
    """

    def fold(block: Instruction) -> QuantumCircuit | None:
        return found(block) if (found := FOLDS.get(kind_of(block))) else None

    flat = flatten(circuit, keep=_WHOLE, native=fold)
    touched = {qubit for item in flat.data for qubit in item.qubits}
    width = 1 + max((flat.find_bit(qubit).index for qubit in touched), default=0)
    if width == flat.num_qubits:
        return flat
    narrow = QuantumCircuit(flat.qubits[:width], global_phase=flat.global_phase)
    for item in flat.data:
        narrow._append(item)
    return narrow


def check_clean_work(circuit: QuantumCircuit) -> None:
    """Refuse to fold a circuit in which a block's work qubits may not hold 0."""
    used: set[Qubit] = set()
    for step in _steps(circuit, circuit.qubits):
        work = set(getattr(step.wires, "work", ())) if is_ours(step.block) else set()
        step.expect(used.isdisjoint(work))
        used.update(set(step.qubits) - work)


def _steps(circuit: QuantumCircuit, qubits: list) -> Iterator[Step]:
    """Yield the package's own blocks and the plain gates, wherever they are wrapped."""
    outer = dict(zip(circuit.qubits, qubits, strict=True))
    for item in circuit.data:
        block, on = item.operation, [outer[qubit] for qubit in item.qubits]
        if item.name == "for_loop":  # what one round leaves, the next one meets
            yield from [*_steps(block.blocks[0], on)] * 2
        elif item.is_standard_gate() or is_ours(block) or block.definition is None:
            yield Step(block, tuple(on))
        else:
            yield from _steps(block.definition, on)


def workload(circuit: QuantumCircuit, *, fold: bool) -> Counter[Any]:
    """Return what Aer would be given, each block looked at once and no loop written out.

    The keys are "gates", "resets", "lookups", "multiplexers" and their "angles"; any other stands
    for a QRAM that is read apart, as (cells, bits, its angles).
    """
    known: dict[int, tuple[Instruction, Counter[Any]]] = {}

    def of_circuit(source: QuantumCircuit) -> Counter[Any]:
        total = Counter[Any]()
        for item in source.data:
            if item.is_standard_gate():
                total["gates"] += 1
                continue
            if id(block := item.operation) not in known:
                known[id(block)] = block, of_block(block)
            total.update(known[id(block)][1])
        return total

    def of_block(block: Any) -> Counter[Any]:
        kind = kind_of(block)
        if block.name == "for_loop":
            return _times(len(block.params[0]), of_circuit(block.blocks[0]))
        if block.num_clbits:
            raise UnknownBlockError(block.name)
        if kind is MultiplexedRYGate:
            return _multiplexers(1, 2**block.num_qubits, fold)
        # Building either of these two would take longer than most fits.
        if kind is SparseLoaderGate:
            entries = block.rows.nnz + block.rows.shape[0]
            return Counter(gates=entries * (5 + block.registers["feature"] // 2))
        if kind is EigenbasisGate:
            layers = 2 ** qubits_for(block.columns.shape[1])
            return _multiplexers(layers, 2 * layers * 2**block.num_qubits, fold)
        if fold and kind is QRAMRotationGate:
            memory = block.angles.size, block.bits, block.angles.tobytes()
            return Counter({memory: 1, "multiplexers": 1, "angles": block.angles.size})
        if fold and kind is ZeroFlipGate:
            return Counter(gates=3)
        if fold and kind in FOLDS and not hasattr(block, "block"):
            return Counter(lookups=1) + of_circuit(FOLDS[kind](block))
        if is_ours(block) and hasattr(block, "block"):
            return of_block(block.block)
        if is_ours(block) and hasattr(block, "repeated"):
            return _times(block.repeated[1], of_block(block.repeated[0]))
        if (definition := block.definition) is None:
            return Counter(gates=1, resets=int(block.name == "reset"))
        return of_circuit(definition)

    return of_circuit(circuit)


def _multiplexers(count: int, angles: int, fold: bool) -> Counter[Any]:
    return Counter(multiplexers=count, angles=angles) if fold else Counter(gates=angles)


def _times(count: int, each: Counter[Any]) -> Counter[Any]:
    return Counter({key: count * number for key, number in each.items()})
