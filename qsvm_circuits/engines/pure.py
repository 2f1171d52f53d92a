"""Running a long circuit without resets on Aer's ``statevector`` method."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines import aer
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten

_WHOLE = STANDARD_GATES | {"multiplexed_ry", "mcx", "pauli"}  # Aer applies each in one pass
_STAGE_SECONDS = 2.0  # of one job: Aer holds a copy of every table of angles in it


@dataclass(frozen=True)
class Cost:
    """The instructions that Aer gets, and a rough estimate of their time."""

    instructions: int
    seconds: float


def cost(circuit: QuantumCircuit) -> Cost:
    """Return the cost of ``evolve``, without writing out any QSVT sequence."""
    instructions, seconds = 0, 0.0
    for item in circuit.data:
        block, repeats = item.operation, 1
        if isinstance(block, QSVTGate):
            block, repeats = block.step, len(block.phases)
        alone = QuantumCircuit(block.num_qubits)
        alone.append(block, alone.qubits)
        each = _seconds(_opened(alone), circuit.num_qubits)
        instructions, seconds = instructions + repeats * len(each), seconds + repeats * each.sum()
    return Cost(instructions, seconds)


def evolve(circuit: QuantumCircuit, state: Array | None = None) -> Array:
    """Return the state after the circuit, which runs in stages so that memory stays flat."""
    flat = _opened(circuit)
    stages = np.cumsum(_seconds(flat, flat.num_qubits)) // _stage_seconds(flat.num_qubits)
    starts = [0, *(1 + np.flatnonzero(np.diff(stages))).tolist(), len(stages)]
    for number in progress(range(len(starts) - 1), "Training on Aer"):
        stage = QuantumCircuit(flat.qubits)
        for item in flat.data[starts[number] : starts[number + 1]]:
            stage._append(item)
        state = aer.evolve(stage, state)
    assert state is not None
    return state * np.exp(1j * flat.global_phase)


def lowest_first(state: Array, qubits: Sequence[int]) -> Array:
    """Return the amplitudes as a matrix with a column for each value of these qubits."""
    width = len(state).bit_length() - 1
    axes = [width - 1 - qubit for qubit in reversed(qubits)]
    moved = np.moveaxis(state.reshape([2] * width), axes, range(width - len(qubits), width))
    return moved.reshape(-1, 2 ** len(qubits))


def _stage_seconds(qubits: int) -> float:
    return max(_STAGE_SECONDS, 5e-7 * 2**qubits)  # handing a large state over takes time too


def _opened(circuit: QuantumCircuit) -> QuantumCircuit:
    return flatten(circuit, keep=_WHOLE, native=_native_flip)


def _native_flip(operation: Instruction) -> QuantumCircuit | None:
    """Let Aer flip in three passes over the state, and not in a hundred."""
    if not isinstance(operation, ZeroFlipGate):
        return None
    circuit, wires = named_circuit(operation.registers, operation.name)
    circuit.pauli("X" * len(wires.tested), wires.tested)
    circuit.mcx(wires.control + wires.tested, wires.target)
    circuit.pauli("X" * len(wires.tested), wires.tested)
    return circuit


def _seconds(flat: QuantumCircuit, qubits: int) -> Array:
    """Estimate each instruction's time; a multiplexer pays for each angle of its table too."""
    tables = np.array([2 ** len(i.qubits) * (i.name == "multiplexed_ry") for i in flat.data])
    return 2e-5 + 1e-6 * tables + 2**qubits * np.where(tables, 7e-9, 2e-9)
