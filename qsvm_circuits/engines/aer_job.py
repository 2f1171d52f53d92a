"""Opening circuits into the gates that an Aer method knows, and running them."""

import gc
from collections.abc import Sequence
from functools import cache

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.circuit.library import RCCXGate
from qiskit.result import Result
from qiskit_aer import AerSimulator

from qsvm_circuits.engines.reader import kind_of
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.lowering import flatten

MPS = "matrix_product_state"
_LARGE_FROM_QUBITS = {"statevector": 20, "density_matrix": 10}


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
