"""Handing circuits to Aer and getting states back."""

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.aer_job import opened
from qsvm_circuits.engines.aer_job import run as run
from qsvm_circuits.engines.folding import folded
from qsvm_circuits.gates.block import Block


def starting_from(state: Array) -> QuantumCircuit:
    """Return a circuit that starts in this state vector or density matrix.

    Aer's own wrappers would diagonalise the matrix to check it, and refuse a vector of the
    length below 1 that a folded loop leaves.
    """
    circuit = QuantumCircuit(len(state).bit_length() - 1)
    name = "set_statevector" if state.ndim == 1 else "set_density_matrix"
    start = Instruction(name, circuit.num_qubits, 0, [np.ascontiguousarray(state, dtype=complex)])
    circuit.append(start, circuit.qubits)
    return circuit


def evolve(
    circuit: QuantumCircuit, state: Array | None = None, method: str = "statevector"
) -> Array:
    """Return the state vector or ``density_matrix`` after a circuit, from |0⟩ or from ``state``."""
    job = QuantumCircuit(circuit.num_qubits) if state is None else starting_from(state)
    job.compose(opened(circuit, method), inplace=True, copy=False)
    phase, job.global_phase = job.global_phase, 0  # Aer would drop it after setting a state
    job.save_state(label="state")
    # Fusing would turn each CX, a mere permutation, into a dense matrix.
    fusion = {"fusion_enable": False} if method == "statevector" else {"fusion_max_qubit": 1}
    state = np.asarray(run([job], method, **fusion).data(0)["state"])
    return state * np.exp(1j * phase) if state.ndim == 1 else state


def prepared_state(block: Block) -> Array:
    """Return the state that a block's gates make of |0⟩, without its work qubits.

    The gates of any QRAM inside run as a matrix product state, and the rest as a state vector.
    """
    work = block.registers.get("work", 0)
    size = 2 ** (block.num_qubits - work)
    state = evolve(folded(block.definition) if work else block.definition)[:size]
    return np.pad(state, (0, size - len(state)))
