"""Handing circuits to Aer and getting states back."""

import gc
from collections.abc import Sequence
from functools import cache

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.circuit.library import RCCXGate
from qiskit.result import Result
from qiskit_aer import AerSimulator

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.folding import folded
from qsvm_circuits.engines.reader import kind_of
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import Block, named_circuit
from qsvm_circuits.gates.lowering import flatten

MPS = "matrix_product_state"
_LARGE_FROM_QUBITS = {"statevector": 20, "density_matrix": 10}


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


def run(circuits: Sequence[QuantumCircuit], method: str, **options: object) -> Result:
    """Run circuits once each, blocks opened and loops written out, with nothing optimised away."""
    if circuits[0].num_qubits >= _LARGE_FROM_QUBITS.get(method, np.inf):
        gc.collect()  # a circuit refers to itself, so earlier jobs still hold their start states
    flat = [opened(circuit, method) for circuit in circuits]
    if method == MPS:  # Aer guesses the memory of a random state: exabytes for a small QRAM
        options = {"max_memory_mb": -1, **options}
    simulator = AerSimulator(method=method, zero_threshold=0.0, **options)
    result = simulator.run(flat, shots=1).result()
    if not result.success:
        raise RuntimeError(f"Aer failed: {result.status}")
    return result


def opened(circuit: QuantumCircuit, method: str) -> QuantumCircuit:
    """Return a copy of the circuit in the method's own gates."""

    def native(operation: Instruction) -> QuantumCircuit | None:
        if (kind := kind_of(operation)) is RCCXGate and method != "density_matrix":
            return _as_matrix(operation)
        if kind is MultiplexedRYGate and method == "statevector" and operation.num_qubits > 1:
            return _native_multiplexer(operation)
        return None

    return flatten(circuit, keep=native_names(method), native=native)


@cache
def native_names(method: str) -> frozenset[str]:
    """Return the operations that the method runs as they are."""
    return frozenset(AerSimulator(method=method).configuration().basis_gates) - {"for_loop"}


def _native_multiplexer(operation: MultiplexedRYGate) -> QuantumCircuit:
    """Let Aer apply a whole multiplexer in one pass over the state, not one pass a gate."""
    cos, sin = np.cos(operation.table / 2), np.sin(operation.table / 2)
    rotations = np.stack([cos, -sin, sin, cos], axis=1).reshape(-1, 2, 2)
    circuit, wires = named_circuit(operation.registers, operation.name)
    native = Instruction("multiplexer", operation.num_qubits, 0, list(rotations.astype(complex)))
    circuit.append(native, wires.target + wires.select + wires.control)
    return circuit


def _as_matrix(operation: RCCXGate) -> QuantumCircuit:
    """Let Aer, which has no RCCX, apply one in a single pass and not as nine gates."""
    circuit = QuantumCircuit(3)
    circuit.unitary(operation.to_matrix(), circuit.qubits)
    return circuit
