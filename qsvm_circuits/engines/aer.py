"""Handing circuits to Aer and getting states back."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.circuit.library import RCCXGate
from qiskit.result import Result
from qiskit_aer import AerSimulator

from qsvm_circuits.arrays import Array
from qsvm_circuits.gates.block import Block, named_circuit
from qsvm_circuits.gates.lowering import flatten
from qsvm_circuits.gates.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.program import Program
from qsvm_circuits.problem.features import FeatureRows, chunks
from qsvm_circuits.progress import progress

MPS = "matrix_product_state"


def run(circuits: Sequence[QuantumCircuit], method: str, **options: object) -> Result:
    """Run circuits once each, blocks opened and loops written out, with nothing optimised away."""
    flat = [_flatten(circuit, method) for circuit in circuits]
    if method == MPS:  # Aer's guess of the memory is that of a random state: exabytes for a QRAM
        options = {"max_memory_mb": -1, **options}
    simulator = AerSimulator(method=method, zero_threshold=0.0, **options)
    result = simulator.run(flat, shots=1).result()
    if not result.success:
        raise RuntimeError(f"Aer failed: {result.status}")
    return result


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


def evolve(circuit: QuantumCircuit, state: Array | None = None) -> Array:
    """Return the state vector after a circuit without resets, from |0⟩ or from ``state``."""
    job = QuantumCircuit(circuit.num_qubits) if state is None else starting_from(state)
    job.compose(_flatten(circuit, "statevector"), inplace=True, copy=False)
    phase, job.global_phase = job.global_phase, 0  # Aer would drop it after setting a state
    job.save_statevector()
    vector = run([job], "statevector", fusion_enable=False).get_statevector()
    return np.asarray(vector) * np.exp(1j * phase)


def evolve_wide(circuit: QuantumCircuit, kept: int) -> Array:
    """Run a circuit of any width from |0⟩ as a matrix product state, phase included.

    Returns the amplitudes of the lowest ``kept`` qubits where all the others are 0.
    """
    job = _flatten(circuit, MPS)
    phase, job.global_phase = job.global_phase, 0
    job.save_matrix_product_state()
    gammas, lambdas = run([job], MPS).data(0)[MPS]
    tensors = [np.array(gamma) * bond for gamma, bond in zip(gammas, [*lambdas, 1], strict=True)]
    state = np.full((1, 1), np.exp(1j * phase))  # bond, basis state
    for qubit in reversed(range(len(tensors))):
        values = tensors[qubit][: 2 if qubit < kept else 1]
        state = np.einsum("vab,bs->asv", values, state).reshape(values.shape[1], -1)
    return state[0]


def prepared_state(block: Block) -> Array:
    """Return the state that a block's gates make of |0⟩, without its work qubits."""
    work = block.registers.get("work", 0)
    if work:
        return evolve_wide(block.definition, block.num_qubits - work)
    return evolve(block.definition)


def query_expectations(program: Program, queries: FeatureRows, state: Array) -> Array:
    """Run each row's query from this state vector or density matrix; return p(0) − p(1)."""
    method = "statevector" if state.ndim == 1 else "density_matrix"
    values = []
    batches = list(chunks(len(queries), max(2**14, state.size)))
    for batch in progress(batches, "Classifying on Aer"):
        circuits = []
        for row in range(len(queries))[batch]:
            circuit = starting_from(state)
            circuit.compose(program.query_circuit(queries[row : row + 1]), inplace=True)
            circuit.save_probabilities([0])
            circuits.append(circuit)
        result = run(circuits, method, max_parallel_threads=1)
        values += [-np.diff(result.data(k)["probabilities"])[0] for k in range(len(circuits))]
    return np.array(values)


def copy_gates(program: Program) -> int:
    """Roughly estimate the gates of one copy with its Trotter step."""
    loader = program.loader
    angles = 3 + sum(2**width for width in loader.features.qubits)
    return 2 ** (loader.index_qubits + 1) * angles * (50 if loader.work_qubits else 1) + 40


def query_seconds(program: Program, rows: int) -> float:
    """Roughly estimate the time of ``query_expectations``."""
    qubits = program.loader.feature_qubits
    return 0.02 + rows * (1e-3 + qubits * (6e-4 + 5e-8 * 2**qubits))


def success_slice(circuit: QuantumCircuit, program: Program, **fixed: int) -> Array:
    """Return the basis state of each used index with the flags 1, ``fixed`` set and all else 0."""
    starts = {register.name: circuit.find_bit(register[0]).index for register in circuit.qregs}
    values = {"flag": 2 ** program.registers["flag"] - 1, **fixed}
    indices = np.arange(program.loader.first_index + len(program.labels))
    return (indices << starts["index"]) + sum(v << starts[name] for name, v in values.items())


def _flatten(circuit: QuantumCircuit, method: str) -> QuantumCircuit:
    native = {"statevector": _native_multiplexer, MPS: _native_rccx}.get(method, lambda _: None)
    return flatten(circuit, keep=_native_names(method), native=native)


@cache
def _native_names(method: str) -> frozenset[str]:
    return frozenset(AerSimulator(method=method).configuration().basis_gates) - {"for_loop"}


def _native_multiplexer(operation: Instruction) -> QuantumCircuit | None:
    """Let Aer apply a whole multiplexer in one pass over the state, not one pass a gate."""
    if not isinstance(operation, MultiplexedRYGate) or operation.num_qubits < 2:
        return None
    cos, sin = np.cos(operation.table / 2), np.sin(operation.table / 2)
    rotations = np.stack([cos, -sin, sin, cos], axis=1).reshape(-1, 2, 2)
    circuit, wires = named_circuit(operation.registers, operation.name)
    native = Instruction("multiplexer", operation.num_qubits, 0, list(rotations.astype(complex)))
    circuit.append(native, wires.target + wires.select + wires.control)
    return circuit


def _native_rccx(operation: Instruction) -> QuantumCircuit | None:
    """Let Aer bring an RCCX's three qubits together once, not for each of its three CX."""
    if not isinstance(operation, RCCXGate):
        return None
    circuit = QuantumCircuit(3)
    circuit.unitary(operation.to_matrix(), circuit.qubits)
    return circuit
