"""The blocks that are counted without building their gates, which may be billions."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
from qiskit.circuit import ForLoopOp, Instruction, QuantumCircuit

from qsvm_circuits.analysis.counting import memories
from qsvm_circuits.analysis.counting.parts_list import PartsList, multiplexer
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.rotation_tree import append_levels
from qsvm_circuits.gates.block import InverseBlock, named_circuit
from qsvm_circuits.gates.erasure import Erasure
from qsvm_circuits.gates.inversion.phase_estimation import ReciprocalGate, SineClockGate
from qsvm_circuits.gates.inversion.qsvt_sequence import PhaseSequence, QSVTGate
from qsvm_circuits.gates.inversion.ridge import RidgeGate
from qsvm_circuits.gates.loading.rotation_loader import RowLoaderGate
from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
from qsvm_circuits.gates.overlap.amplitude_estimation import AmplitudeEstimationGate

MAX_OPENED_NON_ZEROS = 10_000
WRITTEN_OUT = "written out"  # labels an outline's loop where the block itself has none

type Outline = PartsList | QuantumCircuit


def outline(block: Instruction) -> Outline:
    """Return what counts the same as a block: by the formula for its very type, or its gates."""
    formula = None if getattr(block, "redefined", False) else FORMULAS.get(type(block))
    return (formula or gates_of)(block)


def gates_of(block: Instruction) -> QuantumCircuit:
    """Return a block's own gates; those of an erasure are its measurements."""
    by_measurement = isinstance(block, Erasure) and not block.redefined
    if (gates := block.measured if by_measurement else getattr(block, "definition", None)) is None:
        raise ValueError(
            f"Cannot count or export {block.name!r}: it is no standard gate, for-loop or if, and "
            "has no definition in gates."
        )
    return gates


def looped_sequence(gate: PhaseSequence) -> QuantumCircuit:
    """Return a QSVT sequence as a loop over its ``steps``; the rest differ only in a phase."""
    short, period = copy.copy(gate), len(gate.steps)
    short.phases = gate.phases[:3]
    circuit = short.definition
    items = list(circuit.data)
    turns = [k + 1 for k, item in enumerate(items) if item.name in ("rz", "crz")]
    if len(turns) == 3:
        body = circuit.copy_empty_like()
        body.data, circuit.data = items[turns[0] : turns[period]], items[: turns[0]]
        _append_loop(circuit, body, (len(gate.phases) - 1) // period)
        for item in items[turns[2] :]:
            circuit._append(item)
    return circuit


def _append_loop(circuit: QuantumCircuit, body: QuantumCircuit, times: int) -> None:
    circuit.append(ForLoopOp(range(times), None, body, WRITTEN_OUT), circuit.qubits, copy=False)


def _looped_iterations(gate: AmplitudeEstimationGate) -> QuantumCircuit:
    circuit, body = (named_circuit(gate.registers, gate.name)[0] for _ in range(2))
    circuit.append(gate.grover.prepare, range(gate.grover.prepare.num_qubits))
    body.append(gate.grover, body.qubits)
    _append_loop(circuit, body, gate.iterations)
    return circuit


def _inverse(block: InverseBlock) -> Outline:
    inside = outline(block.block)
    return _backwards(inside) if isinstance(inside, QuantumCircuit) else inside


def _backwards(circuit: QuantumCircuit) -> QuantumCircuit:
    """Return the inverse of a circuit with loops, which Qiskit's own refuses."""
    if "for_loop" not in circuit.count_ops():
        return circuit.inverse()
    result = circuit.copy_empty_like()
    for item in circuit.data[::-1]:
        if isinstance(step := item.operation, ForLoopOp):
            undone = ForLoopOp(*step.params[:2], _backwards(step.blocks[0]), label=step.label)
        else:
            undone = step.inverse()
        result._append(item.replace(operation=undone))
    return result


def _tree(gate: Any, values: Any = 0) -> QuantumCircuit:
    """A multiplexer for each level, if the values are real."""
    if np.iscomplexobj(values):
        return gate.definition
    circuit, wires = named_circuit(gate.registers, gate.name)
    address, target = (wires.index, wires.feature) if "index" in vars(wires) else ([], wires.state)
    levels = (multiplexer(len(wires.control), len(address) + k) for k in range(len(target)))
    append_levels(circuit, levels, wires.control, address, target)
    return circuit


def _reciprocal(gate: ReciprocalGate) -> PartsList:
    turn = multiplexer(gate.registers["control"], gate.registers["clock"])
    return PartsList(gate.name, gate.label, gate.registers, blocks=[(1, turn)], timing=turn.timing)


def _sparse_loader(gate: SparseLoaderGate) -> Outline:
    """Its gates depend on the data, so a large one is scaled up from a sample of its rows."""
    rows, stride = gate.rows, gate.rows.nnz // MAX_OPENED_NON_ZEROS
    if stride < 2 or rows.shape[0] < stride:
        return gate.definition
    sample = SparseLoaderGate(rows[::stride], controls=gate.registers["control"]).definition
    factor = rows.shape[0] / len(range(0, rows.shape[0], stride))
    gates = {name: round(factor * n) for name, n in sample.count_ops().items()}
    depth = round(factor * sample.depth())
    return PartsList(
        gate.name, gate.label, gate.registers, gates=gates, depth=depth, estimated=True
    )


# By exact type: a subclass may build other gates, so it is counted from those.
FORMULAS: dict[type, Callable[[Any], Outline]] = {
    PartsList: lambda parts: parts,
    InverseBlock: _inverse,
    MultiplexedRYGate: lambda gate: multiplexer(*list(gate.registers.values())[:2]),
    AmplitudeGate: lambda gate: _tree(gate, gate.vector),
    RowLoaderGate: lambda gate: _tree(gate, gate.rows),
    SineClockGate: _tree,
    ReciprocalGate: _reciprocal,
    SparseLoaderGate: _sparse_loader,
    QSVTGate: looped_sequence,
    RidgeGate: looped_sequence,
    AmplitudeEstimationGate: _looped_iterations,
    **memories.FORMULAS,
}
